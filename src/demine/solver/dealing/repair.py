"""No-guess boards by repair: play a random board, and move mines wherever logic gets stuck.

This reaches densities at which no random board would ever pass, but it is not uniform: mines end up a little
more clustered, and more often at the edge.
"""

from random import Random

from demine.rules import Difficulty, Grid, Mask
from demine.rules.chance import one_of, scatter, some_of
from demine.solver.budget import Budget
from demine.solver.dealing.logic_player import LogicPlayer

_MOST_PASSES = 60
_CLUES_PER_REPAIR = 10
"""A long frontier is repaired in several places at once."""
_MINES_PER_BREACH = 8


def repaired(
    grid: Grid, count: int, start: Mask, room: Mask, difficulty: Difficulty, rng: Random, budget: Budget
) -> Mask:
    """`count` mines in `room` that make a board of this difficulty. With no such board, raises `TooHard`."""
    while True:
        budget.spend(10 + grid.length // 8 + count // 4)
        mines = scatter(grid, room, count, rng)
        # A repair changes numbers that earlier steps relied on, so only a pass without one proves anything.
        for _ in range(_MOST_PASSES):
            attempt = _Pass(LogicPlayer(grid, mines, start, budget), room, rng)
            grade = attempt.play(difficulty)
            mines = attempt.mines
            if grade and attempt.repairs:
                continue
            if grade and difficulty in (Difficulty.ANY, grade):
                return mines
            break


class _Pass:
    def __init__(self, player: LogicPlayer, room: Mask, rng: Random) -> None:
        self.player = player
        self.mines = player.hidden_mines
        self.room = room
        self.rng = rng
        self.repairs = 0

    def play(self, difficulty: Difficulty) -> Difficulty | None:
        """Plays to the end and returns the hardest step taken, or None if repairs lead nowhere."""
        player = self.player
        grade = Difficulty.SIMPLE
        may_use_total = difficulty in (Difficulty.ANY, Difficulty.HARD)
        while self.repairs <= player.grid.length:
            player.apply_singles()
            if (
                difficulty is not Difficulty.SIMPLE
                and player.apply_local_rules()
                and grade is Difficulty.SIMPLE
            ):
                grade = Difficulty.TRICKY
            if not player.hidden_safe:
                return grade
            if may_use_total and not player.hidden_mines:
                return Difficulty.HARD
            # Counting is slow, and one such step makes a board hard.
            if difficulty is Difficulty.HARD and grade is not difficulty and player.apply_counting():
                grade = difficulty
            elif not self._repair():
                break
        return None

    def _repair(self) -> bool:
        player = self.player
        grid = player.grid
        undecided = player.hidden_safe | player.hidden_mines
        clues = player.opened & grid.spread(undecided)
        player.budget.spend(4 * player.spread_cost // 3000)
        if not clues:
            return self._breach_wall(undecided)
        unexplored = undecided & ~grid.spread(player.opened)
        for _ in range(1 + clues.bit_count() // _CLUES_PER_REPAIR):
            cells = grid.spread(one_of(clues, self.rng)) & undecided
            if not self._make_alike(cells, unexplored, undecided):
                return False
            clues &= ~grid.spread(cells)
            if not clues:
                break
        return True

    def _make_alike(self, cells: Mask, unexplored: Mask, undecided: Mask) -> bool:
        """Makes the cells all safe or all mines, whichever moves fewer, disturbing as little as it can."""
        mined = cells & self.mines
        empty = cells ^ mined
        is_clearing_cheaper = 2 * mined.bit_count() + self.rng.random() - 0.5 < cells.bit_count()
        choices = [(mined, ~self.mines), (empty, self.mines)]
        for source in (unexplored, undecided, self.room):
            for wrong, opposite in choices if is_clearing_cheaper else choices[::-1]:
                partners = source & opposite & ~cells
                if partners.bit_count() >= wrong.bit_count():
                    self._flip(wrong | some_of(partners, wrong.bit_count(), self.rng))
                    return True
        return False

    def _breach_wall(self, undecided: Mask) -> bool:
        """Proven mines shut the player in: moves some of them to safe cells beyond."""
        player = self.player
        grid = player.grid
        wall = self.mines & ~undecided & grid.spread(undecided)
        if not wall:
            return False
        count = 1 + min(wall.bit_count(), player.hidden_safe.bit_count()) // _MINES_PER_BREACH
        self._flip(some_of(wall, count, self.rng) | some_of(player.hidden_safe, count, self.rng))
        return True

    def _flip(self, cells: Mask) -> None:
        """Turns mines into safe cells and the other way round. A decided cell stays decided."""
        player = self.player
        player.budget.spend(4 + cells.bit_count() * (2 + player.grid.length // 5000))
        self.repairs += 1
        self.mines ^= cells
        hidden = cells & (player.hidden_safe | player.hidden_mines)
        player.hidden_safe ^= hidden
        player.hidden_mines ^= hidden
        player.opened ^= cells ^ hidden
