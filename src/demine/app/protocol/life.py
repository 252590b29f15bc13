"""The Life window. Its world is in a worker, which carries out one order at a time."""

from typing import Annotated, Literal, TypeAlias

from demine.app.protocol import Data, Message, Query
from demine.app.protocol.codec import Between, Count
from demine.app.protocol.files import Chunk
from demine.life.limits import MAX_REACH, MAX_STEPS, MAX_TORUS_SIDE

_Coordinate: TypeAlias = Annotated[int, Between(-2 * MAX_REACH, 2 * MAX_REACH)]
_ViewSide: TypeAlias = Annotated[int, Between(1, 8192)]
_SoupSide: TypeAlias = Annotated[int, Between(1, MAX_TORUS_SIDE)]


class View(Data):
    left: _Coordinate
    top: _Coordinate
    width: _ViewSide
    height: _ViewSide
    halvings: Annotated[int, Between(0, 30)]
    """Each dot stands for 2 ** halvings cells a side."""


class Rectangle(Data):
    left: int
    top: int
    width: int
    height: int


class Generation(Data):
    name: str
    rule: str
    torus: Rectangle | None
    generation: int
    population: int
    is_start: bool
    is_extinct: bool
    bounds: Rectangle
    halvings: int
    places: list[tuple[int, int]]
    tiles: str


class PlainOrder(Data):
    do: Literal["look", "begin", "save", "clear", "rewind", "minefield"]


class Restore(Data):
    """Takes the uploaded packed start, or with `is_now` the packed present."""

    do: Literal["restore"]
    is_now: bool


class OpenPattern(Data):
    do: Literal["open"]
    name: str


class Classic(Data):
    do: Literal["classic"]
    name: str | None = None


class Soup(Data):
    do: Literal["random"]
    seed: Count
    left: _Coordinate
    top: _Coordinate
    width: _SoupSide
    height: _SoupSide


class ChangeRule(Data):
    do: Literal["rule"]
    rule: str


class Paint(Data):
    do: Literal["paint"]
    cells: str
    alive: bool = False


class Advance(Data):
    do: Literal["advance"]
    steps: Annotated[int, Between(0, MAX_STEPS)]
    is_hurried: bool = False
    """Goes only as far as it gets in the time of a frame or two."""


Order: TypeAlias = PlainOrder | Restore | OpenPattern | Classic | Soup | ChangeRule | Paint | Advance


class LifeAnswer(Message):
    frame: Generation | None = None
    kept: list[str] | None = None
    """From this copy and the orders since, the page can bring a new worker to where a lost one was."""
    rle: str | None = None
    is_sprawling: bool = False
    dropped: int = 0
    """How many cells did not fit a new rule's torus."""
    steps: int = 0
    halt: str | None = None
    """Why it could not advance any further."""
    warning: str | None = None
    """About a file that opened even so."""


class Run(Query[LifeAnswer]):
    order: Order
    view: View | None = None
    """What the answer's frame shows."""
    keep: bool = False
    """Asks for a packed copy of the world."""
    chunk: Chunk | None = None
    """Of the file that the order reads. The order waits for the last."""
