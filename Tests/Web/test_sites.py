"""An exported element in the ways that sites are built."""

import json
import os
import re
import subprocess

from browsers import picture
from support import HERE, RELIEF, WebTest, rms

MANUAL = (HERE.parent.parent / "docs/publishing.md").read_text()
PACKAGES = "/usr/share/nodejs"
DISC = {"type": "ellipse", "fill": "red", "depth": {"height": 9, "bevel": 9}, "offset": [{"roll": 9}, 0]}


class SiteTest(WebTest):
    """Has logo.js, and the lines that were printed for it."""

    def setUp(self):
        super().setUp()
        self.logo = self.scene("logo", size=[800, 600], content=DISC)
        self.lines = self.relief("render", self.logo, "--output", self.folder / "logo.js").splitlines()

    def tool(self, *command, status=0):
        environment = os.environ | {"NODE_PATH": PACKAGES}
        outcome = subprocess.run(command, cwd=self.folder, env=environment, capture_output=True, text=True, check=False)
        self.assertEqual(outcome.returncode, status, outcome.stdout + outcome.stderr)
        return outcome.stdout + outcome.stderr


class ShortSiteTests(SiteTest):
    def test_it_fits_a_phone_and_nothing_moves_as_it_loads(self):
        element = self.lines[2]
        layouts = [
            "display: block",
            "display: grid; place-items: center",
            "display: grid; place-content: center",
            "display: flex; justify-content: center; align-items: center",
            "display: flex; flex-direction: column; align-items: center",
        ]
        boxes = [
            f'<div style="width: {width}px; {layout}">{content}</div>'
            for width in (390, 900)
            for layout in layouts
            for content in (element, f"<header>{element}</header>")
        ]
        self.open(head=self.lines[1])
        script = """document.body.innerHTML = args[0];
            const places = () => [...document.querySelectorAll("relief-logo")].map((element) => {
                const { x, y, width, height } = element.getBoundingClientRect();
                return [x, y, width, height];
            });
            const before = places(), script = document.head.appendChild(document.createElement("script"));
            await new Promise((onload) => Object.assign(script, { onload, src: "logo.js" }));
            const after = places();
            document.body.innerHTML = "";
            return [before, after];"""
        before, after = self.browser.run(script, "".join(boxes))
        self.assertEqual(before, after)
        self.assertEqual([box[2:] for box in after], [[390, 292.5]] * 10 + [[900, 675]] * 2 + [[800, 600]] * 8)

    def test_its_colour_follows_the_theme(self):
        word = ["--text", "Hi", "--look", "raised", "--fill"]
        self.export("word.js", *word, "currentColor")
        self.open("word.js")
        self.browser.run("window.element = await probe.add('relief-word', 200, 150, { roll: 0 })")
        for css, color in [("", "black"), ("#f80", "#f80"), ("hsl(0 0% 100%)", "white")]:
            script = "document.body.style.color = args[0]; await probe.settle(); return probe.picture(element)"
            expected = self.rendered([*word, color, "--background", "clear"], (200, 150))
            self.assertLess(rms(picture(self.browser.run(script, css)), expected), 4, css)


class SiteTests(SiteTest):
    def test_the_manual_has_the_printed_lines(self):
        self.assertIn("\n".join(self.lines), MANUAL)

    def test_away_from_the_web_current_colour_shows_on_the_page(self):
        for page, ink in [("#123", "white"), ("#fed", "black"), ("clear", "black")]:
            source = ["--text", "Hi", "--background", page, "--fill"]
            pictures = [self.rendered([*source, fill], (80, 60)) for fill in ("currentColor", ink)]
            self.assertEqual(rms(*pictures), 0)

    def test_a_scene_keeps_its_tag_and_attributes(self):
        scene = self.scene("kept", content=DISC, export={"tag": "acme-mark", "idle": True, "track": "scroll"})
        lines = self.relief("render", scene, "--output", self.folder / "kept-3.js")
        self.assertIn('<acme-mark idle track="scroll"></acme-mark>', lines)
        self.export("other.js", scene, "--tag", "my-logo")
        self.open("kept-3.js", "other.js")
        self.browser.run("await probe.add('acme-mark', 40, 30); await probe.add('my-logo', 40, 30)")

    def test_a_tag_that_a_browser_would_refuse(self):
        for tag in ("logo", "My-Logo", "3d-logo", "font-face", "a-b><script>"):
            message = self.tool(RELIEF, "render", self.logo, "--tag", tag, "--output", "bad.js", status=2)
            self.assertIn("cannot be the name of an element", message)

    def test_two_exports_of_one_name_are_reported(self):
        self.open("logo.js", "logo.js")
        self.tearDown()
        self.export("other.js", "still", "--tag", "relief-logo")
        self.open("logo.js", "other.js")
        self.assertIn("Export one again with another --tag.", self.browser.run("return probe.faults.pop()"))

    def test_without_constructed_style_sheets(self):
        old = """<script>delete ShadowRoot.prototype.adoptedStyleSheets; window.CSSStyleSheet = null</script>"""
        self.open("logo.js", head=old)
        script = """const element = await probe.add("relief-logo", 80, 60);
            element.style.height = "";
            return [element.offsetHeight, probe.picture(element)];"""
        height, shown = self.browser.run(script)
        self.assertEqual(height, 60)
        self.assertLess(rms(picture(shown), self.rendered([self.logo], (80, 60))), 3)

    def test_the_stored_picture_shows_before_anything_is_baked(self):
        self.open("logo.js")
        script = """const draw = WebGL2RenderingContext.prototype.drawArrays;
            let first;
            WebGL2RenderingContext.prototype.drawArrays = function (...values) {
                first ||= probe.picture(document.body.firstChild);
                draw.apply(this, values);
            };
            await probe.add("relief-logo", 400, 300);
            return first;"""
        self.assertLess(rms(picture(self.browser.run(script)), self.rendered([self.logo], (400, 300))), 3)

    def assertHydrates(self, language, server, client):
        """Renders the manual's component in Node, and lets a browser take the result over."""
        (self.folder / "component.jsx").write_text(re.search(f"```{language}\n(.*?)```", MANUAL, re.DOTALL)[1])
        for name, code, platform in [("server", server, "node"), ("client", client, "browser")]:
            (self.folder / f"{name}.jsx").write_text('import { Logo } from "./component.jsx";' + code)
            options = ["--bundle", "--jsx=automatic", f"--platform={platform}", f"--outfile={name}.out.js"]
            self.tool("esbuild", f"{name}.jsx", *options)
        markup = self.tool("node", "server.out.js")
        self.assertIn("<relief-logo", markup)
        self.open()
        self.browser.run("document.body.innerHTML = `<main>${args[0]}</main>`", markup.strip())
        script = """window.served = document.querySelector("relief-logo");
            const script = document.head.appendChild(document.createElement("script"));
            await new Promise((hydrated) => ((window.hydrated = hydrated), (script.src = "client.out.js")));
            await served.ready;
            while (!served.pose.roll) await probe.frames(1);
            return served.isConnected && served.getAttribute("aria-label");"""
        self.assertEqual(self.browser.run(script), "Acme")

    def test_react_on_a_server_and_then_in_a_browser(self):
        self.assertHydrates(
            "jsx",
            'console.log(require("react-dom/server").renderToString(<Logo />))',
            """const App = () => (require("react").useEffect(() => void hydrated()), (<Logo />));
            require("react-dom/client").hydrateRoot(document.querySelector("main"), <App />);""",
        )

    def test_vue_on_a_server_and_then_in_a_browser(self):
        vue = 'const Vue = require("vue/dist/vue.common.dev.js");'
        self.assertHydrates(
            "js",
            vue + 'require("vue-server-renderer/basic")(new Vue(Logo), (error, html) => console.log(error || html))',
            vue + "new Vue({ ...Logo, mounted: hydrated }).$mount(served)",
        )

    def test_the_types(self):
        good = """import "./logo.js";
            const Box = (props: { children: object }) => <div>{props.children && "!"}</div>;
            export const page = <Box key="a"><relief-logo idle track="scroll" roll={1} className="a" /></Box>;
            export const roll: number = document.createElement("relief-logo").pose.roll;
            // @ts-expect-error
            export const wrong = <relief-logo track="scrol" />;"""
        (self.folder / "site.tsx").write_text('import * as React from "react";' + good)
        paths = {"*": [f"{PACKAGES}/@types/*", f"{PACKAGES}/*"]}
        options = {"strict": True, "noEmit": True, "jsx": "react", "types": [], "skipLibCheck": True, "paths": paths}
        (self.folder / "tsconfig.json").write_text(json.dumps({"compilerOptions": options}))
        self.tool("tsc", "--target", "es6", "--moduleResolution", "node", "--project", ".")
        self.tool("tsc", "--strict", "--noEmit", "logo.d.ts")
