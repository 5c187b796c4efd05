// Fades a group that was drawn by itself.
uniform sampler2D source;
uniform float opacity;
out vec4 color;

void main() {
  color = opacity * texelFetch(source, ivec2(gl_FragCoord), 0);
}
