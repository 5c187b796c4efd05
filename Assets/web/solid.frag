// A lone solid: the ray through a pixel, and what it finds there.
uniform sampler2D sky;
uniform float metallic, table;

float openSky(vec2 p) {
  return 1. - textureLod(sky, within(skyArea, p), 0.).r;
}

float floorBrightness(vec2 p) {
  vec2 way = sun.xy / sun.z;
  float cell = max(max(height * min(light.w, .5) / cellsInPenumbra, height / mostCells), 1.);
  float here = clearance(p).x - inset(height), lift = max(-here, 0.), least = 1.;
  float steps = clamp(floor(probesInCell * height / cell), 4., 48.), climb = height * min(1., reach * sun.z);
  float finest = max(.6 * cell, .5 * length(way) * climb / steps);
  for (float i = 1.; i <= steps && here < climb * (length(way) + spread) + finest; i++) {
    float up = climb * i / steps, clear = clearance(p + way * up).x - inset(height - up);
    least = min(least, (clear + lift) / max(min(up * spread, widest), finest));
  }
  return brightness(openSky(p), smoothstep(-1., 1., least));
}

// `matte` is the brightness of matte paint there, so that shadows fall on every finish.
vec4 lit(vec2 p, vec3 normal, float matte) {
  vec4 tint = fill(p);
  return finished(tint, tint.rgb * matte, mirrored(leaning(normal, p), table) * min(matte, 1.), metallic);
}

// `hit` is a share of the pixel, and its depth and its side's inset, both times that share.
vec4 side(vec3 hit, vec2 start, bool isBevel) {
  float depth = hit.y / hit.x, least = 1., probes = (isBevel ? rise : height) < 8. ? 2. : sideProbes;
  vec2 p = start + drift * depth, slope = vec2(1, isBevel);
  if (isBevel && isRound > 0.) {
    // The ray met a chord of the arc. A point left down there would lie in its own shadow.
    slope = normalize(vec2(hit.z / hit.x / bevel, max(1. - depth / rise, 0.)));
    depth = rise * (1. - slope.y);
  }
  slope.y *= bevel / max(rise, 1e-6);
  for (float i = 1.; i <= probes; i++) {
    float up = i / probes * min(depth, reach * height * sun.z), radius = min(up * spread, widest);
    float gap = clearance(p + sun.xy / sun.z * up).x - inset(depth - up);
    least = min(least, 1. + (gap - radius) / max(radius, finestPenumbra));
  }
  // A lone side leaves its foot a known share of the sky. Other sides hide the rest, and more so deeper down.
  float alone = isRound > 0. || height > bevel ? .5 : .5 + .5 * bevel / length(vec2(height, bevel));
  float enclosure = mix(1., pow(min(openSky(p) / alone, 1.), 3.), depth / height);

  // Across a crease the gradient is the mean of two, and so is short. Those are lit apart, and then mixed.
  vec2 mean = clearance(p).yz, axis = vec2(0), nudge = vec2(.5, 0);
  float along = 0., apart = 0., other = 0.;
  if (dot(mean, mean) < crease) {
    vec2 a = clearance(p + nudge).yz - clearance(p - nudge).yz;
    vec2 b = clearance(p + nudge.yx).yz - clearance(p - nudge.yx).yz;
    axis = normalize(a * length(a) + b * length(b) * (dot(a, b) < 0. ? -1. : 1.) + 1e-9);
    along = dot(mean, axis);
    apart = sqrt(crease - dot(mean, mean) + along * along);
    other = clamp(.5 - .9 * along / apart, 0., 1.);
  }
  vec4 sum = vec4(0);
  for (int i = 0; i < (other > 0. ? 2 : 1); i++, apart = -apart) {
    vec2 way = mean + axis * (apart - along);
    vec3 normal = normalize(vec3(way / sqrt(max(dot(way, way), .1)) * slope.x, slope.y + 1e-6));
    float direct = max(dot(normal, sun), 0.) / sun.z * smoothstep(-1., 1., least);
    sum += lit(p, normal, brightness((normal.z * .5 + .5) * enclosure, direct)) * (i > 0 ? other : 1. - other);
  }
  return sum * hit.x;
}

// A pixel is a narrow bundle of rays. While its gap to the side is within half a pixel, each fall to a new low stops
// that share of the bundle. That one rule antialiases walls, creases and silhouettes.
void main() {
  measureInk();
  orient(lowest);
  vec2 start = point - isRaised * drift * height;
  float pixel = clamp(dot(fwidth(point), vec2(.5)), 1e-3, 8.), first = clearance(start).x;
  float least = clamp(first / pixel + .5, 0., 1.), top = 1. - least, speed = length(drift);
  vec4 sum = vec4(0);
  // The depth, the side's inset and the gap, at the last step.
  vec3 last = vec3(0, 0, first / pixel + .5);
  for (int part = 0; part < 2 && first < bevel + speed * height + pixel; part++) {
    float span = part == 0 ? rise : height - rise;
    bool isArc = part == 0 && isRound > 0.;
    float steps = span > 0. ? clamp(ceil(speed * span / pixel), isArc ? 12. : 1., 64.) : 0.;
    vec3 hit = vec3(0), grazed = hit;
    for (float i = 1.; i <= steps && least > 0.; i++) {
      float depth = float(part) * rise + span * (isArc ? 1. - cos(1.5708 * i / steps) : i / steps);
      vec3 next = vec3(depth, inset(depth), (clearance(start + drift * depth).x - inset(depth)) / pixel + .5);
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
  bool stands = isRaised > 0.;
  float floorLight = least > 0. ? floorBrightness(bottom) : 1., plane = stands ? top : least;
  float share = 1. - (stands ? least : top);
  if (plane > 0.) sum += plane * lit(stands ? start : bottom, vec3(0, 0, 1), stands ? 1. : floorLight);
  if (share > 0.) sum = shadowed(sum / share, start, 1.) * share;
  // Around a raised shape the page is shaded with translucent black, which suits any background.
  sum.a += isRaised * least * (1. - floorLight);
  show(over(sum, shadowed(vec4(0), point, 0.)));
}
