"""A long game is worked on in a job or in turns, with the same results as a short one."""

import json

import pytest

from demine.app.records import packing
from demine.app.records.packing import Packed, Packer
from demine.app.records.pointer_text import encode_pointer
from demine.app.turns import finish
from demine.rules import DemineError
from demine.rules.record import Help
from tests.app.test_coach import REVIEWS
from tests.support.histories import played_game, store_games, with_path
from tests.support.long_games import long_game, losing_cell

CLICKS = 3_000


def between_turns(app, act=lambda: None):
    taken = []
    app.between_turns = lambda: taken.append(act())
    return taken


@pytest.mark.parametrize("first", [0, 1, 5, 10_000])
def test_packing_in_parts_and_unpacking_in_steps_keep_the_record(first):
    record = with_path(played_game(player='"events":[]]'))
    record.events.insert(2, Help(0, '"],[ ]]'))
    packer = Packer().extended(record.events[:first]).extended([])
    packer.extended(record.events)
    packed = Packed(packer.finish(record, encode_pointer(record.pointer)))
    assert packed.unpack() == finish(packed.unpack_in_steps()) == record
    with pytest.raises(DemineError, match="damaged"):
        finish(Packed(packed.document, ["["]).unpack_in_steps())


@pytest.mark.parametrize("kind", [*REVIEWS, "files.save"])
def test_a_job_answers_about_a_long_game_as_the_handler_would(app, page, monkeypatch, kind):
    record = with_path(played_game(result="lost"))
    store_games(app.store, record)
    question = {"game": record.id, "n": 1} | ({"extension": ".rawvf"} if kind == "files.save" else {})
    in_line = page.ask(kind, **question)
    assert in_line["type"] not in ("progress", "failure")
    monkeypatch.setattr(packing, "_MOST_EVENTS_IN_LINE", len(record.events) - 1)
    assert page.ask(kind, **question)["type"] == "progress"
    app.run_jobs()
    assert page.inbox[-1] == in_line


def test_another_tab_plays_while_a_long_game_is_resumed_ended_and_forked(app, page):
    record = long_game("9x9/10", CLICKS)
    store_games(app.store, record)
    flags = between_turns(app, lambda: page.move("flag", 0, 0)["type"])
    resumed = app.page(record.id)
    assert resumed.greeting["faces"] == "".join(record.replay().picture())
    assert set(flags) == {"update"}
    assert resumed.move("open", *losing_cell(record))["status"]["state"] == "lost"
    assert app.record(record.id).events[:-1] == record.events

    flags.clear()
    assert resumed.new(fork=record.id, event=len(record.events))["faces"] == resumed.greeting["faces"]
    assert set(flags) == {"update"}
    assert app.record(resumed.game).events == record.events


def test_a_move_made_between_the_turns_of_a_claim_is_not_lost(app):
    record = long_game("9x9/10", CLICKS)
    store_games(app.store, record)
    holder, cells = app.page(record.id), [losing_cell(record)]
    between_turns(app, lambda: cells and holder.move("flag", *cells.pop()))
    assert app.page(record.id).greeting["status"]["mines_left"] == record.replay().mines_left - 1


def test_the_journal_stays_short(app, page):
    page.move("open", 4, 4)
    for _ in range(1_100):
        page.move("chord", 4, 4)
    assert len(app.store.get_packed(page.game).journal) == 100
    assert len(app.record(page.game).moves) == 1_101


def test_a_long_game_is_exported_as_it_is_stored(app, page):
    record = long_game("9x9/10", CLICKS, is_lost=True)
    store_games(app.store, record)
    (document,) = json.loads(page.ask("files.export")["text"] + "]}")["games"]
    assert document == json.loads(Packed.of(record).text())


def test_a_huge_pasted_text_is_read_in_a_job(app, page):
    assert (
        page.ask("coach.read_position", text="a title\n" * 5_000 + "2x1/1\n1." + "\n" * 70_000)["type"]
        == "progress"
    )
    app.run_jobs()
    assert page.inbox[-1]["faces"] == "1."
