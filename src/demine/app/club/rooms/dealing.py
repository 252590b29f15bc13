"""The job that deals a round's board and has the bots play it."""

from random import Random
from typing import NamedTuple

from demine.app.club.rooms import bots
from demine.app.club.rooms.race import Course
from demine.app.club.rooms.rules import Rules
from demine.app.jobs import Worker
from demine.app.protocol.rooms import BotSpeed
from demine.app.records.packing import Packed
from demine.rules import Action, DemineError, Layout
from demine.rules.deal import head_start_cell
from demine.rules.record import Deal, Move, Origin, Record
from demine.solver.dealing.dealer import first_layout

_TRIES = 40
_LEAST_SHARE_COVERED = 0.3
"""Of the safe cells. A board that the start all but clears is no race."""


class BotGame(NamedTuple):
    speed: BotSpeed
    course: Course
    document: bytes


class Dealt(NamedTuple):
    layout: Layout
    to_open: int
    bot_games: list[BotGame]


def opening_record(game_id: str, rules: Rules, layout: Layout, starts_at: int) -> Record:
    """How every racer's game begins. As on any shared board, its time is no best time."""
    assert layout.start
    record = Record(game_id, rules.level, rules.options, starts_at, Origin.SHARED)
    record.events += [Deal(0, layout), Move(0, Action.OPEN, layout.start)]
    return record


def deal(rules: Rules, seed: int, worker: Worker) -> Dealt:
    level, rng = rules.level, Random(seed)
    safe = level.width * level.height - level.mines
    for _ in range(_TRIES):
        layout = first_layout(level, rules.options, head_start_cell(level), rng, progress=worker.progress)
        to_open = safe - opening_record("", rules, layout, 0).replay().open_mask.bit_count()
        if to_open >= _LEAST_SHARE_COVERED * safe:
            return Dealt(layout, to_open, [_bot_game(rules, layout, speed, rng) for speed in rules.bots])
    raise DemineError("Boards like this almost clear themselves. Try more mines.")


def _bot_game(rules: Rules, layout: Layout, speed: BotSpeed, rng: Random) -> BotGame:
    record = opening_record("", rules, layout, 0)
    course = bots.play(record, speed, rng)
    return BotGame(speed, course, Packed.of(record).document)
