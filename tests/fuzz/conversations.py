"""The protocol as a fuzzing target: a JSON list of messages, sent to a new app whose jobs run at once."""

import json
from base64 import b64encode
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from demine import DemineError
from demine.app.records.record_json import encode_record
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
    """Each message gets exactly one reply, and a refused one stores nothing. Returns the replies."""
    with TemporaryDirectory() as folder, closing((app := App(Path(folder))).store):
        store_games(app.store, ENDED)
        page, replies = app.page(GAME), []
        for number, message in enumerate(messages, start=1):
            if isinstance(message, dict):
                message = {"client": page.client, "n": number, "game": GAME, "time_ms": 5} | _finite(message)
            page.inbox.clear()
            before = _stored(app)
            page.send_text(json.dumps(message))
            (reply,) = [heard for heard in page.inbox if "n" in heard]
            assert reply["type"] != "error" or _stored(app) == before
            app.run_jobs()
            replies.append(reply)
        assert app.page(adopt=True).greeting["type"] == "game"
    return replies


def _finite(message):
    """Life runs for as long as it is told to, in a job that the page can end. Here nobody would."""
    order = message.get("order")
    return message | {"order": order | {"is_hurried": True}} if isinstance(order, dict) else message


def _stored(app):
    tables = ("summaries", "records", "journal", "settings", "clients")
    return [app.store.summaries.rows(f"SELECT * FROM {table}") for table in tables]


def _say(kind, **fields):
    return {"type": kind} | fields


def _life(do, **fields):
    return _say("life", ticket=1, order={"do": do} | fields)


def _chunk(task, data):
    return _say(
        "file_chunk", task=task, ticket=1, offset=0, is_last=True, name="", data=b64encode(data).decode()
    )


_VIEW = {"left": -9, "top": -9, "width": 20, "height": 20}
_OPENING = _say("move", intent="sweep", row=4, col=4, time_ms=0)
_EXPORT = {
    "format": "demine-history",
    "version": 1,
    "settings": {"options": {}, "prefs": {}},
    "games": [encode_record(played_game("4x4/2", 2))],
}
CONVERSATIONS = [
    [
        _say("hello", protocol=1, game=GAME, level="9x9/20", adopt=True),
        _say("options", options={"mercy": True, "question_marks": True, "difficulty": "any"}),
        _OPENING,
        _say("move", intent="flag", row=0, col=0, n=7),
        _say("pause", time_ms=9, n=8),
        _say("trace", pointer=[[1, "mv", 3, 4]], n=9),
        _say("claim", game=OTHER, level="easy", adopt=False),
        _say("cancel_deal"),
    ],
    [
        _OPENING,
        *(_say(kind, desk="a", turned=True) for kind in ("hint", "odds", "lesson", "position", "obvious")),
    ],
    [_say("new", game=OTHER, board="5x3:0,2,m685c"), _say("new", retry=True)],
    [_say("new", game=OTHER, daily="2030-01-01"), _say("daily_streak", today="2030-01-02")],
    [_say("new", game=OTHER, level="tutorial"), _say("new", fork=ENDED.id, event=2), _OPENING],
    [
        *(_say(kind, game=ENDED.id) for kind in ("replay", "review", "statistics", "board_id")),
        _say("verdict", game=ENDED.id, event=1),
        _say("save_game", game=ENDED.id, extension=".rawvf", ticket=1),
        _say("delete_game", game=ENDED.id),
    ],
    [
        _say("read_position", text="2x1/1\n1."),
        _say("study", text="4x2/1\n01..\n01..", row=0, col=3),
        _say("practice_topics"),
        _say("puzzle", topic="simple"),
        _say("puzzle", topic="mistakes"),
        _say("bot_step", level="5x5/4"),
        _say("bot_step"),
    ],
    [
        _say("history_games", page=0, sort="date", descending=True, size="5x5/4", rules="", result="lost"),
        _say("history_progress", size="5x5/4", rules="opening"),
        _say("history_levels"),
        _say("best_times"),
        _say("export", prefs={"look": "modern"}),
        _say("export", is_csv=True, date=0, after=GAME),
        _say("clear_history"),
    ],
    [_chunk("open", avf()), _chunk("import", json.dumps(_EXPORT).encode()), _say("end_errands")],
    [
        _life("classic", name="Glider", view=_VIEW | {"halvings": 1}),
        _life("paint", cells="0 5", alive=True),
        _life("rule", rule="B36/S23:T9,9", keep=True),
        _life("advance", steps=3),
        _life("rewind"),
        _say("life_end"),
    ],
    [
        _life("random", seed=1, **_VIEW),
        _life("upload", is_first=True, data=b64encode(b"3o!").decode()),
        _life("open", name="mine"),
        _life("save"),
        _life("restore", is_now=True),
        _life("minefield"),
    ],
]
SAMPLES = [json.dumps(messages).encode() for messages in CONVERSATIONS]
