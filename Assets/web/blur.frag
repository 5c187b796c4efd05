// A Gaussian blur along `stride`.
uniform sampler2D source;
uniform float sigma;
uniform vec4 stride;
in vec2 point;
out vec4 color;

void main() {
  vec2 sum = vec2(0);
  float reach = ceil(3. * sigma);
  for (float i = -reach; i <= reach; i++) {
    sum += exp(-.5 * i * i / (sigma * sigma)) * vec2(textureLod(source, point * .5 + .5 + i * stride.xy, 0.).r, 1);
  }
  color = vec4(sum.x / sum.y, 0, 0, 1);
}
