"""Encodes the states of a sweep as integers, so that putting mines in a box is one addition.

A state says what each half-finished clue still lacks, in two 5-bit fields: mines and safe cells. A field that
goes below zero borrows, which sets its top bit, so one `&` rejects a move. A finished clue is all zeros, and
a later clue reuses its fields. A sweep thus starts and ends in state 0.
"""

from typing import TypeAlias

from demine.solver.counting.frontier import Component, Frontier

Step: TypeAlias = tuple[int, int, int, int, int]
"""A box's size, the change of state if it holds no mine, the further change per mine, the bits that reject a
state, and a clue that it begins (or -1)."""

_FIELD = 5
_GUARDS = 0b10000_10000
_PER_MINE = (1 << _FIELD) - 1
"""One more mine in a box takes 1 from a clue's field of mines, and gives 1 back to that of safe cells."""


def steps_for(boxes: Component, frontier: Frontier) -> list[Step]:
    needs, rooms = frontier.needs, frontier.rooms
    lowest_bit: dict[int, int] = {}
    unswept: dict[int, int] = {}
    spare: list[int] = []
    fresh = 1
    steps: list[Step] = []
    for clues, cells in boxes:
        size = len(cells)
        touched = added = 0
        begun = -1
        for clue in clues:
            if clue in lowest_bit:
                touched += lowest_bit[clue]
                unswept[clue] -= size
                continue
            if spare:
                bit = spare.pop()
            else:
                bit = fresh
                fresh <<= 2 * _FIELD
            lowest_bit[clue] = bit
            touched += bit
            added += bit * (needs[clue] + (rooms[clue] << _FIELD))
            unswept[clue] = needs[clue] + rooms[clue] - size
            begun = clue
        for clue in clues:
            if not unswept[clue]:
                spare.append(lowest_bit[clue])
        change = added - touched * (size << _FIELD)
        steps.append((size, change, touched * _PER_MINE, touched * _GUARDS, begun))
    return steps
