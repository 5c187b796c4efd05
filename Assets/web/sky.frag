// The share of the sky that solids hide from a floor at `level`, from the horizon in each direction.
uniform vec4 skyArea;
uniform float level;
in vec2 point;
out vec4 color;

void main() {
  vec2 p = mix(skyArea.xy, skyArea.zw, point * .5 + .5);
  float sum = 0., cell = fwidth(p.x);
  for (float turn = .5; turn < skyAzimuths; turn++) {
    float angle = radians(360.) * turn / skyAzimuths, tangent = 0.;
    for (int j = 0; j < count; j++) {
      float height = tops[j].x - level, bevel = inset(j, height), rise = min(bevel, height), far = skyFarthest * height;
      float here = floorClearance(j, p, cell), lift = max(bevel - here, 0.);
      if (height < 1e-4 || here < -4. * cell || here > bevel + reach * height) continue;
      for (float i = 0.; i < skySteps && far > min(.9, height); i++, far /= skyRatio) {
        float inward = bevel - floorClearance(j, p + far * vec2(cos(angle), sin(angle)), cell) - lift;
        float blur = 2. * skyBlur * far;
        float wall = clamp(inward / blur + .5, 0., 1.);
        float slope = clamp((inward - bevel / 2.) / max(blur, bevel) + .5, 0., 1.);
        if (sections[j].w > 0.) slope *= 2. - slope;
        tangent = max(tangent, (wall * (height - rise) + slope * rise) * (1. + skyBlur) / far);
      }
    }
    float open = 1. / (1. + tangent * tangent);
    sum += max(1. - open - skyFade * pow(open, 8.), 0.);
  }
  color = vec4(sum / skyAzimuths, 0, 0, 1);
}
