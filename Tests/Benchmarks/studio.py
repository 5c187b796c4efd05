"""How long the studio takes to show an edit, and the longest that it holds up the event loop."""

import ctypes
import json
import math
import statistics
import time
from collections.abc import Iterator
from pathlib import Path

from row import Row
from window import Window, opened

SIZE = (1280, 720)
XTEST = ctypes.CDLL("libXtst.so.6")
LOGO = Path(__file__).resolve().parent.parent / "Pictures" / "emblem.svg"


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
    code = window.x11.XKeysymToKeycode(window.link, window.x11.XStringToKeysym(key.encode())) & 255
    for is_down in (1, 0):
        XTEST.XTestFakeKeyEvent(window.link, code, is_down, ctypes.c_ulong(0))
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


def point_at(window: Window, control: str, right: int = 0) -> None:
    layout = window.log.read_text().rpartition("relief: controls ")[2].partition("\n")[0]
    x, y = map(int, dict(place.rpartition("=")[::2] for place in layout.split(";"))[control].split(","))
    window.point(2 * (x + right) / SIZE[0] - 1, 2 * y / SIZE[1] - 1)


def button(window: Window, *states: int) -> None:
    for is_down in states:
        XTEST.XTestFakeButtonEvent(window.link, 1, is_down, ctypes.c_ulong(0))
    window.x11.XFlush(window.link)


def click(window: Window, control: str) -> None:
    point_at(window, control)
    button(window, 1, 0)


def rest(window: Window) -> None:
    """Waits until the background work is done too."""
    used = -1.0
    while (now := window.processor_seconds()) - used > 0.01:
        used = now
        time.sleep(0.7)


def longest(window: Window, what: str, start: float, end: float = math.inf) -> Iterator[Row]:
    """A turn is all that the event loop does between two waits. Other programs lengthen it, but not its own work."""
    lines = [line.split()[2:] for line in window.log.read_text().split("\n")[:-1] if line.startswith("relief: turn")]
    turns = [(float(held), float(work)) for began, held, work in lines if start <= float(began) < end]
    yield Row(f"Longest turn {what}", 1000 * max(held for held, _ in turns), "ms", most=50)
    yield Row("  the most processor time in one", 1000 * max(work for _, work in turns), "ms", most=16.7)


def stalls(relief: str, folder: Path) -> Iterator[Row]:
    (folder / "relief").mkdir()
    (folder / "relief" / "recent").write_text(str(LOGO))
    settings = {"XDG_STATE_HOME": str(folder), "RELIEF_TRACE": "turns"}
    with opened(relief, folder, SIZE, "--screenshots", str(folder), **settings) as window:
        point_at(window, "start.0")
        rest(window)
        start = time.monotonic()
        button(window, 1, 0)
        while "look.pin=" not in window.log.read_text():
            time.sleep(0.02)
        shown = time.monotonic()
        rest(window)
        yield from longest(window, "as a logo opens", start, shown)
        yield from longest(window, "as its thumbnails are made", shown)

        start = time.monotonic()
        for look in ("gold", "stone", "wood", "foil", "coin", "chrome", "pin"):
            click(window, "look." + look)
            rest(window)
        yield from longest(window, "as a look is chosen", start)

        start = time.monotonic()
        point_at(window, "bevel.track")
        button(window, 1)
        for right in range(-40, 40):
            point_at(window, "bevel.track", right)
            time.sleep(0.03)
        button(window, 0)
        rest(window)
        yield from longest(window, "as a pin's bevel is dragged", start)
    if '"bevel"' not in (folder / "emblem-relief.json").read_text():
        raise SystemExit("The drag did not change the bevel, so that figure means nothing.")


def rows(relief: str, folder: Path) -> Iterator[Row]:
    yield from stalls(relief, folder)
    for nodes, most in ((1000, 50), (9000, None)):
        folder /= str(nodes)
        folder.mkdir()
        scene = folder / "grid.json"
        scene.write_text(grid(nodes))
        settings = {"XDG_STATE_HOME": str(folder), "RELIEF_TRACE": "controls"}
        with opened(relief, folder, SIZE, str(scene), "--screenshots", str(folder), **settings) as window:
            window.point(0.2, 0.2)
            press(window, "Tab")
            rest(window)
            click(window, "fills.blue")
            rest(window)
            delays = [delay(window, key) for key in ("Right", "Left") * 4 + ("Right",)]
        if not any("indigo" in saved.read_text() for saved in folder.rglob("*.json")):
            raise SystemExit("The keys did not change the colour, so that figure means nothing.")
        yield Row(f"From an edit to its frame, at {nodes:,} nodes", statistics.median(delays), "ms", most=most)
