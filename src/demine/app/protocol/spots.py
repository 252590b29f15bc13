"""Weak spots: reviewing recent games, what the reviews show, and mistakes that come back."""

import re
from typing import Annotated

from demine.app.protocol import Command, Data, Done, Message, Query
from demine.app.protocol.codec import Uuid
from demine.coach.findings import Glimpse, MomentKind
from demine.coach.lessons.exercise import Exercise
from demine.rules import Cell


class Unreviewed(Message):
    games: list[str]
    """Newest first."""


class ListUnreviewed(Query[Unreviewed]):
    pass


class KeepReview(Query[Done]):
    """Reviews the game and keeps the findings, unless that has been done."""

    game: Uuid
    in_background: bool = False
    """It goes to the worker `reviews`, which the page ends when it has no more of these."""


class MomentShown(Data):
    game: str
    started_at: int
    level: str
    event: int
    kind: MomentKind
    wait_ms: int
    glimpse: Glimpse
    proven: Cell | None


class WeakSpotShown(Data):
    lesson: str
    title: str
    evidence: list[str]
    moments: list[MomentShown]
    """The newest few of the `total`."""
    total: int


class WeakSpots(Message):
    games: int
    """How many reviews this is drawn from."""
    spots: list[WeakSpotShown]
    due: int
    """How many mistakes can be tried now."""
    later: int
    next_in_ms: int | None
    """Until the first of the `later` ones comes back."""
    solved: int


class MistakeSet(Message):
    key: str
    exercise: Exercise
    opened: Cell | None
    """Where the move was made, unless that lies outside the exercise."""
    game: str
    event: int
    started_at: int
    level: str
    successes: int
    """Right answers in a row. With as many as are `needed` it is solved."""
    needed: int
    waiting: int
    """How many are due, with this one."""


class MistakeScheduled(Message):
    successes: int
    back_in_ms: int | None
    """None once it is solved."""


class GetWeakSpots(Query[WeakSpots]):
    pass


class GetMistake(Query[MistakeSet | Done]):
    """The next that is due, if any is."""


class AnswerMistake(Command[MistakeScheduled]):
    key: Annotated[str, re.compile(r"[0-9]{15}/[0-9a-f-]{36}/[0-9]{1,9}").fullmatch]
    is_right: bool
    """At the first try, and with no hint."""
