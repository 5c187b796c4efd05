"""Relief's own web element in Firefox, whose WebGL is Mesa's llvmpipe on one thread."""

import subprocess
import sys
from pathlib import Path

import numpy as np

WEB = Path(__file__).resolve().parent.parent / "Web"
sys.path.insert(0, str(WEB))
import browsers

# Only its draw calls are timed: not its script, its baking or the copy to the page.
SHOW = """const element = (window.element = await probe.add("relief-peer", 1920, 1080, { roll: 0, pitch: 0 }));
    const [gl] = probe.contexts, draw = gl.drawArrays;
    gl.drawArrays = (...more) => {
      const start = performance.now();
      draw.apply(gl, more);
      gl.finish();
      window.spent += performance.now() - start;
    };
    return gl.getParameter(gl.RENDERER);"""
# The poses are those of `relief bench`.
DRAW = """window.spent = 0;
    for (const frame of args) {
      const roll = Math.sin(0.3 * frame + 1);
      element.setAttribute("roll", roll);
      element.setAttribute("pitch", Math.cos(0.3 * frame));
      while (element.pose.roll !== roll) await probe.frames(1);
    }
    return window.spent / args.length;"""


class Peer(browsers.Firefox):
    def start(self) -> None:
        self.environment |= {"LP_NUM_THREADS": "0", "LIBGL_ALWAYS_SOFTWARE": "1"}
        super().start()

    def show(self, relief: str, scene: Path) -> None:
        script, page = scene.with_suffix(".js"), scene.with_suffix(".html")
        subprocess.check_output([relief, "render", scene, "--tag", "relief-peer", "--output", script])
        page.write_text(f'<body><script src="{(WEB / "probe.js").as_uri()}"></script><script src="{script.name}"></script>')
        self.open(page)
        if "llvmpipe" not in (renderer := self.run(SHOW)):
            raise SystemExit(f"Firefox draws with {renderer}, and not with llvmpipe.")

    def milliseconds(self) -> float:
        return self.run(DRAW, *range(0, 21, 4))

    def picture(self, frame: int) -> np.ndarray:
        self.run(DRAW, frame)
        return np.array(browsers.picture(self.run("return probe.picture(element)")).convert("RGB")).astype(int)
