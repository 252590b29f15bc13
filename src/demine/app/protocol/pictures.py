"""Reading a board from a picture. The browser decodes it, so that the site needs no decoder."""

from typing import Annotated, TypeAlias

from demine.app.protocol import Data, Done, Message, Query
from demine.app.protocol.codec import MAX_INTEGER, Between, Count
from demine.app.protocol.files import Chunk
from demine.formats.pictures.position import MinesFrom
from demine.rules import Side
from demine.rules.grid import MAX_SIDE

_Pixel: TypeAlias = Annotated[int, Between(-(2**26), 2**26)]
_Cells: TypeAlias = Annotated[int, Between(1, MAX_SIDE)]


class GridPlace(Data):
    """The outer edges of a board's cells, in pixels, and its size, in cells."""

    left: _Pixel
    top: _Pixel
    right: _Pixel
    bottom: _Pixel
    width: _Cells
    height: _Cells


class PictureRead(Message):
    frame: GridPlace
    faces: str
    cut: list[Side]
    counter: int | None
    """The number on the game's mine counter."""
    groups: list[int]
    """For each cell in reading order, a number that it shares with those that look like it."""
    unsure: list[int]
    """The cells whose look left doubt, by their place in that order."""


class BoardMissed(Message):
    """The player may show where it is."""

    text: str


class PictureChecked(Message):
    broken: list[int]
    """The cells that break a rule, by their place in reading order."""
    mines: int | None
    mines_from: MinesFrom | None


class Read(Query[PictureRead | BoardMissed | Done]):
    """The chunks are of one zlib stream: three bytes for each pixel, row by row."""

    chunk: Chunk
    width: Count
    height: Count
    frame: GridPlace | None = None
    """Where the player says that the grid is."""


class Check(Query[PictureChecked]):
    """A corrected reading against the rules, and the number of mines that it suggests."""

    rows: list[str]
    cut: list[Side]
    counter: Annotated[int, Between(-MAX_INTEGER, MAX_INTEGER)] | None
