// The sun and the sky among some sides, as what a matte fill is multiplied by.
#define SOLID
uniform sampler2D sky;
// `light` is its direction and softness.
uniform vec4 skyArea, light;
uniform mat4 rotation;
uniform float base;

// From the solid's space to the viewer's.
mat3 turn;
vec3 sun;
// How far the ray through a pixel moves for each unit of depth.
vec2 drift;
// How much a penumbra's radius grows for each unit that a ray climbs.
float spread;

// Sets those four, and gives the drift.
vec2 orient() {
  turn = mat3(rotation);
  // From behind, a solid is its own mirror image.
  if (turn[2].z < 0.) turn[2] = -turn[2];
  sun = normalize(light.xyz * turn);
  sun = normalize(vec3(sun.xy, max(sun.z, lowest)));
  spread = penumbraGain * min(light.w, 10.) / pow(sun.z, penumbraPower);
  return drift = -vec2(turn[0].z, turn[1].z) / max(turn[2].z, lowest);
}

float brightness(float open, float direct) {
  return pow(max(mix(direct, open, skyShare), 0.), 1. / 2.2);
}

float openSky(sampler2D hidden, vec2 p) {
  return 1. - textureLod(hidden, within(skyArea, p), 0.).r;
}

float floorBrightness(vec2 p, float level, float open) {
  float least = 1.;
  vec2 way = sun.xy / sun.z;
  for (int j = 0; j < count; j++) {
    float height = tops[j].x - level, cell = max(max(height * min(light.w, .5) / cellsInPenumbra, height / mostCells), 1.);
    float here = floorClearance(j, p, cell) - inset(j, height), lift = max(-here, 0.);
    float steps = clamp(floor(probesInCell * height / cell), 4., 48.), climb = height * min(1., reach * sun.z);
    float finest = max(.6 * cell, .5 * length(way) * climb / steps);
    if (height < 1e-4 || here > climb * (length(way) + spread) + finest) continue;
    // Well under a solid, its shade would only show through it.
    if (lift > 3. * cell + 1.) return 1.;
    for (float i = 1.; i <= steps; i++) {
      float up = climb * i / steps, clear = floorClearance(j, p + way * up, cell) - inset(j, height - up);
      least = min(least, (clear + lift) / max(min(up * spread, tops[j].y), finest));
    }
  }
  return brightness(open, smoothstep(-1., 1., least));
}

float sunOnSide(vec2 p, float level) {
  float least = 1.;
  for (int j = 0; j < count; j++) {
    for (float i = 1.; i <= sideProbes && tops[j].x > level; i++) {
      float up = i / sideProbes * min(tops[j].x - level, reach * (tops[j].x - min(base, level)) * sun.z);
      float radius = min(up * spread, tops[j].y);
      least = min(least, 1. + (gap(j, p + sun.xy / sun.z * up, level + up) - radius) / max(radius, finestPenumbra));
    }
  }
  return smoothstep(-1., 1., least);
}
