"""Plays a board from any position on, and takes luck out of the result.

A guess scores what it was expected to be worth, plus, if it was safe, how much better the game then went than
was expected of the number that it showed. Whatever the expectations, the mean of that is the chance of
winning; good ones only make it less noisy. A searched endgame scores its exact chance.
"""

from collections.abc import Iterator
from copy import copy
from statistics import fmean
from typing import NamedTuple

from demine.bots.board import Board
from demine.rules import Cell, Layout, Mask
from demine.solver import Analysis, analyze
from demine.solver.guess import Guess, Motive, best_guess
from demine.solver.guess.evaluation import Evaluation
from demine.solver.guess.settings import DEFAULTS, Settings


class Turn(NamedTuple):
    """A position with no safe cell."""

    board: Board
    analysis: Analysis

    @property
    def usual_win_chance(self) -> float:
        """A rough guide to the chance of winning on Expert if the guess is safe. It rises towards the end."""
        unknown = self.analysis.position.covered_mask & ~self.analysis.mine_mask
        return 0.45 + 16 / (40 + unknown.bit_count())


class SelfPlay:
    """With `trust` below 1, each later guess counts for that much less: scores are quieter, but biased."""

    def __init__(self, layout: Layout, settings: Settings = DEFAULTS, trust: float = 1.0) -> None:
        self._trust = trust
        self._layout = layout
        self._settings = settings
        # Different guesses often lead to the same position, which is then played only once.
        self._guesses: dict[Mask, Guess] = {}
        self._turns: dict[tuple[Mask, int], Turn | None] = {}

    def turns(self, start: Cell) -> Iterator[tuple[Turn, Guess]]:
        """The game's guesses, up to a mine or to the first of a searched endgame."""
        turn = _opened(Board(self._layout), self._layout.grid.index(*start))
        while turn:
            guess = self.guess(turn)
            yield turn, guess
            if guess.motive is Motive.ENDGAME or self._is_mine(guess.cell):
                return
            turn = self._after(turn, guess.cell)

    def guess(self, turn: Turn) -> Guess:
        opened = turn.analysis.position.open_mask
        if opened not in self._guesses:
            self._guesses[opened] = best_guess(turn.analysis, settings=self._settings)
        return self._guesses[opened]

    def score(self, turn: Turn, guess: Guess) -> float:
        """Of this guess, followed by the bot's own play."""
        if guess.motive is Motive.ENDGAME and guess.win_chance is not None:
            return guess.win_chance
        return self.score_of(turn, guess.cell, guess.evaluations.get(guess.cell), self._trust)

    def score_of(self, turn: Turn, cell: int, evaluation: Evaluation | None, trust: float = 1.0) -> float:
        """Of opening this cell, followed by the bot's own play."""
        safety, usual = 1 - turn.analysis.chances()[cell], turn.usual_win_chance
        if self._is_mine(cell):
            return safety * usual
        following = self._after(turn, cell)
        result = self.score(following, self.guess(following)) if following else 1.0
        luck = self._luck_of_number(turn, cell, evaluation) if evaluation else 0.0
        return safety * usual + trust * (result - usual * (1 + luck))

    def _luck_of_number(self, turn: Turn, cell: int, evaluation: Evaluation) -> float:
        """How much more the number that the cell shows is worth than its numbers are on average."""
        spread = self._layout.grid.spread
        proven = turn.analysis.mine_mask & spread(turn.analysis.position.open_mask)
        number = (spread(1 << cell) & self._layout.mine_mask & ~proven).bit_count()
        if number not in evaluation.numbers:
            return 0.0
        return evaluation.worths[evaluation.numbers.index(number)] - fmean(
            evaluation.worths, evaluation.chances
        )

    def _after(self, turn: Turn, cell: int) -> Turn | None:
        key = turn.analysis.position.open_mask, cell
        if key not in self._turns:
            self._turns[key] = _opened(copy(turn.board), cell)
        return self._turns[key]

    def _is_mine(self, cell: int) -> bool:
        return bool(self._layout.mine_mask >> cell & 1)


def _opened(board: Board, safe_cell: int) -> Turn | None:
    """Opens the cell and all that is then proven safe. None if that wins."""
    board.play(1 << safe_cell)
    while not board.is_won:
        analysis = analyze(board.position)
        if not analysis.safe_mask:
            return Turn(board, analysis)
        board.play(analysis.safe_mask, analysis.mine_mask)
    return None
