"""Decides whether some clues force a cell, and which of them are needed for that."""

from demine.rules import Mask
from demine.solver.budget import Budget
from demine.solver.errors import TooHard
from demine.solver.proving.clues import MINE_COUNT, Clue, linked

_MOST_NESTED_CASES = 150


def needed(clues: list[Clue], cell: Mask, is_mine: bool, budget: Budget) -> list[Clue] | None:
    """Clues that force the cell, and of which none can be dropped. Earlier ones are dropped first.

    The mine count, if it is among them, is kept. None if even all of them do not force the cell.
    """
    denial = (cell, 0) if is_mine else (0, cell)
    denied = [clue.given(*denial) for clue in clues]
    count = next((clue for clue in denied if clue.at == MINE_COUNT), None)
    numbers = [clue for clue in denied if clue.at != MINE_COUNT]
    layouts = _Layouts(budget)
    groups = [_Group(members, layouts) for _, members in linked(numbers)]
    if _fit(groups, count):
        return None
    kept = {MINE_COUNT}
    for clue in numbers:
        budget.spend(len(groups))
        home = next(group for group in groups if clue in group.clues)
        rest = [group for group in groups if group is not home]
        rest.append(_Group([other for other in home.clues if other is not clue], layouts))
        if _fit(rest, count):
            kept.add(clue.at)
        else:
            groups = rest
    return [clue for clue in clues if clue.at in kept]


def has_fixed_total(clues: list[Clue], budget: Budget) -> bool:
    """Whether every layout of the clues has the same number of mines."""
    return _Layouts(budget).totals(clues).bit_count() == 1


class _Layouts:
    """Finds the totals of mines that clues allow among their cells, as a mask: bit k stands for k mines."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._known: dict[tuple[Clue, ...], int] = {}

    def totals(self, clues: list[Clue], safe: Mask = 0, mines: Mask = 0, depth: int = 0) -> int:
        while True:
            self._budget.spend(1 + len(clues))
            before, undecided = safe | mines, []
            for clue in clues:
                if clue.cells & (safe | mines):
                    clue = clue.given(safe, mines)
                size = clue.cells.bit_count()
                if 0 < clue.mines < size:
                    undecided.append(clue)
                elif clue.mines == 0:
                    safe |= clue.cells
                elif clue.mines == size:
                    mines |= clue.cells
                else:
                    return 0
            clues = undecided
            if safe | mines == before:
                break
        totals = 1 << mines.bit_count()
        for _, group in linked(clues):
            totals = totals and _sums(totals, self._by_cases(group, depth))
        return totals

    def _by_cases(self, clues: list[Clue], depth: int) -> int:
        if len(clues) == 1:
            return 1 << clues[0].mines
        key = tuple(sorted(clues))
        if key not in self._known:
            if depth > _MOST_NESTED_CASES:
                raise TooHard
            self._budget.spend(3 * len(clues))
            once = twice = thrice = 0
            for clue in clues:
                thrice |= twice & clue.cells
                twice |= once & clue.cells
                once |= clue.cells
            shared = thrice or twice
            cell = shared & -shared
            as_safe = self.totals(clues, cell, 0, depth + 1)
            self._known[key] = as_safe | self.totals(clues, 0, cell, depth + 1)
        return self._known[key]


class _Group:
    """Clues that share no cell with any other group's."""

    def __init__(self, clues: list[Clue], layouts: _Layouts) -> None:
        self.clues = clues
        self.totals = layouts.totals(clues)
        cells = 0
        for clue in clues:
            cells |= clue.cells
        self.size = cells.bit_count()


def _fit(groups: list[_Group], count: Clue | None) -> bool:
    """Whether any layout satisfies all the groups, and the mine count if it is given."""
    if count is None:
        return all(group.totals for group in groups)
    totals, free = 1, count.cells.bit_count()
    for group in groups:
        totals = _sums(totals, group.totals)
        free -= group.size
    if count.mines < 0:
        return False
    # The groups may hold no more mines than the board has, and must leave no more than the free cells take.
    not_too_many = totals & ((2 << count.mines) - 1)
    return bool(not_too_many >> max(0, count.mines - free))


def _sums(first: int, second: int) -> int:
    """Every sum of a total from each mask. Multiplying by bit k adds k to every total."""
    sums = 0
    while second:
        lowest = second & -second
        sums |= first * lowest
        second ^= lowest
    return sums
