"""A crop of a board, together with the ring of unknown cells that may lie beyond its cut sides.

The solver works on this larger position, so a number at a cut still says all that it can, and no more.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from demine.rules import Cell, Grid, Mask, Position, Side
from demine.rules.errors import word
from demine.rules.window import Window
from demine.solver.errors import Contradiction


class Frame:
    """`position` has no cut side. Where the crop has none either, it is the crop."""

    def __init__(self, crop: Position) -> None:
        self.position = crop
        self._window = None
        self._top, self._left = top, left = Side.TOP in crop.cut, Side.LEFT in crop.cut
        if not crop.cut:
            return
        grid = Grid(
            crop.width + left + (Side.RIGHT in crop.cut), crop.height + top + (Side.BOTTOM in crop.cut)
        )
        self._window = Window(grid, range(top, top + crop.height), range(left, left + crop.width))
        rows = [("." * left + row).ljust(grid.width, ".") for row in crop.rows]
        ring = ["." * grid.width]
        self.position = Position.from_rows(ring * top + rows + ring * (Side.BOTTOM in crop.cut))

    def mask_in_crop(self, mask: Mask) -> Mask:
        """Without the cells beyond a cut."""
        return self._window.cut(mask) if self._window else mask

    def mask_in_frame(self, mask: Mask) -> Mask:
        return self._window.paste(mask) if self._window else mask

    def cell_in_crop(self, cell: Cell) -> Cell:
        """A cell beyond a cut comes out just off the crop."""
        return cell[0] - self._top, cell[1] - self._left

    def cell_in_frame(self, cell: Cell) -> Cell:
        return cell[0] + self._top, cell[1] + self._left

    @contextmanager
    def placing_conflicts(self) -> Iterator[None]:
        """Makes a `Contradiction` name its number's place in the crop."""
        try:
            yield
        except Contradiction as conflict:
            if self._window and conflict.cell:
                conflict.cell = conflict.values["cell"] = self.cell_in_crop(conflict.cell)
                conflict.args = (word(conflict),)
            raise
