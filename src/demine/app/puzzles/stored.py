"""A puzzle as it is stored once it is set, so that every tab and every reload gets the same one."""

import json
from contextlib import suppress
from random import Random
from typing import Annotated, TypeVar

from demine.app.context import Context
from demine.app.ports import Store
from demine.app.protocol import Data
from demine.app.protocol.codec import Count, decode, encode
from demine.app.protocol.puzzles import Puzzle
from demine.coach.lessons.catalogue import LESSONS
from demine.coach.lessons.exercise import Exercise, Task
from demine.coach.lessons.ideas import lesson_of_proof
from demine.coach.puzzles.making import make
from demine.rules import DemineError
from demine.rules.language import _
from demine.solver.proving.explanation import prove

_T = TypeVar("_T")


class StoredPuzzle(Data):
    exercise: Exercise
    difficulty: Count
    lesson: Annotated[str, LESSONS.__contains__]

    def shown(self, is_solved: bool | None) -> Puzzle:
        return Puzzle(self.exercise, self.difficulty, self.lesson, _(LESSONS[self.lesson].title), is_solved)


def new_puzzle(context: Context, target: float) -> StoredPuzzle:
    """In turns rather than a job, since a worker takes seconds to start on the site."""
    steps = make(target, Random(context.rng.getrandbits(64)))
    position, difficulty, key = context.turns.run("puzzle", steps)
    proof = prove(position, key)
    assert proof, "the key is a safe cell"
    return StoredPuzzle(Exercise(str(position), Task.SAFE), difficulty, lesson_of_proof(position, proof))


def load(store: Store, name: str, kind: type[_T]) -> _T | None:
    """One that is damaged is as good as none."""
    with suppress(DemineError):
        return decode(kind, store.setting(name) or {})
    return None


def save(store: Store, name: str, value: Data) -> None:
    store.put_setting(name, json.loads(encode(value)))
