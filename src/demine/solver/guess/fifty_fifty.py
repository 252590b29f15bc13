"""Finds 50/50s: cells with two layouts that no number, present or future, can tell apart.

Such a guess must be made some time. Made now, it costs nothing extra, and may spare another guess.

observer: a cell whose number would differ between the two layouts. If all are mines, the 50/50 is real.
"""

from collections.abc import Iterator
from math import isclose
from typing import NamedTuple

from demine.rules import Mask, bits
from demine.solver.guess.context import Context
from demine.solver.twins import Twins

CERTAIN = 1 - 1e-9


class Swap(NamedTuple):
    """A pair or a 2x2 block, whose mines could be on `first` or on `second`."""

    first: list[int]
    second: list[int]
    observers: list[int]
    """Those that are not proven mines."""

    def chance(self, context: Context) -> float:
        """That this is a 50/50 with its mines on `first`. The other way round is just as likely."""
        return context.chance_of(self.first + self.observers, self.second)


class Swaps:
    """The pairs and blocks of unknown cells with no open observer, and at most two that may be safe."""

    def __init__(self, context: Context) -> None:
        self._context = context
        row = context.grid.stride
        shapes = (
            ([0], [1], [-row - 1, -1, row - 1, 2 - row, 2, row + 2]),
            ([0], [row], [-row - 1, -row, 1 - row, 2 * row - 1, 2 * row, 2 * row + 1]),
            ([0, row + 1], [1, row], [-row - 1, 2 - row, 2 * row - 1, 2 * row + 2]),
        )
        context.budget.spend(15 + context.grid.length // 100)
        self._shapes = [(Swap(*shape), *self._places(Swap(*shape))) for shape in shapes]

    def sealed(self) -> Iterator[Swap]:
        """Those whose observers are all proven mines."""
        for shape, _, sealed in self._shapes:
            yield from self._placed(shape, sealed)

    def touching(self, cells: Mask) -> Iterator[Swap]:
        """Those with one of these cells inside, or as an observer."""
        for shape, places, _ in self._shapes:
            if places:
                near = 0
                for offset in shape.first + shape.second + shape.observers:
                    near |= _pulled(cells, offset)
                yield from self._placed(shape, places & near)

    def _places(self, shape: Swap) -> tuple[Mask, Mask]:
        """Where the shape's top left cell can be, and where it then has no unknown observer."""
        unknown, opened = self._context.unknown, self._context.position.open_mask
        places = unknown
        for offset in shape.first + shape.second:
            places &= unknown >> offset
        # The places with at least one unknown observer so far, and with at least two. A third rules one out.
        one = two = ruled_out = 0
        for offset in shape.observers:
            observer = _pulled(unknown, offset)
            ruled_out |= (two & observer) | _pulled(opened, offset)
            two |= one & observer
            one |= observer
        places ^= places & ruled_out
        return places, places ^ (places & one)

    def _placed(self, shape: Swap, places: Mask) -> Iterator[Swap]:
        is_unknown = self._context.is_unknown
        for place in bits.indices(places):
            self._context.budget.spend(4)
            yield Swap(
                [place + offset for offset in shape.first],
                [place + offset for offset in shape.second],
                [place + offset for offset in shape.observers if is_unknown[place + offset]],
            )


def unavoidable(context: Context, swaps: Swaps) -> list[int]:
    """Cells that are mines only as part of a 50/50, so that opening one is never a mistake."""
    if chain := _even_chain(context):
        return chain
    for swap in swaps.sealed():
        chance = swap.chance(context)
        if cells := [cell for cell in swap.first + swap.second if chance > context.chances[cell] * CERTAIN]:
            return cells
    return []


def unavoidable_risks(context: Context, cells: list[int], swaps: Swaps) -> dict[int, float]:
    """For each cell, the part of its risk that hidden 50/50s would have cost anyway."""
    risks = dict.fromkeys(cells, 0.0)
    for swap in swaps.touching(bits.from_indices(cells, context.grid.length)):
        chance = swap.chance(context)
        for cell in swap.first + swap.second + swap.observers:
            if cell in risks:
                risks[cell] += chance
    return {cell: min(risk, context.chances[cell]) for cell, risk in risks.items()}


def _even_chain(context: Context) -> list[int]:
    """The cells of the first chain whose two layouts are twins, if there is one."""
    twins, rooms = Twins(context.analysis), context.frontier.rooms
    seen: set[int] = set()
    for clue in context.frontier.clues:
        pair = context.neighbours(clue) if rooms[clue] == 1 else []
        if len(pair) == 2 and pair[0] not in seen and isclose(context.chances[pair[0]], 0.5):
            chain = twins.chain(pair[0])
            context.budget.spend(15 * len(chain))
            if twins.look_alike(chain):
                return list(chain)
            seen.update(chain)
    return []


def _pulled(mask: Mask, offset: int) -> Mask:
    """Gives each cell the bit of the cell `offset` further on."""
    return mask >> offset if offset >= 0 else mask << -offset
