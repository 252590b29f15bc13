"""The lessons, and exercises from any page of the Learn window.

Python keeps nothing about an exercise in progress: each request brings it, with the moves made so far.
"""

from demine.app.protocol import Command, Data, Done, Message, Query
from demine.app.protocol.codec import Count
from demine.app.protocol.play import Intent
from demine.coach.lessons.attempt import Ruling
from demine.coach.lessons.catalogue import stars_for
from demine.coach.lessons.exercise import Exercise
from demine.coach.lessons.slides import Slide
from demine.rules import Action


class LessonEntry(Data):
    id: str
    title: str
    summary: str
    emblem: str
    stars: int


class ChapterEntry(Data):
    title: str
    lessons: list[LessonEntry]


class Course(Message):
    chapters: list[ChapterEntry]


class LessonShown(Message):
    title: str
    slides: list[Slide]
    exercises: int
    """How many follow."""


class StarsEarned(Message):
    stars: int


class GetCourse(Query[Course]):
    pass


class GetLesson(Query[LessonShown]):
    lesson: str


class CountExercise(Command[Done]):
    """One was solved, which counts as the day's practice."""

    today: str

    def repeated(self) -> Message:
        return Done()


class FinishLesson(Command[StarsEarned]):
    """The most stars that a lesson has earned are kept."""

    lesson: str
    slips: Count
    """How many of its exercises took a wrong answer or a hint."""

    def repeated(self) -> Message:
        return StarsEarned(stars_for(self.slips))


class Answer(Data):
    intent: Intent
    cell: tuple[Count, Count]


class Judged(Message):
    ruling: Ruling
    """On the last answer."""
    is_solved: bool
    board: Slide
    """The exercise as it now stands. Its words are what is left to do."""
    needs: list[Action]
    """The kinds of move that the task is about."""
    lead: str
    slides: tuple[Slide, ...]


class Reasons(Message):
    lead: str
    slides: tuple[Slide, ...]


class ExerciseMade(Message):
    exercise: Exercise


class Judge(Query[Judged]):
    """With no answers, it sets the exercise out."""

    exercise: Exercise
    answers: list[Answer]


class GetReasons(Query[Reasons]):
    """What is known of a covered `cell`, or else a hint."""

    exercise: Exercise
    answers: list[Answer]
    cell: tuple[Count, Count] | None = None


class GetExercise(Query[ExerciseMade]):
    lesson: str
    number: Count
    """From 0. Numbers past the lesson's end make a drill."""
