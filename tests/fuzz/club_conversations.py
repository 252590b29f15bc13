"""A club's requests as a fuzzing target. The host of a room sends them, and each takes two seconds."""

import json
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from demine.storage.club.database import open_database
from tests.support.club_app import ClubApp, dump

CODE, HELD = "12345678", "00000000-0000-4000-8000-000000000001"
"""These stand for the room's code, and for the game that the page holds."""


def hold(messages):
    """Each message gets any progress and then one answer, and a refused one stores nothing. Gives those."""
    with TemporaryDirectory() as folder, closing(open_database(Path(folder))) as database:
        club, answers = ClubApp(database), []
        code, page, _, _ = club.room("Ada", "Bo", "Cy")
        for number, message in enumerate(messages, start=2):
            if isinstance(message, dict):
                message = {"client": page.client, "n": number} | message
            text = json.dumps(message).replace(CODE, code).replace(HELD, page.game)
            club.now += 2_000
            page.inbox.clear()
            before = _stored(database)
            first = page.send_text(text)
            assert first.get("cause") != "refused" or _stored(database) == before
            page.app.run_jobs()
            *progress, answer = page.heard_about(first["n"]) if "n" in first else page.inbox
            assert {each["type"] for each in progress} <= {"progress"} - {answer["type"]}
            page.game = answer["status"]["game"] if answer["type"] == "snapshot" else page.game
            answers.append(answer)
        assert page.app.page(adopt=True).greeting["type"] == "snapshot"
    return answers


def _stored(database):
    """But for the count of wrong codes, which a refusal does add to."""
    return {table: rows for table, rows in dump(database).items() if table not in ("settings", "clients")}


def _say(kind, **fields):
    return {"type": kind} | fields


def _room(kind, **fields):
    return _say(f"rooms.{kind}", code=CODE, **fields)


_DAILY, _WON = (f"00000000-0000-4000-8000-00000000000{digit}" for digit in "23")
_CHANGES = {
    "level": "6x6/6",
    "difficulty": "any",
    "on_mine": "penalty",
    "time_limit_s": 60,
    "is_listed": True,
}
CONVERSATIONS = [
    [
        _say("rooms.list_rooms"),
        _room("change_room", changes=_CHANGES | {"bots": ["slow"]}),
        _room("start_round"),
        _room("get_room_link", origin="https://club.example"),
        _room("get_room"),
        _room("enter_race"),
        _room("return_to_race"),
        _say("move", game=HELD, intent="sweep", row=0, col=0, time_ms=5),
        _room("give_up_race"),
        _room("end_round"),
        _room("get_table"),
        _room("export_table"),
        _room("reset_table"),
    ],
    [
        _room("set_racing", wants_to_race=False),
        _room("remove_member", member=2),
        _room("hand_over", member=3),
        _room("leave_room"),
        _room("join_room", wants_to_race=True),
        _say("rooms.open_room", changes=_CHANGES),
        _say("rooms.get_latest_room"),
        _say("rooms.stop_following"),
    ],
    [
        _say("ranks.get_table", level="expert", rules="opening", period="week", page=0),
        _say("ranks.get_table", level="daily", day="2030-01-01"),
        _say("ranks.get_profile", name="Bo"),
        _say("new", game=_DAILY, time_ms=0, daily="2030-01-01", today="2030-01-01"),
        _say("move", game=_DAILY, intent="open", row=0, col=0, time_ms=0),
        _say("ranks.get_tries"),
        _say("new", game=_WON, time_ms=0, board="2x1:1,0,u8"),
        _say("ranks.get_verdict", game=_WON),
    ],
]
SAMPLES = [json.dumps(messages).encode() for messages in CONVERSATIONS]
