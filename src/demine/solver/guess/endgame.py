"""Perfect play where few layouts are left: which cell wins in the most of them?"""

from collections.abc import Callable
from operator import itemgetter
from typing import TypeAlias

from demine.solver.budget import Budget
from demine.solver.guess.table import Layouts, Table

_Probe: TypeAlias = tuple[Layouts, list[Layouts]]
"""What opening a cell does: the layouts in which it is safe, and those split by the number that it shows."""


class Endgame:
    """Searches a table whose rows are equally likely. Raises `TooHard` past the budget."""

    def __init__(self, table: Table, neighbours: Callable[[int], list[int]], budget: Budget) -> None:
        self._budget = budget
        self._everything = table.everything
        self._solved: dict[Layouts, int] = {}
        self._probes: dict[int, _Probe] = {}
        budget.spend(6 * len(table.mined))
        for cell, mined in sorted(table.mined.items()):
            if mined != table.everything:
                shows = [layouts for layouts in table.by_number(cell, neighbours(cell)) if layouts]
                self._probes[cell] = (table.everything ^ mined, shows)

    def best(self, cells: list[int]) -> tuple[int, float]:
        """The first of these cells that wins most often, and its chance of winning. List the safest first."""
        probes = [probe for probe in self._probes.values() if len(probe[1]) > 1]
        best, most = cells[0], 1
        for cell in cells:
            safe, shows = self._probes[cell]
            if len(shows) > 1 and (wins := self._wins_over(shows, safe.bit_count(), most, probes)) > most:
                best, most = cell, wins
        return best, most / self._everything.bit_count()

    def _wins_over(self, parts: list[Layouts], count: int, to_beat: int, probes: list[_Probe]) -> int:
        """The wins in these parts of `count` layouts. It stops early once they cannot pass `to_beat`."""
        for part in sorted(parts, key=int.bit_count, reverse=True):
            if count <= to_beat:
                break
            if part & (part - 1):  # More than one layout. A single one is won.
                count -= part.bit_count() - (self._solved.get(part) or self._wins(part, probes))
        return count

    def _wins(self, layouts: Layouts, probes: list[_Probe]) -> int:
        """In how many of the layouts perfect play wins.

        A cell that can show only one number tells nothing, so it is left for last. If all are such,
        one layout wins.
        """
        self._budget.spend(3 + len(probes) // 2)
        useful = []
        guesses = []
        free = None
        for probe in probes:
            safe = probe[0] & layouts
            if safe:
                for shown in probe[1]:
                    if part := shown & safe:
                        break
                if part != safe:
                    useful.append(probe)
                    if safe == layouts:
                        free = probe
                    else:
                        guesses.append((safe.bit_count(), probe))
        if free:
            guesses = [(layouts.bit_count(), free)]
        else:
            guesses.sort(key=itemgetter(0), reverse=True)
        most = 1
        for count, probe in guesses:
            if count <= most:
                break
            parts = [part for shown in probe[1] if (part := shown & layouts)]
            most = max(most, self._wins_over(parts, count, most, useful))
        self._solved[layouts] = most
        return most
