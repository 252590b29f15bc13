"""The protocol as a fuzzing target: a JSON list of messages, sent to a new app whose jobs run at once."""

import json
import sqlite3
import zlib
from base64 import b64encode
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from demine import DemineError
from demine.app.protocol import PROTOCOL_VERSION
from demine.app.records.record_json import encode_record
from demine.formats import challenge
from demine.life import Pattern
from demine.life.packing import pack
from tests.support.app_client import App
from tests.support.histories import played_game, store_games
from tests.support.replay_files import avf

ENDED = played_game("5x5/4", 1, "lost")
GAME, OTHER = (f"00000000-0000-4000-8000-00000000000{digit}" for digit in "12")


def parse(data):
    try:
        messages = json.loads(data)
    except (ValueError, RecursionError):
        messages = None
    if not isinstance(messages, list):
        raise DemineError("This is no conversation.")
    return messages


def hold(messages):
    """Each message gets any progress and then one answer, and a refused one stores nothing. Gives those."""
    with TemporaryDirectory() as folder, closing((app := App(Path(folder))).store):
        store_games(app.store, ENDED)
        page, answers = app.page(GAME), []
        for number, message in enumerate(messages, start=1):
            if isinstance(message, dict):
                message = {"client": page.client, "n": number} | _finite(message)
            page.inbox.clear()
            before = _stored(app)
            first = page.send_text(json.dumps(message))
            assert first.get("cause") != "refused" or _stored(app) == before
            app.run_jobs()
            *progress, answer = page.heard_about(first["n"]) if "n" in first else page.inbox
            assert {each["type"] for each in progress} <= {"progress"} - {answer["type"]}
            answers.append(answer)
        assert app.page(adopt=True).greeting["type"] == "snapshot"
    return answers


def _finite(message):
    """Life runs for as long as it is told to, in a job that the page can end. Here nobody would."""
    match message:
        case {"order": {"do": "advance"} as order}:
            return message | {"order": order | {"is_hurried": True}}
    return message


def _stored(app):
    with closing(sqlite3.connect(app.store.path)) as database:
        return list(database.iterdump())


def _say(kind, **fields):
    return {"type": kind} | fields


def _play(kind, **fields):
    return _say(kind, **{"game": GAME, "time_ms": 5} | fields)


def _life(do, **fields):
    return _say("life.run", order={"do": do} | fields)


def _chunk(data):
    return {"chunk": {"offset": 0, "is_last": True, "data": b64encode(data).decode()}}


_AREA = {"left": -9, "top": -9, "width": 20, "height": 20}
_FRAME = {"left": 0, "top": 0, "right": 16, "bottom": 8, "width": 2, "height": 1}
_OPENING = _play("move", intent="sweep", row=4, col=4)
_EXPORT = json.dumps(
    {
        "format": "demine-history",
        "version": 1,
        "settings": {"options": {}, "prefs": {}},
        "games": [encode_record(played_game("4x4/2", 2))],
    }
).encode()
_CHALLENGE = challenge.write(ENDED, "Ada")
_EXERCISE = {"position": "5x2/2\n.....\n11111", "task": "safe"}
_HELP = ("get_hint", "get_odds", "get_lesson", "take_position", "play_obvious")
_REVIEWS = ("get_replay", "get_review", "get_figures", "get_board_id")
CONVERSATIONS = [
    [
        _say("hello", protocol=PROTOCOL_VERSION, game=GAME, level="9x9/20", adopt=True),
        _say("set_options", options={"mercy": True, "question_marks": True, "difficulty": "any"}),
        _OPENING,
        _play("move", intent="flag", row=0, col=0, n=7),
        _play("pause", n=8),
        _say("trace", game=GAME, pointer=[[1, "mv", 3, 4]], n=9),
        _say("resume_move", game=GAME, n=10),
        _say("claim", game=OTHER, level="easy", adopt=False),
        _say("cancel", request=3),
        _say("get_best_time"),
    ],
    [_OPENING, *(_play(f"coach.{kind}", turned=True) for kind in _HELP)],
    [_play("new", game=OTHER, board="5x3:0,2,m685c"), _play("new", retry=True)],
    [_play("new", game=OTHER, daily="2030-01-01"), _say("history.get_daily_streak", today="2030-01-02")],
    [
        _play("new", game=OTHER, daily="2030-01-01", today="2030-01-02"),
        _say("history.get_calendar", first="2030-01-01", last="2030-01-31", today="2030-01-02"),
    ],
    [_play("new", game=OTHER, level="tutorial"), _play("new", fork=ENDED.id, event=2), _OPENING],
    [
        _say("challenge.get_code", game=ENDED.id, player="Ada"),
        _say("challenge.get_qr_code", text="text"),
        _say("challenge.read", text=f"#challenge={_CHALLENGE}"),
        _play("new", game=OTHER, challenge=_CHALLENGE, fork=ENDED.id, keep=True),
        _say("challenge.get_ghost"),
        _say("challenge.compare", game=ENDED.id, code=_CHALLENGE),
        _say("challenge.keep_rival", code=_CHALLENGE),
        _say("coach.get_replay", game=challenge.read(_CHALLENGE).record.id),
        _play("new", retry=True),
    ],
    [
        _play("new", game=OTHER, daily="2030-01-01"),
        _play("move", game=OTHER, intent="flag", row=0, col=0),
        _play("new"),
        _say("challenge.get_daily_result", game=OTHER),
    ],
    [_OPENING, _play("new", game=OTHER, keep=True), _say("go_back", game=GAME)],
    [
        *(_say(f"coach.{kind}", game=ENDED.id) for kind in _REVIEWS),
        _say("coach.explain_move", game=ENDED.id, event=1),
        _say("coach.explain_move", game=ENDED.id, cell=[0, 1]),
        _say("spots.list_unreviewed"),
        _say("spots.keep_review", game=ENDED.id, in_background=True),
        _say("spots.get_weak_spots"),
        _say("spots.get_mistake"),
        _say("spots.answer_mistake", key=f"{0:015}/{ENDED.id}/2", is_right=True),
        _say("files.save", game=ENDED.id, extension=".rawvf"),
        _say("history.delete_game", game=ENDED.id),
    ],
    [
        _say("coach.read_position", text="2x1/1\n1."),
        _say("coach.study", text="4x2/1\n01..\n01..", cell=[0, 3]),
        _say("coach.step_bot", level="5x5/4"),
        _say("coach.step_bot", again=False),
    ],
    [
        _say("learn.get_course"),
        _say("learn.get_lesson", lesson="guessing"),
        _say("learn.count_exercise", today="2030-01-01"),
        _say("learn.finish_lesson", lesson="1-1", slips=1),
        _say("learn.get_exercise", lesson="1-1", number=1),
        _say("learn.judge", exercise=_EXERCISE, answers=[{"intent": "sweep", "cell": [0, 0]}]),
        _say("learn.get_reasons", exercise=_EXERCISE, answers=[], cell=[0, 2]),
    ],
    [
        *(_say(f"puzzles.{kind}", today="2030-01-01") for kind in ("set_puzzle", "get_stream")),
        _say("puzzles.play_rush", may_start=True),
        _say("puzzles.answer_puzzle", exercise=_EXERCISE, answers=[], today="2030-01-01"),
        _say("puzzles.give_up", exercise=_EXERCISE),
        *(_say(f"puzzles.{kind}") for kind in ("prepare_puzzle", "stop_rush", "get_rush")),
    ],
    [
        _say(
            "history.list_games", page=0, sort="date", descending=True, size="5x5/4", rules="", result="lost"
        ),
        _say("history.get_charts", size="5x5/4", rules="opening"),
        _say("history.get_standings"),
        _say("history.get_best_times"),
        _say("history.get_records", size="5x5/4", rules="opening", game=GAME),
        _say("history.get_result", game=GAME),
        _say("files.export", prefs={"look": "modern"}),
        _say("files.export", is_csv=True, after={"started_at": 0, "id": GAME}),
        _say("history.clear"),
        _say("history.erase_progress"),
    ],
    [
        _say("files.open", name="", is_one_of_many=False) | _chunk(avf()),
        _say("files.check_history") | _chunk(_EXPORT),
        _say("files.import_history") | _chunk(_EXPORT),
        _say("end_worker", name="files"),
    ],
    [
        _say("pictures.read", width=16, height=8, frame=_FRAME)
        | _chunk(zlib.compress(bytes(range(128)) * 3)),
        _say("pictures.check", rows=["01*", "3.F"], cut=["left"], counter=2),
    ],
    [
        _life("begin"),
        _life("classic", name="Glider") | {"view": _AREA | {"halvings": 1}},
        _life("paint", cells="0 5", alive=True),
        _life("rule", rule="B36/S23:T9,9") | {"keep": True},
        _life("advance", steps=3),
        _life("rewind"),
        _say("end_worker", name="life"),
    ],
    [
        _play("new", game=OTHER, board="2x1:1,0,u8"),
        _life("begin"),
        _life("random", seed=1, **_AREA),
        _life("open", name="mine") | _chunk(b"3o!"),
        _life("save"),
        _life("restore", is_now=True) | _chunk(pack(Pattern()).encode()),
        _life("minefield"),
    ],
]
SAMPLES = [json.dumps(messages).encode() for messages in CONVERSATIONS]
