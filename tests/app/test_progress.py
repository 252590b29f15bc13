"""Learning progress merges the same way in any order, travels in the export, and survives what games do."""

import json
import shutil
import sqlite3
from contextlib import closing
from itertools import permutations
from pathlib import Path
from random import Random
from types import SimpleNamespace
from typing import Annotated

import pytest

from demine.app.progress.kind import Kind, highest, newest
from demine.app.progress.kinds import KINDS, REPETITIONS, Repetition
from demine.app.protocol.codec import MAX_INTEGER, Between
from demine.storage.file.salvage import salvage
from demine.storage.file.store import FILE_NAME
from tests.app.test_files import exported, send
from tests.support.app_client import App
from tests.support.command import demine_in_process as demine
from tests.support.indexed_db import IndexedDb, Tab

BEST = Kind("best", Annotated[int, Between(0, 3)], highest, most=4)
LATEST = Kind("latest", int, newest, most=4)


@pytest.fixture(autouse=True)
def kinds(monkeypatch):
    for kind in (BEST, LATEST):
        monkeypatch.setitem(KINDS, kind.name, kind)


def put(run, kind, value, key="", now_ms=0):
    """Gives the value that is kept, and the news."""

    def work(store):
        context = SimpleNamespace(store=store, now_ms=now_ms, broadcasts=[])
        return kind.put(context, value, key), [news.kind for news in context.broadcasts]

    return run(work, write=True)


@pytest.mark.parametrize("kind", [BEST, LATEST])
def test_copies_merge_alike_in_any_order_and_again(kind):
    rng = Random(1)
    for _ in range(30):
        copies = [
            {key: [rng.randrange(4), rng.randrange(3)] for key in rng.sample("abcdef", 3)} for _ in "123"
        ]
        results = []
        for order in permutations(copies):
            table = {}
            for copy in order * rng.randint(1, 2):
                table = kind.merged(kind.entries(table), kind.entries(copy))
            results.append(table)
        assert results == results[:1] * 6
        assert list(results[0]) == sorted(set().union(*copies))[-4:]


def test_a_worse_value_changes_nothing_and_a_newer_one_wins_whatever_the_clock_says():
    run = Tab(IndexedDb()).run
    assert [put(run, BEST, value) for value in (2, 1, 2, 3)] == [
        (2, ["best"]),
        (2, []),
        (2, []),
        (3, ["best"]),
    ]
    assert [put(run, LATEST, value, now_ms=now)[0] for value, now in ((9, 500), (4, 100), (1, -5))] == [
        9,
        4,
        1,
    ]


def test_what_a_tab_could_not_save_is_merged_with_what_another_has_saved():
    database = IndexedDb()
    full, other = Tab(database, can_save=False), Tab(database)
    for tab, value, key in ((full, 1, "a"), (full, 2, "b"), (other, 3, "a"), (other, 1, "c")):
        put(tab.run, BEST, value, key)
    full.can_save = True
    assert full.run(BEST.all) == other.run(BEST.all) == {"a": 3, "b": 2, "c": 1}


def test_progress_moves_house_by_the_page_and_by_the_command(tmp_path):
    home, away = App(tmp_path / "home"), App(tmp_path / "away")
    for app, value, key in ((home, 3, "a"), (home, 1, "b"), (away, 2, "b")):
        put(app.store.run, BEST, value, key)
    put(home.store.run, REPETITIONS, Repetition(1, 77), "a mistake")
    data, page, other = exported(home.page()).encode(), away.page(), away.page()
    assert send(page, "check_history", data)["has_progress"]
    for _ in range(2):
        send(page, "import_history", data, 50)
    assert [news["kind"] for news in other.heard("progress_changed")] == ["best", "repetitions"]
    assert (BEST.all(away.store), REPETITIONS.get(away.store, "a mistake").due) == ({"a": 3, "b": 2}, 77)

    demine("history", "--data-dir", tmp_path / "away", "--export", tmp_path / "back.json")
    command = "history", "--data-dir", tmp_path / "home", "--json", "--import", tmp_path / "back.json"
    assert [json.loads(demine(*command)[1])["took_progress"] for _ in range(2)] == [True, False]
    assert BEST.all(home.store) == {"a": 3, "b": 2}


@pytest.mark.parametrize(
    ("progress", "cause"),
    [
        ([], "its learning progress cannot be read"),
        ({"best": [1]}, "its learning progress cannot be read"),
        ({"medals": {}}, "of the kind 'medals', which this Demine does not know"),
        *[
            ({"latest": {"fine": [1, 1]}, "best": {"a": entry}}, "impossible value, under 'best' and 'a'")
            for entry in (3, [3], [4, 0], [True, 0], ["3", 0], [1.5, 0], [3, -1], [3, 2**50], None)
        ],
        ({"best": {"<b>\x1b": [1, 1]}}, r"under 'best' and '<b>\x1b'"),
        ({"repetitions": {"a": [{"successes": 1}, 1]}}, "under 'repetitions' and 'a'"),
    ],
)
def test_impossible_progress_is_refused_and_nothing_is_taken(tmp_path, progress, cause):
    app = App(tmp_path)
    data = json.dumps(json.loads(exported(app.page())) | {"progress": progress}).encode()
    assert cause in send(app.page(), "check_history", data)
    status, _, error = demine("history", "--data-dir", tmp_path, "--import", "-", stdin=data)
    assert (status, cause in error, LATEST.all(app.store)) == (2, True, {})


def test_an_entry_from_the_end_of_time_can_still_be_followed(tmp_path):
    app = App(tmp_path)
    history = json.loads(exported(app.page())) | {"progress": {"latest": {"": [9, MAX_INTEGER]}}}
    send(app.page(), "import_history", json.dumps(history).encode())
    assert (LATEST.get(app.store), put(app.store.run, LATEST, 1)[0]) == (9, 1)


def test_a_damaged_entry_costs_no_other_and_salvage_keeps_the_rest(tmp_path):
    store = App(tmp_path).store
    store.run(lambda store: store.put_progress("best", {"a": [9, 1], "b": [2, 1]}), write=True)
    assert BEST.all(store) == {"b": 2}
    with closing(salvage(store.file.connection)) as repaired:
        assert repaired.execute("SELECT * FROM progress").fetchall() == [("best", '{"a":[9,1],"b":[2,1]}')]


def test_a_database_of_version_1_can_be_salvaged_and_listing_does_not_migrate_it(tmp_path):
    path = Path(shutil.copy(Path(__file__).parents[1] / "released/history-1.sqlite3", tmp_path / FILE_NAME))
    assert len(json.loads(demine("history", "--data-dir", tmp_path, "--json")[1])["games"]) == 6
    with closing(sqlite3.connect(path)) as old, closing(salvage(old)) as repaired:
        assert old.execute("PRAGMA user_version").fetchone() == (1,)
        assert repaired.execute("SELECT count(*) FROM summaries").fetchone() == (7,)
    assert put(App(tmp_path).store.run, BEST, 1)[0] == 1


def test_deleting_every_game_spares_progress_and_erasing_it_spares_the_games(tmp_path):
    app = App(tmp_path)
    page = app.page()
    put(app.store.run, BEST, 2)
    page.ask("history.clear")
    assert BEST.get(app.store) == 2
    page.win(1000)
    page.ask("history.erase_progress")
    assert (BEST.get(app.store), app.summary(page.game).result) == (None, "won")
    assert [news["kind"] for news in page.heard("progress_changed")] == ["best"]
