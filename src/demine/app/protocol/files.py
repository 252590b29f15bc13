"""Opening, saving, importing and exporting."""

from typing import Annotated, Literal

from demine.app.protocol import Command, Data, Done, Message, Query
from demine.app.protocol.codec import Between, Count, Json, Uuid
from demine.app.protocol.history import GameRow
from demine.app.records.summary import DATES
from demine.rules import Options


class Chunk(Data):
    """A part of a file, in Base64. A request is sent once for each, in order."""

    offset: Count
    data: str
    is_last: bool


class BoardOpened(Message):
    board: str


class PositionOpened(Message):
    position: str


class PatternFound(Message):
    """The file is for the Life window."""


class ChallengeFound(Message):
    code: str


class ReplayOpened(Message):
    game: str
    is_new: bool


class HistoryChecked(Message):
    games: int
    options: Options
    prefs: Json
    has_progress: bool


class GamesAdded(Message):
    added: int


class File(Message):
    data: str
    """In Base64."""


class Place(Data):
    """The last game that an export has passed."""

    started_at: Annotated[int, Between(DATES.start, DATES.stop)]
    id: Uuid


class ExportPart(Message):
    text: str
    games: int
    skipped: list[GameRow]
    """The games that could not be read."""
    next: Place | None
    """None if this part ends the file."""
    total: int | None
    """How many games there are. Only the first part tells."""
    secret: int
    """How many games were left out because a club keeps their mines secret for now."""


class Open(Command[BoardOpened | ChallengeFound | PositionOpened | PatternFound | ReplayOpened | Done]):
    chunk: Chunk
    name: str
    is_one_of_many: bool = False
    """Then even a small file goes to the worker."""


class CheckHistory(Query[HistoryChecked | Done]):
    """The page sends a history twice, first to check it, so that a bad one changes nothing."""

    chunk: Chunk


class ImportHistory(Command[GamesAdded]):
    chunk: Chunk


class Save(Query[File]):
    game: Uuid
    extension: Literal[".rawvf", ".evf", ".mbf", ".mine"]
    player: str = ""
    """The name for a replay of the player's own game."""


class Export(Query[ExportPart]):
    """The next part of the history, or of its CSV."""

    is_csv: bool = False
    after: Place | None = None
    prefs: Json | None = None
    """The page's own settings."""
