from random import Random

import pytest

from demine import DemineError, Game, Layout, best_move, generate
from demine.bots import players
from demine.bots.board import Board
from demine.bots.players import bot_wins, strategy_wins
from demine.coach.advice import advise
from demine.rules.chance import one_of
from demine.solver import analyze


def guesses_of_advice(layout):
    """Played move by move under the real rules: whether it was won, and each guess with its position."""
    game, guesses = Game(layout), []
    game.open(0, 0)
    while not game.is_over:
        advice = advise(game.position)
        if not advice.is_safe:
            guesses.append((game.position, advice.cell))
        game.open(*advice.cell)
    return game.state == "won", guesses


@pytest.mark.parametrize(
    ("level", "games"), [("beginner", 15), ("9x9/20", 15), ("expert", 3), ("1x12/3", 20)]
)
def test_the_fast_bot_makes_the_same_guesses_as_the_advice(level, games, monkeypatch):
    guesses, best_guess = [], players.best_guess

    def noted(analysis):
        guess = best_guess(analysis)
        guesses.append((analysis.position, analysis.position.grid.cell(guess.cell)))
        return guess

    monkeypatch.setattr(players, "best_guess", noted)
    monkeypatch.setattr(players, "_remembered_move", players._move)
    for seed in range(games):
        layout = generate(level, start=(0, 0), first_click="safe", seed=seed)
        guesses.clear()
        is_won = bot_wins(layout, (0, 0))
        assert (is_won, guesses) == guesses_of_advice(layout)
        assert strategy_wins(best_move, layout, (0, 0)) == is_won


@pytest.mark.parametrize("level", ["9x9/20", "12x2/6", "2x12/6", "8x8/45", "16x16/50"])
def test_bulk_logic_opens_only_cells_that_the_open_numbers_prove(level):
    for seed in range(15):
        layout, rng = generate(level, first_click="safe", seed=seed), Random(seed)
        board, slow = Board(layout), Game(layout)
        while not board.is_won:
            cell = one_of(board.position.covered_mask & ~layout.mine_mask, rng)
            board.play(cell)
            while cell and not slow.is_over:
                for each in layout.grid.cells(cell):
                    slow.open(*each)
                cell = analyze(slow.position).safe_mask & board.position.open_mask
            assert board.position.numbers == slow.position.numbers
            assert board.position.open_mask == slow.position.open_mask


@pytest.mark.parametrize(
    ("answer", "message"),
    [((0, 0), "already open"), ((5, 0), "outside the 3x2 board"), (None, "must return"), ((0.5, 1), "must")],
)
def test_a_strategy_is_told_what_is_wrong_with_its_move(answer, message):
    with pytest.raises(DemineError, match=message):
        strategy_wins(lambda position: answer, Layout.from_picture("..* ..."), (0, 0))
