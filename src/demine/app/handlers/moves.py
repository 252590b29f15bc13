"""Playing the held game: moves, the deals that they call for, and pauses."""

from enum import StrEnum
from functools import partial
from random import Random

from demine.app import views
from demine.app.connection import Connection, Handler
from demine.app.live_game import LiveGame
from demine.app.protocol import MAX_INTEGER, Json, Message
from demine.app.record_json import decode_event, encode_event
from demine.app.stored_options import stored_options
from demine.rules import Action, DemineError, Mask
from demine.rules.record import POINTER_KINDS, Deal, Move, PointerEvent
from demine.solver import NoBoardFound, TooHard
from demine.solver.dealing.dealer import layout_for

DEAL_JOB = "deal"


class Intent(StrEnum):
    OPEN = "open"
    FLAG = "flag"
    CHORD = "chord"
    SWEEP = "sweep"
    """Open a covered cell, or chord an open one. A quick player is ahead of what the page shows."""


def move(connection: Connection, message: Message) -> Json:
    intent, reported_ms = message.choice("intent", Intent), message.integer("time_ms")
    cell = message.integer("row"), message.integer("col")
    live = addressed_game(connection, message)
    if live is None:
        return {"type": "done"}
    if DEAL_JOB in connection.jobs:
        # The page sends it again after the deal.
        return {"type": "busy"}
    is_open = live.game.open_mask >> live.game.grid.index(*cell) & 1
    # Another tab may have changed the options.
    if live.follow(stored_options(connection.hub.store)):
        connection.send(views.snapshot(live, connection.hub.store))
    action = Action(intent) if intent is not Intent.SWEEP else Action.CHORD if is_open else Action.OPEN
    changed = attempt(connection, live, Move(live.game_time(reported_ms), action, cell))
    live.save(connection.hub.store)
    return views.update(live, connection.hub.store, changed) | dealing_status(connection)


def pause(connection: Connection, message: Message) -> Json:
    """Notes a pause and the time that it froze. Covering the board and resuming are the page's business."""
    reported_ms = message.integer("time_ms")
    if live := addressed_game(connection, message):
        live.pause(connection.hub.store, reported_ms)
    return {"type": "done"}


def trace(connection: Connection, message: Message) -> Json:
    """The next stretch of the pointer's path, as [time_ms, kind, x, y] for each event."""
    game_id, live = message.uuid("game"), connection.live
    pointer = [_pointer_event(fields) for fields in message.sequence("pointer")]
    if live is not None and live.record.id == game_id:
        live.trace(connection.hub.store, pointer)
    return {"type": "done"}


def _pointer_event(fields: object) -> PointerEvent:
    match fields:
        case [int(time_ms), str(kind), int(x), int(y)] if (
            kind in POINTER_KINDS and 0 <= time_ms <= MAX_INTEGER and max(abs(x), abs(y)) < 2**15
        ):
            return PointerEvent(time_ms, kind, x, y)
    raise DemineError("The message's pointer must hold [time, kind, x, y] for each event.")


def cancel_deal(connection: Connection, message: Message) -> Json:
    live = connection.live
    # Mercy is only asked about a mine, so to cancel it would be to take back a losing move.
    if live is None or live.game.layout is not None:
        return {"type": "done"}
    connection.end_job(DEAL_JOB)
    return views.update(live, connection.hub.store, 0)


def attempt(connection: Connection, live: LiveGame, wanted: Move) -> Mask:
    """Makes the move. If that needs more dealing than fits in line, a job deals and the move waits."""
    hub = connection.hub
    targets = live.game.targets(wanted.action, *wanted.cell)
    if live.game.needs_luck(targets):
        # A job goes on with the same seed, or boards that are quick to check would be favoured.
        seed = hub.rng.getrandbits(128)
        try:
            layout = layout_for(live.game, targets, Random(seed), quick=True)
        except TooHard:
            waiting = {"move": encode_event(wanted), "seed": seed}
            if live.game.layout is not None:
                # Mercy is only asked about a mine, so a reload must not make this move go away.
                hub.store.put_setting(_waiting_name(live), waiting)
            _ask_dealer(connection, live, waiting)
            return 0
        except NoBoardFound as error:
            connection.send(_no_board(live, wanted, str(error)))
            return 0
        if layout is not None:
            live.add(Deal(wanted.time_ms, layout))
    return live.play(wanted, hub.now_ms())


def resume_waiting_move(connection: Connection, live: LiveGame) -> None:
    if live.game.options.mercy and (waiting := connection.hub.store.setting(_waiting_name(live))):
        _ask_dealer(connection, live, waiting)


def _waiting_name(live: LiveGame) -> str:
    return f"waiting move {live.record.id}"


def _ask_dealer(connection: Connection, live: LiveGame, waiting: Json) -> None:
    move = decode_event(waiting["move"])
    assert isinstance(move, Move)
    request = waiting | {"record": live.packed().to_json()}
    connection.ask_job(DEAL_JOB, request, partial(_hear_dealer, move))


def hold(connection: Connection, live: LiveGame | None) -> None:
    connection.end_job(DEAL_JOB)
    connection.live = live


def displace(connection: Connection) -> None:
    """Tells a page that its game has gone on elsewhere."""
    hold(connection, None)
    connection.send({"type": "taken"})


def dealing_status(connection: Connection) -> Json:
    return {"dealing": 0} if DEAL_JOB in connection.jobs else {}


def _hear_dealer(waiting: Move, connection: Connection, reply: Json) -> None:
    live, hub = connection.live, connection.hub
    assert live is not None, "letting go of a game ends its deal"
    if "progress" in reply:
        connection.send({"type": "dealing", "game": live.record.id, "dealing": reply["progress"]})
        return
    if not live.is_current(hub.store, hub.turns):
        displace(connection)
        return
    connection.end_job(DEAL_JOB)
    if "error" in reply and live.game.layout is None:
        connection.send(_no_board(live, waiting, reply["error"]))
        return
    if live.game.layout is not None:
        hub.store.put_setting(_waiting_name(live), {})
    # The page may have paused while the job ran.
    time_ms = live.game_time(waiting.time_ms)
    if dealt := reply.get("result", {}).get("deal"):
        live.add(decode_event([time_ms, *dealt[1:]]))
    changed = live.play(Move(time_ms, waiting.action, waiting.cell), hub.now_ms())
    live.save(hub.store)
    note = {"note": "This position was too tangled to work out mercy."} if "error" in reply else {}
    connection.send(views.update(live, hub.store, changed) | note)


def _no_board(live: LiveGame, wanted: Move, text: str) -> Json:
    return {"type": "no_board", "game": live.record.id, "text": text, "cell": wanted.cell}


def addressed_game(connection: Connection, message: Message) -> LiveGame | None:
    """The held game, if the message is meant for it and it can still take a move."""
    game_id, live = message.uuid("game"), connection.live
    return live if live and live.record.id == game_id and not live.game.is_over else None


COMMANDS: dict[str, Handler] = {"move": move, "pause": pause, "trace": trace}
QUERIES: dict[str, Handler] = {"cancel_deal": cancel_deal}
