// The sun, the sky and what finishes mirror. A colour's square is taken as its light.
uniform sampler2D reflections;
// `light` is its direction and softness, and `face` is the box that is slightly domed.
uniform vec4 light, face;
uniform mat4 rotation;
uniform float reflects;

// From the solid's space to the viewer's.
mat3 turn;
vec3 sun;
// How far the ray through a pixel moves for each unit of depth.
vec2 drift;
// How much a penumbra's radius grows for each unit that a ray climbs.
float spread;

// Sets those four.
void orient(float lowestEye) {
  turn = mat3(rotation);
  // From behind, a solid is its own mirror image.
  if (turn[2].z < 0.) turn[2] = -turn[2];
  sun = normalize(light.xyz * turn);
  sun = normalize(vec3(sun.xy, max(sun.z, lowest)));
  spread = penumbraGain * min(light.w, 10.) / pow(sun.z, penumbraPower);
  drift = -vec2(turn[0].z, turn[1].z) / max(turn[2].z, lowestEye);
}

// What a matte fill is multiplied by.
float brightness(float open, float direct) {
  return pow(max(mix(direct, open, skyShare), 0.), 1. / 2.2);
}

vec2 halfway(vec2 way) {
  return normalize(normalize(vec3(way, 1)) + vec3(0, 0, 1)).xy;
}

// Where a normal lies in a table.
vec2 leaning(vec3 normal, vec2 p) {
  vec3 seen = turn * (normal + vec3(doming * (within(face, p) - .5), 0));
  return seen.xy - (halfway(light.xy) - halfway(vec2(usualX, usualY))) * seen.z;
}

// The light that a mirror sends to the eye, and as alpha that which a clear coat does.
vec4 mirrored(vec2 lean, float table) {
  vec2 size = vec2(textureSize(reflections, 0));
  vec4 roots = vec4(0);
  for (float i = floor(table); i < table + 1.; i++) {
    vec2 uv = ((clamp(lean, -1., 1.) * .5 + .5) * (size.x - 1.) + .5 + vec2(0, i * size.x)) / size;
    vec4 entry = vec4(textureLod(reflections, uv, 0.).rgb, textureLod(reflections, uv + vec2(0, .5), 0.).r);
    roots += brightest * entry * (1. - abs(table - i));
  }
  return roots * roots * reflects;
}

// That light in metal of the colour `tint`, and for the rest on lit, matte paint.
vec4 finished(vec4 tint, vec3 matte, vec4 mirror, float metal) {
  vec3 square = tint.rgb * tint.rgb;
  float direct = min(mirror.g, 1.), peak = max(max(square.r, square.g), max(square.b, 1e-6));
  vec3 rich = square * mirror.rgb * mix(vec3(1), square / peak, (1. - direct) * richness);
  float white = mix(mirror.a, (mirror.g - direct) * spill, metal) * tint.a * tint.a;
  return vec4(min(sqrt(mix(matte * matte, rich, metal) + white), tint.a), tint.a);
}
