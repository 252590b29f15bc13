"""Plays one game, from its first click to its end."""

from collections.abc import Callable
from functools import lru_cache
from operator import index as as_integer
from typing import TypeAlias

from demine.bots.board import Board
from demine.rules import Cell, DemineError, Layout, Mask, Position
from demine.rules.errors import excerpt
from demine.rules.flood import flood
from demine.solver import analyze
from demine.solver.guess import best_guess

Strategy: TypeAlias = Callable[[Position], Cell]
"""Given what a player sees, the covered `(row, col)` to open next."""

_FEW_OPEN = 20
"""Positions with no more open cells than this come up again and again, so their moves are remembered."""
_LARGEST_REMEMBERED = 1_000
"""In cells. A position takes a byte for each."""


def bot_wins(layout: Layout, start: Cell) -> bool:
    """Whether `best_move` wins. Safe cells are opened in bulk, which leads to the very same guesses."""
    board = Board(layout)
    board.play(1 << layout.grid.index(*start))
    while not (board.is_lost or board.is_won):
        position = board.position
        is_common = position.open_mask.bit_count() <= _FEW_OPEN and layout.grid.length <= _LARGEST_REMEMBERED
        board.play(*(_remembered_move(position) if is_common else _move(position)))
    return board.is_won


def strategy_wins(
    strategy: Strategy, layout: Layout, start: Cell, note: Callable[[Cell], object] | None = None
) -> bool:
    """Whether the strategy wins. It is asked for every move after the first click, and `note` is told it."""
    grid, mines = layout.grid, layout.mine_mask
    opened, cell = 0, 1 << grid.index(*start)
    while not cell & mines:
        opened |= flood(grid, cell, layout.blank_mask, grid.full ^ opened)
        if opened | mines == grid.full:
            return True
        position = Position(grid, layout.mines, opened, 0, grid.counts(mines, only=opened))
        cell = _asked(strategy, position)
        if note:
            note(grid.cell(cell.bit_length() - 1))
    return False


def strategy_name(strategy: Strategy | None) -> str:
    return "Demine's bot" if strategy is None else getattr(strategy, "__name__", type(strategy).__name__)


def _move(position: Position) -> tuple[Mask, Mask]:
    """The cells to open, and the proven mines."""
    analysis = analyze(position)
    return analysis.safe_mask or 1 << best_guess(analysis).cell, analysis.mine_mask


_remembered_move = lru_cache(maxsize=30_000)(_move)


def _asked(strategy: Strategy, position: Position) -> Mask:
    """Any error gains a note with the position, in a form that can be pasted."""
    try:
        return _checked(_answer(strategy, position), position)
    except Exception as error:
        error.add_note(f"{strategy_name(strategy)} was given demine.{position!r}")
        raise


def _answer(strategy: Strategy, position: Position) -> Cell:
    try:
        return strategy(position)
    except StopIteration as error:
        # A loop over the batches would take it for their end, and the run would seem complete.
        raise RuntimeError("The strategy raised StopIteration.") from error


def _checked(answer: Cell, position: Position) -> Mask:
    try:
        row, col = map(as_integer, answer)
    except (TypeError, ValueError):
        raise DemineError(
            "A strategy must return a (row, col), not {answer}.", answer=excerpt(repr(answer))
        ) from None
    cell = 1 << position.grid.index(row, col)
    if cell & position.open_mask:
        raise DemineError("The strategy chose ({row}, {col}), which is already open.", row=row, col=col)
    return cell
