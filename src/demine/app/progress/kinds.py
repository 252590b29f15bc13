"""Every kind of progress. One that is declared here is stored, exported, checked and merged.

STARS.put(context, 2, "1-2-1")
STARS.all(context.store)
"""

import re
from collections.abc import Callable
from typing import Annotated, Any, TypeAlias

from demine.app.progress.kind import Entry, Kind, highest, newest
from demine.app.protocol import Data
from demine.app.protocol.codec import Between, Count

KINDS: dict[str, Kind[Any]] = {}


def _kind(name: str, value_type: Any, keeps: Callable[[Entry[Any]], Any], **limits: Any) -> Kind[Any]:
    KINDS[name] = Kind(name, value_type, keeps, **limits)
    return KINDS[name]


STARS: Kind[int] = _kind("stars", Annotated[int, Between(0, 3)], highest)
"""By the lesson's id."""


class Repetition(Data):
    """Where a mistake stands in its schedule."""

    successes: Annotated[int, Between(0, 9)]
    due: Count


REPETITIONS: Kind[Repetition] = _kind("repetitions", Repetition, newest, most=500)


_Points: TypeAlias = Annotated[int, Between(0, 9999)]


class PuzzleRecord(Data):
    """The fields of a `Rating`, and what led to it."""

    value: _Points
    variance: Count
    run: Annotated[int, Between(-(10**9), 10**9)]
    solved: Count
    missed: Count
    earlier: Annotated[list[_Points], lambda values: len(values) <= 100]
    """The ratings before the latest puzzles, oldest first."""


PUZZLE_RECORD: Kind[PuzzleRecord] = _kind(
    "puzzle-rating", PuzzleRecord, lambda entry: (entry.value.solved + entry.value.missed, entry.at)
)
"""Of two ratings, the one that rests on more puzzles is kept."""

BEST_RUSH: Kind[int] = _kind("best-rush", _Points, highest)

PRACTICE: Kind[list[int]] = _kind(
    "practice",
    Annotated[list[Count], lambda counts: len(counts) == 31],
    lambda entry: sum(entry.value),
    key_fits=re.compile(r"\d{4}-\d\d [0-9a-f]{8}", re.ASCII).fullmatch,
)
"""A count for each day, by month and store. Each store counts under its own key, so an import adds up."""
