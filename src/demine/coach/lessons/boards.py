"""Small boards to make exercises from: filled in from a sketch, played until stuck, or nearly cleared."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from demine.rules import Cell, Grid, Mask, Position
from demine.rules.chance import one_of, scatter, some_of
from demine.rules.flood import flood
from demine.solver.counting.logic import Logic

_MINE_CHANCE = {"*": 1.0, "#": 0.36, "-": 0.22, "+": 0.14}


class Board(NamedTuple):
    grid: Grid
    mines: Mask
    opened: Mask

    def position(self, flags: Mask = 0) -> Position:
        numbers = self.grid.counts(self.mines, only=self.opened)
        return Position(self.grid, self.mines.bit_count(), self.opened, flags, numbers)

    @property
    def could_arise(self) -> bool:
        """In a game, a blank cell opens all its neighbours."""
        grid = self.grid
        return not grid.spread(self.opened & ~grid.spread(self.mines)) & ~self.opened

    def turned(self, quarters: int, *, is_mirrored: bool) -> "Board":
        """Mirrored left to right, and then turned clockwise."""
        old = self.grid
        new = Grid(old.height, old.width) if quarters % 2 else old

        def moved(cell: Cell) -> Cell:
            row, col = cell[0], old.width - 1 - cell[1] if is_mirrored else cell[1]
            below, right = old.height - 1 - row, old.width - 1 - col
            return ((row, col), (col, below), (below, right), (right, row))[quarters % 4]

        return Board(new, *(new.mask(map(moved, old.cells(mask))) for mask in (self.mines, self.opened)))


def drawn(rows: list[str], rng: Random) -> Board:
    """Fills in a picture. `_` is open, `.` covered and safe, and `*` a mine.

    `#` is covered and often a mine, and `-` less often. `+` is open, unless it is a mine.
    """
    grid, mines, opened = Grid(len(rows[0]), len(rows)), 0, 0
    for at, sign in enumerate(" ".join(rows)):
        if sign in _MINE_CHANCE and rng.random() < _MINE_CHANCE[sign]:
            mines |= 1 << at
        elif sign in "_+":
            opened |= 1 << at
    return Board(grid, mines, opened)


def sketched(sketch: str, rng: Random) -> Iterator[Board]:
    yield drawn(sketch.split(), rng)


def played(width: int, height: int, density: float, rng: Random) -> Iterator[Board]:
    """A random board, each time that one number at a time has opened all that it can."""
    grid = Grid(width, height)
    safe = one_of(grid.full, rng)
    mines = scatter(grid, grid.full ^ grid.spread(safe), round(width * height * density), rng)
    blank, opened = grid.full ^ grid.spread(mines), 0
    while (opened := opened | flood(grid, safe, blank, grid.full ^ opened)) | mines != grid.full:
        board = Board(grid, mines, opened)
        logic = Logic(board.position())
        logic.apply_singles()
        if not logic.safe_mask:
            yield board
            logic.apply_pairs()
        # Where two numbers are stuck too, play goes on as after a lucky guess.
        rest = grid.full ^ opened ^ mines
        safe = logic.safe_mask or one_of(grid.spread(opened) & rest or rest, rng)


def begun(width: int, height: int, density: float, rng: Random) -> Iterator[Board]:
    """A random board after its first opening."""
    grid = Grid(width, height)
    start = one_of(grid.full, rng)
    mines = scatter(grid, grid.full ^ grid.spread(start), round(width * height * density), rng)
    yield Board(grid, mines, flood(grid, start, grid.full ^ grid.spread(mines), grid.full))


def nearly_cleared(width: int, height: int, mines: int, safe: int, rng: Random) -> Iterator[Board]:
    """A random board on which up to `safe` cells are left, of those that no opening reaches."""
    grid = Grid(width, height)
    laid = scatter(grid, grid.full, mines, rng)
    lone = grid.full & ~(laid | grid.spread(grid.full ^ grid.spread(laid)))
    yield Board(grid, laid, grid.full ^ laid ^ some_of(lone, safe, rng))
