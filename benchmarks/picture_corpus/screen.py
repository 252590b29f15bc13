"""A virtual X screen with a window manager, on which programs run with a home folder of their own."""

import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageGrab


@dataclass(frozen=True)
class Screen:
    home: Path
    environment: dict[str, str]

    def run(self, *command: object) -> str:
        words = [str(word) for word in command]
        return subprocess.check_output(words, env=self.environment, text=True, timeout=60)

    def settle(self) -> Image.Image:
        """A screenshot, once two in a row are alike. A game's clock ticks more slowly than they are taken."""
        before = None
        while True:
            time.sleep(0.4)
            image = ImageGrab.grab(xdisplay=self.environment["DISPLAY"])
            if image == before:
                return image
            before = image

    def window(self, of_class: str) -> str:
        return self.run("xdotool", "search", "--sync", "--onlyvisible", "--class", of_class).split()[-1]

    def bounds(self, window: str) -> tuple[int, int, int, int]:
        """The left, top, right and bottom of what is inside a window's frame."""
        pointer = ["mousemove", "--window", window, 0, 0, "getmouselocation", "--shell"]
        # The geometry's own X and Y count the frame twice, so the pointer's replace them.
        lines = self.run("xdotool", "getwindowgeometry", "--shell", window) + self.run("xdotool", *pointer)
        values = {name: int(value) for name, value in (line.split("=") for line in lines.split())}
        return values["X"], values["Y"], values["X"] + values["WIDTH"], values["Y"] + values["HEIGHT"]


@contextmanager
def running(command: list[str], **options: object) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def screen(size: str, colour: str) -> Iterator[Screen]:
    with ExitStack() as stack:
        home = stack.enter_context(TemporaryDirectory())
        command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", f"{size}x24"]
        server = stack.enter_context(running(command, stdout=subprocess.PIPE))
        environment = {
            "DISPLAY": f":{int(server.stdout.readline())}",
            "HOME": home,
            "XDG_RUNTIME_DIR": home,
            "PATH": f"{os.environ['PATH']}:/usr/games",
            "LANG": "C.UTF-8",
            "GSETTINGS_BACKEND": "keyfile",
            "NO_AT_BRIDGE": "1",
        }
        command = ["dbus-daemon", "--session", "--print-address", f"--address=unix:dir={home}"]
        bus = stack.enter_context(running(command, env=environment, stdout=subprocess.PIPE))
        environment["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().decode().strip()
        stack.enter_context(running(["openbox"], env=environment, stdout=subprocess.DEVNULL))
        made = Screen(Path(home), environment)
        made.settle()
        made.run("xsetroot", "-solid", colour)
        yield made
