"""From pixels to a reading."""

from collections.abc import Iterator
from dataclasses import astuple, replace
from itertools import islice
from typing import NamedTuple

from demine.formats.pictures.check import NUMBERS, SIDES, Check
from demine.formats.pictures.extent import board_around, goes_on
from demine.formats.pictures.grid import Lattices
from demine.formats.pictures.groups import find_groups
from demine.formats.pictures.naming import Naming
from demine.formats.pictures.picture import Frame, Picture
from demine.formats.pictures.reading import Reading
from demine.rules import DemineError
from demine.rules.grid import check_size

_MOST_LATTICES = 6
_CLASSIC_SIZES = {(8, 8), (9, 9), (16, 16), (30, 16), (16, 30)}


class NoBoard(DemineError):
    """The picture shows no board that can be found. The player may still point one out with a frame."""


class _Attempt(NamedTuple):
    reading: Reading
    good: int
    """The cells that clearly show a digit, and keep the rules."""
    bad: int

    @property
    def worth(self) -> int:
        return self.good - self.bad


def read_picture(picture: Picture, frame: Frame | None = None) -> Reading:
    """Reads the board in the picture, or the one in the frame, which is snapped to the cells near it."""
    if frame:
        return _read_frame(picture, frame)
    best = None
    for attempt in _attempts(picture):
        if not best or attempt.worth > best.worth:
            best = attempt
        if best.good >= 8 and best.bad <= best.good / 8:
            break
    if not best or best.good < 3 or best.bad > best.good / 2:
        raise NoBoard("No Minesweeper board with open numbers was found in this picture.")
    return best.reading


def _attempts(picture: Picture) -> Iterator[_Attempt]:
    lattices, tried = Lattices(picture), set()
    for lattice in islice(lattices, _MOST_LATTICES):
        if abs(lattice.cell_width / lattice.cell_height - 1) > 0.1 or not (frame := board_around(picture, lattice)):
            continue
        if abs(frame.width - lattice.width) > 1 or abs(frame.height - lattice.height) > 1:
            # The lattice was fitted to only a part of the board, or to much else.
            frame = board_around(picture, lattices.snap(frame)) or frame
        place = tuple(round(value / 3) for value in astuple(frame))
        if place not in tried and (attempt := _read(picture, frame)):
            yield attempt
        tried.add(place)


def _read_frame(picture: Picture, frame: Frame) -> Reading:
    check_size(frame.width, frame.height)
    inside = frame.left < picture.width and frame.top < picture.height and min(frame.right, frame.bottom) > 0
    if not (inside and 4 <= frame.cell_width <= picture.width and 4 <= frame.cell_height <= picture.height):
        raise DemineError("That many cells do not fit between those corners. Check the corners and the size.")
    frames = (Lattices(picture).snap(frame), frame)
    attempts = [attempt for each in frames if (attempt := _read(picture, each))]
    if not attempts:
        raise NoBoard("What lies between those corners does not look like a Minesweeper board.")
    return max(attempts, key=lambda attempt: attempt.worth).reading


def _read(picture: Picture, frame: Frame) -> _Attempt | None:
    if not (groups := find_groups(picture, frame)):
        return None
    cut = frozenset(side for side in SIDES if goes_on(picture, frame, side))
    naming = Naming(groups, frame, cut)
    rows, width = naming.rows, frame.width
    numbers: dict[object, int] = {}
    ids = [
        numbers.setdefault((group if group.glyph else None, face), len(numbers))
        for group, face in zip(naming.owners, naming.faces, strict=True)
    ]
    by_row = tuple(tuple(ids[start : start + width]) for start in range(0, len(ids), width))
    reading = Reading(frame, rows, by_row, frozenset(divmod(cell, width) for cell in naming.unsure), cut)
    if (width, frame.height) in _CLASSIC_SIZES and not Check(rows).broken():
        reading = replace(reading, cut=frozenset())
    doubtful = reading.doubtful
    good = sum(
        face in NUMBERS and divmod(cell, width) not in doubtful for cell, face in enumerate(naming.faces)
    )
    return _Attempt(reading, good, len(doubtful))
