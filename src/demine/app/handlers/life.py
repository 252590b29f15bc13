"""The Life window's messages. Its orders pass through to a job, whose answers come back as news."""

from demine.app.connection import Connection, Handler
from demine.app.protocol import Json, Message

_JOB = "life"
_UNFINISHED = "Finish the Minesweeper game first: its mines are a secret until then."


def _order(connection: Connection, message: Message) -> Json:
    ticket, order = message.integer("ticket"), message.mapping("order")
    if order.get("do") == "minefield":
        game = connection.live.game if connection.live else None
        if game is None or game.layout is None or not game.is_over:
            return {"type": "life", "ticket": ticket, "refusal": _UNFINISHED}
        order = order | {"cells": "\n".join(f"{col} {row}" for row, col in game.layout.mine_cells)}
    connection.ask_job(_JOB, order | {"ticket": ticket}, _hear, stores=False)
    return {"type": "done"}


def _hear(connection: Connection, reply: Json) -> None:
    if "result" in reply:
        connection.send({"type": "life"}, reply["result"])
    elif "error" in reply:
        connection.end_job(_JOB)
        connection.send({"type": "life_stopped", "text": reply["error"]})


def _end(connection: Connection, message: Message) -> Json:
    connection.end_job(_JOB)
    return {"type": "done"}


QUERIES: dict[str, Handler] = {"life": _order, "life_end": _end}
