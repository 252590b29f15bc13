"""Practice."""

from contextlib import suppress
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
from demine.app.records.packing import Packed
from demine.coach import mistakes, practice
from demine.rules import DemineError

_MISTAKES = "mistakes"


@GetTopics.handled_by
def _topics(context: Context, request: GetTopics) -> Topics:
    return Topics([*practice.TOPICS.items(), (_MISTAKES, "My own mistakes")])


@GetPuzzle.handled_by
def _ask_puzzle(context: Context, request: GetPuzzle) -> Job[Puzzle]:
    seed, games = context.rng.getrandbits(64), []
    if request.topic != _MISTAKES:
        return job(partial(_puzzle, request.topic, seed), is_short=True)
    for game_id in context.store.summaries.recently_played(mistakes.RECENT_GAMES):
        with suppress(DemineError):
            games += [packed for packed in [context.store.get_packed(game_id)] if packed]
    return job(partial(_mistake, games, seed), is_short=not games)


def _puzzle(topic: str, seed: int, worker: Worker) -> Puzzle:
    return _shown(practice.puzzle(topic, Random(seed), quick=worker.quick, progress=worker.progress))


def _mistake(games: list[Packed], seed: int, worker: Worker) -> Puzzle:
    """A puzzle from any of these games that has a mistake."""
    rng = Random(seed)
    for done, packed in enumerate(rng.sample(games, len(games))):
        if worker.progress:
            worker.progress(done / len(games))
        try:
            record = packed.unpack(with_pointer=False)
        except DemineError:
            continue
        if puzzle := mistakes.from_game(record, rng):
            return _shown(puzzle)
    raise DemineError(
        "There is no mistake to learn from in your last {count} games. Play on, or choose another topic.",
        count=mistakes.RECENT_GAMES,
    )


def _shown(puzzle: practice.Puzzle) -> Puzzle:
    return Puzzle(shown(puzzle.position), puzzle.safe, puzzle.mistake)
