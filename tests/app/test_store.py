import json
import os
import sqlite3
import tempfile
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from demine import DemineError, generate
from demine.app.records.record_json import decode_record, encode_record
from demine.storage.file.store import FILE_NAME, SqliteStore
from tests.support.command import demine_in_process as demine
from tests.support.command import refusal
from tests.support.histories import played_game, store_games

NOBODY = 65534
RECORD = played_game()


def run_sql(folder, statement):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        return database.execute(statement).fetchall()


def make_newer(folder):
    SqliteStore(folder).close()
    run_sql(folder, "PRAGMA user_version = 99")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (make_newer, "newer Demine"),
        (lambda folder: run_sql(folder, "CREATE TABLE recipes (name)"), "some other program"),
        (lambda folder: (folder / FILE_NAME).write_text("dear diary " * 100), "not a database"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_and_left_alone(tmp_path, spoil, cause):
    spoil(tmp_path)
    content = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(DemineError, match=cause):
        SqliteStore(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == content


@pytest.fixture
def ordinary_users_folder(tmp_path):
    """Nothing is read-only to root, who therefore becomes somebody else for the test."""
    is_root = hasattr(os, "setresuid") and os.getuid() == 0
    if is_root:
        # Somebody else may not be allowed to read the modules that the command imports late.
        demine("history", "--data-dir", tmp_path, "--export", "-")
        os.setresuid(NOBODY, NOBODY, 0)
    try:
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder)
    finally:
        if is_root:
            os.setresuid(0, 0, 0)


@pytest.mark.parametrize(
    ("locked", "data_dir"), [("old", "old"), (f"old/{FILE_NAME}", "old"), ("", ""), ("", "new")]
)
def test_what_is_read_only_is_named_and_works_once_it_is_writable(ordinary_users_folder, locked, data_dir):
    home = ordinary_users_folder
    SqliteStore(home / "old").close()
    before = {path: path.is_file() and path.read_bytes() for path in home.rglob("*")}
    (home / locked).chmod(0o555)
    with pytest.raises(DemineError, match="is read-only"):
        SqliteStore(home / data_dir)
    assert {path: path.is_file() and path.read_bytes() for path in home.rglob("*")} == before
    (home / locked).chmod(0o755)
    SqliteStore(home / data_dir).close()


@pytest.mark.parametrize("is_running", [False, True])
def test_a_read_only_history_is_listed_and_exported_and_left_alone(ordinary_users_folder, is_running):
    home = ordinary_users_folder / "home"
    store = SqliteStore(home)
    store_games(store, RECORD)
    if not is_running:
        store.close()
    before = {path: path.read_bytes() for path in home.iterdir()}
    for path in [*before, home]:
        path.chmod(0o555)
    assert json.loads(demine("history", "--data-dir", home, "--json")[1])["total"] == 1
    assert (
        json.loads(demine("history", "--data-dir", home, "--export", "-")[1])["games"][0]["id"] == RECORD.id
    )
    assert "history itself" in refusal("history", "--data-dir", home, "--export", home / FILE_NAME)
    assert {path: path.read_bytes() for path in home.iterdir()} == before
    store.close()


def test_a_file_in_place_of_the_folder_is_named(tmp_path):
    (tmp_path / "notes").touch()
    with pytest.raises(DemineError, match="folder is a file"):
        SqliteStore(tmp_path / "notes")


def test_a_program_that_starts_while_another_creates_the_tables_does_not_take_them_for_foreign(
    tmp_path, monkeypatch
):
    run_sql(tmp_path, "PRAGMA journal_mode = WAL")
    connect, started = sqlite3.connect, []

    def start_another_midway(statement):
        if "sqlite_master" in statement and not started:
            monkeypatch.undo()
            started.append(SqliteStore(tmp_path).close())

    def watched(*arguments, **keywords):
        database = connect(*arguments, **keywords)
        database.set_trace_callback(start_another_midway)
        return database

    monkeypatch.setattr(sqlite3, "connect", watched)
    SqliteStore(tmp_path).close()
    assert started


def test_programs_that_start_together_on_a_new_folder_all_open_it(tmp_path):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda folder: SqliteStore(folder).close(), [tmp_path] * 4))
    assert run_sql(tmp_path, "PRAGMA journal_mode") == [("wal",)]


def test_a_move_that_cannot_be_stored_is_refused_and_not_made(tmp_path, app, page):
    page.load("*..*..", start=(0, 1))
    run_sql(tmp_path, "CREATE TRIGGER full BEFORE INSERT ON clients BEGIN SELECT RAISE(FAIL, 'no room'); END")
    assert "no room" in page.move("flag", 0, 0)["text"]
    assert "no room" in page.new(level="expert")["text"]
    run_sql(tmp_path, "DROP TRIGGER full")
    assert page.move("flag", 0, 3)["status"]["mines_left"] == 1
    assert str(app.record(page.game).replay()) == ".1.F.."


def test_a_finished_game_leaves_no_journal(tmp_path, page):
    page.load("*..*..", start=(0, 1))
    page.move("flag", 0, 0)
    assert run_sql(tmp_path, "SELECT count(*) FROM journal") == [(1,)]
    page.move("open", 0, 3)
    assert run_sql(tmp_path, "SELECT count(*) FROM journal") == [(0,)]


def test_a_record_of_a_newer_version_or_with_a_hole_is_refused(app, page):
    page.win(1000)
    document = encode_record(app.record(page.game))
    assert decode_record(document) == app.record(page.game)
    with pytest.raises(DemineError, match="newer Demine"):
        decode_record(document | {"version": 99})
    with pytest.raises(DemineError, match="damaged"):
        decode_record(document | {"events": [[0, "open", "here"]]})


def test_a_damaged_game_is_reported_and_does_not_keep_the_player_from_playing(tmp_path, app, page):
    page.move("flag", 0, 0)
    page.close()
    run_sql(tmp_path, "UPDATE records SET document = x'00'")
    later = app.page(adopt=True)
    assert "could not be opened again" in later.heard("trouble")[0]["text"]
    assert later.move("open", 4, 4)["status"]["state"] != "ready"
    assert run_sql(tmp_path, "SELECT count(*) FROM records WHERE document = x'00'") == [(1,)]


@pytest.mark.parametrize("document", [b"\0", zlib.compress(b"[]"), zlib.compress(b'{"events": []}')], ids=len)
def test_a_damaged_game_is_reported_once_and_goes_with_delete_all(tmp_path, app, document):
    sound, damaged = tabs = [app.page(), app.page()]
    for tab in tabs:
        tab.move("flag", 0, 0)
        tab.close()
    run_sql(tmp_path, f"UPDATE records SET document = x'{document.hex()}' WHERE id = '{damaged.game}'")
    first, second = app.page(adopt=True), app.page(adopt=True)
    assert (len(first.heard("trouble")), second.heard("trouble"), second.game) == (1, [], sound.game)
    first.ask("history.clear")
    assert run_sql(tmp_path, "SELECT id FROM records") == [(sound.game,)]


def test_a_game_set_aside_gets_another_try_from_another_version(tmp_path, app, page, monkeypatch):
    page.move("flag", 0, 0)
    page.close()
    with monkeypatch.context() as older:
        older.setattr("demine.app.records.record_json.RECORD_VERSION", 0)
        older.setattr("demine.app.play.set_aside.__version__", "0.0.1")
        assert "newer Demine" in app.page(adopt=True).heard("trouble")[0]["text"]
    assert app.page(adopt=True).game == page.game


def test_damaged_options_give_way_to_the_defaults(tmp_path, app):
    run_sql(tmp_path, """INSERT INTO settings VALUES ('options', '{"mercy": 3}')""")
    assert app.page().move("open", 4, 4)["status"]["state"] != "ready"


def test_a_full_disk_is_named_and_play_goes_on_once_there_is_room(app, page):
    database = app.store._database
    database.execute("PRAGMA max_page_count = 1")
    assert "The disk is full" in page.load(str(generate("255x255/20000", seed=1)))["text"]
    database.execute("PRAGMA max_page_count = 100000")
    assert page.move("open", 4, 4)["status"]["state"] != "ready"


def test_a_locked_file_is_named_and_the_move_is_not_made(tmp_path, app, page):
    app.store._database.execute("PRAGMA busy_timeout = 20")
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "Another program has locked it" in page.move("flag", 0, 0)["text"]
    assert page.move("flag", 0, 1)["status"]["mines_left"] == 9


def test_an_sqlite_that_is_too_old_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 14, 2))
    with pytest.raises(DemineError, match=r"needs SQLite 3\.15 or newer"):
        SqliteStore(tmp_path)
