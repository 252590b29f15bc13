import csv
import io
import json
import zlib
from base64 import b64decode, b64encode
from contextlib import closing
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from demine import DemineError
from demine.app.files.importing import MOST_PATH_POINTS
from demine.app.records.pointer_text import decode_pointer, encode_pointer
from demine.app.records.record_json import encode_record
from demine.formats.load import load
from demine.rules.record import POINTER_KINDS, Help, Origin, PointerEvent
from tests.support.app_client import App
from tests.support.histories import played_game, store_games, with_path
from tests.support.mutation import mutants
from tests.support.replay_files import EVENTS, avf, board, rawvf, rmv


def chunks(data, size=2**19):
    for at in range(0, len(data) or 1, size):
        yield {
            "offset": at,
            "data": b64encode(data[at : at + size]).decode(),
            "is_last": at + size >= len(data),
        }


def send(page, task, data, size=2**19):
    """The last chunk's reply, with the games `added` by all of them, or the refusal."""
    added, fields = 0, {"name": "file"} if task == "open" else {}
    for chunk in chunks(data, size):
        answer = page.answer(f"files.{task}", chunk=chunk, **fields)
        if answer["type"] == "failure":
            return answer["text"]
        added += answer.get("added", answer.get("is_new", 0))
    return answer | {"added": added}


def export_parts(page, **wish):
    parts = [page.ask("files.export", prefs={"look": "modern"}, **wish)]
    while parts[-1]["next"]:
        parts.append(page.ask("files.export", after=parts[-1]["next"], **wish))
    return parts


def exported(page, **wish):
    return "".join(part["text"] for part in export_parts(page, **wish))


@pytest.fixture
def elsewhere(tmp_path):
    app = App(tmp_path / "elsewhere")
    with closing(app.store):
        yield app.page()


@pytest.fixture
def games(app, page):
    own = [
        with_path(played_game(seed=seed, result=result))
        for seed, result in enumerate(["won", "lost", "abandoned"] * 4)
    ]
    own[0].events.insert(1, Help(0, "hint"))
    own[1] = replace(
        own[1], origin=Origin.SHARED, daily="2027-01-01", given_start=True, forked_from=own[0].id
    )
    own = [replace(game, started_at=1_700_000_000_000) for game in own]
    store_games(app.store, *own)
    page.ask("set_options", options={"mercy": True})
    return [*own, app.record(send(page, "open", avf(name="王 <b>".encode()))["game"])]


def test_a_replay_is_stored_once_in_whatever_form_and_is_never_a_best_time(app, page):
    results = [send(page, "open", data, size) for data, size in ((avf(), 999), (rmv(2), 50), (rawvf(), 999))]
    assert [result["added"] for result in results] == [1, 0, 0]
    assert app.record(results[2]["game"]) == load(avf())
    assert page.ask("history.get_best_times")["rankings"] == []


def test_boards_and_positions_are_handed_back_and_not_stored(page):
    assert send(page, "open", board())["board"].startswith("5x3:m")
    assert send(page, "open", b"2x1x1\n1H")["position"] == "2x1/1\n1."
    assert "cut short" in send(page, "open", avf()[:150])
    assert json.loads(exported(page))["games"] == []


def test_a_big_replay_waits_for_a_job_and_its_path_is_thinned(app, page):
    data = rawvf(events=[*EVENTS[:2], *[(0, "mv", 1, 1)] * (MOST_PATH_POINTS + 2), *EVENTS[2:]])
    (chunk,) = chunks(data, len(data))
    assert page.ask("files.open", chunk=chunk, name="")["type"] == "progress"
    assert page.move("open", 4, 4)["type"] == "update"
    app.run_jobs()
    record = app.record(page.heard("replay_opened")[0]["game"])
    assert (len(record.pointer) < MOST_PATH_POINTS, record.moves) == (True, load(data).moves)
    page.ask("end_worker", name="files")
    assert app.workers == {}


def test_the_layout_of_an_unfinished_game_never_leaves(page):
    page.load("..*.*.")
    page.move("open", 0, 0)
    for extension in (".rawvf", ".mbf"):
        assert "Finish the game" in page.ask("files.save", game=page.game, extension=extension)["text"]
    saved = page.ask("files.save", game=page.game, extension=".mine")["data"]
    assert b64decode(saved) == b"6x1x2\n01HHHH\n"
    assert page.game not in exported(page)


@pytest.mark.parametrize(
    "resave",
    [
        str.encode,
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: json.dumps(json.loads(text), indent=2, sort_keys=True, ensure_ascii=False).encode(),
        lambda text: json.dumps(dict(reversed(json.loads(text).items()))).encode(),
    ],
    ids=["clean", "windows", "utf-16", "reformatted", "games first"],
)
def test_moving_house_gives_an_identical_history_and_twice_adds_nothing(app, page, games, elsewhere, resave):
    data = resave(exported(page))
    checked = send(elsewhere, "check_history", data, 1001)
    assert (checked["games"], checked["added"]) == (13, 0)
    assert (checked["options"]["mercy"], checked["prefs"]) == (True, {"look": "modern"})
    assert [send(elsewhere, "import_history", data, 333)["added"] for _ in range(2)] == [13, 0]
    for game in games:
        assert (elsewhere.app.record(game.id), elsewhere.app.summary(game.id)) == (game, app.summary(game.id))
    assert (
        elsewhere.ask("history.get_best_times")["rankings"]
        == page.ask("history.get_best_times")["rankings"]
        != []
    )


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: text[: text.rindex("\n]")], "cut short: it ends after 13 games"),
        (lambda text: text.replace('"version":2', '"version":3', 1), "newer Demine"),
        (lambda text: text.replace('"events":', '"events"', 1), "game 1 is not valid JSON"),
        (lambda text: text.replace('"id":"', '"id":"x', 1), "Game 1 of this history is damaged"),
        (lambda text: text.replace('"beginner"', '"expert"', 1), "Its level"),
        (lambda text: text.replace(',[10000,"abandon"]', "", 1), "It has not ended"),
        (lambda text: text.replace('[10000,"abandon"]', '[5,"abandon"]', 1), "Its clock"),
        (lambda text: text.replace('"mercy":true', '"mercy":3', 1), "mercy must be true or false"),
    ],
)
def test_a_spoilt_history_is_refused_with_its_cause(page, games, elsewhere, spoil, cause):
    assert cause in send(elsewhere, "check_history", spoil(exported(page)).encode(), 5000)


def test_a_damaged_history_is_imported_or_refused(app, page, elsewhere):
    store_games(app.store, with_path(played_game("5x5/3", time_ms=200)))
    outcomes = {
        type(send(elsewhere, "import_history", mutant)) for mutant in mutants(exported(page).encode(), 600)
    }
    assert outcomes == {dict, str}
    assert json.loads(exported(elsewhere))["games"]


@pytest.mark.parametrize("value", [None, True, -1, 2**70, 1.5, "", "\ud800", [], [[]], {}])
def test_no_value_in_a_game_breaks_the_history(page, elsewhere, value):
    envelope = json.loads(exported(page))
    document = encode_record(played_game())
    spoilt = [document | {key: value} for key in document] + [value]
    spoilt += [
        document | {part: document[part] | {key: value}}
        for part in ("level", "options")
        for key in document[part]
    ]
    for game in spoilt:
        send(elsewhere, "import_history", json.dumps(envelope | {"games": [game]}).encode())
        assert elsewhere.ask("history.get_charts")["type"] == "charts"
        assert exported(elsewhere, is_csv=True).encode()
        elsewhere.ask("history.clear")


@pytest.mark.parametrize(
    ("name", "cell"),
    [("=1+1", "'=1+1"), ("\t@SUM(A1)", "'@SUM(A1)"), ("a;-2", "a;'-2"), ('O"Neil, +', 'O"Neil, +')],
)
def test_a_name_in_the_csv_is_text(page, name, cell):
    send(page, "open", avf(name=name.encode()))
    (row,) = csv.DictReader(io.StringIO(exported(page, is_csv=True).removeprefix("\ufeff")))
    assert (
        row.items()
        >= {"player": cell, "seconds": "70.250", "bbbv": "3", "left": "3", "ranked": "False"}.items()
    )


NUMBERS = st.integers(-(2**48), 2**48)


@given(st.lists(st.builds(PointerEvent, NUMBERS, st.sampled_from(POINTER_KINDS), NUMBERS, NUMBERS)))
def test_a_pointer_stream_survives_packing(events):
    assert decode_pointer(encode_pointer(events)) == events


@pytest.mark.parametrize("packed", [b"\0\0\0", b"\x7e\0\0\0", b"\xff" * 99, bytes(40_000_000)], ids=len)
def test_a_damaged_pointer_stream_is_refused(packed):
    with pytest.raises(DemineError, match="pointer path"):
        decode_pointer(b64encode(zlib.compress(packed, 1)).decode())
