"""Rated puzzles and the rush. Python keeps the puzzle that is set, and counts only its first result."""

from typing import Annotated

from demine.app.progress.daily_practice import DailyPractice
from demine.app.protocol import Command, Data, Done, Message, Query
from demine.app.protocol.learn import Answer, Judge, Judged
from demine.coach.lessons.exercise import Exercise

_MOST_ANSWERS = 1000


class Puzzle(Data):
    exercise: Exercise
    difficulty: int
    lesson: str
    """The id of the lesson on its hardest idea."""
    lesson_title: str
    is_solved: bool | None
    """None until it has a result."""


class Stream(Message):
    puzzle: Puzzle | None
    """The one that was set last."""
    ratings: list[int]
    """The latest ratings, ending with the present one."""
    is_provisional: bool
    solved: int
    missed: int
    best_rush: int
    practice: DailyPractice


class Rush(Message):
    puzzles: list[Puzzle]
    left_ms: int
    """0 once it is over, for whatever reason."""
    is_stopped: bool
    misses_left: int
    score: int
    best_before: int


class GetStream(Query[Stream]):
    today: str


class SetPuzzle(Command[Stream]):
    """Sets a new puzzle, unless the last still has no result."""

    today: str


class PreparePuzzle(Command[Done]):
    """Makes the next puzzle while the player looks at the result of the last."""

    def repeated(self) -> Done:
        return Done()


class GiveUp(Command[Done]):
    """The player wants to see the answer, which is a miss."""

    exercise: Exercise

    def repeated(self) -> Done:
        return Done()


class AnswerPuzzle(Command[Judged]):
    """`Judge`, which first stores the result if these answers solve or miss a puzzle that has none."""

    exercise: Exercise
    answers: Annotated[list[Answer], lambda answers: len(answers) <= _MOST_ANSWERS]
    today: str

    def repeated(self) -> Judge:
        return Judge(self.exercise, self.answers)


class GetRush(Query[Rush | Done]):
    """The latest, if there has been one."""


class PlayRush(Command[Rush | Done]):
    """Sets the next puzzle of a running rush, if it needs one."""

    may_start: bool = False
    """If none is running, one starts."""


class StopRush(Command[Rush | Done]):
    def repeated(self) -> GetRush:
        return GetRush()
