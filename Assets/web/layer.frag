// One flat shape.
uniform sampler2D mask;
uniform vec4 maskArea;

void main() {
  measureInk();
  vec2 uv = within(maskArea, point);
  // The bias keeps mipmaps from softening edges.
  float coverage = texture(mask, uv, -.6).r * float(uv == clamp(uv, 0., 1.));
  show(over(coverage > 0. ? shadowed(fill(point), point, 1.) * coverage : vec4(0), shadowed(vec4(0), point, 0.)));
}
