// Fades a group that was drawn by itself.
uniform sampler2D source;

void main() {
  color = opacity * texelFetch(source, ivec2(gl_FragCoord), 0);
}
