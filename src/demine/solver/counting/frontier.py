"""The undecided part of a position, split into pieces that can be counted apart.

Cells are named by their bit's index, never by a board-wide mask, which on a big board takes kilobytes.

clue: an open cell that touches an undecided one
box: the undecided cells that touch exactly the same clues, and so are interchangeable
component: boxes that are linked through their clues
interior: the undecided cells that touch no clue
"""

from typing import NamedTuple, TypeAlias

from demine.rules import Grid, Mask, bits

Box: TypeAlias = tuple[tuple[int, ...], tuple[int, ...]]
"""Its clues, and its cells."""
Component: TypeAlias = list[Box]


class Frontier(NamedTuple):
    grid: Grid
    clues: list[int]
    needs: bytes
    """At each clue, how many of its undecided neighbours are mines."""
    rooms: bytes
    """At each clue, how many of its undecided neighbours are safe."""
    unknown: Mask
    mines: int
    """How many mines the undecided cells hold. It means nothing if the position has no total."""

    def components(self) -> list[Component]:
        """Each lists its boxes in the order of a walk from one of its clues."""
        offsets = self.grid.offsets
        # Padded, so that a step off the bottom, or off the top to a negative index, reads 0.
        is_unknown = bits.flags(self.unknown, self.grid.length + self.grid.stride + 1)
        clues_of: dict[int, tuple[int, ...]] = {}
        for clue in self.clues:
            for offset in offsets:
                if is_unknown[clue + offset]:
                    cell = clue + offset
                    clues_of[cell] = (*clues_of[cell], clue) if cell in clues_of else (clue,)

        boxes: dict[tuple[int, ...], tuple[int, ...]] = {}
        keys_of: dict[int, list[tuple[int, ...]]] = {clue: [] for clue in self.clues}
        for cell, key in clues_of.items():
            if key in boxes:
                boxes[key] += (cell,)
            else:
                boxes[key] = (cell,)
                for clue in key:
                    keys_of[clue].append(key)

        components = []
        for first in self.clues:
            if first in keys_of:
                component = []
                queue = [first]
                for clue in queue:
                    if clue in keys_of:
                        for key in keys_of.pop(clue):
                            if key in boxes:
                                component.append((key, boxes.pop(key)))
                                queue += key
                components.append(component)
        return components
