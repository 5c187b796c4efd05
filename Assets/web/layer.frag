// One shape with its fill and shadows. `point` is in its own pixels, and colours are premultiplied.
uniform sampler2D mask, ramp, ink, blurs;
uniform vec4 maskArea, inkArea, gradient, horizons[4], shadowColors[16], shadowAreas[16];
// A blur's width, height and first row in `blurs`, and 1 if the shadow is an inner one.
uniform vec4 shadowCells[16];
uniform float shadowCount, opacity;
in vec2 point;
out vec4 color;

vec2 within(vec4 box, vec2 p) {
  return (p - box.xy) / (box.zw - box.xy);
}

vec4 over(vec4 top, vec4 bottom) {
  return top + bottom * (1. - top.a);
}

// Lays the inner shadows, or else the drop shadows, over `base`.
vec4 shadowed(vec4 base, vec2 p, float inner) {
  for (int i = 0; i < int(shadowCount); i++) {
    vec4 cell = shadowCells[i];
    if (cell.w != inner) continue;
    vec2 uv = within(shadowAreas[i], p);
    float blur = uv == clamp(uv, 0., 1.) ? textureLod(blurs, uv * cell.xy + vec2(0, cell.z), 0.).r : 0.;
    base = over(shadowColors[i] * abs(inner - blur), base);
  }
  return base;
}

// The texture coordinates of `ink` from one pixel to the next.
vec2 inkX, inkY;

vec4 fill(vec2 p) {
  vec2 axis = gradient.zw - gradient.xy;
  float along = axis == vec2(0) ? 1. : clamp(dot(p - gradient.xy, axis) / dot(axis, axis), 0., 1.);
  float count = float(textureSize(ramp, 0).x);
  vec4 paint = textureLod(ramp, vec2((along * (count - 1.) + .5) / count, .5), 0.);
  return paint * textureGrad(ink, within(inkArea, p), inkX, inkY);
}

vec4 solid(float coverage, float pixel);

void main() {
  // The bias and the factor keep mipmaps from softening edges.
  inkX = .7 * dFdx(within(inkArea, point));
  inkY = .7 * dFdy(within(inkArea, point));
  vec2 uv = within(maskArea, point);
  float coverage = texture(mask, uv, -.6).r * float(uv == clamp(uv, 0., 1.));
#ifdef SOLID
  vec4 body = solid(coverage, clamp(dot(fwidth(point), vec2(.5)), 1e-3, 8.));
#else
  vec4 body = coverage > 0. ? shadowed(fill(point), point, 1.) * coverage : vec4(0);
#endif
  color = over(body, shadowed(vec4(0), point, 0.)) * opacity;
  for (int i = 0; i < 4; i++) if (dot(horizons[i].xyz, vec3(point, 1)) <= 0.) color = vec4(0);
  // Under half a level, so that flat colours stay exact.
  float dither = fract(dot(gl_FragCoord.xy, vec2(.7549, .5698))) - .5;
  if (color.a > 0.) color.rgb = clamp(color.rgb + dither * .9 / 255., 0., color.a);
}
