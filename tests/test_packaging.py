"""The package as people install it, run from outside the checkout."""

import subprocess
import sys
import urllib.request
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from demine.hosts.joining import with_joined_pages
from demine.hosts.page import page_files
from tests.support.server import Server

ROOT = Path(__file__).parent.parent


def test_the_wheel_serves_every_file_of_the_page(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "installed")
    # `python -m` looks in its working folder first, so this runs the wheel's copy and not the checkout's.
    where = [sys.executable, "-c", "import demine; print(demine.__file__)"]
    assert str(tmp_path) in subprocess.check_output(where, cwd=tmp_path / "installed", text=True)
    with Server(tmp_path / "data", cwd=tmp_path / "installed") as server:
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        for path, content in with_joined_pages(page_files("server")).items():
            with direct.open(server.url + path) as response:
                assert response.read() == content
