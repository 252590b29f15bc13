"""What was read from a picture, and a player's corrections to it."""

from dataclasses import dataclass, replace

from demine.formats.pictures.check import BLANK, MINES, NUMBERS, Check
from demine.formats.pictures.picture import Frame
from demine.rules import Cell, DemineError, Grid
from demine.rules.errors import excerpt
from demine.rules.faces import Face

FACES = BLANK + NUMBERS + Face.COVERED + Face.FLAG + MINES + Face.WRONG_FLAG


@dataclass(frozen=True, slots=True)
class Reading:
    frame: Frame
    rows: tuple[str, ...]
    """One of `FACES` for each cell: `0` to `8`, `.`, `F`, `*`, `!` (exploded) or `X` (a wrong flag)."""
    groups: tuple[tuple[int, ...], ...]
    """For each cell, by rows, a number that it shares with those that look like it."""
    unsure: frozenset[Cell] = frozenset()
    """The cells whose look left doubt."""
    cut: frozenset[str] = frozenset()
    """The sides past which the board may go on: `top`, `right`, `bottom` or `left`."""

    @property
    def broken(self) -> frozenset[Cell]:
        """The open cells that break a rule."""
        return frozenset(Check(self.rows, self.cut).broken())

    @property
    def breaks_rules(self) -> bool:
        return bool(self.broken)

    @property
    def doubtful(self) -> frozenset[Cell]:
        """The cells that the player should compare with the picture."""
        return self.unsure | self.broken


def correct(reading: Reading, cell: Cell, face: str, *, alone: bool = False) -> Reading:
    """Gives the face to the cell and to those that look like it. With `alone`, the cell leaves its group."""
    if len(face) != 1 or face not in FACES:
        raise DemineError("A cell cannot show {face}.", face=excerpt(face))
    Grid(reading.frame.width, reading.frame.height).index(*cell)
    groups = [list(row) for row in reading.groups]
    if alone:
        groups[cell[0]][cell[1]] = max(map(max, groups)) + 1
    chosen = groups[cell[0]][cell[1]]
    rows = (
        "".join(face if group == chosen else old for old, group in zip(*row, strict=True))
        for row in zip(reading.rows, groups, strict=True)
    )
    unsure = frozenset((row, col) for row, col in reading.unsure if groups[row][col] != chosen)
    return replace(reading, rows=tuple(rows), groups=tuple(map(tuple, groups)), unsure=unsure)
