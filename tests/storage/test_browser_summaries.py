"""A tab that has loaded little of a long history answers as one that has loaded it all."""

import json
import sqlite3
from dataclasses import replace
from itertools import groupby
from random import Random

import pytest

from demine.app.controller import Controller
from demine.app.play.set_aside import games_set_aside
from demine.app.ports import Filter
from demine.app.protocol import PROTOCOL_VERSION
from demine.app.records.summary import Summary
from demine.hosts.site.host import PAGE, Host
from demine.storage import schema
from demine.storage.browser.store import BrowserStore
from demine.storage.browser.summaries import NotFetched
from demine.storage.queries import SqlSummaries
from tests.support.histories import game_id, played_game

GAMES = 1000
RECORD = played_game()
MODEL = Summary.of(RECORD, RECORD.replay())


def random_summary(rng, number):
    return MODEL._replace(
        id=game_id(rng),
        started_at=number,
        level=(size := rng.choice(["9x9/10", "16x16/40"])),
        size=size,
        rule_set=rng.choice(["safe", "no-guess"]),
        origin=rng.choice([MODEL.origin, "imported"]),
        result=rng.choice(["won", "lost", "abandoned"]) if number % 300 else "playing",
        time_ms=rng.randrange(50),
        ranked=rng.random() < 0.7,
        daily=f"2025-01-{rng.randint(1, 9):02}" if rng.random() < 0.1 else None,
    )


class Tab:
    """A new tab's store, a dictionary in the place of IndexedDB, and `whole`, which has every summary."""

    def __init__(self):
        rng, writer = Random(1), BrowserStore()
        database = sqlite3.connect(":memory:")
        schema.migrate(database)
        self.whole = SqlSummaries(database)
        for summary in (random_summary(rng, number) for number in range(GAMES)):
            self.whole.put(summary)
            record = replace(RECORD, id=summary.id, events=RECORD.events[:2])
            writer.put(record, summary)
        self.stored = writer.unsaved()["games"]
        self.store = BrowserStore()
        self.rows_read = self.tries = 0

    def run(self, work):
        while True:
            self.tries += 1
            try:
                return work()
            except NotFetched as stop:
                self._fetch(stop.need)

    def ask(self, question):
        return self.run(lambda: question(self.store.summaries))

    def _fetch(self, need):
        if "records" in need:
            self.store.supply({each: [self.stored[each]["document"]] for each in need["records"]})
            return
        if "id" in need:
            ids = self.stored.keys() & {need["id"]}
        elif "after" in need:
            ids = [each for each in sorted(self.stored) if each > need["after"]][: need["count"]]
        else:
            index = sorted((rank, each) for each, entry in self.stored.items() for rank in entry["ranks"])
            groups = groupby((key for key in index if key[0][0] == need["ranking"]), lambda key: key[0][1])
            ids = [each for _, keys in groups for _, each in list(keys)[: need["count"]]]
        self.rows_read += len(ids)
        self.store.load(need, {each: json.loads(self.stored[each]["summary"]) for each in ids})


def connected(store):
    controller = Controller(store, lambda: 0, Random(1))
    controller.connect(PAGE)
    return controller


def best(summaries):
    return summaries.best("9x9/10", "safe", 5)


def count(summaries):
    return summaries.count(Filter())


@pytest.fixture
def tab():
    return Tab()


@pytest.mark.parametrize(
    "question",
    [
        best,
        lambda summaries: sorted(summaries.won_categories()),
        lambda summaries: summaries.latest_unfinished([]),
        lambda summaries: summaries.recently_played(20),
        lambda summaries: summaries.daily_streak("2025-01-09"),
    ],
)
def test_what_play_asks_reads_few_rows(tab, question):
    assert tab.ask(question) == question(tab.whole)
    assert 0 < tab.rows_read < 50


def test_any_other_question_reads_them_all(tab):
    assert tab.ask(count) == count(tab.whole)
    assert tab.rows_read == GAMES


def test_looking_up_many_games_takes_few_tries(tab):
    ids = [*tab.stored, "unknown"]
    assert tab.ask(lambda summaries: list(map(summaries.get, ids))) == list(map(tab.whole.get, ids))
    assert tab.tries < 10


def test_a_deleted_best_time_makes_way_for_the_next_and_is_not_loaded_again(tab):
    fastest = tab.ask(best)[0].id
    tab.run(lambda: tab.store.delete(fastest))
    tab.whole.delete(fastest)
    assert (tab.ask(best), tab.ask(count)) == (best(tab.whole), count(tab.whole))


def test_best_times_that_another_tab_deleted_make_way_too(tab):
    for win in tab.ask(best):
        del tab.stored[win.id]
        tab.whole.delete(win.id)
    tab.store.absorb({"summaries": {}, "settings": {}, "ids": list(tab.stored)})
    assert tab.ask(best) == best(tab.whole)


def test_clearing_reaches_games_that_were_never_loaded(tab):
    tab.run(tab.store.clear)
    assert len(tab.store.unsaved()["deleted"]) == count(tab.whole)


def test_a_greeting_that_is_run_again_still_adopts_the_newest_unfinished_game(tab):
    controller, rng = connected(tab.store), Random(2)
    hello = {"type": "hello", "n": 1, "protocol": PROTOCOL_VERSION, "adopt": True}
    text = json.dumps(hello | {"client": game_id(rng), "game": game_id(rng)})
    tab.run(lambda: controller.receive(PAGE, text))
    assert list(controller.held_games()) == [tab.whole.latest_unfinished([])]


def test_a_question_about_the_whole_history_steps_aside_once_and_a_deletion_never():
    host, rng = Host(), Random(3)

    def send(kind, has_waited=False, **fields):
        text = json.dumps({"type": kind, "n": 1, "client": game_id(rng)} | fields)
        event = json.dumps({"type": "message", "text": text, "has_waited": has_waited})
        while (need := (answer := json.loads(host.handle(event))).get("need")) and "after" not in need:
            host.load(json.dumps({"need": need, "summaries": {}}))
        return answer

    send("hello", protocol=PROTOCOL_VERSION, adopt=False, game=game_id(rng))
    assert send("history.get_standings")["is_postponed"]
    assert "after" in send("history.get_standings", has_waited=True)["need"]
    assert "after" in send("history.clear")["need"]


@pytest.mark.parametrize(("fetched", "is_set_aside"), [(["{"], True), (None, False)])
def test_a_damaged_game_is_set_aside_but_not_one_that_was_only_out_of_reach(tab, fetched, is_set_aside):
    newest = tab.whole.latest_unfinished([])
    tab.store.supply({newest: fetched})
    controller = connected(tab.store)
    hello = {"type": "hello", "protocol": PROTOCOL_VERSION, "client": RECORD.id, "n": 0, "game": RECORD.id}
    effects = tab.run(lambda: controller.receive(PAGE, json.dumps(hello | {"adopt": True})))
    assert [json.loads(effect.text)["type"] for effect in effects] == [
        "welcome",
        "options_changed",
        "trouble",
        "snapshot",
    ]
    assert (tab.store.unsaved() is not None) == (newest in games_set_aside(tab.store)) == is_set_aside
