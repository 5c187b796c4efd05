// The share of the sky that a lone solid hides from its floor, from the horizon in each direction.
void main() {
  vec2 p = mix(skyArea.xy, skyArea.zw, point * .5 + .5);
  float sum = 0., here = clearance(p).x, foot = inset(height), lift = max(foot - here, 0.);
  bool isNear = here > -4. * fwidth(p.x) && here < foot + reach * height;
  for (float turn = .5; turn < skyAzimuths && isNear; turn++) {
    float angle = radians(360.) * turn / skyAzimuths, tangent = 0., far = skyFarthest * height;
    for (float i = 0.; i < skySteps && far > min(.9, height); i++, far /= skyRatio) {
      float inward = foot - clearance(p + far * vec2(cos(angle), sin(angle))).x - lift, blur = 2. * skyBlur * far;
      float wall = clamp(inward / blur + .5, 0., 1.);
      float slope = clamp((inward - foot / 2.) / max(blur, foot) + .5, 0., 1.);
      if (isRound > 0.) slope *= 2. - slope;
      tangent = max(tangent, (wall * (height - rise) + slope * rise) * (1. + skyBlur) / far);
    }
    float open = 1. / (1. + tangent * tangent);
    sum += max(1. - open - skyFade * pow(open, 8.), 0.);
  }
  color = vec4(sum / skyAzimuths, 0, 0, 1);
}
