"""A no-guess deal, or a plea for mercy, that takes too long to answer in line."""

from random import Random

from demine.app.jobs import Progress, Work
from demine.app.packing import Packed
from demine.app.protocol import Json
from demine.app.record_json import decode_event, encode_event
from demine.rules.record import Deal, Move
from demine.solver.dealing.dealer import layout_for


def new_work() -> Work:
    return _deal


def _deal(request: Json, progress: Progress) -> Json:
    game = Packed.from_json(request["record"]).unpack(with_pointer=False).replay()
    move = decode_event(request["move"])
    assert isinstance(move, Move)
    targets = game.targets(move.action, *move.cell)
    layout = layout_for(game, targets, Random(request["seed"]), progress=progress)
    return {"deal": None if layout is None else encode_event(Deal(move.time_ms, layout))}
