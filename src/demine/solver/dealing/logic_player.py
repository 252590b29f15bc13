"""Plays a known layout by logic alone, to learn whether it needs a guess and how hard it is.

Knowing the mines gives each rule a shortcut with the same result, which needs no counting. That is why only
a dealer may use this module: advice must never see a layout.

`a ^ (a & b)` is `a & ~b`, without the negative integer that makes that slow.
"""

from demine.rules import Difficulty, Grid, Mask, bits
from demine.solver.budget import Budget
from demine.solver.counting.frontier import Box, Frontier
from demine.solver.counting.frontier_count import FrontierCount
from demine.solver.counting.sweep import Tally
from demine.solver.errors import TooHard

_MOST_PER_COUNT = 200_000
"""A position that takes more work than this to count is treated as a guess."""


class LogicPlayer:
    """A game in progress in which only proven cells are opened."""

    __slots__ = ("_tallies", "budget", "grid", "hidden_mines", "hidden_safe", "opened", "spread_cost")

    def __init__(self, grid: Grid, mines: Mask, start: Mask, budget: Budget) -> None:
        self.grid = grid
        self.budget = budget
        self.opened = start
        self.hidden_mines = mines
        """The mines that are not proven yet."""
        self.hidden_safe = grid.full ^ mines ^ start
        self.spread_cost = 1200 + grid.length // 2
        """What spreading a set to its neighbours costs, in 1/3000 of a unit of work."""
        self._tallies: dict[tuple[tuple[Box, ...], bytes], Tally] = {}

    def grade(self, hardest: Difficulty) -> Difficulty | None:
        """Clears the board, and returns the hardest step that it took: None if `hardest` is not enough."""
        self.apply_singles()
        if not self.hidden_safe:
            return Difficulty.SIMPLE
        if hardest is Difficulty.SIMPLE:
            return None
        self.apply_local_rules()
        if not self.hidden_safe:
            return Difficulty.TRICKY
        while hardest is not Difficulty.TRICKY and self.apply_counting():
            self.apply_singles()
            self.apply_local_rules()
            if not self.hidden_safe:
                return Difficulty.HARD
        return None

    def apply_local_rules(self) -> bool:
        """Goes on from where single numbers are stuck until pairs are too. Returns whether a pair helped."""
        helped = False
        while self.hidden_safe and self._apply_pairs():
            helped = True
            self.apply_singles()
        return helped

    def apply_singles(self) -> None:
        """A number beside no hidden safe cell proves its mines; one beside no hidden mine, its safe cells."""
        stride = self.grid.stride
        opened, safe, mines = self.opened, self.hidden_safe, self.hidden_mines
        spreads = 0
        # `Grid.spread` is written out here, because this loop is where a deal spends its time.
        while safe:
            # Each set is spread sideways into `row`, and from there up and down.
            row = safe | (safe << 1) | (safe >> 1)
            proving = opened ^ (opened & (row | (row << stride) | (row >> stride)))
            row = proving | (proving << 1) | (proving >> 1)
            mines ^= mines & (row | (row << stride) | (row >> stride))
            row = mines | (mines << 1) | (mines >> 1)
            near_mines = row | (row << stride) | (row >> stride)
            proving = opened ^ (opened & near_mines)
            before = safe
            spreads += 3
            while proving:
                row = proving | (proving << 1) | (proving >> 1)
                proven = (row | (row << stride) | (row >> stride)) & safe
                safe ^= proven
                proving = proven ^ (proven & near_mines)
                spreads += 1
            if safe == before:
                break
            opened |= safe ^ before
        self.opened, self.hidden_safe, self.hidden_mines = opened, safe, mines
        self.budget.spend(1 + spreads * self.spread_cost // 3000)

    def _apply_pairs(self) -> bool:
        """Where the cells that only A touches are all mines and those that only B touches all safe, A and B
        prove both.

        A's own cells are some of its columns together with some of its rows, which depend on how far right
        and how far down B is.
        """
        stride = self.grid.stride
        undecided = self.hidden_safe | self.hidden_mines
        clues = self.opened & self.grid.spread(undecided)
        self.budget.spend(28 * self.spread_cost // 3000)
        # B's masks start this far up, so that a right shift lines them up with A wherever B lies.
        margin = 2 * stride + 2
        mined_columns = _clear_sides(clues, self.hidden_safe, 1, stride)
        mined_rows = _clear_sides(clues, self.hidden_safe, stride, 1)
        safe_columns = _clear_sides(clues << margin, self.hidden_mines << margin, 1, stride)
        safe_rows = _clear_sides(clues << margin, self.hidden_mines << margin, stride, 1)
        by_column, by_row = [0] * 5, [0] * 5
        for down in range(5):
            first_rows, second_rows = mined_rows[down], safe_rows[4 - down]
            if not (first_rows and second_rows):
                continue
            for right in range(5):
                apart = down * stride + right
                # B is `down - 2` rows below A and `right - 2` columns to its right.
                partners = (second_rows & safe_columns[4 - right]) >> apart
                firsts = first_rows & mined_columns[right] & partners
                if firsts and apart != margin:
                    seconds = (firsts << apart) >> margin
                    by_column[right] |= firsts
                    by_row[down] |= firsts
                    by_column[4 - right] |= seconds
                    by_row[4 - down] |= seconds
        proven = (_sides(by_column, 1, stride) | _sides(by_row, stride, 1)) & undecided
        self._decide(proven)
        return bool(proven)

    def apply_counting(self) -> bool:
        """Opens what all the numbers and the mine count prove together. Returns whether there was any."""
        if not self.hidden_mines:
            self._decide(self.hidden_safe)
            return True
        # Running out of the caller's own budget must end the deal, and never just reject this board.
        budget = Budget(min(_MOST_PER_COUNT, self.budget.left))
        try:
            safe, mines = self._count(budget)
        except TooHard:
            safe = mines = 0
        self.budget.spend(budget.spent)
        self._decide(safe | mines)
        return bool(safe)

    def _count(self, budget: Budget) -> tuple[Mask, Mask]:
        grid = self.grid
        undecided = self.hidden_safe | self.hidden_mines
        clues = self.opened & grid.spread(undecided)
        budget.spend(20 + grid.length // 16 + 3 * clues.bit_count())
        needs = grid.counts(self.hidden_mines)
        frontier = Frontier(
            grid,
            bits.indices(clues),
            needs,
            grid.counts(self.hidden_safe),
            undecided,
            self.hidden_mines.bit_count(),
        )
        tallies = []
        for component in frontier.components():
            key = (tuple(component), bytes([needs[clue] for clues, _ in component for clue in clues]))
            tally = self._tallies.get(key)
            if tally is None:
                tally = self._tallies[key] = Tally(component, frontier, budget)
            tallies.append(tally)
        return FrontierCount(frontier, tallies, budget).proofs()

    def _decide(self, proven: Mask) -> None:
        safe = proven & self.hidden_safe
        self.opened |= safe
        self.hidden_safe ^= safe
        self.hidden_mines ^= proven & self.hidden_mines


def _clear_sides(clues: Mask, cells: Mask, along: int, across: int) -> tuple[Mask, ...]:
    """For a partner -2 to 2 steps along: the clues with none of `cells` in the lines that it misses."""
    line = cells | (cells << across) | (cells >> across)
    middle = clues ^ (clues & line)
    ahead = clues ^ (clues & (line >> along))
    behind = clues ^ (clues & (line << along))
    return ahead & middle, ahead, clues, behind, behind & middle


def _sides(fired: list[Mask], along: int, across: int) -> Mask:
    """The lines that `_clear_sides` looked at, for the clues in `fired`."""
    line = ((fired[0] | fired[1]) << along) | fired[0] | fired[4] | ((fired[3] | fired[4]) >> along)
    return line | (line << across) | (line >> across)
