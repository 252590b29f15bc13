"""A tab's store, with a dictionary in the place of IndexedDB."""

import json
import zlib
from base64 import b64decode, b64encode
from uuid import UUID

import pytest

from demine import LEVELS, DemineError, Layout
from demine.app.records.summary import Summary
from demine.rules import Action, Options
from demine.rules.record import Abandon, Deal, Move, Pause, Record
from demine.storage.browser.store import SUMMARY_SHAPE, BrowserStore
from demine.storage.browser.summaries import NotFetched
from tests.support.histories import played_game, with_path

LAYOUT = Layout(9, 9, [(0, col) for col in range(9)] + [(8, 8)])


def game(number, *more):
    events = [Deal(0, LAYOUT), Move(0, Action.OPEN, (1, 1)), *more]
    return Record(str(UUID(int=number)), LEVELS["beginner"], Options(), number, events=events)


def put(store, *records):
    with store.transaction(write=True):
        for record in records:
            store.put(record, Summary.of(record, record.replay()))


def reopened(*records):
    """A new tab's store after another has saved these, and the texts that it can fetch."""
    first, second = BrowserStore(), BrowserStore()
    put(first, *records)
    saved = first.unsaved()["games"]
    rows = {game_id: json.loads(entry["summary"]) for game_id, entry in saved.items()}
    second.load({"after": "", "count": len(rows) + 1}, rows)
    return second, {game_id: [entry["document"]] for game_id, entry in saved.items()}


def news(summaries=(), ids=None):
    return {"summaries": dict(summaries), "settings": {}, "ids": ids}


def with_fetching(store, texts, work):
    """What the work gives, and the ids that were fetched before each new try."""
    rounds = []
    while True:
        try:
            return work(), rounds
        except NotFetched as needed:
            rounds.append(needed.need["records"])
            store.supply({game_id: texts.get(game_id) for game_id in needed.need["records"]})


def test_one_game_is_fetched_alone_and_an_unknown_one_not_at_all():
    store, texts = reopened(game(1), game(2))
    assert with_fetching(store, texts, lambda: store.get(game(2).id)) == (game(2), [[game(2).id]])
    assert store.get(game(3).id) is None


def test_many_games_in_one_message_take_few_tries():
    records = [game(number * 37 % 300) for number in range(300)]
    store, texts = reopened(*records)
    found, rounds = with_fetching(store, texts, lambda: [store.get(record.id) for record in records])
    assert found == records
    assert len(rounds) <= 4


def test_a_move_saves_only_itself_and_can_be_read_while_unsaved():
    store, texts = reopened(game(1), game(2))
    longer = game(1, Pause(500))
    with store.transaction(write=True):
        store.append(longer, 2)
    ((game_id, change),) = store.unsaved()["games"].items()
    assert (game_id, change["document"], change["journal"]) == (longer.id, None, ((2, '[500, "pause"]'),))
    assert with_fetching(store, texts, lambda: store.get(longer.id))[0] == longer
    store.mark_saved()
    assert store.unsaved() is None


def test_a_slow_expert_game_with_its_pointer_path_is_stored_in_under_20_kb():
    record = with_path(played_game("expert", time_ms=300_000))
    store, texts = reopened(record)
    assert len(b64decode(texts[record.id][0])) < 20_000
    assert with_fetching(store, texts, lambda: store.get(record.id))[0] == record


def test_a_failed_message_leaves_nothing_to_save():
    store, _ = reopened(game(1), game(2))

    def message():
        with store.transaction(write=True):
            store.delete(game(1).id)
            store.put_setting("options", {})
            store.put_last_applied("page", 7)
            store.get(game(2).id)

    with pytest.raises(NotFetched):
        message()
    assert (store.unsaved(), store.setting("options"), store.last_applied("page")) == (None, None, 0)
    assert store.summaries.get(game(1).id)


def test_clearing_deletes_all_but_unfinished_games():
    store, _ = reopened(game(1), game(2, Abandon(5)))
    with store.transaction(write=True):
        store.clear()
    assert store.unsaved()["deleted"] == [game(2).id]


def test_another_tabs_deletion_spares_games_that_were_never_saved():
    store, _ = reopened(game(1), game(2))
    put(store, game(3))
    store.absorb(news(ids=[game(2).id]))
    assert [bool(store.summaries.get(game(number).id)) for number in (1, 2, 3)] == [False, True, True]


@pytest.mark.parametrize(
    "row",
    [
        (0, "older", "fields"),
        (SUMMARY_SHAPE, "cut"),
        (SUMMARY_SHAPE, *Summary.of(game(1), game(1).replay())._replace(rule_set="opxning")),
        None,
    ],
)
def test_an_outdated_or_damaged_summary_is_rebuilt_and_an_unreadable_game_left_alone(row):
    _, texts = reopened(game(1))
    texts[game(2).id] = [b64encode(zlib.compress(b'{"version": 999}')).decode()]
    store = BrowserStore()
    with_fetching(store, texts, lambda: store.absorb(news(dict.fromkeys(texts, row))))
    assert store.summaries.get(game(1).id) == Summary.of(game(1), game(1).replay())
    assert (list(store.unsaved()["rebuilt"]), store.unsaved()["deleted"]) == ([game(1).id], [])


@pytest.mark.parametrize(("stored", "cause"), [(None, "could not be read"), (["{"], "is damaged")])
def test_a_lost_or_damaged_record_is_named(stored, cause):
    store, _ = reopened(game(1))
    with pytest.raises(DemineError, match=f"saved game {cause}"):
        with_fetching(store, {game(1).id: stored}, lambda: store.get(game(1).id))
