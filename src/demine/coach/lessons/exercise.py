"""An exercise is a position and a task. It holds no answer: the solver finds those in the position."""

from dataclasses import dataclass
from enum import StrEnum

from demine.rules import Cell


class Task(StrEnum):
    SAFE = "safe"
    """Open every provably safe cell. Flags are the player's own notes, and are not judged."""
    ONE_SAFE = "one_safe"
    """The same, but any one will do."""
    MINES = "mines"
    """Flag every provable mine."""
    BOTH = "both"
    CLEAR = "clear"
    """Open every safe cell, where all the cells are provable. They show their numbers, as in a game."""
    FAST = "fast"
    """The same, in the fewest moves."""
    COIN_FLIP = "coin_flip"
    """Open a cell of the 50/50."""
    GUESS = "guess"
    """Open a cell with the lowest chance of a mine."""


@dataclass(frozen=True, slots=True)
class Exercise:
    position: str
    """As `Position.parse` reads it."""
    task: Task
    only: Cell | None = None
    """The one cell that is asked for. Other right moves then do no harm."""
