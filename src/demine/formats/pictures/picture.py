"""Pixels, and the place of a board among them."""

from dataclasses import dataclass

from demine.rules import Cell, DemineError


@dataclass(frozen=True, slots=True)
class Picture:
    width: int
    height: int
    rgb: bytes
    """Three bytes for each pixel, row by row from the top left."""

    def __post_init__(self) -> None:
        if self.width < 1 or self.height < 1 or len(self.rgb) != 3 * self.width * self.height:
            raise DemineError("The picture is damaged: its pixels do not match its size.")


@dataclass(frozen=True, slots=True)
class Frame:
    """The outer edges of a board's cells, in pixels, and its size, in cells."""

    left: float
    top: float
    right: float
    bottom: float
    width: int
    height: int

    @property
    def cell_width(self) -> float:
        return (self.right - self.left) / self.width

    @property
    def cell_height(self) -> float:
        return (self.bottom - self.top) / self.height

    def part(self, row: int, col: int, width: int = 1, height: int = 1) -> "Frame":
        """The block of cells that starts at this one. It may reach outside the frame."""
        left, top = self.left + col * self.cell_width, self.top + row * self.cell_height
        return Frame(
            left, top, left + width * self.cell_width, top + height * self.cell_height, width, height
        )

    def along(self, side: str) -> list[Cell]:
        """The outermost cells of a side."""
        if side in ("top", "bottom"):
            return [(0 if side == "top" else self.height - 1, col) for col in range(self.width)]
        return [(row, 0 if side == "left" else self.width - 1) for row in range(self.height)]
