"""What a club's store promises beyond the contract in `tests/storage/test_contract.py`."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from unittest.mock import patch

import pytest

from demine.app.ports import Filter, Sort
from demine.app.records.summary import Summary
from demine.storage.club.database import open_database
from demine.storage.club.pipeline import PipelinedConnection
from demine.storage.club.player_store import PlayerStore
from tests.support.club_app import ClubApp
from tests.support.databases import add_player
from tests.support.histories import played_game
from tests.support.ranked_play import begin

RUN = PipelinedConnection.run
GAME = played_game(seed=1)
WON = Summary.of(GAME, GAME.replay())


def test_the_usage_follows_every_change(database):
    store = PlayerStore(database, add_player(database))
    changes = [
        (lambda: None, (0, 0)),
        (lambda: store.put_packed(b"12345", WON._replace(id="a", result="playing")), (1, 5)),
        (lambda: store.put_packed(b"123", WON._replace(id="b")), (2, 8)),
        (lambda: store.put_packed(b"1234567", WON._replace(id="b")), (2, 12)),
        (lambda: store.put_packed(b"1", WON._replace(id="c")), (3, 13)),
        (lambda: store.delete("unknown"), (3, 13)),
        (lambda: store.delete("b"), (2, 6)),
        (lambda: store.append_packed("a", [(49, "{}")], 0), (2, 6)),
        (lambda: store.append_packed("a", [(50, "{}"), (51, "x" * 250)], 0), (2, 5206)),
        (store.clear, (1, 5205)),
        (lambda: store.put_packed(b"12", WON._replace(id="a", result="playing")), (1, 2)),
        (lambda: store.append_packed("a", [(100, "{}")], 0), (1, 5002)),
        (lambda: store.delete("a"), (0, 0)),
    ]
    for change, usage in changes:
        with store.transaction(write=True):
            change()
            assert store.usage() == usage


def test_a_move_takes_two_round_trips_alone_and_in_a_race(postgres_url):
    with closing(open_database(postgres_url)) as database:
        club = ClubApp(database)
        alone, (code, racer) = club.page("Ada"), club.room("Bo", level="beginner")
        for page, layout in ((alone, begin(alone).layout), (racer, club.start(code, racer))):
            for _ in range(3):
                with patch.object(PipelinedConnection, "run", autospec=True, side_effect=RUN) as trips:
                    assert page.move("flag", *min(layout.mine_cells))["type"] == "update"
            assert trips.call_count == 2


def test_what_was_read_ahead_is_not_used_after_a_write_or_a_lock(postgres_url):
    with closing(open_database(postgres_url)) as database, ThreadPoolExecutor(1) as other:
        store = PlayerStore(database, add_player(database))

        def read():
            return (
                store.setting("a"),
                store.last_applied("page"),
                database.one("SELECT count(*) FROM players"),
            )

        def wait_for_another():
            other.submit(add_player, database).result()
            database.lock("anything")

        for change, expected in [
            (lambda: store.put_setting("a", {}), ({}, 0, (1,))),
            (lambda: store.put_last_applied("page", 5), ({}, 5, (1,))),
            (wait_for_another, ({}, 5, (2,))),
        ]:
            for _ in range(2):
                with store.transaction(write=True):
                    read()
            with store.transaction(write=True):
                store.usage()
                change()
                assert read() == expected


def test_a_replays_name_may_hold_anything(database):
    store = PlayerStore(database, add_player(database))
    with store.transaction(write=True):
        store.put_packed(b"", WON._replace(player="a\0b"))
        store.put_setting("a", {"text": "\0\ud800"})
        assert store.summaries.get(WON.id).player == "a\ufffdb"
        assert store.setting("a") == {"text": "\0\ud800"}


@pytest.mark.parametrize(
    ("query", "index"),
    [
        (lambda games: games.get("a"), "PRIMARY KEY (owner=? AND id=?)"),
        (lambda games: games.latest_unfinished([]), "games_unfinished"),
        (lambda games: games.best("9x9/10", "safe"), "games_best"),
        (lambda games: games.place(WON), "games_best"),
        (lambda games: games.daily_streak("2025-01-01"), "games_daily"),
        (lambda games: games.recently_played(5), "games_by_date"),
        (lambda games: games.games(Filter(), Sort.DATE, descending=True, limit=9), "games_by_date"),
        (lambda games: games.categories(), "games_by_category"),
    ],
)
def test_what_play_asks_for_is_found_by_an_index(tmp_path, monkeypatch, query, index):
    with closing(open_database(tmp_path)) as database, database.transaction(write=True):
        plans, execute = [], database.execute

        def explain(sql, values):
            plans.append(execute(f"EXPLAIN QUERY PLAN {sql}", values))
            return execute(sql, values)

        monkeypatch.setattr(database, "execute", explain)
        query(PlayerStore(database, 1).summaries)
    assert index in str(plans)
