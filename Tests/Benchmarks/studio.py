"""How long the studio takes to show an edit, from a key going down to the frame that has the change."""

import ctypes
import json
import statistics
import time
from collections.abc import Iterator
from pathlib import Path

from row import Row
from window import Window, opened

SIZE = (1200, 860)


def grid(nodes: int) -> str:
    """Rows of shapes and words that share a shadow and a rotation, so that an edit changes every one."""
    cells = [{"type": "rectangle", "cornerRadius": 6, "width": 30, "height": 30}, {"type": "text", "text": "Ab"}]
    row = {"type": "hstack", "children": [cells[index % 2] for index in range(39)]}
    content = {
        "type": "vstack",
        "children": [row] * (nodes // 40),
        "fill": "blue.gradient",
        "shadows": [{"type": "inner", "radius": 2, "x": {"roll": 4}, "y": {"pitch": 4}}],
        "rotations": [{"degrees": {"roll": 20}, "axis": [0, 1, 0]}],
    }
    return json.dumps({"version": 1, "size": [1600, nodes + 100], "content": content})


def press(window: Window, key: str) -> None:
    xtest = ctypes.CDLL("libXtst.so.6")
    code = window.x11.XKeysymToKeycode(window.link, window.x11.XStringToKeysym(key.encode())) & 255
    for is_down in (1, 0):
        xtest.XTestFakeKeyEvent(window.link, code, is_down, ctypes.c_ulong(0))
    window.x11.XFlush(window.link)


def delay(window: Window, key: str) -> float:
    """The milliseconds from a press to the next frame."""
    start = time.monotonic()
    press(window, key)
    while not window.frames(since=start):
        if time.monotonic() > start + 60:
            raise SystemExit(f"The studio did not answer to {key}.")
        time.sleep(0.02)
    time.sleep(0.5)
    return 1000 * (window.frames(since=start)[0][0] - start)


def rows(relief: str, folder: Path) -> Iterator[Row]:
    for nodes, most in ((1000, 50), (9000, None)):
        folder /= str(nodes)
        folder.mkdir()
        scene = folder / "grid.json"
        scene.write_text(grid(nodes))
        settings = {"XDG_STATE_HOME": str(folder)}
        with opened(relief, folder, SIZE, str(scene), "--screenshots", str(folder), **settings) as window:
            window.point(0.2, 0.2)
            time.sleep(1)
            # The looks come first, and then the colours.
            for key in ("Tab", "Down", "Down"):
                press(window, key)
            time.sleep(4)
            delays = [delay(window, key) for key in ("Right", "Left") * 4 + ("Right",)]
        if not any("indigo" in saved.read_text() for saved in folder.rglob("*.json")):
            raise SystemExit("The keys did not change the colour, so that figure means nothing.")
        yield Row(f"From an edit to its frame, at {nodes:,} nodes", statistics.median(delays), "ms", most=most)
