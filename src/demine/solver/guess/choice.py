"""Picks the guess: an unavoidable 50/50, else perfect play if it can be found, else by looking ahead."""

from collections.abc import Mapping
from contextlib import suppress
from enum import Enum, auto
from math import prod
from typing import NamedTuple

from demine.rules import bits
from demine.solver.analysis import Analysis
from demine.solver.budget import QUICK, Budget
from demine.solver.errors import TooHard
from demine.solver.guess.candidates import candidates
from demine.solver.guess.context import MOST_ROWS, Context
from demine.solver.guess.endgame import Endgame
from demine.solver.guess.evaluation import Evaluation, evaluate
from demine.solver.guess.fifty_fifty import Swaps, unavoidable
from demine.solver.guess.look_ahead import LookAhead
from demine.solver.guess.safest import TIE, safest_cell
from demine.solver.guess.settings import DEFAULTS, Settings
from demine.solver.guess.table import Table

_WORK = 400_000


class Motive(Enum):
    """Why a guess was chosen."""

    SAFEST = auto()
    FIFTY_FIFTY = auto()
    ENDGAME = auto()
    SEALED_OFF = auto()
    """Perfect play in a region about which the rest of the board can tell nothing."""
    SAFEST_IS_DEAD = auto()
    HIDDEN_FIFTY_FIFTY = auto()
    PROGRESS = auto()
    """It is likelier than the safest cell to prove another cell safe."""
    NEXT_GUESS = auto()
    """It leaves better moves in some other way."""


class Guess(NamedTuple):
    """Cells are named by their bit's index."""

    cell: int
    motive: Motive
    win_chance: float | None = None
    """With perfect play, of the endgame or of the sealed-off region."""
    evaluations: Mapping[int, Evaluation] = {}
    """The candidates, if several were weighed."""


def best_guess(analysis: Analysis, *, quick: bool = False, settings: Settings = DEFAULTS) -> Guess:
    """For a position with no proven safe cell, and a cell that is not a proven mine."""
    if analysis.frontier_count and analysis.position.open_mask:
        with suppress(TooHard):
            context = Context(analysis, analysis.frontier_count, Budget(QUICK if quick else _WORK))
            # Counting the layouts of a large interior would take long, only to find too many.
            layouts = analysis.layouts if context.interior_size <= settings.endgame_layouts else None
            return _Chooser(context, settings).guess(layouts)
    return Guess(safest_cell(analysis), Motive.SAFEST)


class _Chooser:
    def __init__(self, context: Context, settings: Settings) -> None:
        self._context = context
        self._settings = settings
        self._swaps = Swaps(context)

    def guess(self, layouts: int | None) -> Guess:
        context = self._context
        if cells := unavoidable(context, self._swaps):
            return Guess(min(cells, key=context.preference), Motive.FIFTY_FIFTY)
        most_layouts = self._settings.endgame_layouts
        is_endgame = layouts and layouts <= most_layouts and prod(context.sizes) <= MOST_ROWS
        if is_endgame and (guess := self._searched(context.whole_table(), Motive.ENDGAME)):
            return guess
        parts = range(len(context.sizes)) if self._settings.searches_sealed_off else ()
        for part in filter(self._is_sealed_off, parts):
            if guess := self._searched(context.table_of([part]), Motive.SEALED_OFF):
                return guess
        return self._looking_ahead()

    def _is_sealed_off(self, part: int) -> bool:
        context, most_layouts = self._context, self._settings.endgame_layouts
        if len(context.tallies[part].counts) > 1 or not 1 < context.sizes[part] <= most_layouts:
            return False
        return all(
            context.part_of.get(other) == part
            for cell in context.cells_of[part]
            if context.is_unknown[cell]
            for other in context.neighbours(cell)
        )

    def _searched(self, table: Table, motive: Motive) -> Guess | None:
        context = self._context
        cells = sorted((cell for cell in table.mined if context.is_unknown[cell]), key=context.preference)
        budget = Budget(min(self._settings.endgame_work, context.budget.left * 2 // 3))
        try:
            cell, win_chance = Endgame(table, context.neighbours, budget).best(cells)
        except TooHard:
            return None
        finally:
            context.budget.spend(budget.spent)
        return Guess(cell, motive, win_chance)

    def _looking_ahead(self) -> Guess:
        context = self._context
        ahead = LookAhead(context)
        # Each candidate, with the part of its risk that is unavoidable.
        shortlist = candidates(context, ahead, self._swaps, self._settings)
        if not shortlist:
            return Guess(min(bits.indices(context.unknown), key=context.preference), Motive.SAFEST)
        best = safest = next(iter(shortlist))
        evaluations: dict[int, Evaluation] = {}
        # Out of budget, the best so far stands.
        with suppress(TooHard):
            for cell in shortlist if len(shortlist) > 1 else ():
                evaluations[cell] = evaluate(context, ahead, cell, shortlist[cell], self._settings.weights)
                if evaluations[cell].worth > evaluations[best].worth + TIE:
                    best = cell
        chances = context.chances
        if chances[best] <= chances[safest] + TIE:
            lowest = min(context.interior_chance, chances[ahead.frontier[0]] if ahead.frontier else 1.0)
            motive = Motive.SAFEST_IS_DEAD if lowest < chances[best] - TIE else Motive.SAFEST
        elif shortlist[best] - shortlist[safest] > chances[best] - chances[safest]:
            motive = Motive.HIDDEN_FIFTY_FIFTY
        elif evaluations[best].progress > evaluations[safest].progress + TIE:
            motive = Motive.PROGRESS
        else:
            motive = Motive.NEXT_GUESS
        return Guess(best, motive, evaluations=evaluations)
