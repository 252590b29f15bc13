"""Help with the game being played. Help of any kind marks the game as assisted."""

from demine.app import views
from demine.app.coach.consult import consult
from demine.app.connection import Connection, Handler
from demine.app.handlers.moves import DEAL_JOB, addressed_game
from demine.app.live_game import LiveGame
from demine.app.protocol import Json, Message
from demine.coach import obvious_moves
from demine.rules import Action, Cell, Mask, State
from demine.rules.record import Move

_MOST_MOVES_AT_ONCE = 100


def _helped_game(connection: Connection, message: Message) -> LiveGame | None:
    """The game in play, with the help noted in its record."""
    reported_ms, kind = message.integer("time_ms"), message.text("type")
    live = addressed_game(connection, message)
    if live is None or live.game.state is not State.PLAYING:
        return None
    live.note_help(connection.hub.store, kind, reported_ms)
    return live


def _ask_about_game(connection: Connection, message: Message) -> Json:
    live = _helped_game(connection, message)
    if live is None:
        return {"type": "done"}
    moves = live.record.moves
    question = {
        "topic": message.text("type"),
        "position": str(live.game.position),
        "near": moves[-1].cell,
        "has_flagged": bool(live.game.flag_mask),
        "has_chorded": any(move.action is Action.CHORD for move in moves),
    }
    return consult(connection, message, question)


def _take_position(connection: Connection, message: Message) -> Json:
    """What the board shows, for the analysis board."""
    live = _helped_game(connection, message) or connection.live
    if live is None or live.record.id != message.uuid("game"):
        return {"type": "done"}
    return views.position(live.game.position) | {"type": "answer"}


def _play_obvious(connection: Connection, message: Message) -> Json:
    """One round of the moves that single numbers prove. The page asks again while there are `more`."""
    live = _helped_game(connection, message)
    if live is None or DEAL_JOB in connection.jobs:
        return {"type": "done"}
    time_ms = live.game_time(message.integer("time_ms"))
    changed = 0
    for action, cell in obvious_moves(live.game.position)[:_MOST_MOVES_AT_ONCE]:
        changed |= _make(live, action, cell, time_ms)
    live.save(connection.hub.store)
    return views.update(live, connection.hub.store, changed) | {
        "more": bool(changed) and not live.game.is_over
    }


def _make(live: LiveGame, action: Action, cell: Cell, time_ms: int) -> Mask:
    game = live.game
    if game.is_over or (action is not Action.FLAG and not game.targets(action, *cell)):
        return 0
    # A question mark has to be cleared before a flag can land.
    if action is Action.FLAG and cell in game.grid.cells(game.question_mask):
        live.add(Move(time_ms, action, cell))
    return live.add(Move(time_ms, action, cell))


COMMANDS: dict[str, Handler] = {
    "hint": _ask_about_game,
    "odds": _ask_about_game,
    "lesson": _ask_about_game,
    "position": _take_position,
    "obvious": _play_obvious,
}
