// A height field, by the rules of ReliefKernels/HeightField. Lengths are texels.
// `shape` has the height, the lean across and down as `FieldMaps` has it, and the table of reflections to read.
uniform sampler2D shape, colors, finishes, nearBlurs, farBlurs, skyline, grain, behind;
// `gains` ends with the grain's length. `glass` is the picture's size, its pixels in a texel, and the clarity.
uniform vec4 deviations[2], gains, glass;
uniform float low, range, cell, zoom, scatter;

// The largest step in the ground under a ray.
float drop = 0.;

vec4 at(sampler2D map, vec2 p) {
  return textureLod(map, p / vec2(textureSize(shape, 0)), 0.);
}

// A level, and how far above the ground a ray is there.
vec2 probe(vec2 start, float level) {
  return vec2(level, level - at(shape, start - drift * level).x);
}

// The level at which a ray meets the ground.
float march(vec2 start) {
  float steps = floor(min(range * length(drift) / 1.2, 255.)) + 1.;
  vec2 above = vec2(low + range, 1), below = probe(start, above.x);
  for (float i = 1.; i <= steps && below.y > 0.; i++) {
    above = below;
    below = probe(start, low + range - (range + 1e-3) * i / steps);
    drop = max(drop, abs(above.y - below.y - above.x + below.x));
  }
  for (int i = 0; i < 2; i++) {
    vec2 middle = probe(start, (above.x + below.x) / 2.);
    if (middle.y > 0.) above = middle;
    else below = middle;
  }
  return mix(above.x, below.x, clamp(above.y / max(above.y - below.y, 1e-6), 0., 1.));
}

// The picture behind glass, bent and tinted, under its highlights and its rim. `normal` is in the viewer's frame.
vec4 through(vec4 tint, vec2 pixel, float level, vec3 normal, float coat) {
  float ratio = 1. / glassIndex, cosine = clamp(normal.z, 0., 1.), slant = 1. - cosine * cosine;
  float pull = sqrt(1. - slant * ratio * ratio) - cosine * ratio;
  vec2 way = normal.xy * vec2(-1, 1) * max(level + glassGap * range, 0.) * glass.z * pull / (pull * cosine + ratio);
  vec4 seen;
  for (int i = 0; i < 4; i++) {
    seen[i] = textureLod(behind, (pixel + way * (1. + dispersion * float(i < 3 ? i - 1 : 0))) / glass.xy, 0.)[i];
  }
  float towards = dot(normal.xy, vec2(usualX, usualY)), edge = slant * slant;
  float lit = towards * towards * (towards * .5 + 1.1);
  seen = mix(seen * mix(tint.aaaa, tint, .5), tint, (tint.a - min(min(tint.r, tint.g), tint.b)) * pigment);
  seen = mix(seen, vec4(0, 0, 0, tint.a), edge * max(.4 - lit, 0.));
  return mix(seen, tint.aaaa, min((.5 * slant + .6 * edge) * lit + sqrt(coat) + haze, 1.));
}

vec4 shade(vec2 start, vec2 pixel) {
  float level = march(start);
  vec2 p = start - drift * level, way = sun.xy / sun.z, lean = at(shape, p).yz;
  vec3 normal = vec3(2. * lean, 1. - dot(lean, lean)) / (1. + dot(lean, lean)), rough = normal;
  vec4 tint = at(colors, p), finish = at(finishes, p);
  vec4 bytes = at(skyline, p + normal.xy * normalBias * cell * tint.a);

  vec4 near = max((at(nearBlurs, p) - level) / deviations[0] - leastSteepness, 0.);
  vec4 far = max((at(farBlurs, p) - level) / deviations[1] - leastSteepness, 0.);
  float steep = dot(near, near) + dot(far, far), square = dot(lean, lean) * tint.a;
  float sky = 1. - mostHidden * sqrt(steep / (steep + hidingSteepness)) * max((1. - square) / (1. + square), wallSky);
  vec2 horizon = (bytes.xy + bytes.zw / 255.) * range * vec2(1, reach);
  float rise = max(horizon.x + low - level, 0.);
  float radius = length(vec2(rise, horizon.y)) * min(sunGain * light.w / sun.z, 1.);
  radius = max(radius, clamp(horizon.y, 1e-6, finestPenumbra * zoom));
  float sunlight = smoothstep(-1., 1., (horizon.y - rise * length(way)) / radius);

  vec3 grained = vec3(1);
  if (gains.w > 0.) {
    vec2 uv = fract((p - (face.xy + face.zw) / 2. - grainSlant * level) / gains.w * vec2(1, 2) + .5);
    vec3 entry = clamp(textureLod(grain, uv, 0.).xyz, -.5, .5) * finish.w;
    grained += entry.x * gains.xyz + dot(entry.yz, way) * grainRelief * sunlight * (1. - finish.x);
    rough.xy += entry.yz;
  }
  lean = leaning(rough, p);
  vec3 turns = dot(lean, vec2(1, .7)) * rainbows + vec3(0, 1, 2) / 3.;
  tint.rgb *= 1. - smoothstep(.12, .5, abs(turns - round(turns))) * finish.z * rainbowDepth;

  float bright = brightness((normal.z * .5 + .5) * sky, max(dot(normal, sun), 0.) / sun.z * sunlight);
  vec3 matte = tint.rgb * (bright + tint.rgb * tint.rgb * max(1. - bright, 0.) * scatter * bounce);
  float darkness = max(1. - 2. * max(max(tint.r, tint.g), tint.b), 0.);
  float shine = max(dot(normal.xy, sun.xy), 0.) * sheen + clamp(-.5 * level / zoom, 0., 1.) * floorSheen;
  matte = clamp(min(mix(matte, tint.aaa, shine * sunlight * darkness * scatter), tint.a) * grained, 0., tint.a);
  tint.rgb = clamp(tint.rgb * grained, 0., tint.a);
  vec4 mirror = mirrored(lean, at(shape, p).w) * mix(mirroredShade, 1., sunlight) * sky;
  vec4 shown = finished(tint, matte, mirror, finish.x);
  if (finish.y > 0.) shown = mix(shown, through(tint, pixel, level, turn * rough, mirror.a), finish.y);
  // The page is shaded with translucent black, which suits any background.
  shown.a += (1. - tint.a) * max(1. - brightness(sky, sunlight), 0.) * (1. - glassLight * glass.w);
  return shown;
}

// One ray for each pixel, and four more where the ground hides itself or the texels are small.
void main() {
  orient(.02);
  mat2 steps = mat2(dFdx(point), dFdy(point));
  bool isShrunk = max(length(steps[0]), length(steps[1])) > 1.5;
  vec2 shift = vec2(0);
  vec4 sum = vec4(0);
  float count = 0.;
  while (count++ < 5.) {
    sum += shade(point + steps * shift, gl_FragCoord.xy + shift);
    shift = count > 1. ? vec2(-shift.y, shift.x) : vec2(.2, -.4);
    if (!isShrunk && drop * length(drift) < .3) break;
  }
  show(sum / min(count, 5.));
}
