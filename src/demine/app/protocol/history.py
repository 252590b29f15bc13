"""The history and the best times. `demine history --json` has released the fields of rows and standings."""

from demine.app.ports import Sort
from demine.app.protocol import Command, Data, Done, Message, Query
from demine.app.protocol.codec import Count, Uuid
from demine.app.protocol.records import LevelRecords, Result


class GameRow(Data):
    id: str
    started_at: int
    level: str
    size: str
    rules_label: str
    result: str
    time_ms: int
    bbbv: int | None
    solved_bbbv: int | None
    bbbv_per_second: float | None
    left: int | None
    right: int | None
    chord: int | None
    efficiency: float | None
    no_flag: bool
    origin: str
    ranked: bool
    assisted: bool
    paused: bool
    daily: str | None
    player: str | None
    mark: str | None
    """Why the game cannot be a best time."""


class Category(Data):
    """A size and a rule set."""

    level: str
    levels: list[str]
    """Every level that has been played with them. `level` is the first."""
    size: str
    rules: str
    rules_label: str


class Standing(Category):
    won: int
    lost: int
    abandoned: int
    streak: int
    best_streak: int
    win_rate: float | None
    best: list[GameRow]


class ChartPoint(Data):
    """One win, or the median of a run of them."""

    wins: int
    """How many there were up to here."""
    date: int
    time_ms: int
    best_ms: int
    """The best up to here."""
    speed: float | None


class Distribution(Data):
    from_ms: int
    width_ms: int
    counts: list[int]
    is_open_ended: bool
    median_ms: int


class TrendPoint(Data):
    """The means of a run of games."""

    games: int
    """How many of the trend's games there were up to here."""
    date: int
    win_rate: float
    cleared: float
    mistakes: float | None
    """None if no game of the run has been reviewed."""


class Trend(Data):
    """Of the newest games that were won or lost."""

    run: int
    """How many games a point looks back on, where there are that many."""
    points: list[TrendPoint]
    closest: float | None
    """The most that any of them cleared. None if one was won."""


class Ranking(Data):
    category: Category
    wins: list[GameRow]


class GameList(Message):
    games: list[GameRow]
    page: int
    offset: int
    total: int
    categories: list[Category]


class Standings(Message):
    levels: list[Standing]


class Charts(Message):
    categories: list[Category]
    standing: Standing | None
    """None if there are no games."""
    points: list[ChartPoint]
    distribution: Distribution | None
    trend: Trend | None


class BestTimes(Message):
    rankings: list[Ranking]
    current: int | None
    """Which of them has the size and rules of the page's game."""


class Streak(Message):
    streak: int
    is_won_today: bool


class DailyWin(Data):
    date: str
    time_ms: int
    """The best of that date's board."""
    is_late: bool
    """It was only won after its date."""


class Calendar(Message):
    wins: list[DailyWin]
    streak: int
    is_won_today: bool


class ListGames(Query[GameList]):
    """One page of games. Past the last page, as after a deletion, comes the last."""

    page: Count
    sort: Sort
    descending: bool = False
    size: str | None = None
    rules: str | None = None
    result: str | None = None


class GetStandings(Query[Standings]):
    pass


class GetCharts(Query[Charts]):
    """Of this size and rule set if it has games, or else of the one last played."""

    size: str | None = None
    rules: str | None = None


class GetBestTimes(Query[BestTimes]):
    pass


class GetRecords(Query[LevelRecords]):
    size: str
    rules: str
    game: Uuid | None = None
    """Whose result to give with them."""


class GetResult(Query[Result]):
    game: Uuid


class GetDailyStreak(Query[Streak]):
    today: str


class GetCalendar(Query[Calendar]):
    """The daily boards that have been won, from one date to another."""

    first: str
    last: str
    today: str


class DeleteGame(Command[Done]):
    game: Uuid

    def repeated(self) -> Done:
        return Done()


class Clear(Command[Done]):
    def repeated(self) -> Done:
        return Done()


class EraseProgress(Command[Done]):
    def repeated(self) -> Done:
        return Done()
