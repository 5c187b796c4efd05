// The shade of a stack on the page. It is translucent black, which suits any background.
void main() {
  orient();
  show(vec4(0, 0, 0, 1. - floorBrightness(point, 0., openSky(sky, point))));
}
