"""A player's moves in an exercise, and whether each is right. A wrong move is not made."""

from dataclasses import replace
from enum import StrEnum
from math import isclose

from demine.coach.lessons.clicks import Plan, Planner
from demine.coach.lessons.coin_flips import coin_flips
from demine.coach.lessons.exercise import Exercise, Task
from demine.rules import Action, Cell, DemineError, Mask, Position, bits
from demine.solver.analysis import analyze
from demine.solver.budget import FULL, QUICK, Budget, Progress
from demine.solver.errors import TooHard


class Ruling(StrEnum):
    RIGHT = "right"
    HARMLESS = "harmless"
    """It is made, but is no part of the task."""
    IDLE = "idle"
    """It changes nothing."""
    WRONG = "wrong"
    WASTEFUL = "wasteful"
    """It is safe, but the fewest moves no longer suffice after it."""


class Attempt:
    """Raises `DemineError` if the position does not suit the task, and with `quick` may raise `TooHard`."""

    def __init__(self, exercise: Exercise, *, quick: bool = False, progress: Progress | None = None) -> None:
        self.task = task = exercise.task
        self.start = start = Position.parse(exercise.position)
        start.require_total()
        self.grid = grid = start.grid
        self.quick, self.progress = quick, progress
        self.budget = Budget(QUICK if quick else FULL, progress)
        self.analysis = analysis = analyze(start, quick=quick, progress=progress)
        if not analysis.exact:
            raise TooHard
        self.flags: Mask = start.flag_mask
        self.opened: Mask = 0
        self.moves = 0
        self.fault: Mask = 0
        """The cell that made the last wrong move wrong."""
        self.shows_numbers = task in (Task.CLEAR, Task.FAST)
        self.openable = self._openable()
        asked = grid.mask([exercise.only]) if exercise.only else grid.full
        self._to_open = 0 if task is Task.MINES else self.openable & asked
        self._to_flag = analysis.mine_mask & asked if task in (Task.MINES, Task.BOTH) else 0
        is_decided = analysis.safe_mask | analysis.mine_mask == start.covered_mask
        if self.is_solved or (self.shows_numbers and not is_decided):
            raise DemineError("That task cannot be solved on this board.")
        self._planner = Planner(grid, analysis.mine_mask, self.budget) if task is Task.FAST else None
        self.par = len(self.plan())

    def _openable(self) -> Mask:
        if self.task is Task.COIN_FLIP:
            return coin_flips(self.analysis)
        if self.task is Task.GUESS:
            chances, covered = self.analysis.chances(), bits.indices(self.start.covered_mask)
            lowest = min([chances[at] for at in covered], default=0)
            return sum([1 << at for at in covered if isclose(chances[at], lowest)])
        return self.analysis.safe_mask

    @property
    def to_open(self) -> Mask:
        takes_one = self.task in (Task.ONE_SAFE, Task.COIN_FLIP, Task.GUESS)
        return 0 if takes_one and self._to_open & self.opened else self._to_open & ~self.opened

    @property
    def to_flag(self) -> Mask:
        return self._to_flag & ~self.flags

    @property
    def is_solved(self) -> bool:
        return not (self.to_open or self.to_flag)

    @property
    def ticked(self) -> Mask:
        """The cells found safe that still look covered, since nobody knows their numbers."""
        return 0 if self.shows_numbers or self.task in (Task.COIN_FLIP, Task.GUESS) else self.opened

    @property
    def position(self) -> Position:
        """What the player sees."""
        return self.after(self.opened, self.flags)

    def after(self, opened: Mask, flags: Mask) -> Position:
        if not self.shows_numbers:
            return replace(self.start, flag_mask=flags)
        opened |= self.start.open_mask
        numbers = self.grid.counts(self.analysis.mine_mask, only=opened)
        return replace(self.start, open_mask=opened, flag_mask=flags, numbers=numbers)

    def plan(self) -> Plan:
        """A shortest way to finish from here, where moves are counted."""
        return self._planner.plan(self.to_open, self.flags) if self._planner else ()

    def play(self, action: Action, cell: Cell) -> Ruling:
        mask = self.grid.mask([cell])
        if self.is_solved:
            return Ruling.IDLE
        if action is Action.CHORD:
            return self._open(self.chorded(mask))
        if mask & (self.position.open_mask | self.opened):
            return Ruling.IDLE
        return self._flag(mask) if action is Action.FLAG else self._open(mask & ~self.flags)

    def chorded(self, number: Mask) -> Mask:
        """The cells that a chord here would open."""
        position, around = self.position, self.grid.spread(number)
        is_full = position.numbers[number.bit_length() - 1] == (around & self.flags).bit_count()
        if not (number & position.open_mask and is_full):
            return 0
        return around & position.covered_mask & ~self.flags & ~self.opened

    def _open(self, cells: Mask) -> Ruling:
        if not cells:
            return Ruling.IDLE
        if wrong := cells & ~self.openable:
            return self._refuse(wrong & self.analysis.mine_mask or wrong)
        return self._make(self.opened | cells, self.flags, is_asked=bool(cells & self.to_open))

    def _flag(self, cell: Mask) -> Ruling:
        if self.task in (Task.MINES, Task.BOTH, Task.CLEAR, Task.FAST):
            is_mine, has_flag = bool(cell & self.analysis.mine_mask), bool(cell & self.flags)
            if is_mine == has_flag:
                return Ruling.IDLE if is_mine else self._refuse(cell)
        return self._make(self.opened, self.flags ^ cell, is_asked=bool(cell & self.to_flag))

    def _refuse(self, cells: Mask) -> Ruling:
        self.fault = cells & -cells
        return Ruling.WRONG

    def _make(self, opened: Mask, flags: Mask, *, is_asked: bool) -> Ruling:
        if self._planner and self.moves + len(self._planner.plan(self._to_open & ~opened, flags)) >= self.par:
            return Ruling.WASTEFUL
        self.opened, self.flags = opened, flags
        self.moves += 1
        return Ruling.RIGHT if is_asked else Ruling.HARMLESS
