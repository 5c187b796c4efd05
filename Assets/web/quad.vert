// The rectangle `area` under `transform`. Rectangles are left, top, right and bottom.
uniform vec4 area;
uniform mat4 transform;
out vec2 point;

void main() {
  point = mix(area.xy, area.zw, vec2(gl_VertexID & 1, gl_VertexID >> 1));
  gl_Position = transform * vec4(point, 0, 1);
}
