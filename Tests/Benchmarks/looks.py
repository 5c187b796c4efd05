"""Each look with depth, on a logo that fills a 1920x1080 picture."""

import statistics
import subprocess
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import offscreen
import opencv
import webgl
import window
from row import Row

LOGO = Path(__file__).parent.parent.parent / "docs" / "images" / "logo.svg"
PAIRS = 5
# The most that a frame on one thread may take, in OpenCV's frames.
LIMITS = {
    "carved": 1.0,
    **dict.fromkeys(("raised", "gold"), 1.2),
    **dict.fromkeys(("chisel", "letterpress")),
    **dict.fromkeys(("stone", "wood", "paper", "foil", "pin", "coin", "chrome", "sticker"), 2.0),
    "glass": 2.5,
}


def scene(relief: str, folder: Path, look: str) -> str:
    path = str(folder / f"{look}.json")
    subprocess.run([relief, "render", LOGO, "--look", look, "--output", path], check=True)
    return path


def rows(relief: str, folder: Path) -> Iterator[Row]:
    bench = offscreen.Bench(relief, folder)
    peer = opencv.Peer(bench.glyph())
    for look, most in LIMITS.items():
        path = scene(relief, folder, look)
        frame, first = bench.timer(path, frames=42), bench.timer(path, "--threads", "2", figure="first frame", frames=1)
        ratio = statistics.median(frame() / peer.milliseconds() for _ in range(PAIRS))
        yield Row(f"{look}: time, against OpenCV's frame", ratio, "x", most=most)
        yield Row(f"{look}: first frame on two threads", statistics.median(first() for _ in range(3)), "ms", most=250)
        with window.opened(relief, folder, (1920, 1080), path) as shown:
            shown.sweep(1)
            yield Row(f"{look}: frames presented", shown.sweep(2), "fps", least=59.5)
            yield Row(f"{look}: memory", shown.megabytes("VmHWM"), "MB", most=150)


def beside_webgl(relief: str, folder: Path) -> Iterator[Row]:
    bench = offscreen.Bench(relief, folder)
    with webgl.Peer() as peer:
        for look in LIMITS:
            path = scene(relief, folder, look)
            peer.show(relief, Path(path))
            difference = np.sqrt(np.mean((bench.picture(path) - peer.picture(2)) ** 2))
            yield Row(f"{look}: difference from WebGL's picture, rms", difference, "levels", most=4)
            ratio = peer.milliseconds() / bench.timer(path, frames=22)()
            yield Row(f"{look}: as fast as WebGL on llvmpipe", ratio, "x", least=5)
