"""A PostgreSQL cluster of the tests' own. It listens only on a socket in its folder, so it meets no other."""

import os
import pwd
import shutil
import signal
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote
from uuid import uuid4

import psycopg
import pytest

SHARED_FOLDER = "DEMINE_TEST_CLUSTER"
"""The variable by which xdist's workers find the run's cluster."""


def programs():
    """The folder of the server's programs, which Debian keeps off the PATH. None if there is none."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    found = debian[-1] if debian else shutil.which("initdb")
    return found and Path(found).resolve().parent


def require(found, name):
    """Skips the test for want of a program, unless this is CI, which must have installed it."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed.")
    return found


def new_folder():
    # Not under pytest's folder, which another user cannot enter, and whose path is too long for a socket.
    return Path(f"/tmp/demine-pg-{uuid4().hex[:12]}")


class Cluster:
    def __init__(self, folder=None, *, fsync=False):
        self.folder = folder or new_folder()
        self._data = self.folder / "data"
        self._fsync = fsync
        self._server = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.remove()

    def url(self, schema=None):
        options = f"&options=-csearch_path%3D{schema}" if schema else ""
        return f"postgresql:///postgres?host={quote(str(self.folder), safe='')}&user=demine{options}"

    def empty_database(self):
        """The URL of a new schema, which costs far less than a new database."""
        schema = f"club_{uuid4().hex}"
        self.execute(f"CREATE SCHEMA {schema}")
        return self.url(schema)

    def execute(self, sql):
        with psycopg.connect(self.url(), autocommit=True) as connection:
            cursor = connection.execute(sql)
            return cursor.fetchall() if cursor.description else None

    def is_running(self):
        with suppress(psycopg.OperationalError):
            return bool(self.execute("SELECT 1"))
        return False

    def start(self):
        if not self._data.exists():
            self._create()
        settings = ["listen_addresses=", f"unix_socket_directories={self.folder}", "max_connections=200"]
        settings += [] if self._fsync else ["fsync=off", "full_page_writes=off"]
        with (self.folder / "log").open("ab") as log:
            command = [programs() / "postgres", "-D", self._data, *(f"--{each}" for each in settings)]
            self._server = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, **self._as_owner()
            )
        deadline = time.monotonic() + 120
        while not self.is_running():
            assert self._server.poll() is None, (self.folder / "log").read_text()
            assert time.monotonic() < deadline, "PostgreSQL did not start."
            time.sleep(0.02)

    def stop(self, *, crash=False):
        """A crash writes no checkpoint, so the next start has to recover from the log."""
        pid_file = self._data / "postmaster.pid"
        with suppress(FileNotFoundError, ProcessLookupError):
            os.kill(int(pid_file.read_text().split()[0]), signal.SIGQUIT if crash else signal.SIGINT)
            deadline = time.monotonic() + 60
            while pid_file.exists() and time.monotonic() < deadline:
                time.sleep(0.01)
        if self._server:
            self._server.wait()

    def remove(self):
        self.stop(crash=True)
        shutil.rmtree(self.folder, ignore_errors=True)

    def _create(self):
        self.folder.mkdir(0o700, exist_ok=True)
        if user := self._as_owner().get("user"):
            shutil.chown(self.folder, user)
        options = ["--username=demine", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        command = [programs() / "initdb", *options, self._data]
        done = subprocess.run(command, capture_output=True, text=True, **self._as_owner())
        assert done.returncode == 0, done.stderr

    def _as_owner(self):
        """PostgreSQL refuses to run as root."""
        if os.geteuid() != 0:
            return {"cwd": self.folder}
        nobody = pwd.getpwnam("nobody")
        return {"cwd": self.folder, "user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
