"""Each look and built-in scene against its picture in Tests/Pictures, on both sets of kernels and in the browser.

After a change that is meant, `RELIEF_WRITE_PICTURES=1` writes them again. Look at them before you commit.
"""

import json
import math
import os
from unittest import mock

from PIL import Image
from support import HERE, WebTest, rms

PICTURES = HERE.parent / "Pictures"
SCHEMA = HERE.parent.parent / "Assets/scene.schema.json"
SIZE, POSE = (240, 160), (0.5, -0.4)
# In levels rms. The kernels differ only by rounding, but a browser draws its own outlines, and small text most of all.
KERNELS, BROWSER = 0.5, 3.5


def find(key, value):
    """The first member of that name, at any depth."""
    if not isinstance(value, (dict, list)):
        return None
    if isinstance(value, dict) and key in value:
        return value[key]
    parts = value.values() if isinstance(value, dict) else value
    return next(filter(None, (find(key, part) for part in parts)), None)


def frozen(name):
    with Image.open(PICTURES / f"{name}.png") as image:
        return image.copy()


class FrozenTests(WebTest):
    def looks(self):
        names = find("look", json.loads(SCHEMA.read_text()))["enum"]
        return {f"look-{name}": [PICTURES / "emblem.svg", "--look", name] for name in names}

    def sources(self):
        scenes = [line.split()[0] for line in self.relief("scenes").splitlines()]
        return self.looks() | {f"scene-{name}": [name] for name in scenes}

    def test_both_sets_of_kernels(self):
        for name, source in self.sources().items():
            if os.environ.get("RELIEF_WRITE_PICTURES"):
                self.rendered(source, SIZE, POSE).save(PICTURES / f"{name}.png", optimize=True)
            for kernels in ("best", "portable"):
                with self.subTest(name, kernels=kernels), mock.patch.dict(os.environ, RELIEF_KERNELS=kernels):
                    self.assertLess(rms(self.rendered(source, SIZE, POSE), frozen(name)), KERNELS)

    def test_the_browser(self):
        sources = self.sources()
        for name, source in sources.items():
            script = self.export(f"{name}.js", *source, "--size", f"{SIZE[0]}x{SIZE[1]}").read_bytes()
            if name.startswith("look-"):
                self.assertLess(len(script), 250_000, name)
        self.open(*(f"{name}.js" for name in sources))
        for name, source in sources.items():
            with self.subTest(name):
                swapped = min(self.other_materials(name, source), default=math.inf)
                self.assertGreater(swapped, 2 * KERNELS)
                self.assertLess(rms(self.shown(f"relief-{name}", SIZE, POSE), frozen(name)), min(BROWSER, 0.8 * swapped))

    def other_materials(self, name, source):
        """How far a look is from its picture in each material that is not its own. No limit may be as wide."""
        if not name.startswith("look-"):
            return
        scene = json.loads(self.export("look.json", *source).read_text())
        depth = find("depth", scene)
        for material in {"matte", "gloss", "metal"} - {depth.get("material", "matte")} if depth else ():
            depth["material"] = material
            yield rms(self.rendered([self.scene("swapped", **scene)], SIZE, POSE), frozen(name))
