"""Checks a reading against the rules.

A count has one byte for each bit of the grid, so that one addition of integers counts for all cells.
"""

from collections.abc import Collection, Sequence
from functools import lru_cache

from demine.rules import Cell
from demine.rules.faces import Face

NUMBERS = "12345678"
BLANK = "0"
MINES = Face.MINE + Face.EXPLODED
SIDES = ("top", "right", "bottom", "left")

_BEYOND = "~"
"""A cell past a cut side, which may be anything."""
_VALUES = bytes(code - 48 if chr(code) in NUMBERS else 0 for code in range(256))
_MOST_ROUNDS = 12


class Check:
    """What the rules say of these faces. Flags are the player's opinions, and so break no rule."""

    def __init__(self, rows: Sequence[str], cut: Collection[str] = ()) -> None:
        top, right, bottom, left = (_BEYOND if side in cut else " " for side in SIDES)
        width = len(rows[0])
        padded = [_edge(top, left, right, width), *(left + row + right for row in rows)]
        self._text = "".join([*padded, _edge(bottom, left, right, width)]).encode()
        self._stride = width + 2
        self._ones = int.from_bytes(b"\1" * len(self._text))
        self._values = int.from_bytes(self._text.translate(_VALUES), "little")
        self._numbers = self._cells(NUMBERS)

    def broken(self) -> list[Cell]:
        """The blanks that touch a covered cell, and the numbers that cannot be satisfied."""
        exposed = self._cells(BLANK) & self._more(self._around(self._cells(Face.COVERED + MINES)), 0)
        return self._listed(exposed | self._unsatisfied())

    def overflagged(self) -> list[Cell]:
        """The open cells with more flags around them than their number."""
        marked = self._around(self._cells(Face.FLAG + MINES))
        return self._listed(self._cells(BLANK + NUMBERS) & self._more(marked, self._values))

    def strays(self) -> int:
        """How many flags and numbers touch no number."""
        return (self._cells(Face.FLAG + NUMBERS) & ~self._more(self._around(self._numbers), 0)).bit_count()

    def _unsatisfied(self) -> int:
        """Follows what single numbers prove. A broken number proves nothing, so one fault stays local."""
        clues = self._numbers
        mines = self._cells(MINES)
        unknown = self._cells(Face.COVERED + Face.FLAG + _BEYOND)
        for _ in range(_MOST_ROUNDS):
            least, most = self._around(mines), self._around(mines | unknown)
            clues &= ~(self._more(least, self._values) | self._more(self._values, most))
            new_mines = unknown & self._more(self._around(clues & ~self._more(most, self._values)), 0)
            safe = unknown & self._more(self._around(clues & ~self._more(self._values, least)), 0)
            if not (new_mines or safe):
                break
            mines |= new_mines
            unknown &= ~(new_mines | safe)
        return self._numbers ^ clues

    def _cells(self, faces: str) -> int:
        return int.from_bytes(self._text.translate(_table(faces)), "little")

    def _around(self, cells: int) -> int:
        triples, row = cells * 0x010101 >> 8, 8 * self._stride
        return triples + (triples << row) + (triples >> row) - cells

    def _more(self, counts: int, others: int) -> int:
        """The cells where the first count is the greater."""
        return ((counts + self._ones * 127 - others) >> 7) & self._ones

    def _listed(self, cells: int) -> list[Cell]:
        lanes, found = cells.to_bytes(len(self._text), "little"), []
        index = -1
        while (index := lanes.find(1, index + 1)) >= 0:
            found.append((index // self._stride - 1, index % self._stride - 1))
        return found


def _edge(side: str, left: str, right: str, width: int) -> str:
    return min(side, left) + side * width + min(side, right)


@lru_cache
def _table(faces: str) -> bytes:
    return bytes(chr(code) in faces for code in range(256))
