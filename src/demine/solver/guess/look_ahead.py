"""Looks past a guess: for each number that it could show, what would the odds be then?"""

from array import array
from itertools import islice
from math import comb
from sys import byteorder
from typing import NamedTuple

from demine.solver.guess.context import Context, Scope

_CHOICES = [[comb(size, mines) for mines in range(size + 1)] for size in range(9)]
_RARE = 0.00203
"""A number less likely than this is not looked past."""
_UNIT = 1 << 60
"""The chance of a number, as an integer. Each cell's share of it then fits a lane of 64 bits."""


class Reveal(NamedTuple):
    """The odds after a guess has shown one number."""

    number: int
    """Less the mines that were proven before, beside other numbers."""
    chance: float
    near_risks: list[float]
    far_risk: float
    """Of each interior cell that is not next to the guess."""


class Outlook(NamedTuple):
    cell: int
    near: list[int]
    """The other unknown cells in its scope, and its interior neighbours."""
    dead: set[int]
    """Those of the scope that are dead already."""
    elsewhere: list[float]
    """The risks of the three safest cells in other parts, dead ones aside. They are taken not to change."""
    beyond: int
    """How many interior cells are not near."""
    reveals: list[Reveal]


class _Group(NamedTuple):
    """Layouts that spare the guess, and agree on the mines around it and in all."""

    seen: int
    extra: int
    """Mines above the scope's fewest."""
    size: int
    lanes: int
    """For each cell that is watched, 64 bits that count the layouts in which it is a mine."""


class LookAhead:
    def __init__(self, context: Context) -> None:
        self._context = context
        chances = context.chances
        self.frontier = sorted(
            filter(context.is_unknown.__getitem__, context.part_of), key=context.preference
        )
        """The unknown cells that touch a number, safest first."""
        self._is_dead: dict[int, bool] = {}
        self._next_moves: dict[Scope, tuple[list[int], set[int], list[float]]] = {}
        safest = next((chances[cell] for cell in self.frontier if not self.is_dead(cell)), 1.0)
        self.pressure = min(context.interior_chance, safest)
        """The risk of the safest cell that is not dead."""

    def is_dead(self, cell: int) -> bool:
        """Whether the cell can show only one number, so that opening it tells nothing."""
        if self._context.interior_around[cell]:
            return False
        if cell not in self._is_dead:
            self._is_dead[cell] = self._count_numbers(cell) == 1
        return self._is_dead[cell]

    def outlook(self, cell: int) -> Outlook | None:
        """None where the layouts around the cell are too many to list."""
        context = self._context
        around = context.neighbours(cell)
        scope = context.scope([cell, *around])
        if scope is None:
            return None
        mined = scope.table.mined
        inner = context.interior_around[cell]
        apart = inner + (cell not in mined)
        beyond = context.interior_size - apart
        weights, choices = scope.weights(apart), _CHOICES[inner]
        # The chance of a layout together with a mine on any one interior cell further away.
        far_weights = scope.weights(apart + 1) if beyond else None
        watched, dead, elsewhere = self._next_moves_in(scope)
        watched = [other for other in watched if other != cell]
        # Fewer than `inner` if the whole interior is proven to be mines.
        inside = [other for other in around if other not in mined]
        groups = self._groups(cell, around, scope, watched)

        reveals = []
        for number in range(groups[0].seen, groups[-1].seen + inner + 1):
            chance = held_inside = far = 0.0
            members = []
            for seen, extra, size, lanes in groups:
                held = number - seen
                if 0 <= held <= inner and (weight := weights[extra + held] * choices[held]):
                    chance += weight * size
                    held_inside += weight * size * held
                    if far_weights:
                        far += far_weights[extra + held + 1] * choices[held] * size
                    members.append((weight, lanes))
            if chance < _RARE:
                continue
            # One multiplication weighs all of a group's lanes. Rounding up keeps a tiny chance above 0.
            scale = _UNIT / chance
            lanes = sum([int(weight * scale + 1) * lanes for weight, lanes in members])
            after = list(map((1 / _UNIT).__mul__, array("Q", lanes.to_bytes(8 * len(watched), byteorder))))
            inner_risk = held_inside / chance / inner if inner else 0.0
            after += [inner_risk] * len(inside)
            reveals.append(Reveal(number, chance, after, far / chance))
        return Outlook(cell, watched + inside, dead, elsewhere, beyond, reveals)

    def _count_numbers(self, cell: int) -> int | None:
        """How many a cell with no interior neighbour could show, if that can be counted."""
        self._context.budget.spend(8)
        around = self._context.neighbours(cell)
        scope = self._context.scope([cell, *around])
        if scope is None:
            return None
        allowed = scope.allowed(int(cell not in scope.table.mined))
        return sum([1 for layouts in scope.table.by_number(cell, around) if layouts & allowed])

    def _groups(self, cell: int, around: list[int], scope: Scope, watched: list[int]) -> list[_Group]:
        table = scope.table
        columns = list(map(table.mined.__getitem__, watched))
        groups = []
        for seen, layouts in enumerate(table.by_number(cell, around)):
            for total, rows in table.by_mines:
                if both := layouts & rows:
                    counts = array("Q", map(int.bit_count, map(both.__and__, columns)))
                    lanes = int.from_bytes(counts, byteorder)
                    groups.append(_Group(seen, total - scope.fewest, both.bit_count(), lanes))
        per_group = 5 + len(columns) * (1 + table.everything.bit_length() // 1500) // 8
        self._context.budget.spend(50 + len(columns) + len(groups) * per_group)
        return groups

    def _next_moves_in(self, scope: Scope) -> tuple[list[int], set[int], list[float]]:
        """The scope's unknown cells, the dead among them, and the three lowest risks in other parts."""
        if scope not in self._next_moves:
            context, mined = self._context, scope.table.mined
            inside = list(filter(context.is_unknown.__getitem__, mined))
            outside = (cell for cell in self.frontier if cell not in mined and not self.is_dead(cell))
            elsewhere = [context.chances[cell] for cell in islice(outside, 3)]
            self._next_moves[scope] = inside, set(filter(self.is_dead, inside)), elsewhere
        return self._next_moves[scope]
