"""Finds the pinned Pyodide: in a given folder, in the cache, or through npm."""

import hashlib
import io
import shutil
import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from demine.rules import DemineError

VERSION = "314.0.8"
ABI = "2026_0"
ARCHIVE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"

LOADER, RUNTIME, WASM, STDLIB = FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
)

_NPM_SECONDS = 300


def from_folder(folder: Path) -> dict[str, bytes]:
    """Pyodide's files by name. The folder may also be the one that an archive was unpacked into."""
    places = (folder, folder / "package", folder / "pyodide")
    found = next((place for place in places if (place / LOADER).is_file()), folder)
    try:
        files = {name: (found / name).read_bytes() for name in FILES}
    except OSError as error:
        raise DemineError(
            "Cannot read {filename}: {cause}. --pyodide needs an unpacked Pyodide {version}.",
            filename=error.filename,
            cause=error.strerror,
            version=VERSION,
        ) from None
    if f'"{VERSION}"'.encode() not in files[LOADER]:
        raise DemineError(
            "The Pyodide in {folder} is not version {version}, which the site is made for.",
            folder=folder,
            version=VERSION,
        )
    return files


def from_npm(cache: Path) -> dict[str, bytes]:
    """Pyodide's files by name. Only the first call for a cache folder needs npm."""
    kept = cache / f"pyodide-{VERSION}.tgz"
    try:
        archive = kept.read_bytes()
    except OSError:
        archive = b""
    if not _is_pinned(archive):
        archive = _download()
        if not _is_pinned(archive):
            raise DemineError(
                "The Pyodide {version} that npm fetched does not have the expected SHA-256, so it was not "
                "used. Check npm's registry setting, or unpack Pyodide {version} (its npm package or its "
                "pyodide-core release) and pass --pyodide DIR.",
                version=VERSION,
            )
        _keep(archive, kept)
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        members = {name: tar.extractfile(f"package/{name}") for name in FILES}
        return {name: member.read() for name, member in members.items() if member}


def _is_pinned(archive: bytes) -> bool:
    return hashlib.sha256(archive).hexdigest() == ARCHIVE_SHA256


def _download() -> bytes:
    npm = shutil.which("npm")
    if npm is None:
        raise DemineError(
            "The site needs Pyodide. Install Node.js, whose npm will fetch it, or unpack Pyodide {version} "
            "(its npm package or its pyodide-core release) and pass --pyodide DIR.",
            version=VERSION,
        )
    with TemporaryDirectory() as folder:
        command = [npm, "pack", f"pyodide@{VERSION}", "--loglevel=error"]
        try:
            done = subprocess.run(command, cwd=folder, capture_output=True, timeout=_NPM_SECONDS, check=False)
        except (OSError, subprocess.TimeoutExpired) as error:
            cause = str(error)
        else:
            if done.returncode == 0 and (archive := next(Path(folder).glob("*.tgz"), None)):
                return archive.read_bytes()
            cause = done.stderr.decode(errors="replace").strip().partition("\n")[0] or "it gave no reason"
    raise DemineError(
        "npm could not fetch Pyodide ({cause}). Check the connection, or unpack Pyodide {version} (its npm "
        "package or its pyodide-core release) and pass --pyodide DIR.",
        cause=cause,
        version=VERSION,
    )


def _keep(archive: bytes, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(archive)
    except OSError:
        # Without a cache, the next run downloads it again.
        return
