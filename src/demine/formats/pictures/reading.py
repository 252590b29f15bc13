"""What was read from a picture."""

from dataclasses import dataclass

from demine.formats.pictures.check import BLANK, MINES, NUMBERS, Check
from demine.formats.pictures.picture import Frame
from demine.rules import Cell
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
    def doubtful(self) -> frozenset[Cell]:
        """The cells that the player should compare with the picture."""
        return self.unsure | self.broken
