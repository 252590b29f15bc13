"""A game that the bot plays for the player to watch. It is never stored."""

from demine.app.coach.exhibition import Exhibition
from demine.app.connection import Connection, Handler
from demine.app.protocol import Json, Message
from demine.rules import DemineError, parse_level

_MOST_CELLS = 900


def _step(connection: Connection, message: Message) -> Json:
    """Makes the move that was last announced, or with `level` starts afresh, and announces the next.

    With `again` it only repeats the announcement.
    """
    if message.has("level"):
        level = parse_level(message.text("level"))
        if level.width * level.height > _MOST_CELLS or level.no_guess:
            raise DemineError("The bot plays here only on ordinary boards of up to 30×30.")
        connection.exhibition = Exhibition(level, connection.hub.rng)
    elif connection.exhibition is None:
        return {"type": "done"}
    elif not message.boolean("again"):
        connection.exhibition.advance()
    return connection.exhibition.view(message.boolean("turned")) | {"type": "answer"}


QUERIES: dict[str, Handler] = {"bot_step": _step}
