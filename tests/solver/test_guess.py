from collections import Counter
from itertools import islice
from random import Random

import pytest

from demine import generate
from demine.rules import bits
from demine.rules.chance import one_of
from demine.solver import analyze
from demine.solver.budget import QUICK, Budget
from demine.solver.guess import Motive, best_guess, choice
from demine.solver.guess.context import Context
from demine.solver.guess.evaluation import evaluate
from demine.solver.guess.features import CellFeatures, OutcomeFeatures, Weights
from demine.solver.guess.look_ahead import LookAhead
from demine.solver.guess.settings import DEFAULTS
from tests.support import brute_force
from tests.support.perfect_play import wins_by_first_move
from tests.support.positions import from_rows, showing


def tiny_guesses(size, count, most_covered):
    """Analyses with no safe cell, from games in which every guess is random and lucky."""
    return islice((each for each in _guesses(size) if len(each.position.covered) <= most_covered), count)


def _guesses(size):
    for seed in range(2000):
        layout, rng = generate(size, start=(0, 0), first_click="safe", seed=seed), Random(seed + 1)
        opened = 1
        while hidden := layout.grid.full & ~(opened | layout.mine_mask):
            analysis = analyze(showing(layout, layout.grid.cells(opened)))
            if not analysis.safe_mask:
                yield analysis
            opened |= analysis.safe_mask or one_of(hidden, rng)


@pytest.mark.parametrize("size", ["4x3/3", "4x4/5", "5x3/4", "6x3/5", "9x1/3", "5x4/6"])
def test_the_endgame_is_played_as_well_as_by_trying_everything(size):
    motives = Counter()
    for analysis in tiny_guesses(size, count=300, most_covered=9):
        wins, layouts = wins_by_first_move(analysis.position)
        guess = best_guess(analysis)
        motives[guess.motive] += 1
        assert wins[analysis.position.grid.cell(guess.cell)] == max(wins.values()), analysis.position
        if guess.motive is Motive.ENDGAME:
            assert guess.win_chance == max(wins.values()) / layouts
        if motives[Motive.ENDGAME] == 20:
            break
    assert motives[Motive.ENDGAME] == 20
    assert set(motives) <= {Motive.ENDGAME, Motive.FIFTY_FIFTY}


@pytest.mark.parametrize(
    ("mines", "rows"),
    [
        (8, "1.22.2.. 2..224.. ..211..."),
        (8, "1..211.. ....124. 1..211.."),
        (9, "01...20 12...20 ..3.420 .2...10"),
    ],
)
def test_a_sealed_off_region_is_played_perfectly_without_the_rest(mines, rows, monkeypatch):
    monkeypatch.setattr(choice, "MOST_ROWS", 0)
    position = from_rows(rows.split(), mines)
    guess = best_guess(analyze(position))
    wins, _ = wins_by_first_move(position)
    assert guess.motive is Motive.SEALED_OFF
    assert wins[position.grid.cell(guess.cell)] == max(wins.values())


def test_the_chance_of_several_cells_together_is_exact():
    for analysis in tiny_guesses("6x3/5", count=10, most_covered=13):
        position = analysis.position
        layouts = brute_force.layouts(position)
        context = Context(analysis, analysis.frontier_count, Budget())
        cells = bits.indices(context.unknown)
        for first, second, third in zip(cells, cells[1:], cells[::-1], strict=False):
            if third not in (first, second):
                mines, safe = (
                    {position.grid.cell(first), position.grid.cell(third)},
                    position.grid.cell(second),
                )
                fitting = sum(mines <= layout and safe not in layout for layout in layouts)
                assert context.chance_of([first, third], [second]) == pytest.approx(fitting / len(layouts))


def test_looking_ahead_gives_the_odds_that_each_number_would_bring():
    checked = 0
    for analysis in tiny_guesses("6x3/5", count=12, most_covered=13):
        position, grid = analysis.position, analysis.position.grid
        layouts = brute_force.layouts(position)
        context = Context(analysis, analysis.frontier_count, Budget())
        ahead = LookAhead(context)
        for cell in grid.cells(context.unknown):
            by_number = {}
            for mines in layouts:
                if cell not in mines:
                    by_number.setdefault(len(mines & brute_force.neighbours(position, cell)), []).append(
                        mines
                    )
            if not context.interior_around[grid.index(*cell)]:
                assert ahead.is_dead(grid.index(*cell)) == (len(by_number) == 1)
            outlook = ahead.outlook(grid.index(*cell))
            far = set(grid.cells(context.interior)) - {cell, *map(grid.cell, outlook.near)}
            assert len(far) == outlook.beyond
            usual = [fitting for _, fitting in sorted(by_number.items()) if len(fitting) > len(layouts) / 500]
            for reveal, fitting in zip(outlook.reveals, usual, strict=True):
                checked += 1
                odds = brute_force.odds(position, fitting)
                risks = [odds[grid.cell(other)] for other in outlook.near]
                assert reveal.chance == pytest.approx(len(fitting) / len(layouts))
                assert reveal.near_risks == pytest.approx(risks)
                assert [risk == 0 for risk in reveal.near_risks] == [risk == 0 for risk in risks]
                assert [odds[other] for other in far] == pytest.approx([reveal.far_risk] * len(far))
    assert checked > 100


def test_looking_ahead_beside_an_interior_that_must_be_all_mines():
    analysis = analyze(from_rows(["...", "..2"], 4))
    assert set(analysis.mines) == {(0, 0), (1, 0)}
    guess = best_guess(analysis, settings=DEFAULTS._replace(endgame_layouts=0))
    assert [evaluation.chances for evaluation in guess.evaluations.values()] == [[pytest.approx(1 / 3)]] * 2


def test_the_features_of_a_guess_worked_out_by_hand():
    # One mine lies among the last five cells. The guess is the first of those, so its risk is 1/5.
    analysis = analyze(from_rows(["1......"], 2))
    context = Context(analysis, analysis.frontier_count, Budget())
    weights = Weights(OutcomeFeatures(has_safe=10), CellFeatures(risk=-1))
    evaluation = evaluate(context, LookAhead(context), 2, 0.0, weights)
    assert (evaluation.numbers, evaluation.chances) == ([0, 1], pytest.approx([3 / 5, 1 / 5]))
    assert evaluation.features == pytest.approx(
        CellFeatures(
            risk=1 / 5,
            risk_by_neighbours=1 / 5,
            risk_at_edge=1 / 5,
            late_interior=40 / 45,
            region_interior=1 / 5 * 5 / 10,
        )
    )
    # A 0 proves the next cell safe, and leaves the mine among the three beyond it.
    assert evaluation.outcomes[0] == pytest.approx(
        OutcomeFeatures(
            lowest_risk_after_one=1 / 3,
            has_safe=1 / 5,
            safe_cells=1 / 5 * 1 / 5,
            safe_promise=1 / 5 * 0.8 / 2.8,
            safe_blanks=1 / 5 * 0.8 / 1.8,
        )
    )
    # A 1 proves those three safe.
    assert evaluation.outcomes[1] == pytest.approx(OutcomeFeatures(has_safe=1 / 5, safe_cells=1 / 5 * 3 / 7))
    assert evaluation.progress == pytest.approx(4 / 5)
    assert evaluation.worth == pytest.approx(4 / 5 * (1 + 10 / 5) - 1 / 5)


@pytest.mark.parametrize("quick", [True, False])
def test_the_work_is_bounded_on_the_largest_board(quick, monkeypatch):
    """Thousands of lone numbers, each with more cells to guess at than the budget can look past."""
    rows = ["".join("1" if row % 4 == col % 4 == 1 else "." for col in range(255)) for row in range(255)]
    analysis = analyze(from_rows(rows, 13_000))
    spent = []
    spend = Budget.spend
    monkeypatch.setattr(Budget, "spend", lambda budget, work: spent.append(work) or spend(budget, work))
    guess = best_guess(analysis, quick=quick)
    assert analysis.chances()[guess.cell] == pytest.approx(1 / 8)
    assert spent
    assert sum(spent[:-1]) <= (QUICK if quick else 400_000)
