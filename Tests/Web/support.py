"""Exports scenes, opens them in the browser that RELIEF_BROWSER names, and compares them with `relief render`."""

import atexit
import functools
import itertools
import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import numpy as np
from browsers import BROWSERS, picture
from PIL import Image

HERE = Path(__file__).resolve().parent
FROZEN = HERE.parent / "SceneTests/Frozen"
RELIEF = os.environ.get("RELIEF", HERE.parent.parent / ".build/debug/relief")
BROWSER = os.environ.get("RELIEF_BROWSER", "chromium")
VISITS = itertools.count()

only_in_chromium = unittest.skipUnless(BROWSER == "chromium", "only Chromium can emulate this")


@functools.cache
def shared_browser():
    browser = BROWSERS[BROWSER]().__enter__()
    atexit.register(browser.close)
    return browser


def rms(first, second):
    """The difference in levels, on white and on black so that alpha counts, after a Gaussian blur of one pixel."""

    def flattened(image):
        pixels = np.asarray(image.convert("RGBA"), float)
        color = pixels[..., :3] * pixels[..., 3:] / 255
        return np.concatenate([color, color + 255 - pixels[..., 3:]], axis=2)

    assert first.size == second.size, f"{first.size} is not {second.size}"
    difference = flattened(first) - flattened(second)
    weights = {step: np.exp(-(step**2) / 2) / np.sqrt(2 * np.pi) for step in range(-3, 4)}
    for axis in (0, 1):
        difference = sum(weight * np.roll(difference, step, axis) for step, weight in weights.items())
    return float(np.sqrt(np.mean(difference**2)))


class WebTest(unittest.TestCase):
    def setUp(self):
        self.browser = shared_browser()
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        shutil.copy(HERE / "probe.js", self.folder)

    def tearDown(self):
        self.assertEqual(self.browser.run("return window.probe ? probe.faults.splice(0) : []"), [])

    def relief(self, *arguments):
        outcome = subprocess.run([RELIEF, *map(str, arguments)], capture_output=True, text=True, check=False)
        self.assertEqual(outcome.returncode, 0, outcome.stderr)
        return outcome.stdout

    def scene(self, name, **keys):
        path = self.folder / f"{name}.json"
        path.write_text(json.dumps(keys))
        return path

    def export(self, name, *source):
        self.relief("render", *source, "--output", self.folder / name)
        return self.folder / name

    def rendered(self, source, size, pose=(0, 0)):
        options = ["--size", f"{size[0]}x{size[1]}", "--roll", pose[0], "--pitch", pose[1]]
        with Image.open(self.export("expected.png", *source, *options)) as image:
            return image.copy()

    def open(self, *scripts, head=""):
        """Opens an empty page that has loaded these exports."""
        # WebKit keeps a script that it has loaded, although its file has changed.
        tags = "".join(f'<script src="{name}?{next(VISITS)}"></script>' for name in ("probe.js", *scripts))
        (self.folder / "page.html").write_text(f"<!doctype html>{head}{tags}<body>")
        self.browser.open(self.folder / "page.html")
        self.browser.run("document.body.style.margin = 0")

    def shown(self, name, size, pose):
        script = """const element = await probe.add(args[0], ...args[1], { roll: args[2][0], pitch: args[2][1] });
            element.remove();
            return probe.picture(element);"""
        return picture(self.browser.run(script, name, size, pose))

    def assertDrawsAsRender(self, *source, size=(320, 240), poses=((0, 0), (0.7, -0.9)), within=5):
        self.export("scene.js", *source, "--size", f"{size[0]}x{size[1]}")
        self.open("scene.js")
        for pose in poses:
            error = rms(self.shown("relief-scene", size, pose), self.rendered(source, size, pose))
            if os.environ.get("RELIEF_TRACE"):
                print(f"{error:5.2f} rms: {' '.join(Path(str(word)).name for word in source)} at {pose}")
            self.assertLess(error, within, f"{source} at {pose}")
        self.tearDown()
