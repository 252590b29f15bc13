"""Long work that a handler cannot hand to a job, because it needs the result in memory.

Such work is a generator that yields what each step cost, in the solver's units. When a turn's budget is
spent, the message ends with `TurnOver` and changes nothing. The host lets others in and runs it again, and
the work goes on from where it stopped.
"""

from collections.abc import Generator, Hashable
from typing import Any, TypeAlias, TypeVar, cast

from demine.rules import DemineError

T = TypeVar("T")
Steps: TypeAlias = Generator[int, None, T]

WORK_IN_A_TURN = 15_000


class TurnOver(Exception):
    """No fault: run the same message or job reply again."""


class Turns:
    """The work of one message, kept until it is answered."""

    def __init__(self) -> None:
        self._spent = 0
        self._begun: dict[Hashable, Steps[Any]] = {}
        self._results: dict[Hashable, Any] = {}
        self._errors: dict[Hashable, DemineError] = {}

    def run(self, key: Hashable, steps: Steps[T]) -> T:
        """What the steps return. Those of an earlier turn with the same key are continued instead."""
        steps = self._begun.setdefault(key, steps)
        while key not in self._results:
            if key in self._errors:
                raise self._errors[key]
            if self._spent >= WORK_IN_A_TURN:
                self._spent = 0
                raise TurnOver
            try:
                while self._spent < WORK_IN_A_TURN:
                    self._spent += next(steps)
            except StopIteration as end:
                self._results[key] = end.value
            except DemineError as error:
                self._errors[key] = error
            except BaseException:
                # The site's store stops a message to fetch what it lacks. The work then starts afresh.
                del self._begun[key]
                raise
        return cast(T, self._results[key])


def finish(steps: Steps[T]) -> T:
    """Runs the steps at once, where nobody else is waiting."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return cast(T, end.value)
