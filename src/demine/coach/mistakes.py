"""Makes a puzzle of a mistake in one of the player's games."""

from dataclasses import replace
from math import dist
from random import Random

from demine.coach.practice import Puzzle
from demine.coach.review import review
from demine.rules import Cell, Mask, Position
from demine.rules.record import Record
from demine.rules.window import Window
from demine.solver.budget import FULL, Budget
from demine.solver.counting.position_solver import PositionSolver
from demine.solver.proving.certainty import Certainty, certainty
from demine.solver.proving.explanation import Explanation, prove

RECENT_GAMES = 30
"""How many of the newest games are searched."""

_MARGINS = (1, 2, 3, 4)
_SMALLEST_EXCERPT = 6
_LARGEST_EXCERPT = 14


def from_game(record: Record, rng: Random) -> Puzzle | None:
    """A puzzle about one of the game's mistakes, chosen at random. None if it has none."""
    faults = [move for move in review(record).moves if move.is_fault]
    rng.shuffle(faults)
    for fault in faults:
        game = replace(record, events=record.events[: fault.event]).replay()
        if found := from_mistake(game.position, game.targets(fault.action, *fault.cell)):
            return found
    return None


def from_mistake(position: Position, opened: Mask) -> Puzzle | None:
    """The part of the position that holds the wrongly opened cells and a proof, or else all of it.

    Only proven flags stay. None if neither a safe cell nor a mine among those opened could be proven.
    """
    grid, certain = position.grid, certainty(position, Budget(FULL))
    position = replace(position, flag_mask=position.flag_mask & certain.mines)
    hit = opened & certain.mines
    if not (hit or certain.safe):
        return None
    spot = min(grid.cells(hit or opened & ~certain.safe))
    nearest = spot if hit else min(grid.cells(certain.safe), key=lambda cell: dist(cell, spot))
    # The simplest proof makes the best puzzle, but it may lie too far from the mistake.
    proofs = [None if hit else prove(position, near=spot), prove(position, nearest)]
    for proof in proofs:
        if proof and (found := _cut(position, certain, spot, proof)):
            return found
    return _puzzle(position, certain, spot)


def _cut(position: Position, certain: Certainty, spot: Cell, proof: Explanation) -> Puzzle | None:
    """The smallest excerpt around the spot in which the proof stands, if there is a small one."""
    if not certain.is_complete or proof.uses_mine_count:
        return None
    solver = PositionSolver(position, Budget(FULL))
    mines = solver.count().draw(Random(0)) | solver.logic.mine_mask
    for margin in _MARGINS:
        window = Window.around(position.grid, [spot, proof.cell, *proof.clues], margin, _SMALLEST_EXCERPT)
        if max(window.grid.width, window.grid.height) > _LARGEST_EXCERPT:
            break
        part = _excerpt(position, mines, window)
        there = certainty(part, Budget(FULL))
        # The new edges and the new mine count must neither add an answer nor give one away.
        if window.paste(there.safe) & ~certain.safe:
            continue
        if not there.safe and window.paste(there.mines) & ~certain.mines:
            continue
        again = prove(part, window.locate(proof.cell))
        if again and len(again.clues) >= len(proof.clues) and not again.uses_mine_count:
            return _puzzle(part, there, window.locate(spot))
    return None


def _excerpt(position: Position, mines: Mask, window: Window) -> Position:
    """The window as a board of its own, whose edge numbers no longer count the mines outside."""
    grid, opened, kept = window.grid, window.cut(position.open_mask), window.cut(mines)
    return Position(
        grid, kept.bit_count(), opened, window.cut(position.flag_mask), grid.counts(kept, only=opened)
    )


def _puzzle(position: Position, certain: Certainty, spot: Cell) -> Puzzle:
    grid = position.grid
    if certain.safe:
        return Puzzle(position, tuple(grid.cells(certain.safe)), mistake=spot)
    # The mine that was opened is then the only one left to flag.
    return Puzzle(replace(position, flag_mask=certain.mines ^ grid.mask([spot])), (), mistake=spot)
