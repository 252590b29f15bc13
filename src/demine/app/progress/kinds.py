"""Every kind of progress. One that is declared here is stored, exported, checked and merged.

STARS: Kind[int] = _kind("stars", Annotated[int, Between(0, 3)], highest)

STARS.put(context, 2, "1-2-1")
STARS.all(context.store)
"""

from collections.abc import Callable
from typing import Annotated, Any

from demine.app.progress.kind import Entry, Kind, newest
from demine.app.protocol import Data
from demine.app.protocol.codec import Between, Count

KINDS: dict[str, Kind[Any]] = {}


def _kind(name: str, value_type: Any, keeps: Callable[[Entry[Any]], Any], **limits: Any) -> Kind[Any]:
    KINDS[name] = Kind(name, value_type, keeps, **limits)
    return KINDS[name]


class Repetition(Data):
    """Where a mistake stands in its schedule."""

    successes: Annotated[int, Between(0, 9)]
    due: Count


REPETITIONS: Kind[Repetition] = _kind("repetitions", Repetition, newest, most=1000)
