"""Positions apart from any game: the analysis board, and practice."""

from contextlib import suppress

from demine.app.coach.consult import consult
from demine.app.connection import Connection, Handler
from demine.app.live_game import LiveGame
from demine.app.protocol import Json, Message
from demine.coach.mistakes import RECENT_GAMES
from demine.coach.practice import TOPICS
from demine.rules import DemineError, Position, State, bits

_MISTAKES = "mistakes"
_MOST_CHARACTERS_IN_LINE = 100_000


def _read_position(connection: Connection, message: Message) -> Json:
    text = message.text("text")
    question = {"topic": "read_position", "text": text}
    return consult(connection, message, question, is_short=len(text) <= _MOST_CHARACTERS_IN_LINE)


def _study(connection: Connection, message: Message) -> Json:
    cell = (message.integer("row"), message.integer("col")) if message.has("row") else None
    text = message.text("text")
    helped = _games_showing(connection, Position.parse(text))
    for live in helped:
        live.note_help(connection.hub.store, "position", 0)
    question = {"topic": "study", "position": text, "cell": cell, "is_help": bool(helped)}
    return consult(connection, message, question)


def _games_showing(connection: Connection, position: Position) -> list[LiveGame]:
    """The games in play that this position comes from, whichever page holds them, if any does."""
    store, own = connection.hub.store, connection.live
    games = [own] if own else []
    for summary in store.summaries.unfinished():
        is_own = own and own.record.id == summary.id
        if not is_own and summary.size == f"{position.width}x{position.height}/{position.mines}":
            # A game that cannot be read cannot be played on either.
            with suppress(DemineError):
                games += filter(None, [LiveGame.load(store, connection.hub.turns, summary.id)])
    return [it for it in games if it.game.state is State.PLAYING and _is_earlier(position, it.game.position)]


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
        records = []
        for game_id in hub.store.summaries.recently_played(RECENT_GAMES):
            with suppress(DemineError):
                records += [packed.to_json() for packed in [hub.store.get_packed(game_id)] if packed]
        question |= {"topic": "mistake", "records": records}
    return consult(connection, message, question)


COMMANDS: dict[str, Handler] = {"study": _study}
QUERIES: dict[str, Handler] = {
    "read_position": _read_position,
    "practice_topics": _topics,
    "puzzle": _puzzle,
}
