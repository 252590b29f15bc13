"""How an opening spreads."""

from demine.rules import bits
from demine.rules.bits import Mask
from demine.rules.grid import Grid

# A spread moves the whole front one cell, which is quickest in the open. A maze takes thousands of
# spreads with a front of one cell, so after this many a queue of single cells takes over.
_MAX_SPREADS = 300


def flood(grid: Grid, start: Mask, blank: Mask, openable: Mask) -> Mask:
    """`start` and every openable cell that a chain of blank cells reaches from it."""
    unreached = openable & ~start
    front = start & blank
    for _ in range(_MAX_SPREADS):
        if not front:
            break
        reached = grid.spread(front) & unreached
        unreached ^= reached
        front = reached & blank
    if front:
        unreached = _flood_by_cell(grid, front, blank, unreached)
    return start | (openable & ~unreached)


def _flood_by_cell(grid: Grid, front: Mask, blank: Mask, unreached: Mask) -> Mask:
    """Finishes the flood one cell at a time, and returns what stays unreached."""
    # The padding takes the steps that leave the board at the bottom and, as negative indices, at the top.
    waiting = list(bits.digits(unreached, grid.length + grid.stride + 1))
    is_blank = bits.digits(blank, grid.length)
    queue = bits.indices(front)
    for index in queue:
        for offset in grid.offsets:
            neighbour = index + offset
            if waiting[neighbour] == "1":
                waiting[neighbour] = "0"
                if is_blank[neighbour] == "1":
                    queue.append(neighbour)
    return bits.from_digits("".join(waiting))
