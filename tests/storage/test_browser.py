"""What the site's store does beyond the contract: how little it reads and writes, and what it rebuilds."""

import json
import zlib
from base64 import b64decode, b64encode
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from demine.app.controller import Controller
from demine.app.play.set_aside import games_set_aside
from demine.app.ports import FetchFailed, Filter
from demine.app.protocol import PROTOCOL_VERSION
from demine.app.records.packing import Packed
from demine.app.records.summary import Summary
from demine.storage.browser.store import SUMMARY_SHAPE
from tests.support.histories import game_id, played_game, with_path
from tests.support.indexed_db import IndexedDb, Tab

GAMES = 1000
WON, OTHER = played_game(seed=1), played_game(seed=2)
BEGUN = replace(WON, events=WON.events[:2])
MODEL = Summary.of(WON, WON.replay())


def put(tab, *records):
    tab.run(lambda store: [store.put(record, Summary.of(record, record.replay())) for record in records])
    return tab


def holding(*records):
    return put(Tab(IndexedDb()), *records).database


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


@pytest.fixture(scope="module")
def long_history():
    rng, tab = Random(1), Tab(IndexedDb())
    games = [random_summary(rng, number) for number in range(GAMES)]
    tab.run(lambda store: [store.put(replace(BEGUN, id=game.id), game) for game in games])
    return tab.database


@pytest.fixture
def tab(long_history):
    return Tab(deepcopy(long_history))


def best(store):
    return store.summaries.best("9x9/10", "safe", 5)


def count(store):
    return store.summaries.count(Filter())


@pytest.mark.parametrize(
    "query",
    [
        best,
        lambda store: sorted(store.summaries.won_categories()),
        lambda store: store.summaries.latest_unfinished([]),
        lambda store: store.summaries.recently_played(20),
        lambda store: store.summaries.daily_streak("2025-01-09"),
    ],
)
def test_what_play_asks_reads_few_rows_and_any_other_query_reads_them_all(tab, query):
    answer, few = tab.run(query), tab.rows_read
    tab.run(count)
    assert (0 < few < 50, tab.rows_read - few, tab.run(query)) == (True, GAMES, answer)


def test_one_game_is_fetched_alone_and_an_unknown_one_not_at_all():
    tab = Tab(holding(WON, OTHER))
    tab.run(lambda store: (store.get(WON.id), store.get("unknown")))
    assert [need["records"] for need in tab.needs if "records" in need] == [[WON.id]]


def test_many_records_in_one_message_take_few_reruns():
    rng = Random(1)
    records = [replace(BEGUN, id=game_id(rng), started_at=number * 37 % 300) for number in range(300)]
    tab = Tab(holding(*records))
    tab.run(count)
    assert tab.run(lambda store: [store.get(record.id) for record in records]) == records
    assert sum("records" in need for need in tab.needs) <= 4


def test_many_summaries_in_one_message_take_few_reruns(tab):
    ids = list(tab.database.summaries)
    assert tab.run(lambda store: [store.summaries.get(each).id for each in ids]) == ids
    assert len(tab.needs) < 9


def test_a_move_saves_only_itself():
    tab = Tab(holding(BEGUN, OTHER), can_save=False)
    tab.run(lambda store: store.summaries.get(WON.id))
    assert tab.store.unsaved() is None
    longer = replace(WON, events=WON.events[:3])
    tab.run(lambda store: store.append(longer, 2))
    ((changed, change),) = tab.store.unsaved()["games"].items()
    assert (changed, change["document"], len(change["journal"])) == (WON.id, None, 1)
    assert tab.run(lambda store: store.get(WON.id)) == longer
    tab.store.mark_saved()
    assert tab.store.unsaved() is None


def test_a_slow_expert_game_with_its_pointer_path_is_stored_in_under_20_kb():
    ((document,),) = holding(with_path(played_game("expert", time_ms=300_000))).records.values()
    assert len(b64decode(document)) < 20_000


def test_summaries_keys_and_journals_are_written_as_version_1_wrote_them():
    released = json.loads((Path(__file__).parents[1] / "released/browser-1.json").read_bytes())["indexedDB"]
    tab = Tab(IndexedDb())
    for each, document in released["records"]:
        journal = [line for (game, _), line in released["journal"] if game == each]
        begun, whole = (Packed(b64decode(document), lines).unpack() for lines in ([], journal))
        put(tab, begun).store.append(whole, len(begun.events))
        tab.run(count)
        assert tab.database.records[each][1:] == journal
    for each, entry in released["summaries"]:
        written = tab.database.summaries[each]
        assert (written["summary"], json.dumps(written["ranks"])) == (
            entry["summary"],
            json.dumps(entry["ranks"]),
        )
    # The sample has no daily game.
    put(tab, replace(WON, daily="2025-01-09"))
    assert tab.database.summaries[WON.id]["ranks"][2:] == [["daily", "", "2025-01-09"]]


def test_best_times_that_another_tab_deleted_make_way(tab):
    deleted = tab.run(best)
    Tab(tab.database).run(lambda store: [store.delete(win.id) for win in deleted])
    assert tab.run(best) == Tab(tab.database).run(best) != []


def test_a_deletion_that_could_not_be_saved_is_not_undone_by_loading(tab):
    tab.can_save, fastest, total = False, tab.run(best)[0], Tab(tab.database).run(count)
    tab.run(lambda store: store.delete(fastest.id))
    assert (fastest in tab.run(best), len(tab.run(best)), tab.run(count)) == (False, 5, total - 1)


def test_another_tabs_deletion_spares_games_that_were_never_saved():
    tab = put(Tab(holding(WON), can_save=False), OTHER)
    assert tab.run(count) == 2
    Tab(tab.database).run(lambda store: store.delete(WON.id))
    assert tab.run(lambda store: (store.get(WON.id), store.get(OTHER.id))) == (None, OTHER)


@pytest.mark.parametrize(
    "row",
    [(0, "older", "fields"), (SUMMARY_SHAPE, "cut"), (SUMMARY_SHAPE, *MODEL._replace(rule_set="x")), None],
)
@pytest.mark.parametrize("is_news", [False, True])
def test_an_outdated_or_damaged_summary_is_rebuilt_and_an_unreadable_game_left_alone(row, is_news):
    database = holding(WON, OTHER)
    tab, ranks = Tab(database), database.summaries[WON.id]["ranks"]
    database.revision += is_news
    database.records[OTHER.id] = [b64encode(zlib.compress(b'{"version": 999}')).decode()]
    for entry in database.summaries.values():
        entry |= {"summary": json.dumps(row), "ranks": [], "revision": database.revision}
    assert tab.run(lambda store: (count(store), store.summaries.get(WON.id))) == (1, MODEL)
    assert database.rows([WON.id]) == {WON.id: [SUMMARY_SHAPE, *MODEL]}
    assert (database.summaries[WON.id]["ranks"], len(database.records)) == (ranks, 2)


def test_a_record_that_cannot_be_fetched_is_named():
    database = holding(WON)
    database.records.clear()
    with pytest.raises(FetchFailed, match="saved game could not be read"):
        Tab(database).run(lambda store: store.get(WON.id))


def greet(tab):
    """The types of the answers, and the game that the page then holds."""
    controller = Controller(tab.store, lambda: 0, Random(1))
    controller.connect(0)
    hello = {"type": "hello", "protocol": PROTOCOL_VERSION, "client": WON.id, "n": 0, "game": OTHER.id}
    effects = tab.handle(lambda: controller.receive(0, json.dumps(hello | {"adopt": True})))
    return [json.loads(effect.text)["type"] for effect in effects], *controller.held_games()


def test_a_greeting_that_is_run_again_adopts_the_newest_game_that_no_other_tab_holds(tab):
    newest, second, *_ = Tab(tab.database).run(lambda store: store.summaries.unfinished())
    assert greet(Tab(tab.database))[1] == newest.id
    tab.store.summaries.held_elsewhere = frozenset([newest.id])
    assert greet(tab)[1] == second.id


@pytest.mark.parametrize(("fetched", "is_set_aside"), [(["AAAA"], True), (None, False)])
def test_a_damaged_game_is_set_aside_but_not_one_that_could_not_be_fetched(fetched, is_set_aside):
    tab = Tab(holding(BEGUN))
    tab.database.records[WON.id] = fetched
    assert greet(tab)[0][-2:] == ["trouble", "snapshot"]
    assert bool(tab.database.settings) == (WON.id in tab.run(games_set_aside)) == is_set_aside
