"""Chromium, Firefox and WebKitGTK behind the few WebDriver commands that the tests need."""

import base64
import contextlib
import io
import json
import os
import signal
import socket
import subprocess
import tempfile
import time
import urllib.error
import urllib.request
from pathlib import Path

from PIL import Image

# It is only ever spent on a failure.
PATIENCE = 180


def eventually(attempt):
    """Repeats `attempt` until it gives something true, for a program that is still starting."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with contextlib.suppress(OSError):
            if result := attempt():
                return result
        time.sleep(0.05)
    raise TimeoutError("the browser did not start")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


class Browser(contextlib.ExitStack):
    """A browser on a display of its own. A subclass starts it, and sends it commands."""

    def __enter__(self):
        with contextlib.ExitStack() as on_failure:
            on_failure.callback(self.close)
            self.home = self.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
            self.environment = {"PATH": os.environ["PATH"], "HOME": self.home, "LANG": "C.UTF-8"}
            screen = ("-noreset", "-screen", "0", "1400x1100x24")
            display = self.launch("Xvfb", "-displayfd", "1", *screen, stdout=subprocess.PIPE)
            self.environment["DISPLAY"] = ":" + display.stdout.readline().decode().strip()
            self.start()
            self.send("timeouts", "SetTimeouts", {"script": 1000 * PATIENCE})
            on_failure.pop_all()
        return self

    def launch(self, *command, stdout=subprocess.DEVNULL):
        process = subprocess.Popen(
            command, env=self.environment, stdout=stdout, stderr=subprocess.DEVNULL, start_new_session=True
        )
        self.enter_context(process)
        self.callback(os.killpg, process.pid, signal.SIGTERM)
        return process

    def open(self, path):
        self.send("url", "Navigate", {"url": Path(path).as_uri()})

    def run(self, body, *arguments):
        """Runs the body of an async function, whose arguments are `args`."""
        script = f"""const args = [...arguments], done = args.pop();
            (async () => {{ {body} }})().then((value) => done({{ value }}), (error) => done({{ error: `${{error}}` }}));"""
        outcome = self.send("execute/async", "ExecuteAsyncScript", {"script": script, "args": arguments})
        assert "error" not in outcome, outcome["error"]
        return outcome.get("value")

    def move_pointer(self, x, y):
        move = {"type": "pointerMove", "x": x, "y": y, "duration": 0}
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}, "actions": [move]}
        self.send("actions", "PerformActions", {"actions": [mouse]})

    def screenshot(self):
        return picture(self.send("screenshot", "TakeScreenshot", None))


def picture(text):
    return Image.open(io.BytesIO(base64.b64decode(text)))


class DrivenBrowser(Browser):
    """One with a WebDriver server."""

    def start(self):
        port = free_port()
        self.launch(self.driver, f"--port={port}")
        self.address = f"http://127.0.0.1:{port}"
        eventually(lambda: self.send("status", None, None))
        session = self.send("session", None, {"capabilities": {"alwaysMatch": self.capabilities}})
        self.address += "/session/" + session["sessionId"]

    def send(self, path, _name, body):
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(f"{self.address}/{path}", data, {"Content-Type": "application/json"})
        try:
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
                return json.load(reply)["value"]
        except urllib.error.HTTPError as error:
            raise RuntimeError(error.read().decode()) from None


class Chromium(DrivenBrowser):
    driver = "chromedriver"

    @property
    def capabilities(self):
        flags = ["--no-sandbox", "--disable-dev-shm-usage", "--enable-unsafe-swiftshader", "--use-angle=swiftshader"]
        return {"goog:chromeOptions": {"args": [*flags, "--window-size=1000,900", f"--user-data-dir={self.home}"]}}

    def emulate(self, command, **parameters):
        self.send("goog/cdp/execute", None, {"cmd": command, "params": parameters})


class WebKit(DrivenBrowser):
    driver = "WebKitWebDriver"

    @property
    def capabilities(self):
        program = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
        return {"webkitgtk:browserOptions": {"binary": str(program), "args": ["--automation"]}}


class Firefox(Browser):
    """Debian has no geckodriver, so this speaks Marionette, which is WebDriver over a socket."""

    def start(self):
        port = free_port()
        Path(self.home, "user.js").write_text(f'user_pref("marionette.port", {port});\n')
        self.launch("firefox-esr", "--marionette", "--profile", self.home, "--width", "1000", "--height", "900")
        link = self.enter_context(eventually(lambda: socket.create_connection(("127.0.0.1", port))))
        self.stream = self.enter_context(link.makefile("rwb"))
        self.receive()
        self.send(None, "NewSession", {})

    def receive(self):
        length = b"".join(iter(lambda: self.stream.read(1) or b":", b":"))
        return json.loads(self.stream.read(int(length)))

    def send(self, _path, name, body):
        message = json.dumps([0, 0, f"WebDriver:{name}", {"full": False} if body is None else body]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        if error:
            raise RuntimeError(error)
        return result and result.get("value")


BROWSERS = {"chromium": Chromium, "firefox": Firefox, "webkit": WebKit}
