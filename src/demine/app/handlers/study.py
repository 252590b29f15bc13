"""Positions apart from any game: the analysis board, and practice."""

from random import Random

from demine.app import views
from demine.app.coach.consult import consult
from demine.app.connection import Connection, Handler
from demine.app.protocol import Json, Message
from demine.app.record_json import encode_without_pointer
from demine.app.store import readable_record
from demine.coach.practice import TOPICS
from demine.rules import Position, State, bits

_MISTAKES = "mistakes"
_RECENT_GAMES = 30
_GAMES_SEARCHED = 8


def _read_position(connection: Connection, message: Message) -> Json:
    return views.position(Position.parse(message.text("text"))) | {"type": "answer"}


def _study(connection: Connection, message: Message) -> Json:
    cell = (message.integer("row"), message.integer("col")) if message.has("row") else None
    text, live = message.text("text"), connection.live
    if live and live.game.state is State.PLAYING and _is_earlier(Position.parse(text), live.game.position):
        live.note_help(connection.hub.store, "position", 0)
    return consult(connection, message, {"topic": "study", "position": text, "cell": cell})


def _is_earlier(position: Position, now: Position) -> bool:
    """Whether it is this position, or one that led to it. To study that, however it got here, is help."""
    if (position.grid, position.mines) != (now.grid, now.mines) or position.open_mask & ~now.open_mask:
        return False
    opened = bits.indices(position.open_mask)
    return bool(opened) and all(position.numbers[index] == now.numbers[index] for index in opened)


def _topics(connection: Connection, message: Message) -> Json:
    return {"type": "answer", "topics": list((TOPICS | {_MISTAKES: "My own mistakes"}).items())}


def _puzzle(connection: Connection, message: Message) -> Json:
    hub, kind = connection.hub, message.text("topic")
    question: Json = {"topic": "puzzle", "kind": kind, "seed": hub.rng.getrandbits(64)}
    if kind == _MISTAKES:
        recent = hub.store.summaries.recently_played(_RECENT_GAMES)
        # Chosen by the message's number, since a host may run a message again once it has fetched the games.
        chosen = Random(message.integer("n")).sample(recent, min(len(recent), _GAMES_SEARCHED))
        records = filter(None, (readable_record(hub.store, game_id) for game_id in chosen))
        question |= {"topic": "mistake", "records": [encode_without_pointer(record) for record in records]}
    return consult(connection, message, question)


COMMANDS: dict[str, Handler] = {"study": _study}
QUERIES: dict[str, Handler] = {
    "read_position": _read_position,
    "practice_topics": _topics,
    "puzzle": _puzzle,
}
