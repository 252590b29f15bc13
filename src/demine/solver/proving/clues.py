"""The things that a proof is made of.

clue: a number, or the mine count, as a statement about covered cells
quota: how many of a clue's cells are of one kind, mines or safe
bound: "at least so many of these cells are mines", or "... are safe", argued from one clue
"""

from collections.abc import Iterator
from typing import NamedTuple

from demine.rules import Mask, Position, bits

MINE_COUNT = -1
"""The index of the clue that covers the whole board."""


class Clue(NamedTuple):
    at: int
    cells: Mask
    mines: int

    def quota(self, of_mines: bool) -> int:
        return self.mines if of_mines else self.cells.bit_count() - self.mines

    def given(self, safe: Mask, mines: Mask) -> "Clue":
        """What it says about the cells that are not yet known."""
        return Clue(self.at, self.cells & ~(safe | mines), self.mines - (self.cells & mines).bit_count())


class Bound(NamedTuple):
    """At least `least` cells of `part` are of one kind, because the clue's other cells cannot hold them.

    If that is all of `part`, it is a conclusion. If `part` is empty, it is a contradiction.
    """

    clue: Clue
    part: Mask
    of_mines: bool
    least: int
    because: tuple["Bound", ...] = ()
    """Bounds of the other kind, on separate groups of the clue's other cells."""

    def walk(self) -> Iterator["Bound"]:
        """Every bound of the argument, each after those that it rests on."""
        for reason in self.because:
            yield from reason.walk()
        yield self


def bound_on(part: Mask, clue: Clue, of_mines: bool, because: tuple[Bound, ...] = ()) -> Bound:
    elsewhere = (clue.cells ^ part).bit_count() - sum([reason.least for reason in because])
    return Bound(clue, part, of_mines, clue.quota(of_mines) - elsewhere, because)


def clues_in(position: Position, region: Mask) -> list[Clue]:
    """The numbers of the region that touch a covered cell, in reading order."""
    grid, covered = position.grid, position.covered_mask
    # A 3x3 block of cells, which the shifts below centre on a number.
    block = 0b111 | (0b111 << grid.stride) | (0b111 << (2 * grid.stride))
    return [
        Clue(at, ((block << at) >> (grid.stride + 1)) & covered, position.numbers[at])
        for at in bits.indices(region & position.open_mask & grid.spread(covered))
    ]


def mine_count(position: Position) -> Clue:
    return Clue(MINE_COUNT, position.covered_mask, position.require_total())


def each_cell(mask: Mask) -> Iterator[Mask]:
    while mask:
        lowest = mask & -mask
        yield lowest
        mask ^= lowest


def linked(clues: list[Clue]) -> list[tuple[Mask, list[Clue]]]:
    """The clues in groups that share no cell, each with its cells."""
    groups: list[tuple[Mask, list[Clue]]] = []
    seen = 0
    for clue in clues:
        cells, members = clue.cells, [clue]
        if cells & seen:
            for group in [group for group in groups if group[0] & cells]:
                groups.remove(group)
                cells |= group[0]
                members = group[1] + members
        groups.append((cells, members))
        seen |= cells
    return groups
