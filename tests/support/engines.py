"""Stock Firefox and WebKitGTK, which Playwright cannot drive. Both take WebDriver's commands."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from base64 import b64decode
from contextlib import ExitStack, suppress
from http.client import HTTPConnection

WAIT_SECONDS = 120
SHIFT = "\ue008"
CENTRE = """const {x, y, width, height} = document.querySelector(arguments[0])?.getBoundingClientRect() ?? {};
    return width ? [Math.round(x + width / 2), Math.round(y + height / 2)] : null;"""


def until(look, what):
    """The first true value that `look` gives."""
    deadline = time.monotonic() + WAIT_SECONDS
    while not (found := look()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}."
        time.sleep(0.05)
    return found


class Engine(ExitStack):
    def visit(self, url):
        self.command("Navigate", url=url)

    def run(self, script, *arguments):
        return self.command("ExecuteScript", script=script, args=arguments)

    def wait_for(self, selector):
        """Gives the middle of the element, once it shows."""
        return until(lambda: self.run(CENTRE, selector), selector)

    def click(self, selector):
        x, y = self.wait_for(selector)
        steps = [
            {"type": "pointerMove", "x": x, "y": y, "duration": 0},
            *({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")),
        ]
        self._act("pointer", steps, parameters={"pointerType": "mouse"})

    def shift_click(self, selector):
        """For a flag: WebKit's driver never releases the right button."""
        self._act("key", [{"type": "keyDown", "value": SHIFT}])
        self.click(selector)
        self._act("key", [{"type": "keyUp", "value": SHIFT}])

    def _act(self, device, steps, **more):
        self.command("PerformActions", actions=[{"type": device, "id": device, "actions": steps, **more}])

    def enter_frame(self, index):
        """None goes back to the page itself."""
        self.command("SwitchToFrame", id=index)

    def screenshot(self):
        return b64decode(self.command("TakeScreenshot"))

    def _start(self, command, folder, **options):
        """It gets a home of its own, and ends with all its children."""
        environment = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
        environment |= {"HOME": str(folder)} | options.pop("env", {})
        log = self.enter_context((folder / "log").open("a"))
        process = subprocess.Popen(
            command, env=environment, stdout=log, stderr=log, start_new_session=True, **options
        )
        self.callback(_end, process)
        return process


def _end(process):
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGTERM)
    with suppress(subprocess.TimeoutExpired):
        process.wait(10)
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


class Firefox(Engine):
    """By Marionette, which is built in: each message is its length, a colon and JSON."""

    PROGRAM = shutil.which("firefox-esr") or shutil.which("firefox")
    missing = None if PROGRAM else "Firefox is not installed"
    # It picks a free port. The others keep it from asking any server but ours.
    PREFS = (
        ("marionette.port", 0),
        ("network.dns.disabled", True),
        ("network.captive-portal-service.enabled", False),
        ("network.connectivity-service.enabled", False),
    )

    def start(self, folder):
        (folder / "user.js").write_text(
            "".join(f"user_pref({json.dumps(pref)[1:-1]});\n" for pref in self.PREFS)
        )
        self._start([self.PROGRAM, "--headless", "--marionette", "--no-remote", "--profile", folder], folder)
        port_file = folder / "MarionetteActivePort"
        port = int(until(lambda: port_file.exists() and port_file.read_text(), "Firefox to start"))
        connection = self.enter_context(socket.create_connection(("127.0.0.1", port), WAIT_SECONDS))
        self._stream = self.enter_context(connection.makefile("rwb"))
        self._read()
        self.command("NewSession")
        self.command("SetWindowRect", width=1280, height=850)

    def command(self, name, **fields):
        message = json.dumps([0, 0, f"WebDriver:{name}", fields | {"full": False}]).encode()
        self._stream.write(b"%d:%b" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._read()
        assert not error, error
        return (result or {}).get("value")

    def _read(self):
        length = b""
        while (byte := self._stream.read(1)).isdigit():
            length += byte
        return json.loads(self._stream.read(int(length)))


class WebKit(Engine):
    """It has no headless mode, so it gets an X server of its own."""

    missing = (
        None
        if all(map(shutil.which, ["WebKitWebDriver", "Xvfb"]))
        else "WebKitWebDriver or Xvfb is not installed"
    )
    PATHS = (
        ("Navigate", "url"),
        ("ExecuteScript", "execute/sync"),
        ("PerformActions", "actions"),
        ("SwitchToFrame", "frame"),
        ("SetWindowRect", "window/rect"),
        ("TakeScreenshot", "screenshot"),
    )

    def start(self, folder):
        number_file = folder / "display"
        with number_file.open("w") as file:
            command = [
                "Xvfb",
                "-displayfd",
                str(file.fileno()),
                "-screen",
                "0",
                "1280x900x24",
                "-nolisten",
                "tcp",
            ]
            self._start(command, folder, pass_fds=[file.fileno()])
        display = until(lambda: number_file.read_text().endswith("\n") and number_file.read_text(), "Xvfb")
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        # With no graphics card, compositing costs more than all the rest.
        given = {"DISPLAY": f":{int(display)}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        self._start(["WebKitWebDriver", f"--port={self._port}"], folder, env=given)
        until(self._is_listening, "WebKit's driver")
        self._session = self._ask("POST", "/session", {"capabilities": {}})["sessionId"]
        self.command("SetWindowRect", width=1280, height=850)

    def command(self, name, **fields):
        path = f"/session/{self._session}/{dict(self.PATHS)[name]}"
        return self._ask("POST", path, fields) if fields else self._ask("GET", path)

    def _is_listening(self):
        with suppress(ConnectionError):
            return self._ask("GET", "/status")

    def _ask(self, method, path, fields=None):
        connection = HTTPConnection("127.0.0.1", self._port, timeout=WAIT_SECONDS)
        try:
            connection.request(method, path, fields and json.dumps(fields))
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        assert response.status == 200, value
        return value
