// A solid, which is the first of the sides: the ray through a pixel, and what it finds there. What a finish and a
// substance look like is in their tables, which ReliefKernels/Solid/Shading.swift reads the same way.
uniform sampler2D topSky, reflections, grain;
// `grainPlace` is the corner and the size of one repeat. Without a substance, that size is 0.
uniform vec4 bounds, grainPlace;
uniform float height, reflects, diffuse, shadesPage;

#define bevel sections[0].x
#define rise sections[0].y
#define isRaised sections[0].z
#define isRound sections[0].w

// The place in a table's texture, for one from 0 to 1 between the middles of its outermost texels.
vec2 entry(sampler2D table, vec2 place) {
  vec2 size = vec2(textureSize(table, 0));
  return (place * (size.x - 1.) + .5) / size;
}

vec2 halfway(vec2 way) {
  return normalize(normalize(vec3(way, 1)) + vec3(0, 0, 1)).xy;
}

// The share of the pixel in which no neighbour that is painted already comes between a point and the eye.
float shareInView(vec2 p, float level) {
  float least = .5;
  for (int j = 1; j < count; j++) {
    float way = tops[j].x - level;
    for (float i = 0.; i <= 3. && way * tops[j].z > .1; i++) {
      least = min(least, gap(j, p - drift * way * i / 3., level + way * i / 3.));
    }
  }
  return max(least + .5, 0.);
}

// `matte` is the brightness of matte paint there, so that shadows fall on every finish.
vec4 lit(vec2 p, float depth, vec3 normal, float matte) {
  vec4 paint = fill(p);
  float level = tops[0].x - depth;
  if (grainPlace.z > 0.) {
    vec2 place = fract((p - grainPlace.xy - grainSlant * level) / grainPlace.z + .5);
    float blur = log2(float(textureSize(grain, 0).x) / grainPlace.z);
    vec3 texel = textureLod(grain, entry(grain, place), blur).rgb;
    paint.rgb *= max(texel.r + .5 + dot(texel.gb - .5, sun.xy), 0.);
  }
  vec3 shown = paint.rgb * matte;
  if (reflects > 0.) {
    vec3 seen = turn * (normal + vec3(doming * (within(bounds, p) - .5), 0));
    vec2 lean = seen.xy - (halfway(light.xy) - halfway(vec2(usualX, usualY))) * seen.z;
    vec2 uv = entry(reflections, clamp(lean, -1., 1.) * .5 + .5);
    vec4 mirrored = brightest * vec4(textureLod(reflections, uv, 0.).rgb, textureLod(reflections, uv + vec2(0, .5), 0.).r);
    mirrored *= mirrored * min(matte, 1.);
    vec3 tint = paint.rgb * paint.rgb;
    vec3 richness = mix(tint / max(max(tint.r, tint.g), max(tint.b, 1e-6)), vec3(1), min(mirrored.g, 1.));
    shown = sqrt(shown * shown * diffuse + tint * richness * mirrored.rgb + mirrored.a * paint.a * paint.a);
  }
  return vec4(min(shown, paint.a), paint.a) * shareInView(p, level);
}

float sideBrightness(vec2 p, float depth, vec3 normal) {
  // A lone side leaves its foot a known share of the sky. Other sides hide the rest, and more so deeper down.
  float alone = isRound > 0. || height > bevel ? .5 : .5 + .5 * bevel / length(vec2(height, bevel));
  float enclosure = mix(1., pow(min(openSky(sky, p) / alone, 1.), 3.), depth / height);
  float direct = max(dot(normal, sun), 0.) / sun.z * sunOnSide(p, tops[0].x - depth);
  return brightness((normal.z * .5 + .5) * enclosure, direct);
}

// `hit` is a share of the pixel, and its depth and its side's inset, both times that share.
vec4 side(vec3 hit, vec2 start, bool isBevel) {
  float depth = hit.y / hit.x;
  vec2 p = start + drift * depth, slope = vec2(1, isBevel);
  if (isBevel && isRound > 0.) {
    // The ray met a chord of the arc. A point left down there would lie in its own shadow.
    slope = normalize(vec2(hit.z / hit.x / bevel, max(1. - depth / rise, 0.)));
    depth = rise * (1. - slope.y);
  }
  slope.y *= bevel / max(rise, 1e-6);
  vec2 ways[4], mean = vec2(0);
  for (int i = 0; i < 4; i++) {
    ways[i] = clearance(0, p + mat2(.75, .3, -.3, .75) * (vec2(i & 1, i >> 1) - .5)).yz;
    mean += ways[i] / 4.;
  }
  // The sides of a crease are lit apart and then mixed. The light on their mean would be a bright thread.
  int parts = dot(mean, mean) < crease ? 4 : 1;
  vec4 sum = vec4(0);
  for (int i = 0; i < parts; i++) {
    vec2 way = parts > 1 ? ways[i] : mean;
    vec3 normal = normalize(vec3(way / sqrt(max(dot(way, way), .1)) * slope.x, slope.y + 1e-6));
    sum += lit(p, depth, normal, sideBrightness(p, depth, normal));
  }
  return sum * hit.x / float(parts);
}

// A pixel is a narrow bundle of rays. While its gap to the side is within half a pixel, each fall to a new low stops
// that share of the bundle. That one rule antialiases walls, creases and silhouettes.
vec4 solid(vec2 p, float coverage, float pixel) {
  vec2 start = p - isRaised * drift * height;
  if (isRaised + coverage == 0.) return vec4(0);

  // A cut takes its outline from the mask, which is finer than the field.
  float first = clearance(0, start).x, widen = isRaised > 0. ? 0. : max(-.4 * pixel - first, 0.);
  float least = clamp((first + widen) / pixel + .5, 0., 1.), top = 1. - least, speed = length(drift);
  vec4 sum = vec4(0);
  // The depth, the side's inset and the gap, at the last step.
  vec3 last = vec3(0, 0, (first + widen) / pixel + .5);
  for (int part = 0; part < 2 && first < bevel + speed * height + pixel; part++) {
    float span = part == 0 ? rise : height - rise;
    bool isArc = part == 0 && isRound > 0.;
    float steps = span > 0. ? clamp(ceil(speed * span / pixel / 1.5), isArc ? 12. : 1., 64.) : 0.;
    vec3 hit = vec3(0), grazed = hit;
    for (float i = 1.; i <= steps && least > 0.; i++) {
      float depth = float(part) * rise + span * (isArc ? 1. - cos(1.5708 * i / steps) : i / steps);
      vec3 next = vec3(depth, inset(0, depth), (clearance(0, start + drift * depth).x + widen - inset(0, depth)) / pixel + .5);
      float share = least - clamp(next.z, 0., least);
      // Rays that graze one side and go on to another must not be averaged into a point between the two.
      if (share > 0. && last.z > least + .3 && hit.x > 0. && grazed.x == 0.) grazed = hit, hit = vec3(0);
      float along = clamp((last.z - least + share / 2.) / max(last.z - next.z, 1e-6), 0., 1.);
      hit += share * vec3(1, mix(last.xy, next.xy, along));
      least -= share;
      last = next;
    }
    for (; hit.x > 0.; hit = grazed, grazed = vec3(0)) sum += side(hit, start, part == 0);
  }

  vec2 bottom = start + drift * height;
  bool showsFloor = least > 0. && (isRaised == 0. || shadesPage > 0.);
  float floorLight = showsFloor ? floorBrightness(bottom, tops[0].x - height, openSky(sky, bottom)) : 1.;
  float share = isRaised > 0. ? 1. - least : 1. - top;
  if (isRaised == 0. && least > 0.) sum += least * lit(bottom, height, vec3(0, 0, 1), floorLight);
  if (isRaised > 0. && top > 0.) {
    float topLight = count > 1 ? floorBrightness(start, tops[0].x, openSky(topSky, start)) : 1.;
    sum += top * lit(start, 0., vec3(0, 0, 1), topLight);
  }
  if (share > 0.) sum = shadowed(sum / share, start, 1.);
  // Around a raised shape the page is shaded with translucent black, which suits any background.
  return isRaised > 0. ? sum * share + vec4(0, 0, 0, least * (1. - floorLight)) : sum * coverage;
}
