import json
import pickle
from math import comb

import pytest
from hypothesis import given, settings

from demine import Contradiction, DemineError, Position, TooHard, generate, probabilities
from demine.solver import analysis as analysis_module
from demine.solver import analyze
from demine.solver.counting import logic, position_solver, sweep, totals
from demine.solver.counting.logic import Logic
from tests.support import brute_force, reference_odds
from tests.support.positions import from_rows, lattice, scattered, showing
from tests.support.strategies import altered_positions, small_positions

REFERENCE = list(map(json.loads, reference_odds.FILE.read_text(encoding="utf-8").splitlines()))

# Small positions take the paths of large ones when these thresholds are lowered.
PATHS = {
    "usual": [],
    "floats": [(totals, "_EXACT_SPAN", -1)],
    "reordered and trimmed": [(sweep, "_SMALL_CELLS", 0), (sweep, "_EASY_STATES", 0)],
    "pairs first": [(position_solver, "_LARGE_BOXES", 0)],
    "no local logic": [(logic, "_MAX_LANE_ROUNDS", 0)],
}


@pytest.fixture(scope="class", params=PATHS)
def _each_path(request):
    with pytest.MonkeyPatch.context() as patch:
        for change in PATHS[request.param]:
            patch.setattr(*change)
        yield


@pytest.mark.usefixtures("_each_path")
class TestAgainstBruteForce:
    def test_odds_and_proofs(self):
        @settings(max_examples=150)
        @given(small_positions() | altered_positions())
        def check(position):
            fitting = brute_force.layouts(position)
            if not fitting:
                with pytest.raises(Contradiction) as error:
                    analyze(position)
                assert error.value.cell is None or position.number(*error.value.cell) is not None
                return
            expected, analysis = brute_force.odds(position, fitting), analyze(position)
            assert analysis.exact
            assert analysis.probabilities() == pytest.approx(expected, abs=1e-12)
            assert set(analysis.safe) == {cell for cell, chance in expected.items() if chance == 0}
            assert set(analysis.mines) == {cell for cell, chance in expected.items() if chance == 1}
            assert analysis.layouts == len(fitting) or totals._EXACT_SPAN < 0

        check()

    def test_reference_odds(self):
        assert len(REFERENCE) > 20
        for case in REFERENCE:
            position = from_rows(case["rows"], case["mines"])
            expected = {(row, col): case["p"][row][col] for row, col in position.covered}
            assert probabilities(position) == pytest.approx(expected, abs=1e-11), case["id"]
            assert analyze(position).layouts == int(case["layouts"]) or totals._EXACT_SPAN < 0


@given(small_positions())
def test_local_logic_proves_only_what_is_true(position):
    rules = Logic(position)
    rules.apply_pairs()
    for mines in map(position.grid.mask, brute_force.layouts(position)):
        assert not rules.safe_mask & mines
        assert not rules.mine_mask & ~mines


def test_two_numbers_prove_the_1_2_1_pattern():
    rules = Logic(Position.parse("5x3/4\n.....\n.....\n.121."))
    rules.apply_pairs()
    assert set(rules.grid.cells(rules.mine_mask)) == {(1, 1), (1, 3)}
    assert set(rules.grid.cells(rules.safe_mask)) == {(1, 0), (1, 2), (1, 4), (2, 0), (2, 4)}


def test_the_reference_odds_are_those_of_brute_force():
    for case in REFERENCE[::6]:
        assert reference_odds.case(case["id"], from_rows(case["rows"], case["mines"])) == case


@pytest.mark.parametrize("level", ["60x60/200", "60x60/720", "60x60/2500"])
def test_floats_agree_with_integers_across_many_components(level, monkeypatch):
    position = scattered(level, 400, seed=1)
    monkeypatch.setattr(totals, "_EXACT_SPAN", 0)
    in_floats = analyze(position)
    monkeypatch.setattr(totals, "_EXACT_SPAN", 10_000)
    in_integers = analyze(position)
    assert in_floats.layouts is None
    assert in_integers.layouts > 10**100
    assert in_floats.probabilities() == pytest.approx(in_integers.probabilities(), abs=1e-11)


def test_the_odds_on_the_largest_board_add_up_to_its_mines():
    odds = probabilities(scattered("255x255/13000", 3000, seed=1))
    assert sum(odds.values()) == pytest.approx(13000, abs=1e-6)


def test_a_tiny_chance_is_no_proof():
    # The threes share all their mines, except in the few layouts that leave fewer to the other cells.
    rows = ["." * 255, ".3.3".ljust(255, "."), *["." * 255] * 253]
    analysis = analyze(from_rows(rows, 7))
    assert not analysis.safe
    assert not analysis.mines
    assert 0 < analysis.probabilities()[0, 0] < 0.001


def test_the_mine_count_alone_can_prove():
    assert probabilities(Position.parse("4x2/1\n01..\n01..")) == {
        (0, 2): 0.5,
        (0, 3): 0,
        (1, 2): 0.5,
        (1, 3): 0,
    }
    assert probabilities(Position.parse("4x2/3\n01..\n01.."))[0, 3] == 1


def test_an_untouched_board_counts_every_layout():
    assert analyze(from_rows(["." * 30] * 16, 99)).layouts == comb(480, 99)


def test_a_flag_is_only_an_opinion():
    assert probabilities(Position.parse("3x1/1\n0F.")) == {(0, 1): 0, (0, 2): 1}


@pytest.mark.parametrize(
    ("text", "cell", "cause"),
    [
        ("3x1/2\n.3.", (0, 1), "the 3 at row 1, column 2 touches only 2 covered cells"),
        ("3x1/1\n10.", (0, 0), "touches no covered cell"),
        ("3x1/1\n1.0", (0, 2), "the 0 at row 1, column 3 does not fit"),
        ("5x1/1\n.2...", None, "need more mines than the board has"),
        ("5x1/4\n.1...", None, "no room for all"),
    ],
)
def test_a_contradiction_names_its_cause(text, cell, cause):
    with pytest.raises(Contradiction, match=cause) as error:
        probabilities(Position.parse(text))
    assert pickle.loads(pickle.dumps(error.value)).cell == cell
    assert isinstance(error.value, DemineError)


def test_a_conflict_that_only_counting_finds_names_one_of_its_numbers():
    with pytest.raises(Contradiction) as error:
        probabilities(Position.parse("9x3/9\n......1..\n.1.......\n.3......."))
    assert error.value.cell in {(1, 1), (2, 1)}


def test_over_budget_still_reports_what_is_proven():
    position = lattice("255x255/13000", seed=1)
    mines = generate("255x255/13000", seed=1).mine_cells
    with pytest.raises(TooHard) as error:
        probabilities(position)
    proven = pickle.loads(pickle.dumps(error.value))
    assert len(proven.safe) > 1000
    assert not proven.safe.mask & mines.mask
    assert proven.mines
    assert not proven.mines.mask & ~mines.mask


def test_memory_is_capped(monkeypatch):
    monkeypatch.setattr(sweep, "_MAX_BYTES", 100_000)
    with pytest.raises(TooHard):
        probabilities(lattice("24x24/130", seed=1))


def test_an_estimate_is_labelled_close_and_proves_nothing_false():
    position = lattice("24x24/130", seed=1)
    rough, exact = analyze(position, quick=True), analyze(position)
    assert (rough.exact, rough.layouts, exact.exact) == (False, None, True)
    assert rough.safe <= exact.safe
    assert rough.mines <= exact.mines
    guesses, odds = rough.probabilities(), exact.probabilities()
    assert sum(abs(guesses[cell] - odds[cell]) for cell in odds) / len(odds) < 0.03
    assert {cell for cell, chance in guesses.items() if chance in (0, 1)} == rough.safe | rough.mines


def test_a_wrong_mine_count_is_noticed_over_budget_too(monkeypatch):
    monkeypatch.setattr(analysis_module, "QUICK", 0)
    with pytest.raises(Contradiction, match="need more mines"):
        analyze(Position.parse("5x1/1\n.2..."), quick=True)


def test_progress_rises_within_the_budget(monkeypatch):
    monkeypatch.setattr(analysis_module, "FULL", 900_000)
    shares = []
    analyze(lattice("40x40/400", seed=1), progress=shares.append)
    assert len(shares) > 2
    assert shares == sorted(shares)
    assert 0 < shares[0] < shares[-1] <= 1


def test_a_finished_board_has_only_mines_left():
    layout = generate("beginner", seed=1)
    position = showing(layout, layout.grid.cells(layout.grid.full))
    assert probabilities(position) == dict.fromkeys(layout.mine_cells, 1)
