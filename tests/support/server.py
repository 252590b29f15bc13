"""The real `demine` command, on a data folder of its own."""

import multiprocessing
import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from urllib.parse import urlsplit

from demine.cli import main
from demine.storage.file.store import FILE_NAME, SqliteStore

DEMINE = [sys.executable, "-m", "demine"]
SLOW_IMPORTS = [
    __name__,
    "demine.hosts.club.run",
    "demine.hosts.local.run",
    "demine.storage.club.postgres",
    "platformdirs",
    "typer._adapters",
    "uvicorn.protocols.http.h11_impl",
    "uvicorn.protocols.websockets.websockets_sansio_impl",
]


class Server:
    def __init__(self, data_dir, *arguments, command=DEMINE, cwd=None):
        self.data_dir = data_dir
        self.port = 0
        self._command = [*command, "--no-browser", "--data-dir", str(data_dir), *arguments]
        self._cwd = cwd
        self.start()

    def start(self):
        """On the same port as before, if this is a restart."""
        first_line = self._launch([*self._command, "--port", str(self.port)])
        self.url = re.search(r"http://\S+", first_line)[0]
        self.port = urlsplit(self.url).port

    def _launch(self, command):
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", cwd=self._cwd)
        return self.process.stdout.readline()

    def stop(self):
        """Without warning, as a crash would."""
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()

    def records(self, page=None):
        """Every stored game, oldest first."""
        with closing(sqlite3.connect(self.data_dir / FILE_NAME)) as database:
            ids = database.execute("SELECT id FROM summaries ORDER BY started_at").fetchall()
        with closing(SqliteStore(self.data_dir)) as store, store.transaction(write=False):
            return [store.get(game_id) for (game_id,) in ids]


class ForkedServer(Server):
    """The same from a process that has made its imports, which are most of a start."""

    def _launch(self, command):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(SLOW_IMPORTS)
        self._output, far_end = context.Pipe(duplex=False)
        self.process = context.Process(target=_run, args=(command[len(DEMINE) :], far_end))
        with far_end:
            self.process.start()
        return os.read(self._output.fileno(), 4096).decode()

    def stop(self):
        self.process.kill()
        self.process.join()
        self._output.close()


def _run(arguments, output):
    sys.stdout = os.fdopen(output.fileno(), "w", encoding="utf-8")
    sys.argv[1:] = arguments
    main()


QuickServer = ForkedServer if "forkserver" in multiprocessing.get_all_start_methods() else Server
