"""What an exported element draws."""

import gzip
import os
import random

from PIL import Image, ImageDraw, ImageFilter
from support import FROZEN, HERE, WebTest, only_in_chromium, rms

BADGE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 100">
  <linearGradient id="g"><stop stop-color="#f80"/><stop offset="1" stop-color="#c0f"/></linearGradient>
  <path d="M60 4 116 96H4Z M60 40 44 70H76Z" fill="url(#g)" fill-rule="evenodd"/>
  <circle cx="30" cy="70" r="24" fill="#0a6"/><rect x="80" y="10" width="30" height="50" fill="#06f" opacity=".5"/>
</svg>"""


class RandomScene(random.Random):
    """Every key of a scene file, in any mixture."""

    def tilt(self, base, swing):
        return {"base": base, "roll": self.uniform(-swing, swing), "pitch": self.uniform(-swing, swing)}

    def color(self):
        return f"#{self.getrandbits(24):06x}" + self.choice(["", "", "90"])

    def shadow(self):
        kind = self.choice(["inner", "drop"])
        radius = self.choice([0, 1.5, 6, 25])
        return {"type": kind, "color": self.color(), "radius": radius, "x": self.tilt(2, 9), "y": self.tilt(0, 9)}

    def leaf(self):
        frame = {"width": self.uniform(40, 140), "height": self.uniform(30, 110)}
        font = {"size": self.uniform(14, 60), "weight": self.choice([300, 800]), "italic": self.random() < 0.3}
        return self.choice(
            [
                {"type": "text", "text": "Qg &\nRelief", "font": font},
                {"type": "symbol", "name": "arrow.down.message.fill", "font": font},
                {"type": "image", "path": "badge.svg", "fill": self.choice(["original", "teal"]), **frame},
                {"type": "rectangle", "cornerRadius": self.choice([0, 18]), **frame},
                {"type": "ellipse", **frame},
                {"type": "divider"},
            ]
        )

    def node(self, levels, has_depth):
        kind = self.choice(["vstack", "hstack", "zstack", "section"])
        node = {"type": kind, "children": [self.node(levels - 1, has_depth) for _ in "ab"]} if levels else self.leaf()
        linear = {
            "colors": [self.color() for _ in "abc"],
            "start": [self.tilt(0, 0.3), 0],
            "end": [1, self.tilt(1, 0.3)],
        }
        rotation = {"degrees": self.tilt(5, 25), "axis": [self.uniform(-1, 1) for _ in "xyz"], "anchor": [0.3, 0.6]}
        depth = {"height": self.choice([-14, -5, 4, 10]), "bevel": self.choice([0, 3, 12])}
        depth["profile"] = self.choice(["flat", "round"])
        depth["material"] = self.choice(["matte", "gloss", "metal"])
        keys = {
            "fill": self.choice([self.color(), self.color() + ".gradient", linear]),
            "shadows": [self.shadow() for _ in range(self.randint(0, 3))],
            "padding": self.uniform(0, 9),
            "opacity": self.tilt(0.7, 0.4),
            "offset": [self.tilt(0, 15), self.tilt(3, 15)],
            "rotations": [
                rotation,
                {"degrees": self.tilt(0, 15), "axis": [0, 1, 0], "anchorZ": 12, "perspective": 0.6},
            ],
        }
        if has_depth:
            node["depth"] = depth
            keys["light"] = {"x": self.tilt(-0.5, 1), "y": self.tilt(-0.4, 1), "softness": self.uniform(0, 0.6)}
        return {key: value for key, value in keys.items() if self.random() < 0.45} | node


class ShortPictureTests(WebTest):
    def test_a_scene_with_every_flat_key(self):
        self.assertDrawsAsRender(FROZEN / "version1.json", size=(300, 333))

    def test_a_scene_with_depth(self):
        self.assertDrawsAsRender(FROZEN / "version2.json", within=4)

    def test_a_page_fills_the_viewport_from_disk(self):
        self.browser.open(self.export("My Logo.html", "still", "--background", "#204060"))
        script = "await document.querySelector('relief-my-logo').ready; return performance.getEntriesByType('resource')"
        self.assertEqual(self.browser.run(script), [])
        shown = self.browser.screenshot()
        self.assertLess(rms(shown, self.rendered(["still", "--background", "#204060"], shown.size)), 5)


class PictureTests(WebTest):
    def setUp(self):
        super().setUp()
        self.badge = self.folder / "badge.svg"
        self.badge.write_text(BADGE)

    def test_random_scenes(self):
        for seed in range(8 * int(os.environ.get("RELIEF_FUZZ", "1"))):
            with self.subTest(seed=seed):
                has_depth = seed % 2 == 1
                background = "clear" if seed % 3 == 0 else "#e8e4dc"
                content = RandomScene(seed).node(2, has_depth)
                scene = self.scene(f"seed{seed}", size=[360, 300], background=background, content=content)
                self.assertDrawsAsRender(scene, within=3)

    def test_solids_that_stand_on_one_another(self):
        def box(across, down, **depth):
            return {"type": "rectangle", "width": across, "height": down, "cornerRadius": 12, "depth": depth}

        turns = [{"degrees": {"roll": 30}, "axis": [0, 1, 0]}, {"degrees": {"pitch": 30}, "axis": [-1, 0, 0]}]
        for plate, substance in [(12, "stone"), (-14, "wood"), (5, "paper")]:
            children = [
                box(240, 160, height=plate, bevel=3, substance=substance) | {"fill": "#c9b48f"},
                box(60, 90, height=26, bevel=8, profile="round", finish={"metallic": 0.8, "roughness": 0.4})
                | {"fill": "orange", "offset": [-70, 0]},
                box(60, 70, height=8, material="gloss") | {"fill": "teal", "offset": [{"roll": 5}, 0]},
                box(50, 110, height=-8, substance=substance) | {"fill": "#c9b48f", "offset": [75, 0]},
                {"type": "text", "text": "Hi", "font": {"size": 30}, "offset": [0, 58]},
            ]
            content = {"type": "zstack", "stacked": True, "children": children, "rotations": turns}
            with self.subTest(substance):
                self.assertDrawsAsRender(self.scene("stack", size=[320, 240], content=content), within=2)

    def test_a_keyline_around_what_would_vanish(self):
        logo = self.folder / "logo.svg"
        shapes = '<circle cx="40" cy="40" r="30" fill="red"/><path d="M90 10h20v40h40v20H90z" fill="black"/>'
        logo.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 160 80">{shapes}</svg>')
        # In a smaller picture `render` widens the line to 1.5 pixels, which the element does not.
        size = (760, 380)
        self.assertDrawsAsRender(logo, "--background", "black", size=size, poses=[(0.7, -0.9)])
        lettering = self.shown("relief-scene", size, (0, 0)).crop((380, 0, *size))
        self.assertGreater(lettering.getchannel("G").getextrema()[1], 150)

    def test_many_large_solids(self):
        depth = {"height": 4, "bevel": 2}
        rings = [{"type": "ellipse", "width": 1000 - n, "height": 1000 - 2 * n, "depth": depth} for n in range(50)]
        scene = self.scene("rings", size=[1100, 1100], content={"type": "zstack", "children": rings})
        self.assertIn(b"relief-rings", self.export("rings.js", scene).read_bytes())

    def test_each_colour_as_a_cell(self):
        depth = {"height": -14, "bevel": 12, "edges": "colors"}
        content = {"type": "image", "path": "badge.svg", "fill": "original", "depth": depth}
        self.assertDrawsAsRender(self.scene("cells", size=[240, 200], content=content), poses=[(0, 0)], within=4)

    def test_soft_artwork_and_colour_glyphs(self):
        glow = Image.new("RGBA", (200, 200), "#f060a000")
        ImageDraw.Draw(glow).ellipse((50, 50, 150, 150), "#f060a0")
        glow.filter(ImageFilter.GaussianBlur(16)).save(self.folder / "glow.png")
        self.assertDrawsAsRender(self.folder / "glow.png", poses=[(0.5, 0.5)])
        self.assertDrawsAsRender("--text", "a😀", "--fill", "original", poses=[(0.5, 0.5)])

    def test_what_passes_behind_the_viewer_is_cut_off(self):
        turns = [{"degrees": 75, "axis": [0, 1, 0], "perspective": 4}] * 2
        content = {"type": "ellipse", "fill": "red", "rotations": turns}
        self.assertDrawsAsRender(self.scene("behind", size=[320, 240], content=content), poses=[(0, 0)])

    def test_a_shape_far_larger_than_the_picture(self):
        shadows = [{"type": "drop", "color": "#0066ff44", "radius": radius, "y": radius} for radius in range(16)]
        content = {"type": "ellipse", "width": 100_000, "height": 61, "shadows": shadows}
        scene = self.scene("band", size=[320, 240], content=content)
        self.assertDrawsAsRender(scene, poses=[(0, 0)])

    def test_a_gradient_without_length(self):
        content = {"type": "ellipse", "fill": {"colors": ["red", "blue"], "start": [0, 0], "end": [0, 0]}}
        self.assertDrawsAsRender(self.scene("point", size=[320, 240], content=content), poses=[(0, 0)])

    def test_a_flat_colour_is_exact(self):
        content = {"type": "rectangle", "fill": "#3a7bd5", "padding": 10}
        self.export("flat.js", self.scene("flat", size=[40, 30], background="#101418", content=content))
        self.open("flat.js")
        colors = self.shown("relief-flat", (40, 30), (0, 0)).convert("RGB").getcolors()
        self.assertEqual(sorted(colors), [(200, (0x3A, 0x7B, 0xD5)), (1000, (0x10, 0x14, 0x18))])

    @only_in_chromium
    def test_an_edge_stays_one_pixel_wide_at_a_high_pixel_ratio(self):
        content = {"type": "image", "path": "badge.svg", "fill": "black"}
        scene = self.scene("sharp", size=[60, 50], content=content)
        self.export("sharp.js", scene)
        self.browser.emulate("Emulation.setDeviceMetricsOverride", width=0, height=0, deviceScaleFactor=3, mobile=False)
        self.addCleanup(self.browser.emulate, "Emulation.clearDeviceMetricsOverride")
        self.open("sharp.js")
        shown = self.shown("relief-sharp", (600, 500), (0, 0))
        expected = self.rendered([scene], (1800, 1500))
        self.assertLess(rms(shown, expected), 2)
        partial = [sum(image.convert("L").histogram()[16:100]) for image in (shown, expected)]
        self.assertLess(partial[0], 1.2 * partial[1])

    def test_the_runtime_with_every_shader(self):
        solids = [{"type": "ellipse", "depth": {"height": 9, "bevel": 9, "profile": kind}} for kind in ("flat", "dome")]
        scene = self.scene("both", size=[320, 240], content={"type": "hstack", "children": solids})
        self.assertDrawsAsRender(scene, within=3)
        runtime, _ = (self.folder / "scene.js").read_text().split('"relief-scene"')
        for file in (HERE.parent.parent / "Assets/web").iterdir():
            if file.suffix in (".vert", ".frag", ".glsl"):
                self.assertIn(f'"{file.name}":', runtime)
        self.assertLess(len(gzip.compress(runtime.encode())), 18_000)

    def test_the_size_budgets(self):
        noise = random.Random(1).randbytes(3 * 600 * 600)
        Image.frombytes("RGB", (600, 600), noise).save(self.folder / "noise.png")
        for look in ("carved", "pin"):
            self.assertLess(self.export("a.html", self.folder / "noise.png", "--look", look).stat().st_size, 250_000)
        self.assertLess(self.export("b.html", self.badge, "--fill", "blue", "--look", "carved").stat().st_size, 120_000)
