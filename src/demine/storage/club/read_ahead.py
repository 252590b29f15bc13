"""Saves round trips. Each move of a player begins with the same few queries, so all go with the first."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

Row: TypeAlias = tuple[Any, ...]
Statement: TypeAlias = tuple[str, tuple[object, ...]]

_MOST_QUERIES = 6


class Habit:
    """What one user's transactions have lately begun with. A wrong guess costs only the query."""

    def __init__(self) -> None:
        self.before_last: list[Statement] = []
        self.last: list[Statement] = []


class ReadAhead:
    """For one transaction, until it writes or takes a lock. Its answers are as if asked a little sooner."""

    def __init__(self, habit: Habit, fetch: Callable[[Sequence[Statement]], list[list[Row]]]) -> None:
        self._fetch = fetch
        self._expected = [query for query in habit.last if query in habit.before_last]
        self._answers: dict[Statement, list[Row]] = {}
        self._asked: list[Statement] = []
        habit.before_last, habit.last = habit.last, self._asked

    def answer(self, query: Statement) -> list[Row]:
        if len(self._asked) < _MOST_QUERIES:
            self._asked.append(query)
        if query not in self._answers:
            queries, self._expected = list(dict.fromkeys([query, *self._expected])), []
            self._answers.update(zip(queries, self._fetch(queries), strict=True))
        return self._answers.pop(query)

    def forget(self, table: str) -> None:
        self._answers = {query: rows for query, rows in self._answers.items() if table not in query[0]}
