"""Makes each lesson's exercises: where its boards come from, and the check that one must pass."""

from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from functools import partial
from random import Random
from typing import NamedTuple, TypeAlias

from demine.coach.lessons import checks
from demine.coach.lessons.boards import Board, begun, nearly_cleared, played, sketched
from demine.coach.lessons.catalogue import lesson_named
from demine.coach.lessons.exercise import Exercise, Task
from demine.coach.lessons.sketches import SKETCHES
from demine.rules import Position
from demine.solver.budget import QUICK, Budget
from demine.solver.errors import TooHard

EXERCISES_IN_A_LESSON = 5

_WORK_PER_BOARD = 250
_CHANCE_OF_ANOTHER_SOURCE = 0.005

_Source: TypeAlias = Callable[[Random], Iterator[Board]]


class _Recipe(NamedTuple):
    task: Task
    check: Callable[[Board, Budget], Position | None]
    sources: tuple[_Source, ...]
    """The plainest first."""


def _sketched(lesson: str) -> tuple[_Source, ...]:
    return tuple(partial(sketched, sketch) for sketch in SKETCHES[lesson])


def _sized(source: Callable[..., Iterator[Board]], *sizes: tuple[float, ...]) -> tuple[_Source, ...]:
    return tuple(partial(source, *size) for size in sizes)


def _idea(lesson: str, task: Task, sources: tuple[_Source, ...] = ()) -> dict[str, _Recipe]:
    return {lesson: _Recipe(task, partial(checks.needs_idea, lesson, task), sources or _sketched(lesson))}


_OPENINGS = _sketched("mines") + _sized(begun, (5, 4, 0.2), (5, 5, 0.2), (6, 5, 0.23))
RECIPES = {
    "mines": _Recipe(Task.MINES, checks.plain_mines, _OPENINGS),
    "safe-cells": _Recipe(Task.SAFE, checks.plainly_safe, _OPENINGS),
    "one-number": _Recipe(
        Task.CLEAR, checks.step_by_step, _sized(nearly_cleared, (4, 4, 2, 3), (5, 4, 3, 4), (5, 5, 5, 6))
    ),
    "chording": _Recipe(
        Task.FAST, checks.chords, _sized(nearly_cleared, (4, 4, 2, 3), (5, 5, 4, 6), (6, 5, 5, 8))
    ),
    **_idea("1-1", Task.SAFE),
    **_idea("1-2", Task.BOTH),
    **_idea("1-2-1", Task.BOTH),
    **_idea("1-2-2-1", Task.BOTH),
    **_idea("reducing", Task.BOTH),
    **_idea("holes", Task.BOTH),
    **_idea("corners", Task.BOTH),
    **_idea("two-numbers", Task.SAFE),
    **_idea("chains", Task.SAFE),
    **_idea("what-if", Task.SAFE),
    **_idea("last-mine", Task.SAFE),
    **_idea("counting", Task.SAFE, _sized(played, (5, 4, 0.25), (6, 5, 0.22))),
    "50-50": _Recipe(Task.COIN_FLIP, checks.one_coin_flip, _sketched("50-50")),
    "guessing": _Recipe(
        Task.GUESS, checks.clear_best_guess, _sketched("guessing") + _sized(played, (6, 5, 0.24))
    ),
    "no-flags": _Recipe(Task.FAST, checks.flags_waste, _sized(nearly_cleared, (5, 4, 4, 3), (6, 5, 7, 4))),
    "fewer-clicks": _Recipe(
        Task.FAST, checks.some_flags_pay, _sized(nearly_cleared, (5, 4, 3, 5), (6, 5, 5, 7))
    ),
}


def make(lesson: str, number: int, rng: Random) -> Generator[int, None, Exercise]:
    """The lesson's exercise of this number, from 0. It yields the work of each board that it tries.

    Each is turned a quarter further than the one before. They grow busier up to the lesson's end.
    """
    task, check, sources = RECIPES[lesson_named(lesson).id]
    share = (number % EXERCISES_IN_A_LESSON + rng.random()) / EXERCISES_IN_A_LESSON
    source, is_mirrored = sources[int(share * len(sources))], rng.random() < 0.5
    while True:
        # So that one source that seldom passes, in this rotation, cannot hold the search up.
        if rng.random() < _CHANCE_OF_ANOTHER_SOURCE:
            source = sources[int(rng.random() * len(sources))]
        for board in source(rng):
            budget = Budget(2 * QUICK)
            with suppress(TooHard):
                if board.could_arise and (
                    found := check(board.turned(number, is_mirrored=is_mirrored), budget)
                ):
                    return Exercise(str(found), task)
            yield _WORK_PER_BOARD + budget.spent
