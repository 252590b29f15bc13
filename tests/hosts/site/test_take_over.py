"""The starter's games, as the site's Python stores them. No other host does."""

import json
from pathlib import Path

import pytest

from demine import DemineError
from demine.hosts.site.take_over import take_over
from demine.rules.record import Help
from tests.support.club import ClubServer
from tests.support.indexed_db import IndexedDb, Tab
from tests.support.server import QuickServer
from tests.support.socket_page import SocketPage, run

SAMPLE = json.loads((Path(__file__).parents[2] / "released/pending-1.json").read_text("utf-8"))
WON, LOST, ABANDONED, PAUSED = SAMPLE.values()


def changed(text, **fields):
    entry = json.loads(text)
    return json.dumps(entry | {"record": entry["record"] | fields})


def events_of(text):
    return json.loads(text)["record"]["events"]


def give(database, text):
    """To a tab of its own. Gives the game's summary and record, as then stored."""
    tab, game = Tab(database), json.loads(text)["record"]["id"]
    tab.handle(lambda: take_over(tab.store, text))
    return Tab(database).run(lambda store: (store.summaries.get(game), store.get(game)))


def test_pending_games_of_version_1_are_stored_whole_and_ranked_like_any_other():
    database = IndexedDb()
    stored = [give(database, text) for text in SAMPLE.values()]
    assert [(game.level, game.result, game.time_ms, game.ranked) for game, _ in stored] == [
        ("beginner", "won", 6118, True),
        ("6x1/2", "lost", 900, False),
        ("easy", "abandoned", 1200, True),
        ("beginner", "playing", 2500, True),
    ]
    assert len(stored[0][1].pointer) == 3
    assert [give(database, text) for text in SAMPLE.values()] == stored
    assert len(database.records) == 4


def test_a_game_only_ever_goes_on():
    database, events = IndexedDb(), events_of(WON)
    early = changed(WON, events=events[:3])
    assert give(database, early)[0].result == "playing"
    elsewhere = changed(WON, events=[*events[:2], [9, "flag", 0, 0], *events[2:]])
    assert give(database, elsewhere)[0].events == 3
    assert [give(database, text)[0].result for text in (WON, early)] == ["won", "won"]

    events = events_of(ABANDONED)
    played_on = changed(ABANDONED, events=[*events[:-1], [5000, "flag", 0, 0]])
    assert [give(database, text)[0].result for text in (ABANDONED, played_on)] == ["abandoned", "abandoned"]


def test_help_that_another_tab_noted_meanwhile_still_unranks_the_win():
    database = IndexedDb()
    give(database, changed(WON, events=[*events_of(WON)[:3], [500, "help", "analysis"]]))
    game, record = give(database, WON)
    assert (game.result, game.ranked, record.events[3]) == ("won", False, Help(500, "analysis"))


def test_the_result_comes_from_the_moves_and_what_cannot_be_replayed_is_not_stored():
    database = IndexedDb()
    assert give(database, changed(WON, events=events_of(WON)[:-1]))[0].result == "playing"
    spoilt = [
        changed(LOST, events=[*events_of(LOST)[:2], [5, "open", 7, 7]]),
        changed(LOST, events=events_of(LOST)[1:]),
        changed(LOST, level=None),
        json.dumps(json.loads(LOST) | {"version": 2}),
    ]
    for text in spoilt:
        with pytest.raises(DemineError):
            give(database, text)
    assert len(database.records) == 1


@pytest.mark.parametrize("host", [QuickServer, ClubServer])
def test_no_other_host_takes_a_game_from_the_page(host, tmp_path):
    async def offer(page):
        await page.connect()
        message = {"type": "take_over", "entry": WON, "client": page.client, "n": 99}
        return await page.send(message), await page.send(
            page.message("history.list_games", sort="date", page=0)
        )

    with host(tmp_path) as server:
        refusal, games = run(offer(server.player().page() if host is ClubServer else SocketPage(server)))
    assert (refusal["cause"], games["total"]) == ("refused", 0)
    assert "no message of type" in refusal["text"]
