"""Computes generations, for all the cells of an `int` at once, by adding shifted copies of it bit by bit."""

from collections.abc import Callable
from functools import lru_cache
from itertools import product
from typing import TypeAlias

from demine.life.cells import Box, Cells
from demine.life.rule import LIFE, Rule
from demine.life.tiles import MARGIN, SIDE, STRIDE, WHOLE, Tiles, columns, rows
from demine.rules.bits import Mask

Step: TypeAlias = Callable[[Mask, int], Mask]
"""From cells and the length of their rows to the next generation. The outermost cells come out wrong."""

LEAP = MARGIN
"""A change spreads one cell a generation, so a tile and its margin decide the tile for this many."""

_CACHED_TILES = 8192
_CORNER = MARGIN * STRIDE + MARGIN


def _life_step(cells: Mask, stride: int) -> Mask:
    # Each sum is held as two masks, its ones and its twos: first of the two cells beside, then of all three.
    west, east = cells << 1, cells >> 1
    pair_ones, pair_twos = west ^ east, west & east
    ones, twos = pair_ones ^ cells, pair_twos | (pair_ones & cells)
    above, below = ones << stride, ones >> stride
    odd = above ^ below
    carry = (above & below) | (odd & pair_ones)
    above, below = twos << stride, twos >> stride
    # Two or three neighbours means that exactly one of the four twos is set.
    single = (above ^ below) ^ (pair_twos ^ carry)
    single ^= single & ((above & below) | (pair_twos & carry))
    return single & ((odd ^ pair_ones) | cells)


def _step_of(rule: Rule) -> Step:
    if (rule.born, rule.survives) == (LIFE.born, LIFE.survives):
        return _life_step

    def step(cells: Mask, stride: int) -> Mask:
        west, east = cells << 1, cells >> 1
        neighbours = [west, east]
        for row in (west, cells, east):
            neighbours += row << stride, row >> stride
        count_bits = [0, 0, 0, 0]
        for carry in neighbours:
            for place, bits in enumerate(count_bits):
                count_bits[place], carry = bits ^ carry, bits & carry
        result = 0
        for count in rule.born | rule.survives:
            chosen = (~cells if count in rule.born else 0) | (cells if count in rule.survives else 0)
            for place, bits in enumerate(count_bits):
                chosen &= bits if count >> place & 1 else ~bits
            result |= chosen
        return result

    return step


def _near(side: int) -> Callable[[int], bool]:
    return lambda index: side == 0 or (index < MARGIN if side < 0 else index >= SIDE - MARGIN)


# For each neighbour: the cells that lie in its margin, and how far they move to their place there.
_EDGES = [
    (dx, dy, columns(_near(dx)) & rows(_near(dy)), _CORNER - (dy * STRIDE + dx) * SIDE)
    for dx, dy in product((-1, 0, 1), repeat=2)
    if dx or dy
]


def _with_margins(tiles: Tiles) -> Tiles:
    padded = {key: tile << _CORNER for key, tile in tiles.items()}
    for (x, y), tile in tiles.items():
        for dx, dy, edge, shift in _EDGES:
            if piece := tile & edge:
                key = x + dx, y + dy
                padded[key] = padded.get(key, 0) | (piece << shift if shift > 0 else piece >> -shift)
    return padded


# Still lifes, oscillators and gliders bring the same tiles again and again.
@lru_cache(maxsize=_CACHED_TILES)
def _tile_after(padded: Mask, steps: int, rule: Rule) -> Mask:
    step = _step_of(rule)
    # Empty rows at the start would cost as much as full ones.
    skipped = max(0, (padded & -padded).bit_length() - 1 - steps * (STRIDE + 1))
    padded >>= skipped
    for _ in range(steps):
        padded = step(padded, STRIDE)
    return ((padded << skipped) >> _CORNER) & WHOLE


def _leap_on_plane(cells: Cells, rule: Rule, steps: int) -> Cells:
    padded = _with_margins(cells.tiles)
    return Cells({key: tile for key, before in padded.items() if (tile := _tile_after(before, steps, rule))})


def _leap_on_torus(cells: Cells, rule: Rule, steps: int, torus: Box) -> Cells:
    """The whole torus is one `int`, with a rim that is copied from the opposite sides before each step."""
    width, height = torus.width, torus.height
    size = (width + 2 + 7) // 8
    stride, step = 8 * size, _step_of(rule)
    first_column = int.from_bytes((1).to_bytes(size, "little") * height, "little")
    inside = (first_column << width) - first_column
    world = int.from_bytes(b"".join(row.to_bytes(size, "little") for row in cells.rows(torus)), "little")
    for _ in range(steps):
        last_column = (world >> (width - 1)) & first_column
        world = (world << 1) | last_column | ((world & first_column) << (width + 1))
        first_row, last_row = world & ((1 << stride) - 1), world >> ((height - 1) * stride)
        world = last_row | (world << stride) | (first_row << ((height + 1) * stride))
        world = (step(world, stride) >> (stride + 1)) & inside
    data = world.to_bytes(size * height, "little")
    return Cells.from_rows(
        torus, (int.from_bytes(data[at : at + size], "little") for at in range(0, len(data), size))
    )


def leap(cells: Cells, rule: Rule, steps: int) -> Cells:
    """The cells after at most `LEAP` generations."""
    if rule.torus:
        return _leap_on_torus(cells, rule, steps, rule.torus)
    return _leap_on_plane(cells, rule, steps)


def forget_tiles() -> None:
    """Empties the cache, for a benchmark."""
    _tile_after.cache_clear()
