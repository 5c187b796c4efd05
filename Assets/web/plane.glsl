// What every shader shares. `point` is in the layer's own pixels, and colours are premultiplied.
uniform vec4 horizons[4];
uniform float opacity;
in vec2 point;
out vec4 color;

vec2 within(vec4 box, vec2 p) {
  return (p - box.xy) / (box.zw - box.xy);
}

void show(vec4 shown) {
  color = shown * opacity;
  for (int i = 0; i < 4; i++) if (dot(horizons[i].xyz, vec3(point, 1)) <= 0.) color = vec4(0);
  // Under half a level, so that flat colours stay exact.
  float dither = fract(dot(gl_FragCoord.xy, vec2(.7549, .5698))) - .5;
  if (color.a > 0.) color.rgb = clamp(color.rgb + dither * .9 / 255., 0., color.a);
}
