"""Says what a mistake overlooked, and cuts the board down to it."""

from dataclasses import replace
from itertools import product
from math import dist
from random import Random
from typing import NamedTuple

from demine.coach.lessons.ideas import lesson_of_proof
from demine.rules import Cell, Grid, Mask, Position
from demine.rules.window import Window
from demine.solver.budget import FULL, Budget
from demine.solver.counting.position_solver import PositionSolver
from demine.solver.proving.certainty import Certainty, certainty
from demine.solver.proving.explanation import Explanation, prove

_NEARBY = 3
_MARGINS = (1, 2, 3, 4)
_MOST_WINDOWS = 120
_SMALLEST_EXCERPT = 5
_LARGEST_EXCERPT = 14


class Mistake(NamedTuple):
    position: Position
    """Only proven flags stay."""
    opened: Cell | None
    """None in an excerpt around a safe cell that lay too far from the guess."""
    proof: Explanation
    """That the opened cell was a mine, or else that another was safe."""

    @property
    def lesson(self) -> str:
        return lesson_of_proof(self.position, self.proof)


def mistake_in(position: Position, opened: Mask) -> Mistake | None:
    """None if neither a mine among the opened cells nor any safe cell could be proven."""
    grid, certain = position.grid, certainty(position, Budget(FULL))
    position = replace(position, flag_mask=position.flag_mask & certain.mines)
    if hit := opened & certain.mines:
        spot = min(grid.cells(hit))
        proof = prove(position, spot)
    elif certain.safe and opened & ~certain.safe:
        spot = min(grid.cells(opened & ~certain.safe))
        proof = _safe_move_near(position, certain, spot)
    else:
        return None
    return Mistake(position, spot, proof) if proof else None


def _safe_move_near(position: Position, certain: Certainty, spot: Cell) -> Explanation | None:
    """The simplest proof, unless it lies far off while a cell where the player was looking was safe."""
    simplest = prove(position, near=spot)
    nearby = [cell for cell in position.grid.cells(certain.safe) if dist(cell, spot) <= _NEARBY]
    if not nearby or (simplest and dist(simplest.cell, spot) <= 2 * _NEARBY):
        return simplest
    return prove(position, near=spot, among=position.grid.mask(nearby))


def cut(mistake: Mistake) -> Mistake:
    """The same mistake on the smallest excerpt in which its proof stands, or else on the whole board."""
    position, spot, proof = mistake
    certain = certainty(position, Budget(FULL))
    if not certain.is_complete:
        return mistake
    solver, rng, lesson = PositionSolver(position, Budget(FULL)), Random(0), mistake.lesson
    layouts = solver.count()
    grid, proven = position.grid, [proof.cell, *proof.clues]
    for window in _windows(grid, [spot or proof.cell, *proven]) or _windows(grid, proven):
        part = _excerpt(position, layouts.draw(rng) | solver.logic.mine_mask, window)
        there = certainty(part, Budget(FULL))
        # The new edges and the new mine count must decide no cell that the game left open.
        if window.paste(there.safe) & ~certain.safe or window.paste(there.mines) & ~certain.mines:
            continue
        again = prove(part, window.locate(proof.cell))
        if again and len(again.clues) >= len(proof.clues) and lesson_of_proof(part, again) == lesson:
            is_inside = spot and window.cut(grid.mask([spot]))
            return Mistake(part, window.locate(spot) if spot and is_inside else None, again)
    return mistake


def _windows(grid: Grid, cells: list[Cell]) -> list[Window]:
    """Those that hold the cells and all their neighbours, smallest first."""
    spans = product(
        _spans([row for row, _ in cells], grid.height), _spans([col for _, col in cells], grid.width)
    )
    in_order = sorted(spans, key=lambda pair: len(pair[0]) * len(pair[1]))
    return [Window(grid, rows, cols) for rows, cols in in_order[:_MOST_WINDOWS]]


def _spans(places: list[int], size: int) -> list[range]:
    spans = dict.fromkeys(
        range(max(min(places) - before, 0), min(max(places) + after + 1, size))
        for before, after in product(_MARGINS, repeat=2)
    )
    return [span for span in spans if min(_SMALLEST_EXCERPT, size) <= len(span) <= _LARGEST_EXCERPT]


def to_solve(mistake: Mistake) -> Position:
    """Where a mine is to be found, the plain mines besides it are flagged, so that it is the point."""
    position, _, proof = mistake
    if proof.is_safe:
        return position
    certain, hit = certainty(position, Budget(FULL)), position.grid.mask([proof.cell])
    given = certain.mines if hit & certain.by_singles else certain.mines & certain.by_singles
    return replace(position, flag_mask=(position.flag_mask | given) & ~hit)


def _excerpt(position: Position, mines: Mask, window: Window) -> Position:
    """The window as a board of its own, whose edge numbers no longer count the mines outside."""
    grid, opened, kept = window.grid, window.cut(position.open_mask), window.cut(mines)
    return Position(
        grid, kept.bit_count(), opened, window.cut(position.flag_mask), grid.counts(kept, only=opened)
    )
