"""What `relief bench` can measure. Each ratio is the median over many pairs of runs, one right after the other."""

import json
import math
import os
import platform
import re
import resource
import statistics
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

import carved
import llvmpipe
import numpy as np
import opencv
from PIL import Image
from row import Row

PAIRS = 15
RELEASED_SCENES = Path(__file__).parent.parent / "SceneTests" / "Frozen" / "built-in-1"
GLYPH = {"type": "symbol", "name": "arrow.down.message.fill"}


def look(radius: float, travel: float) -> dict:
    shadow = {"type": "inner", "color": "black", "radius": radius, "x": {"roll": travel}, "y": {"pitch": travel}}
    turns = [
        {"degrees": {"roll": llvmpipe.DEGREES}, "axis": [0, 1, 0]},
        {"degrees": {"pitch": llvmpipe.DEGREES}, "axis": [-1, 0, 0]},
    ]
    return {"fill": "blue.gradient", "shadows": [shadow], "rotations": turns}


def grid(columns: int, rows: int) -> dict:
    """So many small shapes, each with the whole look."""
    shape = {"type": "ellipse", "width": 36, "height": 30, **look(4, -6)}
    return {"type": "vstack", "children": [{"type": "hstack", "children": [shape] * columns}] * rows}


def emblem() -> str:
    """Artwork in its own colours: flat areas, thin lines between them, and a gradient."""
    petals = "".join(
        f'<ellipse cx="{64 + 30 * math.cos(n):.1f}" cy="{64 + 26 * math.sin(n):.1f}" rx="28" ry="26" '
        f'fill="{color}" stroke="#ffb74d"/>'
        for n, color in enumerate(["#f57c00", "#e65100", "#f9a825", "#ef6c00", "#d84315", "#fb8c00"])
    )
    heart = '<radialGradient id="g"><stop stop-color="#66bb6a"/><stop offset="1" stop-color="#1b5e20"/></radialGradient>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128">{petals}{heart}<circle cx="64" cy="64" r="18" fill="url(#g)"/></svg>'


def pixels(path: Path) -> np.ndarray:
    return np.array(Image.open(path).convert("RGB")).astype(int)


class Bench:
    def __init__(self, relief: str, folder: Path) -> None:
        self.relief, self.folder = relief, folder

    def scene(self, name: str, content: dict, size: tuple[int, int] = (1920, 1080)) -> str:
        path = self.folder / f"{name}.json"
        path.write_text(json.dumps({"version": 2, "size": size, "content": content}))
        return str(path)

    def glyph(self) -> np.ndarray:
        """Writes glyph.png, and gives its mask."""
        scene = self.scene("glyph", {**GLYPH, "font": {"size": 790}}, (llvmpipe.SIDE, llvmpipe.SIDE))
        path = self.folder / "glyph.png"
        subprocess.run([self.relief, "render", scene, "--background", "clear", "--output", path], check=True)
        return np.array(Image.open(path).getchannel("A"))

    def run(self, scene: str, *more: str, frames: int = 64, kernels: str = "", under: tuple[str, ...] = ()) -> str:
        defaults = {"--size": "1920x1080", "--threads": "1", "--frames": str(frames)}
        options = [word for pair in defaults.items() if pair[0] not in more for word in pair]
        command = [*under, self.relief, "bench", scene, *options, *more]
        return subprocess.check_output(command, text=True, env={**os.environ, "RELIEF_KERNELS": kernels})

    def timer(self, scene: str, *more: str, figure: str = "median", **settings: str | int) -> Callable[[], float]:
        return lambda: float(re.search(rf"{figure}: (\S+)", self.run(scene, *more, **settings))[1])

    def processor_time(self, scene: str, **settings: str) -> float:
        """Per frame, from outside, with the program's start and its cold frame included."""
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        self.run(scene, frames=630, **settings)
        return 1000 * (sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before) / 630

    def picture(self, scene: str, *more: str, **settings: str | tuple[str, ...]) -> np.ndarray:
        self.run(scene, "--output", str(self.folder / "frame.png"), *more, frames=3, **settings)
        return pixels(self.folder / "frame.png")


def rows(relief: str, folder: Path) -> Iterator[Row]:
    bench, side = Bench(relief, folder), llvmpipe.SIDE
    mask = bench.glyph()
    fastest, peer, solid_peer = opencv.Peer(mask), llvmpipe.Peer(mask), carved.Peer(mask)
    image = {"type": "image", "path": "glyph.png", "width": side, "height": side}
    frame, hairline, narrow, wide = (
        bench.scene(f"radius-{radius}", {**image, **look(radius, llvmpipe.TRAVEL)})
        for radius in (llvmpipe.RADIUS, 1, 10, 200)
    )
    depth = {"height": -carved.HEIGHT, "bevel": carved.BEVEL, "profile": "round"}
    cut = bench.scene("carved", {**image, **look(0, 0), "fill": "blue", "shadows": [], "depth": depth})
    (folder / "emblem.svg").write_text(emblem())
    gold = str(folder / "gold.json")
    subprocess.run([relief, "render", "--text", "Relief", "--look", "gold", "--output", gold], check=True)
    at_4k = ("--size", "3840x2160")

    ours = bench.picture(frame)
    for name, picture, other, most in [
        ("OpenCV's picture", ours, fastest, 1),
        ("llvmpipe's picture", ours, peer, 1),
        ("llvmpipe's cut", bench.picture(cut), solid_peer, 8),
    ]:
        yield Row(f"Difference from {name}, rms", np.sqrt(np.mean((picture - other.picture(2)) ** 2)), "levels", most=most)
    portable = bench.picture(frame, kernels="portable")
    yield Row("Portable kernels against the best, at worst", abs(portable - ours).max(), "levels", most=2)
    if platform.machine() == "x86_64":
        old = bench.picture(frame, under=("qemu-x86_64", "-cpu", "Nehalem"))
        yield Row("The same on an emulated Nehalem", abs(old - ours).max(), "levels", most=2)
    threaded = bench.picture(frame, *at_4k, "--threads", "2") - bench.picture(frame, *at_4k)
    yield Row("Two threads against one, at worst", abs(threaded).max(), "levels", most=0)

    timers = {
        "OpenCV": fastest.milliseconds,
        "llvmpipe": peer.milliseconds,
        "llvmpipe cut": solid_peer.milliseconds,
        "cut": bench.timer(cut),
        "artwork": bench.timer(str(folder / "emblem.svg"), "--look", "peek"),
        "flat showcase": bench.timer(str(RELEASED_SCENES / "showcase.json")),
        "relief": lambda: bench.processor_time(frame),
        "portable": lambda: bench.processor_time(frame, kernels="portable"),
        "frame": bench.timer(frame),
        **{name: bench.timer(name) for name in ("emboss", "peek", "showcase", "card")},
        "4K": bench.timer(frame, *at_4k),
        "4K threaded": bench.timer(frame, *at_4k, "--threads", "2"),
        "100": bench.timer(bench.scene("few", grid(10, 10))),
        "1000": bench.timer(bench.scene("many", grid(40, 25)), frames=22),
        "cold 10": bench.timer(narrow, figure="first frame", frames=1),
        "cold 1": bench.timer(hairline, figure="first frame", frames=1),
        "cold 200": bench.timer(wide, figure="first frame", frames=1),
        "cold size": bench.timer(narrow, "--size", "1900x1060", figure="first frame", frames=1),
    }

    # A shared machine has slow spells, which two runs side by side mostly share.
    def ratio(a: str, b: str) -> float:
        return statistics.median(timers[a]() / timers[b]() for _ in range(PAIRS))

    for name in ("OpenCV", "llvmpipe", "relief"):
        yield Row(f"One frame on one thread, {name}", statistics.median(timers[name]() for _ in range(5)), "ms")
    yield Row("As fast as OpenCV", ratio("OpenCV", "frame"), "x", least=8)
    yield Row("As fast as llvmpipe", ratio("llvmpipe", "relief"), "x", least=10)
    yield Row("As fast as llvmpipe, portable kernels", ratio("llvmpipe", "portable"), "x", least=1)
    yield Row("The cut, as fast as llvmpipe", ratio("llvmpipe cut", "cut"), "x", least=35)
    limits = {"emboss": 0.42, "peek": 0.42, "flat showcase": 0.42, "showcase": None, "card": 0.6, "artwork": 0.45}
    for name, most in limits.items():
        yield Row(f"Time of {name}, against OpenCV's frame", ratio(name, "OpenCV"), "x", most=most)
    for name, scene in [("a gold word", gold), ("showcase", "showcase")]:
        for figure, most in [("median", 1000 / 60), ("first frame", 60)]:
            timer = bench.timer(scene, "--threads", "2", figure=figure)
            time = statistics.median(timer() for _ in range(5))
            yield Row(f"On two threads, {name}: {figure}", time, "ms", most=round(most, 1))
    yield Row("Two threads at 4K, as fast as one", ratio("4K", "4K threaded"), "x", least=1.6)
    yield Row("Time of 4x the pixels", ratio("4K", "frame"), "x", most=4.5)
    yield Row("Time of 10x the nodes", ratio("1000", "100"), "x", most=11)
    yield Row("A cold frame, in llvmpipe frames", ratio("cold 10", "llvmpipe"), "x", most=2)
    yield Row("A cold frame at a new size, in llvmpipe frames", ratio("cold size", "llvmpipe"), "x", most=2)
    yield Row("A cold frame at radius 1, in llvmpipe frames", ratio("cold 1", "llvmpipe"), "x", most=2)
    yield Row("A cold frame at radius 200, against radius 10", ratio("cold 200", "cold 10"), "x", most=1)
