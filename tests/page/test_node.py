"""Runs the page's unit tests, `*.test.js`, with Node's own test runner."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from demine.hosts.page import page_files

FOLDER = Path(__file__).parent


def run_node(*arguments, given=None):
    """What Node prints, with the page's modules loadable and `given` as its input."""
    if not (shutil.which("node") or os.environ.get("CI")):
        pytest.skip("the page's unit tests need Node.js")
    ours = {"DEMINE_CATALOG": page_files("server")["catalog.js"].decode(), "DEMINE_PYTHON": sys.executable}
    run = subprocess.run(
        ["node", "--import", (FOLDER / "support/setup.js").as_uri(), *arguments],
        cwd=FOLDER.parent.parent,
        env=os.environ | ours,
        input=given,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.test.js")), ids=lambda path: path.name)
def test_with_node(path):
    run_node("--test", "--test-reporter=spec", path)
