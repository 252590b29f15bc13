"""The list of lessons, what each shows, and the stars that they have earned."""

from demine.app.context import Context
from demine.app.progress.daily_practice import count_practice
from demine.app.progress.kinds import STARS
from demine.app.protocol import Done
from demine.app.protocol.learn import (
    ChapterEntry,
    CountExercise,
    Course,
    FinishLesson,
    GetCourse,
    GetLesson,
    LessonEntry,
    LessonShown,
    StarsEarned,
)
from demine.coach.lessons.catalogue import CHAPTERS, Lesson, lesson_named, stars_for
from demine.coach.lessons.demonstration import slides
from demine.coach.lessons.recipes import EXERCISES_IN_A_LESSON
from demine.coach.lessons.scripts import SCRIPTS
from demine.rules.language import _


@GetCourse.handled_by
def _course(context: Context, request: GetCourse) -> Course:
    stars = STARS.all(context.store)

    def entry(lesson: Lesson) -> LessonEntry:
        return LessonEntry(
            lesson.id, _(lesson.title), _(lesson.summary), lesson.emblem, stars.get(lesson.id, 0)
        )

    return Course([ChapterEntry(_(title), list(map(entry, lessons))) for title, lessons in CHAPTERS])


@GetLesson.handled_by
def _lesson(context: Context, request: GetLesson) -> LessonShown:
    lesson = lesson_named(request.lesson)
    return LessonShown(_(lesson.title), slides(SCRIPTS[lesson.id]), EXERCISES_IN_A_LESSON)


@CountExercise.handled_by
def _count(context: Context, request: CountExercise) -> Done:
    count_practice(context, request.today)
    return Done()


@FinishLesson.handled_by
def _finish(context: Context, request: FinishLesson) -> StarsEarned:
    stars = stars_for(request.slips)
    STARS.put(context, stars, lesson_named(request.lesson).id)
    return StarsEarned(stars)
