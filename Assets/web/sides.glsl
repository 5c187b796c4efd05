// The sides of `count` solids. A cut and a raised shape are one geometry: a top, a floor, and sides between them.
// Clearance is how far a point is from the top's edge, positive over the air, and depth is measured down from the top.
// These are the rules of ReliefKernels/Solid.
uniform vec4 fieldAreas[count];
// The bevel, the depth at which it ends, and 1 each if the solid is raised and if the bevel is round.
uniform vec4 sections[count];
// The level of the top, the widest penumbra, and 1 each if the solid is painted already and if it has cells.
uniform vec4 tops[count];

// The clearance, and the direction in which it grows.
vec3 clearance(int j, vec2 p) {
  vec4 area = fieldAreas[j];
  vec2 inside = clamp(p, area.xy, area.zw);
  vec3 texel = field(j, (inside - area.xy) / (area.zw - area.xy)).xyz;
  texel.x -= distance(p, inside);
  return sections[j].z > 0. ? vec3(sections[j].x, 0, 0) - texel : texel;
}

// The clearance of a side at a depth.
float inset(int j, float depth) {
  float share = clamp(depth / max(sections[j].y, 1e-6), 0., 1.);
  return sections[j].x * (sections[j].w > 0. ? sqrt(share * (2. - share)) : share);
}

// How far a point at a level is from a side, along the page.
float gap(int j, vec2 p, float level) {
  return clearance(j, p).x - inset(j, tops[j].x - level);
}

// The clearance for the light on a floor. The sharp dip at a wall between two colours is rounded off over a cell.
float floorClearance(int j, vec2 p, float cell) {
  float exact = clearance(j, p).x, foot = min(sections[j].x, cell), beyond = max(exact - foot, 0.);
  bool isRounded = tops[j].w > sections[j].z && exact > 0.;
  return isRounded ? foot + pow(beyond, 3.) / (beyond * beyond + cell * cell) : exact;
}
