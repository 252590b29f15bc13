"""Sharing a game, and racing one that was shared."""

from typing import Literal

from demine.app.protocol import Command, Data, Message, Query
from demine.app.protocol.codec import Uuid
from demine.app.protocol.play import Size
from demine.rules import Options
from demine.rules.counters import Counters


class Attempt(Data):
    """One player's game, with nothing that tells of a cell."""

    player: str | None
    result: Literal["won", "lost", "abandoned"]
    time_ms: int
    course: list[tuple[int, float]]
    """Each time at which cells were opened, with the share of the safe cells that were then open."""
    had_help: bool
    knew_board: bool


class Code(Message):
    code: str
    attempt: Attempt
    level: Size
    is_own: bool
    """Else it is someone else's replay, which keeps their name."""


class DailyResult(Message):
    date: str
    attempt: Attempt
    is_late: bool
    streak: int
    """The one that this game was the last day of, or 0."""
    mistakes: int


class QrCode(Message):
    rows: list[str]
    """With `1` for a dark module, and no border."""


class Invitation(Message):
    code: str
    rival: Attempt
    level: Size
    rules: Options
    """As the rival had them."""
    played: str | None
    """A game of the player's own on the same board: the best, if any has ended."""
    has_ended: bool
    is_race: bool
    """That game answers this very challenge."""


class Ghost(Message):
    rival: Attempt


class Comparison(Message):
    code: str
    level: Size
    own: Attempt
    rival: Attempt
    own_counters: Counters
    rival_counters: Counters
    winner: Literal["own", "rival"] | None


class RivalKept(Message):
    game: str


class GetCode(Query[Code]):
    game: Uuid
    player: str = ""


class GetDailyResult(Query[DailyResult]):
    game: Uuid


class GetQrCode(Query[QrCode]):
    text: str


class Read(Query[Invitation]):
    text: str


class GetGhost(Query[Ghost]):
    """Of the page's own game."""


class Compare(Query[Comparison]):
    game: Uuid
    code: str | None = None
    """By default, the challenge that the game answered."""


class KeepRival(Command[RivalKept]):
    """Gives a challenger's game an id that the review takes, without adding it to the history."""

    code: str
