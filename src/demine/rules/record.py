"""The one record of a game: all that happened, in order. Everything else is derived from it."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import islice
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from demine.rules.game import Action, BaseGame
from demine.rules.grid import Cell, CellSet
from demine.rules.layout import Layout
from demine.rules.levels import LEAST_BBBV, Level
from demine.rules.options import Options

if TYPE_CHECKING:
    from demine.rules.counters import Counters


class Origin(StrEnum):
    PLAYED = "played"
    SHARED = "shared"
    IMPORTED = "imported"
    LATE = "late"
    """A daily board that was begun after its date."""


@dataclass(frozen=True, slots=True)
class Move:
    """A click, kept even if it changed nothing."""

    time_ms: int
    action: Action
    cell: Cell


@dataclass(frozen=True, slots=True)
class Miss:
    """A click beside the board, which other programs record and count."""

    time_ms: int
    action: Action


@dataclass(frozen=True, slots=True)
class Deal:
    """The mines are laid: before the first opening, and again whenever mercy or strict mode moves them."""

    time_ms: int
    layout: Layout


@dataclass(frozen=True, slots=True)
class Pause:
    time_ms: int


@dataclass(frozen=True, slots=True)
class Help:
    """The player took help of some kind, such as a hint."""

    time_ms: int
    kind: str


@dataclass(frozen=True, slots=True)
class QuestionMarks:
    """Question marks are switched in mid-game, which changes what later flag moves do."""

    time_ms: int
    on: bool


@dataclass(frozen=True, slots=True)
class Abandon:
    """The player started another game instead of finishing this one, or a replay stops short."""

    time_ms: int


Event: TypeAlias = Move | Miss | Deal | Pause | Help | QuestionMarks | Abandon
Unranked: TypeAlias = Literal["assisted", "known", "training", "paused", "low_bbbv"]

POINTER_KINDS = ("mv", "lc", "lr", "rc", "rr", "mc", "mr")
"""A move, then the press and the release of the left, the right and the middle button."""
CELL_SIZE = 16


class PointerEvent(NamedTuple):
    """A raw mouse event, at x and y from the board's top left corner, `CELL_SIZE` to a cell."""

    time_ms: int
    kind: str
    x: int
    y: int


@dataclass(slots=True)
class Record:
    """Times are game time: they never decrease, and leave pauses out.

    They start at the first opening or, if that was made for the player, at the player's first move.
    """

    id: str
    level: Level
    options: Options
    started_at: int
    """Unix time in milliseconds."""
    origin: Origin = Origin.PLAYED
    forked_from: str | None = None
    given_start: bool = False
    """The first move was made for the player, by a head start or a link."""
    events: list[Event] = field(default_factory=list)
    pointer: list[PointerEvent] = field(default_factory=list)
    player: str | None = None
    program: str | None = None
    """Who played a replay, and in what. Both are outside text."""
    daily: str | None = None
    """The ISO date whose daily board this is."""
    inherited_moves: int = 0
    """How many of the first moves were taken over from the game that this was forked from."""
    challenge: str | None = None
    """The code of the challenge that this game answers. It is outside text."""

    @property
    def time_ms(self) -> int:
        return self.events[-1].time_ms if self.events else 0

    @property
    def layout(self) -> Layout | None:
        """The mines as they were last laid."""
        return next((event.layout for event in reversed(self.events) if isinstance(event, Deal)), None)

    @property
    def board(self) -> Layout | None:
        """The mines to play again or share. Those that strict mode moves only show why the game was lost."""
        if self.options.strict:
            return next((event.layout for event in self.events if isinstance(event, Deal)), None)
        return self.layout

    @property
    def moves(self) -> list[Move]:
        return [event for event in self.events if isinstance(event, Move)]

    @property
    def has_own_move(self) -> bool:
        """Whether the player has made a move, beyond those that were made for them."""
        moves = (event for event in self.events if isinstance(event, Move))
        return any(islice(moves, self.inherited_moves or self.given_start, None))

    @property
    def is_abandoned(self) -> bool:
        return bool(self.events) and isinstance(self.events[-1], Abandon)

    @property
    def was_paused(self) -> bool:
        return Pause in map(type, self.events)

    @property
    def is_assisted(self) -> bool:
        return Help in map(type, self.events)

    @property
    def is_known_layout(self) -> bool:
        return self.origin is not Origin.PLAYED or self.forked_from is not None

    @property
    def is_ranked(self) -> bool:
        """Whether a win would count as a best time."""
        return self.unranked is None

    @property
    def unranked(self) -> Unranked | None:
        """Why not. It can tell of the 3BV, so the player must not hear it before the end."""
        if self.is_assisted:
            return "assisted"
        if self.is_known_layout:
            return "known"
        if self.options.bbbv_range:
            return "training"
        if not self.options.competition:
            return None
        if self.was_paused:
            return "paused"
        least = LEAST_BBBV.get(self.level.size)
        return "low_bbbv" if least and (layout := self.layout) and layout.bbbv < least else None

    @property
    def statistics(self) -> "Counters | None":
        """Clicks, 3BV/s and the other figures, from a replay of the game. None if it has no board yet."""
        # That module imports this one.
        from demine.rules.counters import counters

        return counters(self)

    def replay(self) -> BaseGame:
        """The game as it stands after every event."""
        game = BaseGame(self.level, self.options)
        for event in self.events:
            apply(game, event)
        return game

    def __repr__(self) -> str:
        """Short, since a replay has thousands of events."""
        player = f" by {self.player!r}" if self.player else ""
        return f"<Record {self.level.name}{player}, {len(self.moves)} moves in {self.time_ms / 1000:.3f} s>"


def apply(game: BaseGame, event: Event) -> CellSet:
    """Lets one event happen, and returns the cells whose face it changed."""
    match event:
        case Move(action=action, cell=cell):
            return game.play(action, *cell)
        case Deal(layout=layout):
            game.lay(layout)
        case QuestionMarks(on=on):
            game.options = replace(game.options, question_marks=on)
    return game.grid.cells(0)
