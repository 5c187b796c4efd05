"""The glyph as a cut, on llvmpipe: one ray a pixel, only in its box, with its distance field and blur ready-made."""

import llvmpipe
import numpy as np
from llvmpipe import DEGREES, MARGIN, SIDE
from scipy import ndimage
from scipy.spatial.transform import Rotation

HEIGHT, BEVEL = 50, 6

FRAGMENT = f"""#version 330
in vec2 place;
uniform sampler2D mask, blur;
uniform vec3 view, light;
out vec4 color;
const float HEIGHT = {HEIGHT}., BEVEL = {BEVEL}.;

vec2 texel(vec2 p) {{ return (p + {MARGIN}.) / {SIDE + 2 * MARGIN}.; }}
float inside(vec2 p) {{ return texture(mask, texel(p)).r; }}
float run(float depth) {{ float t = clamp(depth / BEVEL, 0., 1.); return BEVEL * sqrt(t * (2. - t)); }}

void main() {{
    vec2 start = place * {SIDE}., drift = -view.xy / view.z;
    if (inside(start) <= 0.) {{ color = vec4(0); return; }}
    float above = 0., below = HEIGHT;
    for (int step = 1; step <= 6; step++) {{
        float depth = HEIGHT * float(step) / 6.;
        if (inside(start + drift * depth) < run(depth)) {{ below = depth; break; }}
        above = depth;
    }}
    for (int halving = 0; halving < 6; halving++) {{
        float depth = (above + below) / 2.;
        if (inside(start + drift * depth) < run(depth)) below = depth; else above = depth;
    }}
    vec2 p = start + drift * above;
    vec2 inward = vec2(inside(p + vec2(.5, 0)) - inside(p - vec2(.5, 0)), inside(p + vec2(0, .5)) - inside(p - vec2(0, .5)));
    vec3 normal = above >= HEIGHT ? vec3(0, 0, 1) : normalize(vec3(inward * run(above), max(BEVEL - above, 0.)));

    float least = 1.;
    for (int step = 1; step <= 6; step++) {{
        float climb = above * float(step) / 6.;
        float gap = inside(p + light.xy / light.z * climb) - run(above - climb);
        least = min(least, gap / max(.25 * climb / pow(light.z, 1.5), .5));
    }}
    float sky = (.5 + .5 * normal.z) * mix(1., pow(texture(blur, texel(p)).r, 1.5), above / HEIGHT);
    float level = .3 * sky + .7 * smoothstep(-1., 1., least) * max(dot(normal, light), 0.) / light.z;
    color = vec4(vec3(0, 122, 255) / 255. * pow(level, 1. / 2.2), 1);
}}"""


class Peer(llvmpipe.Peer):
    frames: range = llvmpipe.TURN[::3]

    def __init__(self, mask: np.ndarray) -> None:
        inside = np.pad(mask, MARGIN) > 127
        distances = np.where(inside, ndimage.distance_transform_edt(inside) - 0.5, 0.5 - ndimage.distance_transform_edt(~inside))
        self.prepare(FRAGMENT, distances.astype("f4"), ndimage.gaussian_filter(inside.astype("f4"), 0.7 * HEIGHT))

    def tilt(self, roll: float, pitch: float) -> None:
        to_shape = Rotation.from_euler("yx", [DEGREES * roll, -DEGREES * pitch], degrees=True).inv()
        light = to_shape.apply([-0.5, -0.7, 1])
        self.program["view"] = tuple(to_shape.apply([0, 0, 1]))
        self.program["light"] = tuple(light / np.linalg.norm(light))
