"""Backing a club up, restoring it, and moving it to PostgreSQL."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from queue import Queue

import pytest

from demine.app.ports import StoreError
from demine.storage.club import copying
from demine.storage.club.database import EVERYTHING, open_database
from demine.storage.file.store import SqliteStore
from tests.support.club_app import dump
from tests.support.command import demine_in_process as demine
from tests.support.command import refusal
from tests.support.databases import add_player, options_for
from tests.support.full_club import fill


def contents(place):
    with closing(open_database(place)) as database:
        return dump(database)


@pytest.fixture(scope="module")
def full(tmp_path_factory):
    """The file of a club that has stopped."""
    with closing(open_database(tmp_path_factory.mktemp("full"))) as database:
        fill(database)
    return database.path


def test_every_row_comes_through_a_restore_and_a_backup(full, place, tmp_path):
    backup, again = tmp_path / "backups" / "monday.sqlite3", tmp_path / "again"
    backup.parent.mkdir()
    assert demine("club", "restore", full, *options_for(place))[0] == 0
    status, output, _ = demine("club", "backup", backup, *options_for(place))
    assert (status, output.startswith(f"The club is backed up in {backup}. Players: 2. Games: ")) == (0, True)
    assert (list(backup.parent.iterdir()), backup.stat().st_mode & 0o777) == ([backup], 0o600)
    written = backup.read_bytes()
    assert demine("club", "restore", backup, "--data-dir", again)[0] == 0
    assert contents(again) == contents(place) == contents(full.parent)
    assert backup.read_bytes() == written


def test_a_backup_is_of_one_moment_and_holds_no_writer_up(full, database, place, tmp_path, monkeypatch):
    copying.restore(full, place, may_replace=False)
    scan = database.scan

    def delete_everyone():
        database.run(lambda: database.send("DELETE FROM players"), write=True)

    def scan_while_others_write(sql):
        yield from scan(sql)
        with ThreadPoolExecutor(1) as other:
            other.submit(delete_everyone).result()

    monkeypatch.setattr(database, "scan", scan_while_others_write)
    copying.back_up(database, tmp_path / "club.sqlite3")
    assert (contents(tmp_path), dump(database)["players"]) == (contents(full.parent), [])


def test_a_club_with_players_is_replaced_only_when_asked_and_its_pages_hear_of_it(full, database, place):
    add_player(database, "Eve")
    before, heard = dump(database), Queue()
    assert "has players already" in refusal("club", "restore", full, *options_for(place))
    assert dump(database) == before
    database.listen(heard.put)
    assert demine("club", "restore", full, "--replace", *options_for(place))[0] == 0
    assert (dump(database), heard.get(timeout=60)) == (contents(full.parent), EVERYTHING)


def test_a_restore_that_fails_half_way_changes_nothing(full, database, place, tmp_path):
    add_player(database, "Eve")
    before, backup = dump(database), shutil.copy(full, tmp_path / "backup")
    with closing(sqlite3.connect(backup)) as spoilt:
        spoilt.execute("DROP TABLE bests")
    with pytest.raises(StoreError):
        copying.restore(backup, place, may_replace=True)
    assert dump(database) == before


def test_a_file_that_is_no_backup_is_refused_before_a_club_is_made(full, tmp_path):
    SqliteStore(tmp_path).close()
    whole, file, target = full.read_bytes(), tmp_path / "file", ["--data-dir", tmp_path / "club"]
    history, torn = (tmp_path / "demine.sqlite3").read_bytes(), whole[:8192] + bytes(4096) + whole[12288:]
    for content in (b"", b"My list. " * 99, history, whole[: len(whole) // 2], torn):
        file.write_bytes(content)
        assert "is not a backup of a club, or it is damaged" in refusal("club", "restore", file, *target)
    file.write_bytes(whole)
    with closing(sqlite3.connect(file)) as newer, newer:
        newer.execute("UPDATE demine_club SET version = 99")
    assert f"{file} was written by a newer Demine" in refusal("club", "restore", file, *target)
    assert "missing" in refusal("club", "restore", tmp_path / "missing", *target)
    assert not (tmp_path / "club").exists()


def test_a_backup_overwrites_only_when_asked_and_never_a_database_in_use(tmp_path):
    file, options = tmp_path / "notes", ["--data-dir", tmp_path]
    file.write_text("Mine.")
    with closing(open_database(tmp_path)), closing(SqliteStore(tmp_path)) as history:
        for arguments, cause in [
            ([file], "add --replace"),
            ([tmp_path], "not a file's name"),
            ([tmp_path / "nowhere" / "file"], "not a file's name"),
            ([tmp_path / "club.sqlite3", "--replace"], "the club's own database"),
            ([tmp_path / "club.sqlite3-wal", "--replace"], "the club's own database"),
            ([history.path, "--replace"], "in use"),
        ]:
            assert cause in refusal("club", "backup", *arguments, *options)
    assert file.read_text() == "Mine."
    assert demine("club", "backup", file, "--replace", *options)[0] == 0
    assert file.read_bytes().startswith(b"SQLite")


def test_a_stopped_club_moves_to_postgresql(full, postgres_url, tmp_path):
    shutil.copy(full, tmp_path)
    command = ["club", "move", "--data-dir", tmp_path, "--database", postgres_url]
    assert "Say where" in refusal(*command[:4])
    with closing(open_database(tmp_path)):
        assert "is running. Stop it first." in refusal(*command)
    assert demine(*command)[0] == 0
    assert contents(postgres_url) == contents(tmp_path) == contents(full.parent)
    assert "has players already" in refusal(*command)
    assert demine(*command, "--replace")[0] == 0
