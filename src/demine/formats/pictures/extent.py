"""Finds where a board ends, given a lattice that lies on it."""

from collections import Counter
from itertools import pairwise
from math import dist

from demine.formats.pictures.cells import Look, looks
from demine.formats.pictures.check import SIDES
from demine.formats.pictures.picture import Frame, Picture
from demine.rules.grid import MAX_SIDE

_FAINTEST_BORDER = 3.5
_SAME_COLOUR = 12
_MOST_HIDDEN = 0.2
"""The share of a cell that may lie outside the picture."""


def strip(frame: Frame, side: str, depth: int = 1) -> Frame:
    """The row or column that lies this far outside a side. Depth 0 is the frame's own outer one."""
    return {
        "top": frame.part(-depth, 0, frame.width, 1),
        "bottom": frame.part(frame.height - 1 + depth, 0, frame.width, 1),
        "left": frame.part(0, -depth, 1, frame.height),
        "right": frame.part(0, frame.width - 1 + depth, 1, frame.height),
    }[side]


def moved(frame: Frame, side: str, cells: int) -> Frame:
    """The frame with one side moved outwards."""
    across, down = (cells, 0) if side in ("left", "right") else (0, cells)
    row, col = -cells * (side == "top"), -cells * (side == "left")
    return frame.part(row, col, frame.width + across, frame.height + down)


def margin(picture: Picture, frame: Frame, side: str) -> float:
    """How many cells fit between this side and the picture's edge."""
    return {
        "top": frame.top / frame.cell_height,
        "bottom": (picture.height - frame.bottom) / frame.cell_height,
        "left": frame.left / frame.cell_width,
        "right": (picture.width - frame.right) / frame.cell_width,
    }[side]


def _border(before: list[float], after: list[float]) -> float:
    """The contrast where two cells meet."""
    values = before[-2:] + after[:2]
    return max(values) - min(values)


def _borders(cells: list[Look], side: str) -> list[float]:
    profiles = [cell.columns if side in ("top", "bottom") else cell.rows for cell in cells]
    return [_border(*pair) for pair in pairwise(profiles)]


def _core(picture: Picture, frame: Frame) -> Frame | None:
    """The block that holds the most cells with borders on all sides, and few others."""
    cells, width = looks(picture, frame), frame.width
    rows = [cells[start : start + width] for start in range(0, len(cells), width)]
    across = [_boxed(row, "top") for row in rows]
    down = [_boxed(cells[col::width], "left") for col in range(width)]
    worth = [
        [1 if boxed and down[x][y] else -1 for x, boxed in enumerate(row)] for y, row in enumerate(across)
    ]
    best, block = 3, None
    for top in range(min(frame.height, 40)):
        sums = [0] * width
        for bottom in range(top, frame.height):
            sums = [a + b for a, b in zip(sums, worth[bottom], strict=True)]
            total = left = 0
            for right, value in enumerate(sums):
                if total <= 0:
                    total, left = 0, right
                total += value
                if total > best:
                    best, block = total, (top, left, right - left + 1, bottom - top + 1)
    return frame.part(*block) if block else None


def _boxed(cells: list[Look], side: str) -> list[bool]:
    borders = [True, *(border > _FAINTEST_BORDER for border in _borders(cells, side)), True]
    return [before and after for before, after in pairwise(borders)]


class _Skin:
    """What the cells found so far have in common."""

    def __init__(self) -> None:
        self._colours: Counter[tuple[int, ...]] = Counter()
        self._ruled: Counter[tuple[int, ...]] = Counter()
        self._unruled: Counter[tuple[int, ...]] = Counter()

    def learn(self, cells: list[Look], side: str) -> None:
        keys = [tuple(round(value / 4) * 4 for value in cell.background) for cell in cells]
        self._colours.update(keys)
        for pair, border in zip(pairwise(keys), _borders(cells, side), strict=True):
            if dist(*pair) < _SAME_COLOUR:
                (self._ruled if border > _FAINTEST_BORDER else self._unruled).update(pair)

    def knows(self, cell: Look) -> bool:
        return any(dist(cell.background, key) < _SAME_COLOUR for key in self._colours)

    def rules(self, cell: Look) -> bool:
        """Whether cells of this colour have been seen to have borders."""
        ruled, unruled = (
            sum(count for key, count in counts.items() if dist(cell.background, key) < _SAME_COLOUR / 2)
            for counts in (self._ruled, self._unruled)
        )
        return ruled > 3 * unruled


def _marked(cell: Look) -> bool:
    """Whether something is drawn in the middle of the cell, clear of its edges."""
    if cell.plain:
        return False
    ends = [values[index] for values in (cell.rows, cell.columns) for index in (1, -2)]
    return max(ends) - min(ends) < cell.ink / 6


def _belongs(cells: list[Look], side: str, skin: _Skin) -> bool | None:
    """Whether a strip is part of the board. None if it is empty, as blanks with no borders are."""
    borders = [border > _FAINTEST_BORDER for border in _borders(cells, side)]
    boxed = _boxed(cells, side)
    marked = [cell for cell in cells if _marked(cell)]
    fitting = 0
    for cell, box in zip(cells, boxed, strict=True):
        known = skin.knows(cell) or any(
            dist(cell.background, each.background) < _SAME_COLOUR for each in marked
        )
        middle = (cell.columns if side in ("top", "bottom") else cell.rows)[3:-3]
        smooth = cell.plain and max(middle) - min(middle) < 8
        if box:
            fitting += known or (smooth and all(borders))
        else:
            fitting += known and not skin.rules(cell) and (smooth or cell in marked)
    if fitting < 0.8 * len(cells):
        return False
    return True if marked or any(borders[1:-1]) else None


def board_around(picture: Picture, lattice: Frame) -> Frame | None:
    """Grows the lattice's surest block, a strip at a time, while the strips look like more of it."""
    for side in SIDES:
        if margin(picture, lattice, side) < -_MOST_HIDDEN and min(lattice.width, lattice.height) > 1:
            lattice = moved(lattice, side, -1)
    if not (frame := _core(picture, lattice)):
        return None
    for side in SIDES:
        if (frame.height if side in ("top", "bottom") else frame.width) > 3:
            frame = moved(frame, side, -1)
    skin, cells = _Skin(), looks(picture, frame)
    for start in range(0, len(cells), frame.width):
        skin.learn(cells[start : start + frame.width], "top")
    before = None
    while frame != before:
        before = frame
        for side in SIDES:
            while more := _growth(picture, frame, side, skin):
                frame = moved(frame, side, more)
    return frame if max(frame.width, frame.height) <= MAX_SIDE else None


def _growth(picture: Picture, frame: Frame, side: str, skin: _Skin) -> int:
    """How many more strips surely lie past this side."""
    room = min(int(margin(picture, frame, side) + _MOST_HIDDEN), 8)
    for depth in range(1, room + 1):
        cells = looks(picture, strip(frame, side, depth))
        belongs = _belongs(cells, side, skin)
        if belongs:
            skin.learn(cells, side)
            return depth
        if belongs is False:
            return depth - 1
    return 0


def goes_on(picture: Picture, frame: Frame, side: str) -> bool:
    """Whether the picture ends too soon to show that the board does."""
    room = margin(picture, frame, side)
    if room < 0.2:
        return True
    if room >= 1:
        return False
    inner, outer = (
        _borders(looks(picture, _sliver(frame, side, *span)), side)
        for span in ((-0.5, -0.2), (0.6 * room, room))
    )
    return sum(outer) > 0.25 * sum(inner)


def _sliver(frame: Frame, side: str, start: float, end: float) -> Frame:
    """A part of a strip, between two distances from the side, in cells."""
    left, top, right, bottom = frame.left, frame.top, frame.right, frame.bottom
    x, y = frame.cell_width, frame.cell_height
    return {
        "top": Frame(left, top - end * y, right, top - start * y, frame.width, 1),
        "bottom": Frame(left, bottom + start * y, right, bottom + end * y, frame.width, 1),
        "left": Frame(left - end * x, top, left - start * x, bottom, 1, frame.height),
        "right": Frame(right + start * x, top, right + end * x, bottom, 1, frame.height),
    }[side]
