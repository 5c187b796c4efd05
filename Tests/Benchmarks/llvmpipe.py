"""The benchmark's frame on Mesa's llvmpipe: one thread, one shader, and the blur ready-made."""

import math
import os
import time
from collections.abc import Callable

import moderngl
import numpy as np
from scipy import ndimage

WIDTH, HEIGHT, SIDE, MARGIN = 1920, 1080, 900, 128
RADIUS, TRAVEL, DEGREES = 15, -30, 20
# The frames in one turn of the pose.
TURN = range(21)

VERTEX = f"""#version 330
in vec2 corner;
uniform mat3 turn;
out vec2 place;
void main() {{
    place = corner;
    vec3 seen = turn * vec3((corner - 0.5) * {SIDE}, 1);
    gl_Position = vec4(2 * seen.xy / vec2({WIDTH}, {HEIGHT}), 0, seen.z);
}}"""

FRAGMENT = f"""#version 330
in vec2 place;
uniform sampler2D mask, blur;
uniform vec2 shift;
out vec4 color;
void main() {{
    vec3 blue = min(mix(vec3(47.5, 158, 277), vec3(0, 122, 255), min(place.y / 0.7, 1)) / 255, 1);
    float light = texture(blur, (place * {SIDE} + shift) / {SIDE + 2 * MARGIN}).r;
    color = vec4(blue * light, 1) * texture(mask, place).r;
}}"""


def pose(frame: int) -> tuple[float, float]:
    """As `relief bench` sets it."""
    return math.sin(0.3 * frame + 1), math.cos(0.3 * frame)


def turn(roll: float, pitch: float) -> np.ndarray:
    """The two rotations about the middle of the square, each flattened."""
    a, b = math.radians(DEGREES * roll), math.radians(DEGREES * pitch)
    about_y = np.array([[math.cos(a), 0, 0], [0, 1, 0], [math.sin(a) / SIDE, 0, 1]])
    about_x = np.array([[1, 0, 0], [0, math.cos(b), 0], [0, math.sin(b) / SIDE, 1]])
    return about_x @ about_y


def milliseconds(draw: Callable[[int], None], frames: range = TURN) -> float:
    start = time.process_time()
    for frame in frames:
        draw(frame)
    return 1000 * (time.process_time() - start) / len(frames)


class Peer:
    frames: range = TURN

    def __init__(self, mask: np.ndarray) -> None:
        self.prepare(FRAGMENT, mask, ndimage.gaussian_filter(np.pad(mask, MARGIN).astype(float), RADIUS).round().astype("u1"))

    def prepare(self, fragment: str, mask: np.ndarray, blur: np.ndarray) -> None:
        os.environ.update(LP_NUM_THREADS="0", EGL_PLATFORM="surfaceless", LIBGL_ALWAYS_SOFTWARE="1")
        self.gl = moderngl.create_context(standalone=True, backend="egl", libgl="libGL.so.1", libegl="libEGL.so.1")
        if "llvmpipe" not in self.gl.info["GL_RENDERER"]:
            raise SystemExit("OpenGL is not llvmpipe here. Install libgl1-mesa-dri.")
        self.program = self.gl.program(vertex_shader=VERTEX, fragment_shader=fragment)
        for unit, (name, levels) in enumerate([("mask", mask), ("blur", blur)]):
            texture = self.gl.texture(levels.shape, 1, levels.tobytes(), dtype=f"f{levels.itemsize}")
            texture.repeat_x = texture.repeat_y = False
            texture.use(unit)
            self.program[name] = unit
        corners = self.gl.buffer(np.array([0, 0, 1, 0, 0, 1, 1, 1], "f4"))
        self.square = self.gl.vertex_array(self.program, [(corners, "2f", "corner")])
        self.target = self.gl.simple_framebuffer((WIDTH, HEIGHT))
        self.target.use()
        self.gl.enable(moderngl.BLEND)
        self.gl.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA

    def tilt(self, roll: float, pitch: float) -> None:
        self.program["shift"] = MARGIN - TRAVEL * roll, MARGIN - TRAVEL * pitch

    def draw(self, frame: int) -> None:
        roll, pitch = pose(frame)
        # Each peer has a context of its own.
        self.gl.__enter__()
        self.program["turn"].write(turn(roll, pitch).T.astype("f4").tobytes())
        self.tilt(roll, pitch)
        self.target.clear(1, 1, 1, 1)
        self.square.render(moderngl.TRIANGLE_STRIP)
        self.gl.finish()

    def picture(self, frame: int) -> np.ndarray:
        self.draw(frame)
        return np.frombuffer(self.target.read(), "u1").reshape(HEIGHT, WIDTH, 3)

    def milliseconds(self) -> float:
        return milliseconds(self.draw, self.frames)
