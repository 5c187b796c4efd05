// A shape's fill and shadows.
uniform sampler2D ramp, ink, blurs;
uniform vec4 inkArea, gradient, shadowColors[16], shadowAreas[16];
// A blur's width, height and first row in `blurs`, and 1 if the shadow is an inner one.
uniform vec4 shadowCells[16];
uniform float shadowCount;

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

void measureInk() {
  // The factor keeps mipmaps from softening edges.
  inkX = .7 * dFdx(within(inkArea, point));
  inkY = .7 * dFdy(within(inkArea, point));
}
