"""The site's files, by their paths.

All but a few lie in folders named after their content. A page takes everything from the folder that it began
with, so it never mixes the files of two versions.
"""

import base64
import hashlib
import json
from collections.abc import Mapping

from demine.hosts.page import INDEX, SITE_ROOT, add_to_head, page_files
from demine.hosts.publishing import pyodide
from demine.hosts.publishing.library import PACKAGES, Library, licences

SERVICE_WORKER = "service-worker.js"

_POLICY = (
    "default-src 'none'; script-src 'self'; worker-src 'self'; style-src 'self'; img-src 'self'; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'self'; form-action 'none'"
)
_CREDITS = f"""\
This folder holds Pyodide {pyodide.VERSION}, under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide. It contains CPython, whose standard library is in the
site's python.bin, under the Python Software Foundation License: https://docs.python.org/3/license.html
"""


def site_files(runtime: Mapping[str, bytes], library: Library) -> dict[str, bytes]:
    """In an order that is safe to publish in: a file comes before any that refers to it."""
    # Not every host knows that .mjs is JavaScript.
    engine = {
        "loader.js": runtime[pyodide.LOADER],
        "runtime.js": runtime[pyodide.RUNTIME],
        pyodide.WASM: runtime[pyodide.WASM],
        "LICENSE.txt": _CREDITS.encode(),
    }
    engine_folder = f"pyodide-{_fingerprint(engine)}"
    build = {
        "pyodide": engine_folder,
        "abi": pyodide.ABI,
        "packages": " ".join(PACKAGES),
        "python_bytes": len(runtime[pyodide.WASM]) + len(library.first),
    }
    page = page_files("site") | {
        "site/python.bin": library.first,
        "site/packages.bin": library.later,
        "site/LICENSES.txt": licences().encode(),
        "site/build.js": f"export default {json.dumps(build)};\n".encode(),
    }
    service_worker = page.pop(f"site/{SERVICE_WORKER}")
    page[INDEX] = _with_site_head(page[INDEX].decode()).encode()
    fixed = {
        path.relative_to(SITE_ROOT).as_posix(): path.read_bytes()
        for path in [SITE_ROOT / "manifest.webmanifest", *sorted(SITE_ROOT.glob("icons/*.png"))]
    }
    folder = f"app-{_fingerprint(page | fixed | {SERVICE_WORKER: service_worker})}"
    fixed[INDEX] = page.pop(INDEX).replace(b'<base href="">', f'<base href="{folder}/">'.encode())

    versioned = _under(engine_folder, engine) | _under(folder, page)
    version = {
        "folder": folder,
        "digests": {path: _integrity(content) for path, content in versioned.items()},
        "unversioned": list(fixed),
    }
    service_worker = f"self.VERSION = {json.dumps(version)};\n".encode() + service_worker
    return {".nojekyll": b""} | versioned | fixed | {SERVICE_WORKER: service_worker}


def _with_site_head(html: str) -> str:
    """The HTML, with what a server would say in headers, and what makes it an app."""
    first = [
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        '<meta name="referrer" content="no-referrer">',
        '<base href="">',
    ]
    last = [
        '<link rel="manifest" href="../manifest.webmanifest">',
        '<link rel="apple-touch-icon" href="../icons/maskable.png">',
        '<link rel="stylesheet" href="site/site.css">',
    ]
    charset = '<meta charset="utf-8">'
    return add_to_head(html.replace(charset, "\n    ".join([charset, *first])), last)


def _under(folder: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {f"{folder}/{path}": content for path, content in files.items()}


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def _fingerprint(files: Mapping[str, bytes]) -> str:
    listing = sorted((path, _integrity(content)) for path, content in files.items())
    return hashlib.sha256(json.dumps(listing).encode()).hexdigest()[:10]
