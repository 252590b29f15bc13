"""Help with the game in play, looking back at one that has ended, and positions apart from any game."""

from typing import Literal

from demine.app.protocol import Command, Data, Message, Query
from demine.app.protocol.codec import Count, Uuid
from demine.app.protocol.play import Run, Size, Update
from demine.coach import Hint
from demine.coach.advice import Advice
from demine.coach.review import Hesitation
from demine.coach.tutorial import Lesson
from demine.coach.verdicts import Judgement, Verdict
from demine.rules import Action, Cell, Side, State
from demine.rules.counters import Counters
from demine.rules.record import PointerEvent


class HintFound(Message):
    hint: Hint


class LessonFound(Message):
    lesson: Lesson


class Odds(Message):
    odds: list[int]
    """A whole percentage for each cell, in reading order. Only a proof gives 0 or 100."""
    exact: bool


class PositionShown(Message):
    width: int
    height: int
    mines: int
    faces: str


class PositionRead(Message):
    """A position from outside, which may be a crop and may lack its number of mines."""

    width: int
    height: int
    mines: int | None
    faces: str
    cut: list[Side]


class ObviousPlayed(Message):
    update: Update
    more: bool
    """Whether another round may find more."""


class AboutGame(Data):
    """Help of any kind marks the game as assisted."""

    game: Uuid
    time_ms: Count
    turned: bool = False
    """The board is turned a quarter clockwise on the screen, and words must name its cells so."""


class GetHint(AboutGame, Command[HintFound]):
    pass


class GetLesson(AboutGame, Command[LessonFound]):
    pass


class GetOdds(AboutGame, Command[Odds]):
    pass


class TakePosition(AboutGame, Command[PositionShown]):
    pass


class PlayObvious(AboutGame, Command[ObviousPlayed]):
    """One round of the moves that single numbers prove."""


class ReplayedMove(Data):
    event: int
    """Its place in the game's record."""
    time_ms: int
    action: Action
    cell: Cell
    runs: list[Run]


class Replay(Message):
    level: Size
    result: Literal["won", "lost", "abandoned"]
    started_at: int
    player: str | None
    is_own: bool
    """False for a game that was imported or lent, whose player is not to be called "you"."""
    had_help: bool
    mines_hit: int
    """Those that only cost time, in a race. They are not among the moves."""
    is_daily: bool
    is_challenge: bool
    time_ms: int
    moves: list[ReplayedMove]
    pointer: list[PointerEvent]


class JudgedMove(Data):
    verdict: Verdict
    is_fault: bool
    risk: Judgement | None
    """None for a move that took none, which keeps the review of a long game small."""
    time_ms: int
    cleared: float


class Review(Message):
    moves: list[JudgedMove]
    """One for each move of the replay."""
    accuracy: float
    luck: float
    pauses: tuple[Hesitation, ...]
    is_lost_by_mistake: bool


class MoveExplained(Message):
    event: int
    judgement: Judgement
    hint: Hint | None


class Figures(Message):
    final: Counters
    steps: list[tuple[int, Counters]]
    """The counters once so many moves are made. A very long game skips some."""
    openings: int
    islands: int
    zini: int | None


class BoardId(Message):
    id: str


class GetReplay(Query[Replay]):
    game: Uuid


class GetReview(Query[Review]):
    game: Uuid


class ExplainMove(Query[MoveExplained]):
    """The judgement of the move at `event` or else the last, and the proof or the better guess behind it."""

    game: Uuid
    event: Count | None = None
    turned: bool = False
    cell: tuple[Count, Count] | None = None
    """Asks for the proof of this cell instead."""


class GetFigures(Query[Figures]):
    game: Uuid
    with_steps: bool = False


class GetBoardId(Query[BoardId]):
    """The game's board with the same start, to share."""

    game: Uuid


class Findings(Message):
    odds: Odds | None
    """None without the number of mines, and in a crop."""
    safe: list[Cell]
    mines: list[Cell]
    is_exact: bool
    """Otherwise more may be provable."""
    hint: Hint | None
    is_help: bool
    """The position is from a game in progress, which is now marked as assisted."""


class Conflict(Message):
    """No layout fits the position."""

    text: str
    cell: Cell | None


class BotView(Message):
    width: int
    height: int
    faces: str
    state: State
    advice: Advice | None


class ReadPosition(Query[PositionRead]):
    text: str


class Study(Command[Findings | Conflict]):
    """Odds, with the proof about one `cell` or else the best hint."""

    text: str
    cell: tuple[Count, Count] | None = None
    turned: bool = False


class StepBot(Query[BotView]):
    """Makes the move that the bot last announced, or with `level` starts afresh, and announces the next."""

    level: str | None = None
    again: bool = False
    """Only repeats the announcement."""
    turned: bool = False
