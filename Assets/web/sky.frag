// The share of the sky that a solid hides from its floor, from the horizon in 12 directions.
uniform vec4 skyArea;
in vec2 point;
out vec4 color;

void main() {
  vec2 p = mix(skyArea.xy, skyArea.zw, point * .5 + .5);
  float here = clearance(p).x, lift = max(bevel - here, 0.), sum = 0.;
  bool isNear = here > -4. * fwidth(p.x) && here < bevel + 4. * height;
  for (float turn = .5; turn < 12. && isNear; turn++) {
    vec2 way = vec2(cos(turn * .5236), sin(turn * .5236));
    float tangent = 0., far = 3.3 * height;
    for (int i = 0; i < 8 && far > min(.9, height); i++, far /= 1.5) {
      float inward = bevel - clearance(p + far * way).x - lift;
      float wall = clamp(inward / (.5 * far) + .5, 0., 1.);
      float slope = clamp((inward - bevel / 2.) / max(.5 * far, bevel) + .5, 0., 1.);
      if (isRound > 0.) slope *= 2. - slope;
      tangent = max(tangent, (wall * (height - rise) + slope * rise) * 1.25 / far);
    }
    // A low horizon counts for nothing, so that the shade fades out and does not end in a step.
    float open = 1. / (1. + tangent * tangent);
    sum += max(1. - open - .23 * pow(open, 8.), 0.);
  }
  color = vec4(sum / 12., 0, 0, 1);
}
