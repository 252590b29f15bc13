"""From pixels to a reading."""

from collections.abc import Iterator
from dataclasses import astuple, replace
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from demine.formats.pictures.cells import Sheet
from demine.formats.pictures.check import NUMBERS, SIDES, Check
from demine.formats.pictures.extent import (
    board_around,
    cuts_through,
    goes_on,
    has_plain_cells,
    is_vague,
    moved,
)
from demine.formats.pictures.grid import Lattices
from demine.formats.pictures.groups import find_groups
from demine.formats.pictures.naming import Naming
from demine.formats.pictures.picture import Frame, Picture
from demine.formats.pictures.position import can_hold
from demine.formats.pictures.reading import Reading
from demine.rules import LEVELS, Cell, DemineError
from demine.rules.faces import Face
from demine.rules.grid import check_size

_MOST_LATTICES = 10
_MOST_CELLS = 4000
"""No further lattice is tried once this many cells have been looked at."""
_MOST_READINGS = 3
_MOST_TRIMS = 3
_LEAST_GOOD = 3
_USUAL_SIZES = {(8, 8), (10, 8), (18, 14), (24, 20), (16, 30)} | {
    (each.width, each.height) for each in LEVELS.values()
}

_SMALL_BOARD_CELLS = 81
_SMALL_BOARD_MINES = 10


class _Attempt(NamedTuple):
    sheet: Sheet
    reading: Reading
    good: int
    """The cells that clearly show a digit, and keep the rules."""
    strange: frozenset[Cell]
    """The cells that are in doubt, or that look like no other and like nothing that a board shows."""

    @property
    def bad(self) -> int:
        return len(self.strange)

    @property
    def worth(self) -> int:
        return self.good - self.bad


def read_picture(picture: Picture, frame: Frame | None = None) -> Reading:
    """Reads the board in the picture, or the one in the frame, which is snapped to the cells near it."""
    if frame:
        return _read_frame(picture, frame)
    best = None
    for attempt in islice(_attempts(picture), _MOST_READINGS):
        if not best or attempt.worth > best.worth:
            best = attempt
        if best.good >= 25 or (best.good >= 8 and best.bad <= best.good / 4):
            break
    if not best or best.worth < _LEAST_GOOD or (best.bad > best.good / 2 and best.worth < 20):
        raise DemineError("No Minesweeper board with open numbers was found in this picture.")
    return _with_more_cuts(best.sheet, _with_vague_sides(best.sheet, best.reading))


def _usual(frame: Frame) -> bool:
    return (frame.width, frame.height) in _USUAL_SIZES


def _with_vague_sides(sheet: Sheet, reading: Reading) -> Reading:
    """Doubts the cells along a side that blanks with no borders hide, unless the size is a usual one."""
    frame = reading.frame
    if _usual(frame):
        return reading
    vague = [cell for side in SIDES if is_vague(sheet, frame, side) for cell in frame.along(side)]
    return replace(reading, unsure=reading.unsure.union(vague))


def _cut_through(sheet: Sheet, frame: Frame) -> frozenset[str]:
    return frozenset(side for side in SIDES if cuts_through(sheet, frame, side))


def _with_more_cuts(sheet: Sheet, reading: Reading) -> Reading:
    """Looks again at the sides that were taken for the board's. A broken rule is not explained away."""
    frame = reading.frame
    if reading.broken:
        return reading
    cut = reading.cut | _cut_through(sheet, frame)
    # A part of a large board may have a small one's size by chance.
    is_small = _usual(frame) and frame.width * frame.height <= _SMALL_BOARD_CELLS
    if is_small and (cut or not can_hold(reading, _SMALL_BOARD_MINES)):
        cut |= {side for side in SIDES if goes_on(sheet, frame, side) is not False}
    return replace(reading, cut=cut)


def _attempts(picture: Picture) -> Iterator[_Attempt]:
    lattices, tried, cells = Lattices(picture), set(), 0
    for lattice in islice(lattices, _MOST_LATTICES):
        if abs(lattice.cell_width / lattice.cell_height - 1) > 0.1:
            continue
        sheet = Sheet(picture, lattice)
        if cells > _MOST_CELLS:
            return
        if not has_plain_cells(sheet, lattice):
            continue
        cells += lattice.width * lattice.height
        frame = board_around(sheet, lattice)
        if frame and max(abs(frame.width - lattice.width), abs(frame.height - lattice.height)) > 2:
            # The lattice was fitted to only a part of the board, or to much else.
            snapped = lattices.snap(frame)
            sheet = Sheet(picture, snapped)
            frame = board_around(sheet, snapped)
        if not frame:
            continue
        place = tuple(round(value / 3) for value in astuple(frame))
        if place not in tried and frame.width * frame.height >= 16 and (attempt := _read(sheet, frame)):
            yield _trimmed(attempt)
        tried.add(place)


def _trimmed(attempt: _Attempt) -> _Attempt:
    """Drops outer strips that are much stranger than the rest: they are what surrounds the board."""
    for _ in range(_MOST_TRIMS):
        frame, strange = attempt.reading.frame, attempt.strange
        if min(frame.width, frame.height) < 4 or attempt.good < _LEAST_GOOD:
            break
        shares = {side: fmean(cell in strange for cell in frame.along(side)) for side in SIDES}
        odd = [side for side in SIDES if shares[side] > 0.1 and side not in attempt.reading.cut]
        usual = [] if _usual(frame) else [side for side in odd if _usual(moved(frame, side, -1))]
        side = max(usual or SIDES, key=shares.__getitem__)
        if not usual and shares[side] < 0.25 + len(strange) / (frame.width * frame.height):
            break
        smaller = _read(attempt.sheet, moved(frame, side, -1))
        if (
            not smaller
            or len(smaller.reading.broken) > len(attempt.reading.broken)
            or smaller.good < attempt.good - 2
        ):
            break
        attempt = smaller
    return attempt


def _read_frame(picture: Picture, frame: Frame) -> Reading:
    check_size(frame.width, frame.height)
    inside = frame.left < picture.width and frame.top < picture.height and min(frame.right, frame.bottom) > 0
    if not (inside and 4 <= frame.cell_width <= picture.width and 4 <= frame.cell_height <= picture.height):
        raise DemineError("That many cells do not fit between those corners. Check the corners and the size.")
    sheets = ((Sheet(picture, each), each) for each in (Lattices(picture).snap(frame), frame))
    attempts = [found for sheet, each in sheets if (found := _read(sheet, each, _cut_through(sheet, each)))]
    if not attempts:
        raise DemineError("The part between those corners does not look like a Minesweeper board.")
    best = max(attempts, key=lambda attempt: attempt.worth)
    return _with_more_cuts(best.sheet, best.reading)


def _read(sheet: Sheet, frame: Frame, known_cut: frozenset[str] = frozenset()) -> _Attempt | None:
    if not (groups := find_groups(sheet, frame)):
        return None
    sides = {side: side in known_cut or goes_on(sheet, frame, side) for side in SIDES}
    cut = frozenset(side for side in SIDES if sides[side] is not False)
    whole = _usual(frame) and not any(sides.values())
    if not any(group.glyph for group in groups):
        return _unopened(sheet, frame, whole)
    naming = Naming(groups, frame, cut)
    rows, width = naming.rows, frame.width
    numbers: dict[object, int] = {}
    ids = [
        numbers.setdefault((group if group.glyph else None, face), len(numbers))
        for group, face in zip(naming.owners, naming.faces, strict=True)
    ]
    by_row = tuple(tuple(ids[start : start + width]) for start in range(0, len(ids), width))
    reading = Reading(frame, rows, by_row, frozenset(divmod(cell, width) for cell in naming.unsure), cut)
    if whole and not Check(rows).broken():
        reading = replace(reading, cut=frozenset())
    strange = reading.doubtful.union(
        divmod(cell, width) for group in groups if group.strange for cell in group.cells
    )
    good = sum(
        face in NUMBERS and divmod(cell, width) not in strange for cell, face in enumerate(naming.faces)
    )
    return _Attempt(sheet, reading, good, strange)


def _unopened(sheet: Sheet, frame: Frame, whole: bool) -> _Attempt:
    """Any empty grid looks like this, so only its size speaks for it. A chess board has 8 by 8."""
    reading = Reading(
        frame, (Face.COVERED * frame.width,) * frame.height, ((0,) * frame.width,) * frame.height
    )
    return _Attempt(sheet, reading, _LEAST_GOOD if whole and frame.width > 8 else 0, frozenset())
