"""What only the real window can show, measured under Xvfb from the frames that RELIEF_TRACE reports."""

import ctypes
import math
import os
import statistics
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

from row import Row

FAKE_PAD = Path(__file__).resolve().parent.parent / "FakePad"


class Window:
    def __init__(self, process: subprocess.Popen, display: str, size: tuple[int, int], log: Path) -> None:
        self.process, self.size, self.log = process, size, log
        self.x11 = ctypes.CDLL("libX11.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.x11.XDefaultRootWindow.restype = ctypes.c_ulong
        self.link = ctypes.c_void_p(self.x11.XOpenDisplay(display.encode()))
        self.root = ctypes.c_ulong(self.x11.XDefaultRootWindow(self.link))

    def point(self, roll: float, pitch: float) -> None:
        x, y = (round(side * (1 + tilt) / 2) for side, tilt in zip(self.size, (roll, pitch), strict=True))
        self.x11.XWarpPointer(self.link, None, self.root, 0, 0, 0, 0, x, y)
        self.x11.XFlush(self.link)

    def sweep(self, seconds: float, lowest: float = 0.9) -> float:
        """Moves the pointer round and round, and returns the frames presented in a second."""
        start = time.monotonic()
        while (now := time.monotonic()) < start + seconds:
            self.point(0.9 * math.sin(2 * now), min(0.9 * math.cos(2 * now), lowest))
            time.sleep(0.004)
        return len(self.frames(since=start)) / seconds

    def frames(self, since: float) -> list[tuple[float, float]]:
        """The time and the roll of each."""
        lines = [line.split() for line in self.log.read_text().split("\n")[:-1] if line.startswith("relief: frame")]
        return [(float(words[2]), float(words[4])) for words in lines if float(words[2]) >= since]

    def megabytes(self, field: str) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition(field + ":")[2].split()[0]) / 1024

    def processor_seconds(self) -> float:
        """Of every thread but the fake pad's, which stands for hardware."""
        threads = Path(f"/proc/{self.process.pid}/task").iterdir()
        pads = [path for path in threads if (path / "comm").read_text().strip() == "fakepad"]
        clock = ctypes.c_int()
        ctypes.CDLL(None).clock_getcpuclockid(self.process.pid, ctypes.byref(clock))
        whole = time.clock_gettime(clock.value)
        return whole - sum(int((path / "schedstat").read_text().split()[0]) for path in pads) / 1e9

    def idle(self, what: str, most: float) -> Iterator[Row]:
        time.sleep(5)
        start, used = time.monotonic(), self.processor_seconds()
        time.sleep(10)
        yield Row(f"{what}: frames presented", len(self.frames(since=start)), "", most=0)
        yield Row(f"{what}: share of a core", 100 * (self.processor_seconds() - used) / 10, "%", most=most)


@contextmanager
def opened(relief: str, folder: Path, size: tuple[int, int], *more: str, **variables: str) -> Iterator[Window]:
    """The window, filling a screen of its own."""
    shape, log = "{}x{}".format(*size), folder / "trace"
    # A server that resets after its last client can miss the signal to stop.
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", f"{shape}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        display = ":" + server.stdout.readline().strip()
        settings = {**os.environ, "DISPLAY": display, "WAYLAND_DISPLAY": "", "RELIEF_TRACE": "1", **variables}
        with log.open("w") as trace, subprocess.Popen([relief, "--size", shape, *more], stderr=trace, env=settings) as app:
            window = Window(app, display, size, log)
            try:
                while app.poll() is None and not window.frames(since=0):
                    time.sleep(0.05)
                if app.poll() is not None:
                    raise SystemExit(f"The window did not open (status {app.returncode}). {log.read_text()}")
                yield window
            finally:
                app.terminate()
                app.wait()
                window.x11.XCloseDisplay(window.link)
                server.terminate()


def rows(relief: str, folder: Path) -> Iterator[Row]:
    with opened(relief, folder, (1920, 1080)) as window:
        window.sweep(1)
        # On the buttons at the foot the picture rests, and so needs no frames.
        yield Row("Frames presented at 1080p", window.sweep(10, lowest=0.7), "fps", least=59.5)
        delays, late = [], 0
        for side in (0.5, -0.5) * 5:
            time.sleep(1)
            start, before = time.monotonic(), window.frames(since=0)[-1][1]
            window.point(side, 0)
            time.sleep(0.1)
            shown, roll = window.frames(since=start)[0]
            delays.append(1000 * (shown - start))
            late += abs(roll - side) >= abs(before - side)
        yield Row("Moves of ten that the next frame did not show", late, "", most=0)
        yield Row("From a move to its frame", statistics.median(delays), "ms", most=16.7)
        yield from window.idle("Still", most=0.5)
        yield Row("Memory at 1080p", window.megabytes("VmHWM"), "MB", most=100)

    # As a scene file it fills the window. With the studio open, the picture rests while the pointer is on the panel.
    gold = str(folder / "gold.json")
    subprocess.run([relief, "render", "--text", "Relief", "--look", "gold", "--output", gold], check=True)
    with opened(relief, folder, (1920, 1080), gold) as window:
        window.sweep(1)
        yield Row("Frames of a gold word presented at 1080p", window.sweep(5), "fps", least=59.5)
        yield Row("Memory for a gold word", window.megabytes("VmHWM"), "MB", most=100)

    with opened(relief, folder, (3840, 2160)) as window:
        yield Row("Frames presented at 4K", window.sweep(5), "fps")
        yield Row("Memory at 4K", window.megabytes("VmHWM"), "MB", most=250)

    pad, steps = folder / "fakepad.so", folder / "steps"
    options = ["-O2", "-shared", "-fPIC", f"-Wl,--version-script={FAKE_PAD}/fakepad.map", "-lm", "-pthread"]
    subprocess.run(["cc", *FAKE_PAD.glob("*.c"), *options, "-o", pad], check=True)
    steps.write_text("noise\n")
    with opened(relief, folder, (1920, 1080), LD_PRELOAD=str(pad), FAKEPAD_STEPS=str(steps)) as window:
        yield from window.idle("A noisy pad at rest", most=3)
        if "gyro on" not in window.log.read_text():
            raise SystemExit("SDL did not find the fake pad, so those figures mean nothing.")


def soak(relief: str, folder: Path) -> Iterator[Row]:
    """Ten minutes of a recording that rocks from side to side, comparing the last minute with the second."""
    lines = ["t,gx,gy,gz,ax,ay,az"]
    for t in (step / 250 for step in range(1000)):
        roll, rate = 0.6 * math.sin(math.pi * t), 0.6 * math.pi * math.cos(math.pi * t)
        lines.append(f"{t},0,0,{-rate},{-9.81 * math.sin(roll)},{9.81 * math.cos(roll)},0")
    (folder / "rocking.csv").write_text("\n".join(lines))

    with opened(relief, folder, (1920, 1080), "--replay", str(folder / "rocking.csv")) as window:
        minutes = []
        for _ in range(10):
            start, used = time.monotonic(), window.processor_seconds()
            time.sleep(60)
            times = [shown for shown, _ in window.frames(since=start)]
            work = (window.processor_seconds() - used) / len(times)
            minutes.append((window.megabytes("VmRSS"), work, statistics.median(b - a for a, b in pairwise(times))))
    yield Row("Growth of memory", minutes[-1][0] - minutes[1][0], "MB", most=1)
    yield Row("Processor time of a frame, last minute against second", minutes[-1][1] / minutes[1][1], "x", most=1.25)
    yield Row("Time between frames in the last minute", 1000 * minutes[-1][2], "ms", most=17)
