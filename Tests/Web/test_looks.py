"""Objects, wallpapers and detailed scenes against `relief render`. test_frozen.py has every look."""

import cmath
import random

from PIL import Image, ImageDraw
from support import HERE, WebTest

EMBLEM = HERE.parent / "Pictures/emblem.svg"
POSES = [(-0.8, 0.6)]


class LookTest(WebTest):
    def drawing(self, shapes):
        path = self.folder / "drawing.svg"
        path.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1000 1000">{"".join(shapes)}</svg>')
        return path


class ShortLookTests(LookTest):
    def test_a_pin_a_grain_and_glass(self):
        for look in ("pin", "wood", "glass"):
            with self.subTest(look):
                self.assertDrawsAsRender(EMBLEM, "--look", look, poses=POSES, within=4)


class LookTests(LookTest):
    def test_a_word_on_a_clear_page(self):
        for look in ("stone", "glass"):
            source = ["--text", "Rg", "--look", look, "--background", "clear"]
            self.assertDrawsAsRender(*source, size=(400, 420), poses=POSES, within=4)

    def test_glass_bends_a_wallpaper_that_covers_any_shape_of_element(self):
        wallpaper = Image.new("RGB", (600, 400), "#fc3")
        for x in range(0, 600, 60):
            ImageDraw.Draw(wallpaper).ellipse((x, x / 2, x + 90, x / 2 + 200), "#04a", "white", 9)
        wallpaper.save(self.folder / "wall.png")
        for roughness, size in [(0, (320, 120)), (0.6, (160, 240))]:
            depth = {"height": 30, "bevel": 30, "profile": "dome", "finish": {"clarity": 1, "roughness": roughness}}
            content = {"type": "ellipse", "fill": "white", "padding": 30, "depth": depth}
            scene = self.scene("lens", size=[200, 200], content=content)
            self.assertDrawsAsRender(scene, "--background", self.folder / "wall.png", size=size, poses=POSES, within=4)

    def test_two_thousand_gold_characters(self):
        letters = "".join(random.Random(1).choices("etaoinshrdlucmfwyp    ", k=2000))
        self.assertDrawsAsRender("--text", letters, "--look", "gold", size=(640, 480), poses=POSES, within=4)

    def test_a_hundred_cells(self):
        colors = random.Random(1)
        cell = '<rect x="{}00" y="{}00" width="100" height="100" fill="#{:06x}"/>'
        cells = self.drawing(cell.format(i % 10, i // 10, colors.getrandbits(24)) for i in range(100))
        for look in ("carved", "raised"):
            self.assertDrawsAsRender(cells, "--look", look, size=(480, 360), poses=POSES, within=4)

    def test_hundreds_of_thin_spokes(self):
        spoke = '<rect x="499" y="10" width="2.5" height="330" fill="#c30" transform="rotate({} 500 500)"/>'
        spokes = self.drawing(spoke.format(1.2 * i) for i in range(300))
        for look in ("carved", "gold"):
            self.assertDrawsAsRender(spokes, "--look", look, size=(640, 480), poses=POSES, within=4)

    def test_spokes_that_merge_keep_their_weight(self):
        corners = [-1 - 490j, 1.5 - 490j, 1.5, -1]
        spokes = ([500 + 500j + corner * cmath.rect(1, cmath.tau * i / 300) for corner in corners] for i in range(300))
        data = "".join("M" + " ".join(f"{z.real:.3f} {z.imag:.3f}" for z in spoke) + "Z" for spoke in spokes)
        hub = self.drawing([f'<path d="{data}" fill="#c30"/>'])
        self.assertDrawsAsRender(hub, "--look", "carved", size=(640, 480), poses=POSES, within=2.2)

    def test_separate_spokes_that_merge_match_and_fit(self):
        spoke = '<rect x="499" y="10" width="2.5" height="490" fill="#c30" transform="rotate({} 500 500)"/>'
        hub = self.drawing(spoke.format(1.2 * i) for i in range(300))
        for look in ("carved", "pin"):
            self.assertDrawsAsRender(hub, "--look", look, size=(640, 480), poses=POSES, within=4)
            self.assertLess((self.folder / "scene.js").stat().st_size, 250_000)

    def test_baking_gives_way_whenever_its_time_is_up(self):
        self.export("coin.js", EMBLEM, "--look", "coin")
        self.open("coin.js")
        # By this clock each step takes a tenth of a millisecond, and a step is at most a row of a grid.
        script = """let [ticks, most, isReady] = [0, 0, false];
            performance.now = () => ticks++ / 10;
            probe.add("relief-coin", 60, 60).then(() => (isReady = true));
            while (!isReady) {
                const before = ticks;
                await probe.frames(1);
                most = Math.max(most, ticks - before);
            }
            return [ticks, most];"""
        ticks, most = self.browser.run(script)
        self.assertGreater(ticks, 2000)
        self.assertLess(most, 160)
