"""Packs what Python imports on the site: the standard library, our core, and the packages that it uses."""

import gzip
import io
import shutil
import subprocess
import zipfile
from collections.abc import Mapping
from importlib.metadata import files as installed_files
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from demine.hosts.publishing import pyodide
from demine.hosts.publishing.stubs import STUBS
from demine.rules import DemineError

PACKAGES = ("charset_normalizer", "ijson", "segno")
"""The core may import these, inside a function. Their Python source is taken from this installation."""

_HERE = Path(__file__).parent
_PACKAGE = _HERE.parents[1]
_NOT_IN_THE_BROWSER = (
    *("__main__.py", "bots/", "cli/", "env/", "py.typed", "storage/file/", "web/"),
    *("hosts/local/", "hosts/page.py", "hosts/publishing/"),
    *("app/club/", "app/protocol/rooms.py", "app/protocol/ranks.py", "storage/club/"),
    *("hosts/club/", "hosts/serving/"),
)
_LATER = "later/"
"""The folder for what only the packages need, as `trim.py` names it too."""


class Library(NamedTuple):
    """Two gzipped zips."""

    first: bytes
    """What Python starts with."""
    later: bytes
    """The packages, with what they alone need of the standard library."""


def can_compile() -> bool:
    """Only Pyodide's own Python can compile for it, and that needs Node to run."""
    return shutil.which("node") is not None


def python_library(runtime: Mapping[str, bytes]) -> Library:
    """Trimmed to what is used and compiled, if `can_compile`; else whole, as source."""
    files = _unzip(runtime[pyodide.STDLIB]) | package_files() | STUBS | _third_party_files()
    if can_compile():
        files = _compile(runtime, files)
    first = {name: content for name, content in files.items() if not name.startswith(_LATER)}
    later = {name.removeprefix(_LATER): files[name] for name in files.keys() - first.keys()}
    # Packed as one stream, it is a fifth smaller than a zip that packs each file, and quicker to import from.
    return Library(*(gzip.compress(_zip(part), mtime=0) for part in (first, later)))


def licences() -> str:
    """Those of the packages, which must go with every copy."""
    return "".join(
        f"\nThe site's packages.bin holds {package}, under this licence:\n\n{file.read_text('utf-8')}"
        for package in PACKAGES
        for file in installed_files(package) or ()
        if file.name.startswith("LICENSE")
    )


def _third_party_files() -> dict[str, bytes]:
    folders = [Path(spec.origin).parent for spec in map(find_spec, PACKAGES) if spec and spec.origin]
    return {
        _LATER + path.relative_to(folder.parent).as_posix(): path.read_bytes()
        for folder in folders
        for path in folder.rglob("*.py")
        # These backends of ijson need a C library.
        if not path.name.startswith(("yajl", "_yajl"))
    }


def package_files() -> dict[str, bytes]:
    paths = (path.relative_to(_PACKAGE) for path in _PACKAGE.rglob("*") if path.is_file())
    return {
        f"demine/{path.as_posix()}": (_PACKAGE / path).read_bytes()
        for path in paths
        if not path.as_posix().startswith(_NOT_IN_THE_BROWSER) and "__pycache__" not in path.parts
    }


def _compile(runtime: Mapping[str, bytes], sources: Mapping[str, bytes]) -> dict[str, bytes]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        for file, content in {**runtime, pyodide.STDLIB: _zip(sources)}.items():
            (folder / file).write_bytes(content)
        return _unzip(run_in_pyodide(folder, _HERE / "trim.py"))


def run_in_pyodide(folder: Path, script: Path) -> bytes:
    """What the script's `main()` returns, in the Pyodide whose files are in that folder."""
    command = ["node", str(_HERE / "run-in-pyodide.mjs"), str(folder), str(script), pyodide.ABI]
    done = subprocess.run(command, capture_output=True, check=False)
    if done.returncode != 0:
        cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2][:300]
        raise DemineError("Pyodide failed under Node.js (use version 20 or newer): {cause}", cause=cause)
    return (folder / "result").read_bytes()


def _unzip(archive: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist() if not name.endswith("/")}


def _zip(files: Mapping[str, bytes]) -> bytes:
    """The same files give the same bytes, so that players download a version only if it is new."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as opened:
        for name in sorted(files):
            opened.writestr(zipfile.ZipInfo(name), files[name])
    return archive.getvalue()
