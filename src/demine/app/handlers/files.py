"""Opening, saving and exporting.

Opening and saving are errands. A small one is answered in line with its `result`. Any other is answered
`working`, goes to a job, and ends in news of type `errand` that repeats the page's `ticket`. A page runs
one errand at a time. The readers and writers are imported when first needed, to keep the start quick.
"""

from enum import StrEnum
from functools import partial

from demine.app.connection import Connection, Handler
from demine.app.protocol import Json, Message
from demine.app.store import history
from demine.app.store.summaries import DATES
from demine.rules import DemineError

HISTORY_CHANGED = {"type": "history_changed"}

_JOB = "files"
_MOST_CHARACTERS_IN_LINE = 40_000


class Task(StrEnum):
    OPEN = "open"
    CHECK = "check"
    IMPORT = "import"


class Saved(StrEnum):
    REPLAY = ".rawvf"
    BOARD = ".mbf"
    POSITION = ".mine"


def take_chunk(connection: Connection, message: Message) -> Json:
    """A piece of a file. With `is_one_of_many`, even a small file goes to the job."""
    task, offset, data = message.choice("task", Task), message.integer("offset"), message.text("data")
    is_last = message.boolean("is_last")
    request = {"task": task, "offset": offset, "data": data, "is_last": is_last}
    request |= {"name": message.text("name"), "now_ms": connection.hub.now_ms()}
    is_small = task is Task.OPEN and offset == 0 and is_last and len(data) <= _MOST_CHARACTERS_IN_LINE
    return _run(connection, message, request, in_line=is_small and not message.boolean("is_one_of_many"))


def save_game(connection: Connection, message: Message) -> Json:
    extension, store = message.choice("extension", Saved), connection.hub.store
    game_id = message.uuid("game")
    packed, summary = store.get_packed(game_id), store.summaries.get(game_id)
    if packed is None or summary is None:
        raise DemineError("That game is not in the history.")
    if extension is not Saved.POSITION and not summary.has_ended:
        raise DemineError("Finish the game first: its replay and its board show where the mines are.")
    request = {"task": "save", "record": packed.to_json(), "extension": extension}
    return _run(connection, message, request, in_line=packed.is_short(summary.events))


def end_errands(connection: Connection, message: Message) -> Json:
    connection.end_job(_JOB)
    return {"type": "done"}


def export(connection: Connection, message: Message) -> Json:
    """The next part of the history, or of its CSV. The first also tells the `total` of games."""
    from demine.app.history.exporting import csv_part, history_part

    store = connection.hub.store
    after = (message.integer("date", DATES.start), message.uuid("after")) if message.has("after") else None
    prefs = message.mapping("prefs") if message.has("prefs") else None
    part = csv_part(store, after) if message.boolean("is_csv") else history_part(store, after, prefs)
    return {
        "type": "export",
        "text": part.text,
        "games": part.games,
        "skipped": part.skipped,
        "next": part.place and {"date": part.place[0], "after": part.place[1]},
        "total": None if after else history.count(store.summaries, history.Filter()),
    }


def _run(connection: Connection, message: Message, request: Json, *, in_line: bool) -> Json:
    if not in_line:
        listener = partial(_hear, message.integer("ticket"))
        connection.ask_job(_JOB, request, listener, stores=request["task"] != "save")
        return {"type": "working"}
    from demine.app.jobs.files import new_work

    return {"type": "errand", "result": _stored(connection, new_work()(request, lambda _: None))}


def _hear(ticket: int, connection: Connection, reply: Json) -> None:
    if "error" in reply:
        connection.end_job(_JOB)
        connection.send({"type": "errand", "ticket": ticket, "refusal": reply["error"]})
    elif isinstance(reply["result"], str):
        connection.send({"type": "errand", "ticket": ticket}, f'{{"result":{reply["result"]}}}')
    else:
        connection.send({"type": "errand", "ticket": ticket, "result": _stored(connection, reply["result"])})


def _stored(connection: Connection, result: Json) -> Json:
    """The result, with how many of its games were `added` in place of the games themselves."""
    from demine.app.history.importing import Arrival

    store, arrivals = connection.hub.store, [Arrival(*each) for each in result.pop("arrivals", ())]
    added = sum(arrival.store_in(store, connection.hub.turns) for arrival in arrivals)
    if "replay" in result and (stored := arrivals[0].find_in(store, connection.hub.turns)):
        result["replay"] = stored.id
    if added:
        connection.hub.broadcast(HISTORY_CHANGED)
    return result | {"added": added}


COMMANDS: dict[str, Handler] = {"file_chunk": take_chunk}
QUERIES: dict[str, Handler] = {"save_game": save_game, "end_errands": end_errands, "export": export}
