"""Practice."""

from functools import partial
from random import Random

from demine.app.coach.views import shown
from demine.app.context import Context
from demine.app.jobs import Job, Worker, job
from demine.app.protocol.coach import (
    GetPuzzle,
    GetTopics,
    Puzzle,
    Topics,
)
from demine.coach import practice


@GetTopics.handled_by
def _topics(context: Context, request: GetTopics) -> Topics:
    return Topics(list(practice.TOPICS.items()))


@GetPuzzle.handled_by
def _ask_puzzle(context: Context, request: GetPuzzle) -> Job[Puzzle]:
    return job(partial(_puzzle, request.topic, context.rng.getrandbits(64)), is_short=True)


def _puzzle(topic: str, seed: int, worker: Worker) -> Puzzle:
    return _shown(practice.puzzle(topic, Random(seed), quick=worker.quick, progress=worker.progress))


def _shown(puzzle: practice.Puzzle) -> Puzzle:
    return Puzzle(shown(puzzle.position), puzzle.safe, puzzle.mistake)
