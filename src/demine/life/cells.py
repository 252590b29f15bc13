"""A set of live cells on the unbounded plane, which costs memory only where there are some."""

from array import array
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, reduce
from operator import or_
from struct import unpack
from typing import NamedTuple, TypeAlias

from demine.life import limits
from demine.life.tiles import SIDE, STRIDE, Tiles, from_row_masks, halve, row_masks
from demine.rules.bits import Mask, indices

Strip: TypeAlias = tuple[int, int, Mask]
"""(x, y, mask): part of a row, in which bit i is the cell (x + i, y)."""


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @classmethod
    def centred(cls, width: int, height: int) -> "Box":
        return cls(-(width // 2), -(height // 2), width, height)


@dataclass(frozen=True)
class Cells:
    """Immutable. Making one that is past the limits raises `TooBig`."""

    tiles: Tiles = field(default_factory=dict)

    def __post_init__(self) -> None:
        if len(self.tiles) > limits.MAX_TILES:
            raise limits.past("tiles", limits.MAX_TILES)
        if self.population > limits.MAX_POPULATION:
            raise limits.past("population", limits.MAX_POPULATION)
        reach = limits.MAX_REACH // SIDE
        if not all(-reach <= x < reach and -reach <= y < reach for x, y in self.tiles):
            raise limits.past("reach", limits.MAX_REACH)

    @classmethod
    def of(cls, points: Iterable[tuple[int, int]]) -> "Cells":
        return cls.from_strips((x, y, 1) for x, y in points)

    @classmethod
    def from_strips(cls, strips: Iterable[Strip]) -> "Cells":
        """The union of the strips. Reads no further once there are too many tiles."""
        tiles: dict[tuple[int, int], array[int]] = {}
        for x, y, mask in strips:
            column, shift = divmod(x, SIDE)
            for piece in _pieces(mask << shift):
                if piece:
                    if (rows := tiles.get((column, y // SIDE))) is None:
                        if len(tiles) == limits.MAX_TILES:
                            raise limits.past("tiles", limits.MAX_TILES)
                        rows = tiles[column, y // SIDE] = array("Q", [0]) * SIDE
                    rows[y % SIDE] |= piece
                column += 1
        return cls({key: from_row_masks(rows) for key, rows in tiles.items()})

    @cached_property
    def population(self) -> int:
        return sum(map(int.bit_count, self.tiles.values()))

    @cached_property
    def bounds(self) -> Box:
        """The smallest box around the cells, of no size if there are none."""
        if not self.tiles:
            return Box(0, 0, 0, 0)
        columns, rows = zip(*self.tiles, strict=True)
        left, right, top, bottom = min(columns), max(columns), min(rows), max(rows)
        first, last = (reduce(or_, row_masks(self._overlay(0, column))) for column in (left, right))
        x, y = left * SIDE + _lowest(first), top * SIDE + _lowest(self._overlay(1, top)) // STRIDE
        last_y = bottom * SIDE + (self._overlay(1, bottom).bit_length() - 1) // STRIDE
        return Box(x, y, right * SIDE + last.bit_length() - x, last_y + 1 - y)

    def __iter__(self) -> Iterator[tuple[int, int]]:
        return ((x + index, y) for x, y, mask in self.strips() for index in indices(mask))

    def __or__(self, other: "Cells") -> "Cells":
        return Cells(self.tiles | {key: tile | self.tiles.get(key, 0) for key, tile in other.tiles.items()})

    def __sub__(self, other: "Cells") -> "Cells":
        return Cells(
            {key: rest for key, tile in self.tiles.items() if (rest := tile & ~other.tiles.get(key, 0))}
        )

    def strips(self) -> Iterator[Strip]:
        """Each tile's rows that hold a live cell, in reading order."""
        bands: dict[int, list[int]] = {}
        for column, row in sorted(self.tiles):
            bands.setdefault(row, []).append(column)
        for row, columns in sorted(bands.items()):
            lines = zip(*(row_masks(self.tiles[column, row]) for column in columns), strict=True)
            for y, masks in enumerate(lines, row * SIDE):
                yield from ((x * SIDE, y, mask) for x, mask in zip(columns, masks, strict=True) if mask)

    def rows(self, box: Box) -> list[Mask]:
        """A mask for each row of the box, whose left edge is bit 0."""
        found = [0] * box.height
        for x, y, mask in self.strips():
            if 0 <= y - box.top < box.height and -SIDE < (shift := x - box.left) < box.width:
                found[y - box.top] |= mask << shift if shift >= 0 else mask >> -shift
        return [mask & ((1 << box.width) - 1) for mask in found]

    @classmethod
    def from_rows(cls, box: Box, rows: Iterable[Mask]) -> "Cells":
        return cls.from_strips((box.left, y, mask) for y, mask in enumerate(rows, box.top))

    def cropped(self, box: Box) -> "Cells":
        return Cells.from_rows(box, self.rows(box))

    def moved(self, right: int, down: int) -> "Cells":
        return Cells.from_strips((x + right, y + down, mask) for x, y, mask in self.strips())

    def centred(self) -> "Cells":
        left, top, width, height = self.bounds
        return self.moved(-(width // 2) - left, -(height // 2) - top)

    def seen(self, box: Box, halvings: int = 0) -> Tiles:
        """The tiles that touch a box, on a plane shrunk until a dot stands for 2**halvings cells a side."""
        columns = range(box.left // SIDE, (box.left + box.width - 1) // SIDE + 1)
        rows = range(box.top // SIDE, (box.top + box.height - 1) // SIDE + 1)
        tiles = {
            (x, y): tile
            for (x, y), tile in self.tiles.items()
            if x >> halvings in columns and y >> halvings in rows
        }
        for _ in range(halvings):
            larger, tiles = tiles, {}
            for (x, y), tile in larger.items():
                quarter = halve(tile) << (y % 2 * STRIDE + x % 2) * (SIDE // 2)
                tiles[x // 2, y // 2] = tiles.get((x // 2, y // 2), 0) | quarter
        return tiles

    def _overlay(self, axis: int, index: int) -> Mask:
        """One column (axis 0) or row (axis 1) of tiles, laid on top of each other."""
        return reduce(or_, (tile for key, tile in self.tiles.items() if key[axis] == index))


def _pieces(mask: Mask) -> Iterable[Mask]:
    """The mask, a tile's width at a time."""
    count = -(-mask.bit_length() // SIDE)
    return unpack(f"<{count}Q", mask.to_bytes(count * SIDE // 8, "little")) if count > 1 else (mask,)


def _lowest(mask: Mask) -> int:
    return (mask & -mask).bit_length() - 1
