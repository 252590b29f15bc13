"""The ways in which solving and dealing can fail. All of them survive pickling, as a job needs."""

from collections.abc import Set

from demine.rules import Cell, DemineError
from demine.rules.errors import Plural
from demine.rules.language import N_


class Contradiction(DemineError):
    """No layout fits the position. `cell` is a number in the conflict, or None if the mine total is."""

    def __init__(self, message: str | Plural, cell: Cell | None = None, **values: object) -> None:
        super().__init__(message, **values, **({"cell": cell} if values else {}))
        self.cell = cell


class TooHard(DemineError):
    """The work budget ran out. `safe` and `mines` hold the cells that were proven even so."""

    def __init__(
        self,
        message: str = N_("This position is too hard to work out exactly."),
        safe: Set[Cell] = frozenset(),
        mines: Set[Cell] = frozenset(),
    ) -> None:
        super().__init__(message)
        self.safe = safe
        self.mines = mines


class NoBoardFound(DemineError):
    """No board of the size and difficulty asked for exists, or none turned up within the budget."""
