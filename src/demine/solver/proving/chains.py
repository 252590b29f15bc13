"""Finds arguments in which each clue passes a bound on to the next."""

from typing import NamedTuple

from demine.rules import Mask
from demine.solver.budget import Budget
from demine.solver.proving.clues import MINE_COUNT, Bound, Clue, bound_on, linked

_NEIGHBOURHOOD = 8


class _Packing(NamedTuple):
    """Bounds on separate groups of cells. A greater one proves more, or as much with fewer clues."""

    least: int
    brevity: int
    """Minus the count of clues used."""
    bounds: tuple[Bound, ...]


_NOTHING = _Packing(0, 0, ())


class Chains:
    def __init__(self, clues: list[Clue], budget: Budget) -> None:
        self._clues = clues
        self._numbers = [clue for clue in clues if clue.at != MINE_COUNT]
        self._groups = [cells for cells, _ in linked(self._numbers)]
        self._budget = budget
        self._best: dict[tuple[Mask, bool, int, int], _Packing] = {}

    def conclusions(self, cell: Mask, is_mine: bool, depth: int) -> list[Bound]:
        """For each clue that can, its shortest argument for the cell, at most `depth` clues deep."""
        found = []
        for clue in self._clues:
            if clue.cells & cell:
                packing = self._pack(clue.cells ^ cell, not is_mine, depth - 1, clue.at)
                if packing.least == clue.quota(not is_mine):
                    rest = clue.cells ^ sum([bound.part for bound in packing.bounds])
                    found.append(bound_on(rest, clue, is_mine, packing.bounds))
        return found

    def contradictions(self, depth: int) -> list[Bound]:
        """The clues that must get too many mines, or too few."""
        found = []
        for clue in self._clues:
            for of_mines in (True, False):
                packing = self._pack(clue.cells, of_mines, depth - 1, clue.at)
                if packing.least > clue.quota(of_mines):
                    found.append(bound_on(0, clue, not of_mines, packing.bounds))
        return found

    def _pack(self, cells: Mask, of_mines: bool, depth: int, excluded: int) -> _Packing:
        """The most cells of one kind that the numbers guarantee among these, without the `excluded` one."""
        if not cells or not depth:
            return _NOTHING
        key = cells, of_mines, depth, excluded
        if key not in self._best:
            self._budget.spend(4 + len(self._numbers) // 8)
            pack = self._pack_few if cells.bit_count() <= _NEIGHBOURHOOD else self._pack_many
            self._best[key] = pack(*key)
        return self._best[key]

    def _pack_many(self, cells: Mask, of_mines: bool, depth: int, excluded: int) -> _Packing:
        """Goes group by group, and through a group in reading order, so that few subsets come up."""
        pieces = [group & cells for group in self._groups if group & cells]
        if pieces == [cells]:
            first = cells & -cells
            without = self._pack(cells ^ first, of_mines, depth, excluded)
            return max(without, self._pack_few(cells, of_mines, depth, excluded, first), key=_score)
        packings = [self._pack(piece, of_mines, depth, excluded) for piece in pieces]
        return _Packing(
            sum([packing.least for packing in packings]),
            sum([packing.brevity for packing in packings]),
            tuple(bound for packing in packings for bound in packing.bounds),
        )

    def _pack_few(self, cells: Mask, of_mines: bool, depth: int, excluded: int, start: Mask = 0) -> _Packing:
        best, start = _NOTHING, start or cells
        for clue in self._numbers:
            if clue.cells & start and clue.at != excluded:
                self._budget.spend(3)
                part = clue.cells & cells
                reasons = self._pack(clue.cells ^ part, not of_mines, depth - 1, clue.at)
                bound = bound_on(part, clue, of_mines, reasons.bounds)
                if bound.least > 0:
                    rest = self._pack(cells ^ part, of_mines, depth, excluded)
                    score = bound.least + rest.least, reasons.brevity + rest.brevity - 1
                    if score > _score(best):
                        best = _Packing(*score, (bound, *rest.bounds))
        return best


def _score(packing: _Packing) -> tuple[int, int]:
    return packing.least, packing.brevity
