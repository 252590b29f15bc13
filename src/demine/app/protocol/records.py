"""The player's records, for each size and rule set."""

from typing import Literal

from demine.app.protocol import Data, Message

Kind = Literal["time", "speed", "efficiency", "no_flag", "bbbv", "streak", "mastery"]


class Held(Data):
    """A record, and the game that set it."""

    value: float
    game: str
    started_at: int


class BbbvTime(Data):
    bbbv: int
    time_ms: int
    game: str


class PersonalRecords(Data):
    """`demine history --json` gives these fields."""

    games: int
    wins: int
    time_ms: Held | None
    bbbv_per_second: Held | None
    efficiency: Held | None
    no_flag_ms: Held | None
    streak: Held | None
    mastery: Held | None
    by_bbbv: list[BbbvTime]


class WinResult(Data):
    """How a win stands among the player's own."""

    place: int
    wins: int
    bbbv: int | None
    broken: list[Kind]
    """The records that it holds, of those that another game had set."""
    in_a_row: int
    """The wins running that end with it, or 0 once another game has followed."""


class LevelRecords(Message):
    records: PersonalRecords
    result: WinResult | None
    """None unless the game is one of their wins."""


class Result(Message):
    result: WinResult | None
    """None unless the game is a win that counts."""
