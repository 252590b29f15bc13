"""The rush: ever harder puzzles, for three minutes or until the third miss.

Its clock is the stored time of its start, so it runs on whatever happens to the page.
"""

from dataclasses import replace
from itertools import zip_longest

from demine.app.context import Context
from demine.app.progress.kinds import BEST_RUSH
from demine.app.protocol import Data, Done, ProgressChanged
from demine.app.protocol.codec import Count
from demine.app.protocol.puzzles import Rush
from demine.app.puzzles.stored import StoredPuzzle, load, new_puzzle, save
from demine.coach.lessons.exercise import Exercise
from demine.coach.puzzles.making import EASIEST

_SETTING = "rush"
_LENGTH_MS = 180_000
_MISSES = 3
_HARDER_BY = 45


class _Run(Data):
    started_at: int
    best_before: Count
    puzzles: list[StoredPuzzle]
    results: list[bool]
    """One fewer than the puzzles while the last is open."""
    is_stopped: bool = False

    def left_ms(self, now_ms: int) -> int:
        is_over = self.is_stopped or self.results.count(False) >= _MISSES
        # A clock that was set back before the start must not add time.
        return 0 if is_over else max(0, _LENGTH_MS - abs(now_ms - self.started_at))


def view(context: Context) -> Rush | Done:
    if (run := load(context.store, _SETTING, _Run)) is None:
        return Done()
    return Rush(
        puzzles=[each.shown(result) for each, result in zip_longest(run.puzzles, run.results) if each],
        left_ms=run.left_ms(context.now_ms),
        is_stopped=run.is_stopped,
        misses_left=_MISSES - run.results.count(False),
        score=sum(run.results),
        best_before=run.best_before,
    )


def play(context: Context, *, may_start: bool) -> None:
    run = _running(context)
    if run is None and may_start:
        run = _Run(context.now_ms, BEST_RUSH.get(context.store) or 0, [], [])
    if run and len(run.puzzles) == len(run.results):
        puzzle = new_puzzle(context, EASIEST + _HARDER_BY * len(run.puzzles))
        _save(context, replace(run, puzzles=[*run.puzzles, puzzle]))


def stop(context: Context) -> None:
    if run := _running(context):
        _save(context, replace(run, is_stopped=True))


def is_open(context: Context, exercise: Exercise) -> bool:
    run = _running(context)
    return run is not None and [each.exercise for each in run.puzzles[len(run.results) :]] == [exercise]


def settle(context: Context, is_solved: bool) -> None:
    """Gives the open puzzle its result. The best score is kept at once, in case the page never returns."""
    run = _running(context)
    assert run
    results = [*run.results, is_solved]
    _save(context, replace(run, results=results))
    BEST_RUSH.put(context, sum(results))


def _running(context: Context) -> _Run | None:
    run = load(context.store, _SETTING, _Run)
    return run if run and run.left_ms(context.now_ms) else None


def _save(context: Context, run: _Run) -> None:
    save(context.store, _SETTING, run)
    context.broadcasts.append(ProgressChanged(_SETTING))
