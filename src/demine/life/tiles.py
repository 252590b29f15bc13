"""A tile is a square of 64x64 cells in one `int`: cell (x, y) is bit `y * STRIDE + x`.

Each row has spare columns, so that a tile and a margin of its neighbours' cells fit the same layout.
"""

from collections.abc import Callable, Iterable
from struct import Struct
from typing import TypeAlias

from demine.rules.bits import Mask

SIDE = 64
MARGIN = 8
STRIDE = SIDE + 2 * MARGIN
ROW_BYTES = STRIDE // 8
TILE_BYTES = SIDE * ROW_BYTES
_ROWS = Struct("<" + f"Q{ROW_BYTES - SIDE // 8}x" * SIDE)

Tiles: TypeAlias = dict[tuple[int, int], Mask]
"""By (x // SIDE, y // SIDE). An empty tile is left out."""


def columns(is_wanted: Callable[[int], bool]) -> Mask:
    row = sum(1 << x for x in range(SIDE) if is_wanted(x))
    return sum(row << y * STRIDE for y in range(SIDE))


def rows(is_wanted: Callable[[int], bool]) -> Mask:
    return sum(((1 << SIDE) - 1) << (y * STRIDE) for y in range(SIDE) if is_wanted(y))


WHOLE = rows(lambda _: True)


def to_bytes(tile: Mask) -> bytes:
    return tile.to_bytes(TILE_BYTES, "little")


def from_row_masks(masks: Iterable[Mask]) -> Mask:
    return int.from_bytes(_ROWS.pack(*masks), "little")


def row_masks(tile: Mask) -> list[Mask]:
    return list(_ROWS.unpack(to_bytes(tile)))


def _runs(length: int) -> Callable[[int], bool]:
    return lambda index: index % (2 * length) < length


# Along each axis: merge pairs, then close the gaps between runs of 1, 2, 4... of the merged cells.
_HALVING = [
    (max(1, run // 2) * unit, lines(_runs(run)))
    for unit, lines in ((1, columns), (STRIDE, rows))
    for run in (1, 2, 4, 8, 16, 32)
]


def halve(tile: Mask) -> Mask:
    """The tile at half its size, in its top left quarter. A cell is alive if any of its four was."""
    for shift, kept in _HALVING:
        tile = (tile | tile >> shift) & kept
    return tile
