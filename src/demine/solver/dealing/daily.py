"""The daily board: the same for everyone on a date, in every version.

So that tuning the generator or the solver cannot change it, this module uses neither. Candidates are drawn
from SHAKE-256 of the date, and the first that two fixed rules clear is the board. Change none of that.
"""

import datetime
from hashlib import shake_256
from itertools import count
from struct import unpack

from demine.rules import Cell, DemineError, Layout
from demine.rules.errors import excerpt

_SIDE = 16
_MINES = 40
_CELLS = [(row, col) for row in range(_SIDE) for col in range(_SIDE)]


def parse_date(text: str) -> datetime.date:
    """Takes YYYY-MM-DD and no other spelling, since the text itself is the seed."""
    try:
        if (day := datetime.date.fromisoformat(text)).isoformat() == text:
            return day
    except ValueError:
        pass
    raise DemineError("{text} is not a date such as 2030-12-31.", text=excerpt(text))


def daily_layout(date: str, secret: str = "") -> Layout:
    """An Intermediate board that needs no guess from its `start`, which is an opening.

    A club has boards of its own, by a `secret`.
    """
    parse_date(date)
    blocks = {cell: _block(cell) for cell in _CELLS}
    candidates = (_candidate(f"demine daily {date} {attempt}{secret}") for attempt in count())
    start, mines = next(candidate for candidate in candidates if _is_cleared(*candidate, blocks))
    return Layout(_SIDE, _SIDE, mines, start)


def _block(cell: Cell) -> set[Cell]:
    """The cell and its neighbours."""
    rows, cols = (range(max(middle - 1, 0), min(middle + 2, _SIDE)) for middle in cell)
    return {(row, col) for row in rows for col in cols}


def _candidate(seed: str) -> tuple[Cell, set[Cell]]:
    """A start, and mines that keep clear of it."""
    first, *draws = unpack(f">{1 + _MINES}I", shake_256(seed.encode()).digest(4 * (1 + _MINES)))
    start = _CELLS[first % len(_CELLS)]
    room = sorted(set(_CELLS) - _block(start))
    return start, {room.pop(draw % len(room)) for draw in draws}


def _is_cleared(start: Cell, mines: set[Cell], blocks: dict[Cell, set[Cell]]) -> bool:
    """Whether every safe cell is proven by single numbers and by pairs in which one's cells hold the other's.

    Either way a set of undecided cells has a known number of mines, and is decided if that is none or all.
    """
    undecided = set(_CELLS)
    clues: list[set[Cell]] = []
    decided = {start}
    while decided:
        undecided -= decided
        clues += [blocks[cell] for cell in decided - mines]
        clues = [cells for clue in clues if (cells := clue & undecided)]
        decided = _settled(clues, mines) or _settled(
            [outer - inner for outer in clues for inner in clues if inner < outer], mines
        )
    return undecided <= mines


def _settled(clues: list[set[Cell]], mines: set[Cell]) -> set[Cell]:
    return {cell for clue in clues if len(clue & mines) in (0, len(clue)) for cell in clue}
