"""What is worth keeping of a game's review: where the player missed an idea, or was slow to see it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal, TypeAlias

from demine.coach.lessons.ideas import lesson_of_proof
from demine.coach.mistakes import cut, mistake_in, to_solve
from demine.coach.review import ReviewedMove, review
from demine.coach.verdicts import Verdict
from demine.rules import BaseGame, Cell, Mask, Position
from demine.rules.record import Help, Move, Record, apply
from demine.rules.window import Window
from demine.solver.errors import TooHard
from demine.solver.proving.explanation import prove

_MOST_FAULTS = 12
_MOST_CUTS = 2
_MOST_WAITS = 4
_LONG_WAIT_MS = range(4_000, 120_000)
"""After a longer one the player was probably away."""
_TIMES_THE_USUAL_WAIT = 3
_POOR_GUESS = 0.1
"""How much riskier than the best a guess must be."""
_MOST_CELLS_UNCUT = 480
_PLAIN_LESSONS = ("mines", "one-number")
_GLIMPSE_MARGIN = 2

MomentKind: TypeAlias = Literal["mine", "needless_guess", "poor_guess", "slow"]
_Scene: TypeAlias = tuple[Position, Mask]
"""The position before a move, and the cells that the move opened."""


@dataclass(frozen=True, slots=True)
class Glimpse:
    """The few cells around a move, to look at."""

    rows: str
    """With a space between them."""
    move: Cell
    was_made: bool = True
    """False for the safe move that a guess far from any number passed up."""


@dataclass(frozen=True, slots=True)
class Excerpt:
    position: str
    opened: Cell | None


@dataclass(frozen=True, slots=True)
class Moment:
    event: int
    """The move's index in the record's events."""
    lesson: str
    kind: MomentKind
    glimpse: Glimpse
    proven: Cell | None = None
    """The cell whose proof has the lesson's idea."""
    wait_ms: int = 0
    excerpt: Excerpt | None = None
    """For a mistake that is to come back as an exercise."""


@dataclass(frozen=True, slots=True)
class Findings:
    mistakes: int
    """The player's own faults. Moves that were taken over from another game do not count."""
    moments: list[Moment]


def findings(record: Record) -> Findings:
    """Only the last faults and the longest waits are looked into, which bounds the work."""
    moves = review(record).moves[record.inherited_moves :]
    faults = [move for move in moves if move.is_fault]
    waits = _long_waits(record, moves)
    guesses = [move.event for move in moves if _is_poor_guess(move)][-_MOST_FAULTS:]
    scenes = dict(_scenes(record, {*(move.event for move in faults[-_MOST_FAULTS:]), *guesses, *waits}))
    moments = [
        *_missed(faults[-_MOST_FAULTS:], scenes),
        *(Moment(event, "guessing", "poor_guess", _glimpse(*scenes[event])) for event in guesses),
    ]
    for event, wait_ms in waits.items():
        moments += _slow(event, wait_ms, *scenes[event])
    return Findings(len(faults), sorted(moments, key=lambda moment: moment.event))


def _scenes(record: Record, events: set[int]) -> Iterator[tuple[int, _Scene]]:
    game = BaseGame(record.level, record.options)
    for index, event in enumerate(record.events):
        if index in events and isinstance(event, Move):
            yield index, (game.position, game.targets(event.action, *event.cell))
        apply(game, event)


def _missed(faults: Sequence[ReviewedMove], scenes: dict[int, _Scene]) -> Iterator[Moment]:
    """Newest first. Several moves that overlook the same numbers are one miss."""
    seen: set[tuple[Cell, ...]] = set()
    cuts = 0
    for fault in reversed(faults):
        try:
            mistake = mistake_in(*scenes[fault.event])
            if mistake is None or mistake.proof.clues in seen:
                continue
            smaller = cut(mistake) if cuts < _MOST_CUTS else None
        except TooHard:
            continue
        seen.add(mistake.proof.clues)
        kind: MomentKind = "needless_guess" if mistake.proof.is_safe else "mine"
        position, opened = scenes[fault.event]
        glimpse = _glimpse(position, position.grid.mask([mistake.opened]) if mistake.opened else opened)
        if mistake.proof.is_safe and not any(map(str.isdigit, glimpse.rows)):
            glimpse = replace(_glimpse(position, position.grid.mask([mistake.proof.cell])), was_made=False)
        moment = Moment(fault.event, mistake.lesson, kind, glimpse, mistake.proof.cell)
        if smaller and smaller.position.width * smaller.position.height <= _MOST_CELLS_UNCUT:
            moment = replace(moment, excerpt=Excerpt(str(to_solve(smaller)), smaller.opened))
            cuts += 1
        yield moment


def _glimpse(position: Position, opened: Mask) -> Glimpse:
    row, col = cell = min(position.grid.cells(opened))
    window = Window.around(position.grid, [cell], _GLIMPSE_MARGIN)
    down, across = window.locate(cell)
    rows = position.rows[row - down :][: window.grid.height]
    return Glimpse(" ".join(line[col - across :][: window.grid.width] for line in rows), (down, across))


def _is_poor_guess(move: ReviewedMove) -> bool:
    if move.verdict is not Verdict.FORCED_GUESS or move.chance is None or move.best_chance is None:
        return False
    return move.chance >= move.best_chance + _POOR_GUESS


def _long_waits(record: Record, moves: Sequence[ReviewedMove]) -> dict[int, int]:
    """By event: safe openings before which the player stood still for much longer than usual.

    The wait may lie before a flag that led up to the opening. One that ended with help does not count.
    """
    waits, longest, previous = {}, 0, None
    for before, move in pairwise(moves):
        previous = previous or before
        longest = max(longest, move.time_ms - before.time_ms)
        if move.verdict is not Verdict.NONE:
            had_help = Help in map(type, record.events[previous.event : move.event])
            if move.verdict is Verdict.SAFE and not had_help:
                waits[move.event] = longest
            longest, previous = 0, move
    usual = sorted(waits.values())[(len(waits) - 1) // 2] if waits else 0
    least = _TIMES_THE_USUAL_WAIT * usual
    long = [event for event, wait in waits.items() if wait >= least and wait in _LONG_WAIT_MS]
    return {event: waits[event] for event in sorted(long, key=waits.__getitem__)[-_MOST_WAITS:]}


def _slow(event: int, wait_ms: int, position: Position, opened: Mask) -> Iterator[Moment]:
    """Nothing if one number at a time proves the move: the wait was then about something else."""
    proof = prove(position, min(position.grid.cells(opened)))
    if proof and (lesson := lesson_of_proof(position, proof)) not in _PLAIN_LESSONS:
        yield Moment(event, lesson, "slow", _glimpse(position, opened), proof.cell, wait_ms)
