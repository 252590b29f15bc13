"""The static site, written by the real command and served by a plain static server under a sub-path."""

import json
import os
import shutil
import threading
import time
import zlib
from base64 import b64decode
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from demine.app.records.record_json import decode_record
from demine.hosts.publishing import pyodide
from demine.hosts.publishing.library import Library
from tests.support.command import demine

SUB_PATH = "/games/demine/"
BUILD_SECONDS = 600

IN_DATABASE = """async (given) => {
    const result = (request) => new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
    if (!(await indexedDB.databases()).some(({name}) => name === "demine")) return [];
    const database = await result(indexedDB.open("demine"));
    const transaction = database.transaction(database.objectStoreNames, "readwrite");
    const committed = new Promise((resolve) => { transaction.oncomplete = resolve; });
    const [records, journal, summaries, state] = ["records", "journal", "summaries", "state"]
        .map((name) => transaction.objectStore(name));
    const answer = await (async () => { BODY })();
    await committed;
    database.close();
    return answer;
}"""

READ_RECORDS = """
    const base64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    const ids = await result(records.getAllKeys());
    return Promise.all(ids.map((id) => Promise.all([
        result(records.get(id)).then(base64),
        result(journal.getAll(IDBKeyRange.bound([id, 0], [id, Infinity]))),
    ])));
"""

COPY_GAME = """
    const {id, count, prefix} = given;
    const row = await result(summaries.get(id));
    for (let number = 0; number < count; number++) {
        const copy = prefix + `${number}`.padStart(12, "0");
        summaries.put({...row, id: copy, summary: row.summary.replace(id, copy)});
    }
"""
COPY_PREFIX = "00000000-0000-4000-8000-"


def in_database(page, body, given=None):
    """Runs JavaScript in a transaction on the site's IndexedDB, with each object store under its name."""
    return page.evaluate(IN_DATABASE.replace("BODY", body), given)


def copy_stored_game(page, game_id, count):
    """Makes a long history, which shows from the next visit. The copies are summaries without records."""
    in_database(page, COPY_GAME, {"id": game_id, "count": count, "prefix": COPY_PREFIX})


def wait_for_offline_copy(page):
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'", timeout=60_000)


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The site's folder. Of xdist's workers, the first to ask writes it and the others wait."""
    if not shutil.which("npm"):
        if os.environ.get("CI"):
            pytest.fail("The static site's tests need npm.")
        pytest.skip("the static site needs npm")
    base = tmp_path_factory.getbasetemp()
    shared = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "built-site"
    outcome = shared / "outcome"
    try:
        shared.mkdir()
    except FileExistsError:
        deadline = time.monotonic() + BUILD_SECONDS
        while not outcome.exists() and time.monotonic() < deadline:
            time.sleep(0.1)
    else:
        (shared / "pending").write_text(json.dumps(demine("site", shared / "site")))
        (shared / "pending").rename(outcome)
    status, _, error = json.loads(outcome.read_text())
    assert status == 0, error
    return shared / "site"


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, site, *arguments):
        self.site = site
        super().__init__(*arguments, directory=site.folder)

    def do_GET(self):
        self.site.requests.append(self.path)
        if self.path.endswith(".wasm"):
            self.site.gives_python.wait()
        if self.path.startswith(SUB_PATH):
            self.path = self.path.removeprefix(SUB_PATH.rstrip("/"))
            super().do_GET()
        else:
            self.send_error(404)

    def log_message(self, *arguments):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, *arguments):
        """A tab that closes in mid-download is no error."""


class Site:
    def __init__(self, folder):
        self.folder = folder
        """Set it to publish another."""
        self.requests = []
        self.gives_python = threading.Event()
        """Clear it to hold up the download, in any browser."""
        self.gives_python.set()
        self.port = 0
        self.start()

    def start(self):
        """On the same port as before, if this is a restart."""
        self._server = _Server(("127.0.0.1", self.port), partial(_Handler, self))
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self.gives_python.set()
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()

    def records(self, page):
        """Every game that this page's browser has stored, oldest first."""
        records = []
        for text, journal in in_database(page, READ_RECORDS):
            document = json.loads(zlib.decompress(b64decode(text)))
            document["events"] += map(json.loads, journal)
            records.append(decode_record(document))
        return sorted(records, key=lambda record: record.started_at)


def version_of(folder):
    """What the service worker is told of the site's files."""
    first_line = (folder / "service-worker.js").read_text("utf-8").partition("\n")[0]
    return json.loads(first_line.removeprefix("self.VERSION = ").removesuffix(";"))


def offline_copy(folder):
    """The files that a first visit downloads in the end."""
    version = version_of(folder)
    paths = {*version["digests"], *version["unversioned"], "service-worker.js"} - {*version["on_demand"]}
    return [folder / path for path in sorted(paths)]


def parts_of(folder):
    """The Pyodide files and the packed library of a written site, from which another is quickly made."""
    (engine,), (app,) = folder.glob("pyodide-*"), folder.glob("app-*/site")
    names = {pyodide.LOADER: "loader.js", pyodide.RUNTIME: "runtime.js", pyodide.WASM: pyodide.WASM}
    parts = {path.stem: path.read_bytes() for path in app.glob("parts/*.bin")}
    library = Library((app / "python.bin").read_bytes(), parts)
    return {name: (engine / file).read_bytes() for name, file in names.items()}, library
