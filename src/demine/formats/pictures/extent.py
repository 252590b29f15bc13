"""Finds where a board ends, given a lattice that lies on it."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from math import dist, hypot
from operator import add
from statistics import fmean, median

from demine.formats.pictures.cells import SIZE, Look, Sheet, looks
from demine.formats.pictures.check import SIDES
from demine.formats.pictures.picture import Frame, Picture
from demine.rules.grid import MAX_SIDE

_FAINTEST_BORDER = 3.5
_SAME_COLOUR = 18
_MOST_EMPTY = 24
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


def _along(cell: Look, side: str) -> list[float]:
    return cell.columns if side in ("top", "bottom") else cell.rows


def _borders(cells: list[Look], side: str) -> list[float]:
    """The contrast where each two cells of a strip meet, less any slope that runs through them."""
    borders = []
    for pair in pairwise(cells):
        before, after = (_along(cell, side) for cell in pair)
        values = before[-2:] + after[:2]
        slope = max(
            (abs(_along(cell, side)[4] - _along(cell, side)[11]) for cell in pair if cell.plain), default=0
        )
        borders.append(max(values) - min(values) - slope / 2)
    return borders


def _boxed(cells: list[Look], side: str) -> list[bool]:
    borders = [True, *(border > _FAINTEST_BORDER for border in _borders(cells, side)), True]
    return [before and after for before, after in pairwise(borders)]


def _marked(cell: Look) -> bool:
    """Whether something is drawn in the middle of the cell, clear of its edges."""
    if cell.plain:
        return False
    ends = [values[index] for values in (cell.rows, cell.columns) for index in (1, -2)]
    return max(ends) - min(ends) < cell.ink / 6


def _tone(cell: Look) -> tuple[int, ...]:
    return tuple([round(value / 8) for value in cell.background])


def _core(frame: Frame, cells: list[Look]) -> tuple[int, int, int, int] | None:
    """The block with the most cells that are of a common colour and boxed or marked, and with few others."""
    width, tones = frame.width, Counter(map(_tone, cells))
    rows = [cells[start : start + width] for start in range(0, len(cells), width)]
    down = list(zip(*(_boxed(cells[col::width], "left") for col in range(width)), strict=True))
    worth = [
        [
            -1 if tones[_tone(cell)] < 3 else 1 if (across and upright) or _marked(cell) else -0.7
            for cell, across, upright in zip(row, _boxed(row, "top"), boxed, strict=True)
        ]
        for row, boxed in zip(rows, down, strict=True)
    ]
    best, block = 3.0, None
    for top in range(min(frame.height, 40)):
        sums = [0.0] * width
        for bottom in range(top, frame.height):
            sums = list(map(add, sums, worth[bottom]))
            total, left = 0.0, 0
            for right, value in enumerate(sums):
                if total <= 0:
                    total, left = 0, right
                total += value
                if total > best:
                    best, block = total, (top, left, right - left + 1, bottom - top + 1)
    return block


def _outline(cell: Look, side: str) -> tuple[float, ...]:
    """The cell's colour and its edges. This side's is left out, as the board's frame may be there."""
    edges = {
        "top": cell.rows[:2],
        "bottom": cell.rows[-2:],
        "left": cell.columns[:2],
        "right": cell.columns[-2:],
    }
    del edges[side]
    base = cell.background[0]
    return (*[(value - base) / 2 for edge in edges.values() for value in edge], *cell.background)


def _resembles(outline: tuple[float, ...], others: Iterable[tuple[float, ...]], slack: float) -> bool:
    limit = slack + 0.35 * hypot(*outline[:-3])
    return any(dist(outline, other) < limit for other in others)


def _belongs(cells: list[Look], last: list[Look], side: str, known: list[Look]) -> bool | None:
    """Whether a strip is part of the board. None if it is empty, as blanks with no borders are."""
    # A blank touches no covered cell, so plain cells that touch are alike.
    pairs = [(cell, before) for cell, before in zip(cells, last, strict=True) if cell.plain and before.plain]
    strangers = sum(dist(cell.background, before.background) > _SAME_COLOUR for cell, before in pairs)
    if strangers > max(2, len(pairs) / 2):
        return False
    borders = _borders(cells, side)
    marked = [cell for cell in cells if _marked(cell)]
    outlines = {_outline(cell, side) for cell in (*known, *(marked if len(marked) > 1 else ()))}
    fits = [
        cell in marked or _resembles(_outline(cell, side), outlines, 6 if cell.plain else 9) for cell in cells
    ]
    if sum(fits) < 0.7 * len(cells):
        return _ruled(cells, side)
    if (
        len(marked) > len(cells) / 10
        or sum(border > 2 * _FAINTEST_BORDER for border in borders) > len(cells) / 10
    ):
        return True
    if median(borders or [0]) > max(2, 0.4 * median(_borders(last, side) or [0])):
        return True
    # If the last strip's plain cells of this colour had borders, these would have them too.
    ruled = [
        border
        for border, pair, cell in zip(_borders(last, side), pairwise(last), cells, strict=False)
        if all(each.plain and dist(each.background, cell.background) < _SAME_COLOUR for each in pair)
    ]
    return False if strangers or (len(ruled) > 1 and median(ruled) > 1.5 * _FAINTEST_BORDER) else None


def _ruled(cells: list[Look], side: str) -> bool:
    """Whether a strip has a border between each two cells, and nothing else in the plain ones."""
    borders = _borders(cells, side)
    middles = [
        max(values) - min(values) for cell in cells if cell.plain and (values := _along(cell, side)[4:-4])
    ]
    least = max(_FAINTEST_BORDER, 2 * median(middles or [255]))
    return len(cells) > 2 and sum(border > least for border in borders) > 0.85 * len(borders)


def has_plain_cells(sheet: Sheet, lattice: Frame) -> bool:
    """A quick look at three rows of a large lattice, which rules out noise and textures."""
    if lattice.width * lattice.height < 1000:
        return True
    rows = (lattice.part(lattice.height * quarter // 4, 0, lattice.width) for quarter in (1, 2, 3))
    return fmean(cell.plain for row in rows for cell in sheet.looks(row)) > 0.05


def board_around(sheet: Sheet, lattice: Frame) -> Frame | None:
    """Grows the lattice's surest block, a strip at a time, while the strips look like more of it."""
    for side in SIDES:
        while margin(sheet.picture, lattice, side) < -_MOST_HIDDEN and min(lattice.width, lattice.height) > 1:
            lattice = moved(lattice, side, -1)
    cells = sheet.looks(lattice)
    if not (block := _core(lattice, cells)):
        return None
    top, left, width, height = block
    if height > 4:
        top, height = top + 1, height - 2
    if width > 4:
        left, width = left + 1, width - 2
    frame = lattice.part(top, left, width, height)
    inside = [
        cells[row * lattice.width + col]
        for row in range(top, top + height)
        for col in range(left, left + width)
    ]
    known = list(
        {tuple(round(value / 3) for value in _outline(cell, "top")): cell for cell in inside}.values()
    )
    for trust_blanks in (False, True):
        before = None
        while frame != before:
            before = frame
            for side in SIDES:
                while more := _growth(sheet, frame, side, known, trust_blanks):
                    frame = moved(frame, side, more)
    return frame if max(frame.width, frame.height) <= MAX_SIDE else None


def _growth(sheet: Sheet, frame: Frame, side: str, known: list[Look], trust_blanks: bool) -> int:
    """How many more strips lie past this side. With `trust_blanks`, empty ones count if they end cleanly."""
    room = margin(sheet.picture, frame, side)
    last = sheet.looks(strip(frame, side, 0))
    for depth in range(1, _MOST_EMPTY + 1):
        if depth > room + _MOST_HIDDEN:
            return depth - 1 if trust_blanks and room - depth < -0.4 and depth < 6 else 0
        cells = sheet.looks(strip(frame, side, depth))
        belongs = _belongs(cells, last, side, known)
        if belongs:
            known += cells
            return depth
        if belongs is False:
            return depth - 1 if trust_blanks and _ends_at_start(cells, last, side) else 0
        last = cells
    return 0


def _ends_at_start(cells: list[Look], last: list[Look], side: str) -> bool:
    """Whether a line or a change of colour runs along the near half of a strip."""
    changes = []
    for cell, before in zip(cells, last, strict=True):
        across = cell.rows if side in ("top", "bottom") else cell.columns
        near = across[SIZE // 2 :] if side in ("top", "left") else across[: SIZE // 2]
        changes.append(max(abs(value - before.background[0]) for value in near))
    return sorted(changes)[len(changes) // 5] > _FAINTEST_BORDER


def is_vague(sheet: Sheet, frame: Frame, side: str) -> bool:
    """Whether the strip on either hand of this side is empty, so that the board may be longer or shorter."""
    inner, outer = (sheet.looks(strip(frame, side, depth)) for depth in (-1, 0))
    if _belongs(outer, inner, side, inner + outer) is None:
        return True
    beyond = sheet.looks(strip(frame, side))
    return margin(sheet.picture, frame, side) > 1 and _belongs(beyond, outer, side, outer) is None


def goes_on(sheet: Sheet, frame: Frame, side: str) -> bool | None:
    """Whether broken cells lie between this side and the picture's edge. None if it is hard to tell."""
    room = margin(sheet.picture, frame, side)
    if not 0.25 < room < 1:
        return None if room < 1 else False
    return _begins_cells(sheet, frame, side, room)


def cuts_through(sheet: Sheet, frame: Frame, side: str) -> bool:
    """Whether cells lie past a side that is far from the picture's edge, whole or broken."""
    room = margin(sheet.picture, frame, side)
    if room < 1:
        return False
    inner, last, beyond = (sheet.looks(strip(frame, side, depth)) for depth in (-1, 0, 1))
    return bool(_belongs(beyond, last, side, inner + last) or _begins_cells(sheet, frame, side, room))


def _begins_cells(sheet: Sheet, frame: Frame, side: str, room: float) -> bool | None:
    """Whether the sliver just past this side looks like the start of more cells."""
    inside = sheet.looks(strip(frame, side, 0)) + sheet.looks(strip(frame, side, -1))
    inner, outer = (
        looks(sheet.picture, _sliver(frame, side, *span), Counter())
        for span in ((-0.3, -0.15), (0.15, min(room, 0.3)))
    )
    colours = {cell.background for cell in inside + inner}
    known = fmean(any(dist(cell.background, each) < _SAME_COLOUR for each in colours) for cell in outer)
    within, beyond = (sorted(_borders(cells, side)) or [0] for cells in (inner, outer))
    bordered = median(beyond) > max(2, 0.3 * median(within), min(_FAINTEST_BORDER, 0.6 * within[0]))
    if known < 0.3:
        return None if bordered and median(beyond) > 2 * _FAINTEST_BORDER else False
    # Where some cells have faint borders or none, an even margin may be more of them.
    even = beyond[-1] < 0.4 * within[0]
    if bordered or (known > 0.7 and beyond[-1] > 4 * _FAINTEST_BORDER):
        return True
    return False if even and within[0] > _FAINTEST_BORDER else None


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
