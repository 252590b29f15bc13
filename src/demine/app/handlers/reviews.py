"""Looking back at a game that has ended."""

from demine.app.coach.consult import consult
from demine.app.connection import Connection, Handler
from demine.app.packing import Packed
from demine.app.protocol import Json, Message
from demine.app.store import Store
from demine.app.store.summaries import Summary
from demine.rules import DemineError


def ended_game(store: Store, game_id: str) -> tuple[Summary, Packed]:
    """Refuses a game that is still being played, since its record holds the mines."""
    summary = store.summaries.get(game_id)
    if summary is not None and not summary.has_ended:
        raise DemineError("That game is not over yet.")
    packed = store.get_packed(game_id) if summary else None
    if summary is None or packed is None:
        raise DemineError("That game is not in the history.")
    return summary, packed


def _ask_about_game(connection: Connection, message: Message) -> Json:
    summary, packed = ended_game(connection.hub.store, message.uuid("game"))
    event = message.integer("event") if message.has("event") else None
    question = {"topic": message.text("type"), "record": packed.to_json(), "event": event}
    return consult(connection, message, question, is_short=packed.is_short(summary.events))


def _daily_streak(connection: Connection, message: Message) -> Json:
    return {"type": "answer", "streak": connection.hub.store.summaries.daily_streak(message.text("today"))}


QUERIES: dict[str, Handler] = {
    **dict.fromkeys(("replay", "review", "verdict", "statistics", "board_id"), _ask_about_game),
    "daily_streak": _daily_streak,
}
