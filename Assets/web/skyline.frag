// For each cell of a height field, what most nearly hides the sun: how high it is and how far away, each in two bytes.
// These are the rules of Terrain.swift.
uniform sampler2D nearBlurs, farBlurs;
uniform vec4 deviations[2];
uniform float low, range, cell;

void main() {
  orient(1.);
  vec2 uv = point * .5 + .5, way = sun.xy / sun.z, size = vec2(textureSize(nearBlurs, 0));
  float here = textureLod(nearBlurs, uv, 0.).x, slant = length(way), blur = clamp(probeBlur * light.w, .03, .2);
  vec2 best = vec2(here, 1);
  float steepest = 0., last = min(margin, 2. * (slant + spread)) * range + 2. * cell;
  for (float far = 1.5 * cell; far < last; far += max(cell, 1.1 * blur * far)) {
    int level = 0;
    while (level < 7 && deviations[(level + 1) / 4][(level + 1) % 4] <= 1.4 * blur * far) level++;
    float edge = far - (level > 0 ? blurredEdge * deviations[level / 4][level % 4] : ceil(cell / 2.) + cell + min(cell / 2., far / 16.));
    edge = clamp(max(edge, .5) / (reach * range), 1e-3, 1.);
    vec2 place = uv + way * far / max(slant, 1e-6) / cell / size;
    float there = (level < 4 ? textureLod(nearBlurs, place, 0.) : textureLod(farBlurs, place, 0.))[level % 4];
    float slope = (there - here) / (edge + handicap * cell / (reach * range));
    if (slope > steepest) steepest = slope, best = vec2(there, edge);
  }
  vec2 found = 255. * vec2(clamp((best.x - low) / range, 0., 1.), best.y);
  color = vec4(floor(found) / 255., fract(found));
}
