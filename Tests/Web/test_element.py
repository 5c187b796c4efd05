"""How an exported element behaves."""

import math
import re

from browsers import picture
from support import WebTest, only_in_chromium, rms

SQUARE = {"type": "rectangle", "fill": "red", "width": 40, "height": 40, "offset": [{"roll": 30}, {"pitch": 20}]}


class SquareTest(WebTest):
    """Has `element`, 200 by 100 pixels, at the top left of a tall page."""

    head = ""

    def setUp(self):
        super().setUp()
        self.square = self.scene("square", size=[200, 100], content=SQUARE)
        self.export("square.js", self.square)
        self.open("square.js", head=self.head)
        self.browser.move_pointer(600, 400)
        self.browser.run(
            "document.body.style.height = '9000px'; window.element = await probe.add('relief-square', 200, 100)"
        )
        self.browser.run("await probe.settle()")

    def assertSettlesAt(self, roll, pitch, after=""):
        script = f"{after}; await probe.settle(); return [element.pose, probe.picture(element)]"
        pose, shown = self.browser.run(script)
        self.assertLess(math.dist([pose["roll"], pose["pitch"]], [roll, pitch]), 0.01, pose)
        self.assertLess(rms(picture(shown), self.rendered([self.square], (200, 100), (pose["roll"], pose["pitch"]))), 2)

    def draws(self, script=""):
        return self.browser.run(f"const old = probe.draws; {script}; await probe.frames(8); return probe.draws - old")


class ShortElementTests(SquareTest):
    head = """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src file:">"""

    def test_it_follows_the_pointer_and_comes_back_to_rest(self):
        self.browser.move_pointer(150, 25)
        self.assertSettlesAt(0.5, -0.5)
        self.assertEqual(self.draws(), 0)
        self.browser.move_pointer(400, 25)
        self.assertSettlesAt(0, 0)

    def test_it_follows_a_phone_from_its_first_reading(self):
        self.assertSettlesAt(0, 0, after="probe.turn(120, 50, 0)")
        self.assertSettlesAt(math.radians(20), 0, after="probe.turn(120, 50, 20)")
        self.assertSettlesAt(0, math.radians(15), after="probe.turn(120, 65, 0)")
        self.assertEqual(self.draws("probe.turn(120, 65.05, 0.05)"), 0)

    def test_a_lost_context_comes_back(self):
        lose = "probe.contexts[0].getExtension('WEBGL_lose_context').loseContext()"
        self.assertSettlesAt(0, 0, after=lose)
        self.assertSettlesAt(1, 0, after="element.setAttribute('roll', 1)")

    def test_twenty_elements_of_two_exports_share_a_context_and_a_sensor(self):
        self.export("peek.js", "peek")
        self.open("square.js", "peek.js")
        script = """const names = Array.from({ length: 20 }, (_, i) => (i % 2 ? "relief-peek" : "relief-square"));
            const elements = await Promise.all(names.map((name, i) => probe.add(name, 60 + i, 30)));
            await probe.settle();
            return [probe.contexts.length, probe.listeners, elements.map(probe.picture)];"""
        contexts, listeners, pictures = self.browser.run(script)
        self.assertEqual((contexts, listeners), (1, 1))
        self.assertLess(rms(picture(pictures[0]), self.rendered([self.square], (60, 30))), 5)
        self.assertLess(rms(picture(pictures[19]), self.rendered(["peek"], (79, 30))), 5)


class ElementTests(SquareTest):
    def test_attributes_lock_the_pose_or_track_the_page(self):
        self.browser.move_pointer(150, 25)
        self.assertSettlesAt(0, 0.25, after="element.setAttribute('pitch', 0.25)")
        self.assertEqual(self.browser.run("return probe.listeners"), 0)
        width, height = self.browser.run("element.removeAttribute('pitch'); return [innerWidth, innerHeight]")
        self.browser.run("element.setAttribute('track', 'page')")
        self.browser.move_pointer(width * 3 // 4, height * 3 // 4)
        self.assertSettlesAt(0.5, 0.5)

    def test_it_is_a_block_with_the_scenes_aspect(self):
        script = "element.style.cssText = args[0]; return [element.offsetWidth, element.offsetHeight]"
        self.assertEqual(self.browser.run(script, "width: 300px"), [300, 150])
        self.assertEqual(self.browser.run(script, "height: 40px"), [80, 40])
        self.assertEqual(self.browser.run(script, "display: inline-block"), [200, 100])

    def test_it_is_drawn_afresh_at_a_new_size(self):
        script = "element.style.width = '1300px'; await probe.settle(); return probe.picture(element)"
        self.assertLess(rms(picture(self.browser.run(script)), self.rendered([self.square], (1300, 100))), 1)

    def test_off_screen_or_hidden_it_draws_nothing_and_lets_the_sensor_go(self):
        for hide, show in [
            ("scrollTo(0, 3000)", "scrollTo(0, 0)"),
            ("element.hidden = true", "element.hidden = false"),
        ]:
            self.assertEqual(self.browser.run(f"{hide}; await probe.settle(); return probe.listeners"), 0)
            self.assertEqual(self.draws("probe.turn(0, 0, 0); probe.turn(0, 30, 30)"), 0)
            self.assertEqual(self.browser.run(f"{show}; await probe.settle(); return probe.listeners"), 1)
        self.assertEqual(self.browser.run("element.remove(); return probe.listeners"), 0)

    def test_a_phone_on_its_side_or_held_upright(self):
        # Turned anticlockwise, its top is on the left, so raising the top lowers the right edge.
        sideways = "Object.defineProperty(screen.orientation, 'angle', { value: 90, configurable: true })"
        self.assertSettlesAt(math.radians(10), 0, after=f"{sideways}; probe.turn(0, 0, 0); probe.turn(0, 10, 0)")
        self.assertSettlesAt(0, math.radians(10), after="probe.turn(0, 0, -10)")
        # These two readings are 10 degrees apart, although each angle jumps.
        upright = "delete screen.orientation.angle; probe.turn(0, 85, 0); probe.turn(180, 85, 180)"
        self.assertSettlesAt(0, math.radians(10), after=upright)

    def test_an_ipad_whose_screen_counts_from_its_side(self):
        ipad = "Object.defineProperty(screen.orientation, 'angle', { value: 90 }); window.orientation = 0"
        self.assertSettlesAt(0, math.radians(10), after=f"{ipad}; probe.turn(0, 0, 0); probe.turn(0, 10, 0)")

    def test_idle_sways_until_something_takes_over(self):
        sway = "while (Math.abs(element.pose.roll) < 0.2) await probe.frames(1)"
        self.browser.run(f"element.setAttribute('idle', ''); {sway}")
        self.browser.move_pointer(100, 25)
        self.assertSettlesAt(0, -0.5)
        self.browser.move_pointer(600, 400)
        self.browser.run(sway)
        self.assertEqual(self.draws("scrollTo(0, 3000); await probe.settle(); probe.draws = old"), 0)
        self.assertSettlesAt(0, 0, after="element.setAttribute('idle', false); scrollTo(0, 0)")
        tilt = "element.setAttribute('idle', ''); probe.turn(0, 50, 0); probe.turn(0, 65, 0)"
        self.assertSettlesAt(0, math.radians(15), after=tilt)

    def test_its_pitch_can_follow_the_scroll(self):
        self.browser.run("element.setAttribute('track', 'scroll'); element.style.marginTop = '2000px'")
        for share in (0.25, 0.5, 0.9):
            # It is in view for the viewport's height and its own.
            scroll = f"scrollTo(0, 2000 - innerHeight + {share} * (innerHeight + 100)); await probe.frames(3)"
            self.assertSettlesAt(0, 1 - 2 * share, after=f"{scroll}; probe.turn(0, 0, 0); probe.turn(0, 30, 30)")

    def test_a_tap_asks_once_for_the_orientation(self):
        script = """let asked = 0;
            window.DeviceOrientationEvent = { requestPermission: async () => asked++ };
            element.click();
            element.click();
            return asked;"""
        self.assertEqual(self.browser.run(script), 1)

    def test_without_webgl_it_shows_a_still(self):
        self.export("peek.js", "peek", "--background", "clear")
        self.open("peek.js")
        self.browser.run(
            """const original = HTMLCanvasElement.prototype.getContext;
            HTMLCanvasElement.prototype.getContext = function (kind) {
                return kind === "2d" ? original.call(this, kind) : null;
            };"""
        )
        expected = self.rendered(["peek", "--background", "clear"], (400, 300))
        self.assertLess(rms(self.shown("relief-peek", (400, 300), (0, 0)), expected), 5)

    def test_it_rests_at_the_scenes_pose(self):
        self.square = self.scene("posed", size=[200, 100], pose=[0.5, -1], content=SQUARE)
        self.export("posed.js", self.square)
        self.open("posed.js")
        self.assertSettlesAt(0.5, -1, after="window.element = await probe.add('relief-posed', 200, 100)")

    def test_words_and_names_stay_text(self):
        words = "</script><script>hit=1</script><!-- </title> \"'`${hit=1}` &amp; \\ é \u2028 😀"
        (self.folder / "mark.svg").write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="hit=1"><script>hit=1</script>'
            '<circle cx="4" cy="4" r="4"/></svg>'
        )
        children = [{"type": "text", "text": words}, {"type": "image", "path": "mark.svg"}]
        scene = self.scene("words", content={"type": "vstack", "children": children})
        page = self.export('<img src=x onerror="hit=1"> É.html', scene)
        self.assertNotIn(self.folder.name, page.read_text())
        self.browser.open(page)
        script = """const element = document.body.firstElementChild;
            await element.ready;
            return [window.hit || 0, element.localName, element.getAttribute("aria-label"), document.title];"""
        label = re.sub(r"\s+", " ", words)
        self.assertEqual(self.browser.run(script), [0, "relief-img-src-x-onerror-hit-1-é", label, label])

    def test_the_printed_lines_are_enough(self):
        lines = self.relief("render", "still", "--output", self.folder / 'a "b" #1?.js')
        (self.folder / "site.html").write_text(lines)
        self.browser.open(self.folder / "site.html")
        self.assertEqual(len(lines.splitlines()), 3)
        self.assertEqual(
            self.browser.run("const { ready } = document.body.firstChild; await ready; return !!ready"), True
        )

    @only_in_chromium
    def test_real_orientation_events(self):
        self.addCleanup(self.browser.emulate, "DeviceOrientation.clearDeviceOrientationOverride")
        self.browser.run("window.addEventListener('deviceorientation', (event) => (window.gamma = event.gamma))")
        for gamma in (5, 25):
            self.browser.emulate("DeviceOrientation.setDeviceOrientationOverride", alpha=0, beta=40, gamma=gamma)
            self.browser.run("while (Math.round(window.gamma) !== args[0]) await probe.frames(1)", gamma)
        self.assertSettlesAt(math.radians(20), 0)

    @only_in_chromium
    def test_a_finger_tilts_it_and_still_scrolls_the_page(self):
        for kind, y in [("touchStart", 95), ("touchMove", 60), ("touchMove", 25)]:
            self.browser.emulate("Input.dispatchTouchEvent", type=kind, touchPoints=[{"x": 150, "y": y}])
        self.browser.run("while (!scrollY || element.pose.roll < 0.49) await probe.frames(1)")
        self.browser.emulate("Input.dispatchTouchEvent", type="touchCancel", touchPoints=[])
        self.assertSettlesAt(0, 0, after="scrollTo(0, 0)")

    @only_in_chromium
    def test_reduced_motion_gives_a_still_picture(self):
        self.addCleanup(self.browser.emulate, "Emulation.setEmulatedMedia", features=[])
        self.browser.emulate(
            "Emulation.setEmulatedMedia", features=[{"name": "prefers-reduced-motion", "value": "reduce"}]
        )
        self.browser.move_pointer(150, 25)
        self.assertSettlesAt(0, 0, after="element.setAttribute('idle', '')")
        self.assertEqual(self.browser.run("return probe.listeners"), 0)
