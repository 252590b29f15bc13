"""The stream of puzzles, whose difficulty follows the player's rating."""

from demine.app.context import Context
from demine.app.ports import Store
from demine.app.progress.daily_practice import daily_practice
from demine.app.progress.kinds import BEST_RUSH, PUZZLE_RECORD, PuzzleRecord
from demine.app.protocol import Data
from demine.app.protocol.codec import Count
from demine.app.protocol.puzzles import Stream
from demine.app.puzzles.stored import StoredPuzzle, load, new_puzzle, save
from demine.coach.lessons.exercise import Exercise
from demine.coach.puzzles.rating import Rating

_LATEST, _PREPARED = "puzzle", "next-puzzle"
_EARLIER_RATINGS = 40


class _Numbered(Data):
    puzzle: StoredPuzzle
    number: Count
    """How many results came before it. It is open until the record has another count."""


def view(store: Store, today: str) -> Stream:
    record, latest = _record(store), load(store, _LATEST, _Numbered)
    puzzle = None
    if latest and (later := _results(record) - latest.number) in (0, 1):
        puzzle = latest.puzzle.shown(record.run > 0 if later else None)
    return Stream(
        puzzle=puzzle,
        ratings=[*record.earlier, record.value],
        is_provisional=_rating(record).is_provisional,
        solved=record.solved,
        missed=record.missed,
        best_rush=BEST_RUSH.get(store) or 0,
        practice=daily_practice(store, today),
    )


def set_puzzle(context: Context) -> None:
    if _open_puzzle(context.store) is None:
        save(context.store, _LATEST, _next(context))
        context.store.put_setting(_PREPARED, {})


def prepare(context: Context) -> None:
    if _open_puzzle(context.store) is None:
        save(context.store, _PREPARED, _next(context))


def _next(context: Context) -> _Numbered:
    record, prepared = _record(context.store), load(context.store, _PREPARED, _Numbered)
    if prepared and prepared.number == _results(record):
        return prepared
    return _Numbered(new_puzzle(context, _rating(record).next_target(context.rng)), _results(record))


def is_open(context: Context, exercise: Exercise) -> bool:
    puzzle = _open_puzzle(context.store)
    return puzzle is not None and puzzle.exercise == exercise


def settle(context: Context, is_solved: bool) -> None:
    """Gives the open puzzle its result."""
    record, puzzle = _record(context.store), _open_puzzle(context.store)
    assert puzzle
    rating = _rating(record).after(puzzle.difficulty, is_solved)
    earlier = [*record.earlier, record.value][-_EARLIER_RATINGS:]
    solved, missed = record.solved + is_solved, record.missed + (not is_solved)
    PUZZLE_RECORD.put(context, PuzzleRecord(*rating, solved, missed, earlier))


def _open_puzzle(store: Store) -> StoredPuzzle | None:
    latest = load(store, _LATEST, _Numbered)
    return latest.puzzle if latest and latest.number == _results(_record(store)) else None


def _record(store: Store) -> PuzzleRecord:
    return PUZZLE_RECORD.get(store) or PuzzleRecord(*Rating(), solved=0, missed=0, earlier=[])


def _rating(record: PuzzleRecord) -> Rating:
    return Rating(record.value, record.variance, record.run)


def _results(record: PuzzleRecord) -> int:
    return record.solved + record.missed
