// The sides of a lone solid. A cut and a raised shape are one geometry: a top, a floor, and sides between them.
// Clearance is how far a point is from the top's edge, positive over the air, and depth is measured down from the top.
// These are the rules of ReliefKernels/Solid.
uniform sampler2D field;
uniform vec4 fieldArea, skyArea;
// `widest` is the widest penumbra.
uniform float height, bevel, isRaised, isRound, widest;

// The depth at which the bevel ends.
#define rise min(bevel, height)

// The clearance, and the direction in which it grows.
vec3 clearance(vec2 p) {
  vec2 inside = clamp(p, fieldArea.xy, fieldArea.zw);
  vec3 texel = textureLod(field, within(fieldArea, inside), 0.).xyz;
  texel.x -= distance(p, inside);
  return isRaised > 0. ? vec3(bevel, 0, 0) - texel : texel;
}

// The clearance of a side at a depth.
float inset(float depth) {
  float share = clamp(depth / max(rise, 1e-6), 0., 1.);
  return bevel * (isRound > 0. ? sqrt(share * (2. - share)) : share);
}
