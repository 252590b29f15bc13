"""Holds the site's starter to Python: both play the same seeded random games."""

import json
from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from demine import LEVELS, Layout
from demine.app.play import moves
from demine.app.records.record_json import decode_record
from demine.formats import mines_id
from demine.hosts.site.take_over import take_over
from demine.rules import BaseGame, Options
from demine.rules.deal import room_for_mines
from demine.rules.record import Move, Origin, apply
from tests.page.test_node import run_node
from tests.support.app_client import App
from tests.support.indexed_db import IndexedDb, Tab

VISITS = 300
VISITS_THROUGH_THE_APP = 25


def board_ids():
    rng, found = Random(20), []
    for width, height in [(9, 9), (30, 16), *((rng.randint(1, 9), rng.randint(2, 9)) for _ in range(60))]:
        cells = [(row, col) for row in range(height) for col in range(width)]
        start, *mines = rng.sample(cells, 1 + len(cells) // 8)
        layout = Layout(width, height, mines, rng.choice([start, None]))
        found.append(mines_id.write(layout, masked=rng.random() < 0.8))
    return found


@pytest.fixture(scope="module")
def visits():
    output = run_node("tests/page/support/starter-visits.js", str(VISITS), given=json.dumps(board_ids()))
    return list(map(json.loads, output.splitlines()))


def records_of(visit):
    return {game: decode_record(json.loads(text)["record"]) for game, text in visit["pending"].items()}


def changed_faces(update):
    runs = update["runs"]
    return {first + step: face for first, faces in runs for step, face in enumerate(faces)}


def test_every_face_of_thousands_of_games_is_the_same(visits):
    endings, faces_seen = Counter(), set()
    for visit in visits:
        updates = [reply for _, _, reply in visit["talk"] if reply["type"] == "update"]
        for record in records_of(visit).values():
            told = [update for update in updates if update["status"]["game"] == record.id]
            game, made_for_player = BaseGame(record.level, record.options), record.given_start
            for event in record.events:
                before = "".join(game.picture())
                apply(game, event)
                if not isinstance(event, Move):
                    continue
                if made_for_player:
                    made_for_player = False
                    continue
                after, update = "".join(game.picture()), told.pop(0)
                changed = {cell: face for cell, face in enumerate(after) if face != before[cell]}
                assert changed_faces(update) == changed, (record, event)
                status = update["status"]
                assert (status["state"], status["mines_left"]) == (game.state, game.mines_left)
                faces_seen.update(after)
                endings[game.state.value] += game.is_over
                endings["chords"] += event.action == "chord" and bool(changed)
            assert told == []
            if record.origin is Origin.PLAYED and (layout := record.layout):
                room = room_for_mines(game.grid, layout.mines, layout.start, record.options.first_click)
                assert layout.mine_mask & ~room == 0
    assert faces_seen == set(".F?*!X012345678")
    assert min(endings["won"], endings["lost"], endings["chords"]) > 300, endings
    assert endings["won"] + endings["lost"] > 2000


def test_every_answer_and_every_stored_record_is_what_python_alone_gives(visits, tmp_path, monkeypatch):
    for number, visit in enumerate(visits[:VISITS_THROUGH_THE_APP]):
        (folder := tmp_path / str(number)).mkdir()
        app, played = App(folder), records_of(visit)
        page = app.page()
        page.ask("set_options", options=visit["options"])
        for kind, fields, reply in visit["talk"]:
            dealt = played.get(fields["game"])
            monkeypatch.setattr(moves, "layout_for", lambda *_, dealt=dealt, **__: dealt.layout)
            answer = page.ask("claim" if kind == "hello" else kind, **fields)
            assert comparable(reply) == comparable(answer), f"{kind} {fields}\n{reply}\n{answer}"

        tab = Tab(IndexedDb())
        for game, text in [*visit["pending"].items()] * 2:
            tab.handle(lambda tab=tab, text=text: take_over(tab.store, text))
            taken, own = tab.run(lambda store, game=game: store.get(game)), app.record(game)
            assert taken == (own and replace(own, started_at=played[game].started_at))


def test_a_flagged_board_that_waits_for_its_deal_has_the_rules_that_python_would_give_it():
    switches = ["no_guess", "strict", "mercy", "easy_flags", "flags_win"]
    others = [{}, {"first_click": "safe", "difficulty": "hard", "bbbv_range": [10, 20]}]
    cases = [
        (level, dict(zip(switches, values, strict=True)) | other)
        for level in ("beginner", "easy", "evil")
        for values in product([False, True], repeat=len(switches))
        for other in others
    ]
    output = run_node("tests/page/support/starter-flags.js", given=json.dumps(cases))
    for (level, chosen), text in zip(cases, output.splitlines(), strict=True):
        record = decode_record(json.loads(text)["record"])
        assert (record.level, record.options) == (LEVELS[level], LEVELS[level].rules(Options(**chosen)))
        assert record.replay().picture()[0].startswith("F.")


def comparable(answer):
    faces = {"runs": changed_faces(answer)} if "runs" in answer else {}
    return answer | faces | {"n": None}
