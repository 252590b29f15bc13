"""A move that waits for mercy or strict mode to be worked out. The wait itself hints that the move may lose,
so it is stored: neither a reload nor a cancelled job may make it go away."""

from demine.app.play.live_game import LiveGame
from demine.app.ports import Store
from demine.app.records.record_json import decode_event, encode_event
from demine.rules.record import Move


def store_waiting_move(store: Store, live: LiveGame, move: Move, seed: int) -> None:
    store.put_setting(_name(live), {"move": encode_event(move), "seed": seed})


def waiting_move(store: Store, live: LiveGame) -> tuple[Move, int] | None:
    """With the seed of its deal."""
    options = live.game.options
    # One that was left by a deleted game with the same id must not lend its seed to a first deal.
    can_wait = (options.mercy or options.strict) and live.game.layout is not None
    if not (can_wait and (waiting := store.setting(_name(live)))):
        return None
    move = decode_event(waiting["move"])
    assert isinstance(move, Move)
    return move, waiting["seed"]


def forget_waiting_move(store: Store, live: LiveGame) -> None:
    if waiting_move(store, live):
        store.put_setting(_name(live), {})


def _name(live: LiveGame) -> str:
    return f"waiting move {live.record.id}"
