// A layer with depth: the ray through a pixel, the light where it lands, and the material.
uniform sampler2D sky;
// `light` is its direction and softness.
uniform vec4 skyArea, light, bounds;
uniform mat4 rotation;
uniform float isGloss, isMetal, widestPenumbra;

vec3 eye, sun;
// How much a penumbra's radius grows for each pixel that a ray climbs.
float spread;

float brightness(float open, float direct) {
  return pow(max(.3 * open + .7 * direct, 0.), 1. / 2.2);
}

float openSky(vec2 p) {
  return 1. - textureLod(sky, within(skyArea, p), 0.).r;
}

float floorBrightness(vec2 p) {
  float here = clearance(p).x, lift = max(bevel - here, 0.), least = 1.;
  float cell = max(max(height * min(light.w, .5) / 3., height / 36.), 1.);
  float count = clamp(floor(1.3 * height / cell), 4., 48.), climb = height * min(1., 4. * sun.z);
  vec2 drift = sun.xy / sun.z;
  float finest = max(.6 * cell, .5 * length(drift) * climb / count);
  if (here - bevel > climb * (length(drift) + spread) + finest) count = 0.;
  for (float i = 1.; i <= count; i++) {
    float up = climb * i / count, radius = max(min(up * spread, widestPenumbra), finest);
    least = min(least, (clearance(p + drift * up).x + lift - run(height - up)) / radius);
  }
  return brightness(openSky(p), smoothstep(-1., 1., least));
}

float sideBrightness(vec2 p, float depth, vec3 normal) {
  float least = 1.;
  for (float i = .25; i <= 1.; i += .25) {
    float up = i * min(depth, 4. * height * sun.z), radius = min(up * spread, widestPenumbra);
    least = min(least, 1. + (clearance(p + sun.xy / sun.z * up).x - run(depth - up) - radius) / max(radius, .7));
  }
  // A lone side leaves its foot a known share of the sky. Other sides hide the rest, and more so deeper down.
  float alone = isRound > 0. || height > bevel ? .5 : .5 + .5 * bevel / length(vec2(height, bevel));
  float enclosure = mix(1., pow(min(openSky(p) / alone, 1.), 3.), depth / height);
  return brightness((normal.z * .5 + .5) * enclosure, max(dot(normal, sun), 0.) / sun.z * smoothstep(-1., 1., least));
}

// `matte` is the brightness of a matte surface there, so that shadows fall on every material.
vec4 lit(vec2 p, vec3 normal, float matte) {
  vec3 toEye = normalize(eye + vec3(((bounds.xy + bounds.zw) / 2. - p) * .5 / (bounds.zw - bounds.xy), 0));
  float facing = clamp(dot(normal, toEye), 0., 1.), tint = matte, glint = 0.;
  vec3 mirrored = 2. * facing * normal - toEye;
  float key = smoothstep(.74, 1., dot(mirrored, sun)) * smoothstep(0., .03, 1. - normal.z);
  float shine = smoothstep(.6, 1., matte), bearing = dot(mirrored.xy, sun.xy) / max(length(sun.xy), .3);
  if (isGloss > 0.) {
    glint = (key * key * .85 + smoothstep(0., .7, bearing) * .14) * shine + pow(1. - facing, 2.) * (bearing * .2 + .3);
  }
  vec4 base = fill(p);
  if (isMetal > 0.) {
    float band = smoothstep(-.42, .16, bearing) * (1. - .42 * smoothstep(.12, .55, bearing));
    float dark = smoothstep(.35, .65, -bearing), rim = smoothstep(.72, .98, -bearing);
    float studio = .56 + .72 * band - .26 * dark + .75 * rim + .55 * key;
    tint = studio * (.6 + .4 * smoothstep(-.7, 0., mirrored.z)) * (.55 + .45 * min(matte, 1.));
    glint = max(tint - 1., 0.) * 1.2 + key * key * .3 * shine;
    // Light that metal reflects more than once is tinted more than once, so its shadows are richer than its fill.
    base.rgb *= mix(vec3(1), base.rgb / max(max(base.r, base.g), max(base.b, 1e-6)), .9 * clamp(1. - tint, 0., 1.));
  }
  return vec4(mix(min(base.rgb * tint, base.a), base.aaa, clamp(glint, 0., 1.)), base.a);
}

// `hit` is a share of the pixel, and its depth and its side's run, both times that share.
vec4 side(vec3 hit, vec2 start, vec2 drift, bool isBevel) {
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
    ways[i] = clearance(p + mat2(.75, .3, -.3, .75) * (vec2(i & 1, i >> 1) - .5)).yz;
    mean += ways[i] / 4.;
  }
  // The sides of a crease are lit apart and then mixed. The light on their mean would be a bright thread.
  int count = dot(mean, mean) < .85 ? 4 : 1;
  vec4 sum = vec4(0);
  for (int i = 0; i < count; i++) {
    vec2 way = count > 1 ? ways[i] : mean;
    vec3 normal = normalize(vec3(way / sqrt(max(dot(way, way), .1)) * slope.x, slope.y + 1e-6));
    sum += lit(p, normal, sideBrightness(p, depth, normal));
  }
  return sum * hit.x / float(count);
}

// A pixel is a narrow bundle of rays. While its gap to the side is within half a pixel, each fall to a new low stops
// that share of the bundle. That one rule antialiases walls, creases and silhouettes.
vec4 solid(float coverage, float pixel) {
  eye = vec3(0, 0, 1) * mat3(rotation);
  sun = normalize(light.xyz * mat3(rotation));
  // From behind, the solid is its own mirror image.
  if (eye.z < 0.) eye.z = -eye.z, sun.z = -sun.z;
  sun = normalize(vec3(sun.xy, max(sun.z, .2)));
  spread = 1.1 * min(light.w, 10.) / pow(sun.z, 1.6);
  vec2 drift = -eye.xy / max(eye.z, .2), start = point - isRaised * drift * height;
  if (isRaised + coverage == 0.) return vec4(0);

  // A cut takes its outline from the mask, which is finer than the field.
  float first = clearance(start).x, widen = isRaised > 0. ? 0. : max(-.4 * pixel - first, 0.);
  float least = clamp((first + widen) / pixel + .5, 0., 1.), top = 1. - least, speed = length(drift);
  vec4 sum = vec4(0);
  // The depth, the side's run and the gap, at the last step.
  vec3 last = vec3(0, 0, (first + widen) / pixel + .5);
  for (int part = 0; part < 2 && first < bevel + speed * height + pixel; part++) {
    float span = part == 0 ? rise : height - rise;
    bool isArc = part == 0 && isRound > 0.;
    float count = span > 0. ? clamp(ceil(speed * span / pixel / 1.5), isArc ? 12. : 1., 64.) : 0.;
    vec3 hit = vec3(0), grazed = hit;
    for (float i = 1.; i <= count && least > 0.; i++) {
      float depth = float(part) * rise + span * (isArc ? 1. - cos(1.5708 * i / count) : i / count);
      vec3 next = vec3(depth, run(depth), (clearance(start + drift * depth).x + widen - run(depth)) / pixel + .5);
      float share = least - clamp(next.z, 0., least);
      // Rays that graze one side and go on to another must not be averaged into a point between the two.
      if (share > 0. && last.z > least + .3 && hit.x > 0. && grazed.x == 0.) grazed = hit, hit = vec3(0);
      float along = clamp((last.z - least + share / 2.) / max(last.z - next.z, 1e-6), 0., 1.);
      hit += share * vec3(1, mix(last.xy, next.xy, along));
      least -= share;
      last = next;
    }
    for (; hit.x > 0.; hit = grazed, grazed = vec3(0)) sum += side(hit, start, drift, part == 0);
  }

  vec2 bottom = start + drift * height;
  float floorLight = least > 0. ? floorBrightness(bottom) : 1.;
  float plane = isRaised > 0. ? top : least, share = isRaised > 0. ? 1. - least : 1. - top;
  if (plane > 0.) sum += plane * lit(isRaised > 0. ? start : bottom, vec3(0, 0, 1), isRaised > 0. ? 1. : floorLight);
  if (share > 0.) sum = shadowed(sum / share, start, 1.);
  // Around a raised shape the page is shaded with translucent black, which suits any background.
  return isRaised > 0. ? sum * share + vec4(0, 0, 0, least * (1. - floorLight)) : sum * coverage;
}
