"""A rectangle of a board, seen as a small board of its own."""

from typing import Self

from demine.rules.bits import Mask
from demine.rules.grid import Cell, Grid


class Window:
    def __init__(self, board: Grid, rows: range, cols: range) -> None:
        self.grid = Grid(len(cols), len(rows))
        self._board = board
        self._top, self._left = rows[0], cols[0]
        self._corner = board.index(rows[0], cols[0])

    @classmethod
    def around(cls, board: Grid, cells: list[Cell], margin: int, shortest: int = 1) -> Self:
        rows = _span([row for row, _ in cells], margin, shortest, board.height)
        return cls(board, rows, _span([col for _, col in cells], margin, shortest, board.width))

    def locate(self, cell: Cell) -> Cell:
        """A cell of the board as a cell of the window."""
        return cell[0] - self._top, cell[1] - self._left

    def cut(self, mask: Mask) -> Mask:
        """The board's cells that lie in the window, as cells of the window."""
        band = (mask >> self._corner) & ((1 << (self.grid.height * self._board.stride)) - 1)
        return self._restride(band, self._board.stride, self.grid.stride)

    def paste(self, mask: Mask) -> Mask:
        """The window's cells as cells of the board."""
        return self._restride(mask, self.grid.stride, self._board.stride) << self._corner

    def rim(self) -> Mask:
        """The window's cells that have a neighbour outside it."""
        return self.cut(self._board.spread(self._board.full ^ self.paste(self.grid.full)))

    def _restride(self, mask: Mask, old: int, new: int) -> Mask:
        row_mask = (1 << self.grid.width) - 1
        return sum([((mask >> (row * old)) & row_mask) << (row * new) for row in range(self.grid.height)])


def _span(places: list[int], margin: int, shortest: int, size: int) -> range:
    """Near an edge it slides inwards instead of shrinking."""
    length = min(size, max(max(places) - min(places) + 1 + 2 * margin, shortest))
    first = max(0, min(size - length, (min(places) + max(places) + 1 - length) // 2))
    return range(first, first + length)
