"""Fixtures that give a test an empty club on each database. `tests/conftest.py` offers them to all."""

import fcntl
import os
from contextlib import closing
from pathlib import Path

import pytest

from demine.storage.club.database import new_id, open_database
from tests.support.postgres import SHARED_FOLDER, Cluster, new_folder, programs, require


def pytest_configure(config):
    """The run's first process owns the cluster's folder. The first test that needs the server starts it."""
    if not hasattr(config, "workerinput"):
        folder = new_folder()
        os.environ[SHARED_FOLDER] = str(folder)
        config.add_cleanup(Cluster(folder).remove)


@pytest.fixture(scope="session")
def cluster():
    """Shared by the whole run, so a test that stops PostgreSQL makes a `Cluster` of its own."""
    require(programs(), "PostgreSQL")
    shared = Cluster(Path(os.environ[SHARED_FOLDER]))
    shared.folder.mkdir(0o700, exist_ok=True)
    with (shared.folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not shared.is_running():
            shared.start()
    return shared


@pytest.fixture
def postgres_url(cluster):
    return cluster.empty_database()


@pytest.fixture(params=["sqlite", "postgres"])
def place(request, tmp_path):
    """What `open_database` takes: a `Path` for --data-dir, or a `str` for --database."""
    return tmp_path / "club" if request.param == "sqlite" else request.getfixturevalue("postgres_url")


@pytest.fixture
def database(place):
    with closing(open_database(place)) as opened:
        yield opened


def add_player(database, name=None):
    """A bare row, for tests that need no account. Returns the id."""
    player = new_id()
    insert = "INSERT INTO players (id, name, name_key, created_at, seen_at) VALUES (?, ?, ?, 0, 0)"
    database.run(lambda: database.send(insert, (player, name, name and name.casefold())), write=True)
    return player


def options_for(place):
    return ["--database" if isinstance(place, str) else "--data-dir", place]
