// A Gaussian blur along `stride`.
uniform sampler2D source;
uniform float sigma;
uniform vec4 stride;

void main() {
  vec4 sum = vec4(0);
  float total = 0., last = ceil(3. * sigma);
  float level = max(log2(float(textureSize(source, 0).x) * fwidth(point.x) / 2.), 0.);
  for (float i = -last; i <= last; i++) {
    float weight = exp(-.5 * i * i / (sigma * sigma));
    sum += weight * textureLod(source, point * .5 + .5 + i * stride.xy, level);
    total += weight;
  }
  color = sum / total;
}
