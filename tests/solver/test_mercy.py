from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from demine import Game, Layout, Position, TooHard, best_move
from demine.coach.advice import advise
from demine.rules import Action, Options
from demine.rules.record import Deal, Move, Record, apply
from demine.solver.budget import QUICK, Budget
from demine.solver.counting import sweep, totals
from demine.solver.dealing.dealer import layout_for
from demine.solver.dealing.mercy import merciful_mines
from tests.support import brute_force
from tests.support.positions import from_rows, lattice, stuck_positions
from tests.support.strategies import small_positions


def spare(position, targets, rng, work=10**7):
    mines = merciful_mines(position, position.grid.mask(targets), rng, Budget(work))
    return None if mines is None else frozenset(position.grid.cells(mines))


@given(small_positions(), st.integers(1, 2), st.randoms(use_true_random=True))
def test_mercy_is_given_exactly_when_nothing_is_safe_and_the_targets_could_be(position, count, rng):
    targets = rng.sample(list(position.covered), count)
    fitting = brute_force.layouts(position)
    sparing = [mines for mines in fitting if mines.isdisjoint(targets)]
    is_forced = all(brute_force.odds(position, fitting).values())
    assert spare(position, targets, rng) in (sparing if is_forced and sparing else [None])


@pytest.mark.parametrize("is_large", [False, True])
def test_every_layout_that_spares_the_target_is_equally_likely(is_large, monkeypatch):
    if is_large:
        monkeypatch.setattr(totals, "_EXACT_SPAN", -1)
        monkeypatch.setattr(sweep, "_SMALL_CELLS", 0)
    for position in map(Position.parse, ["14x1/5\n.1.1...1.1....", "6x2/3\n.1.1..\n......"]):
        sparing = {mines for mines in brute_force.layouts(position) if (0, 5) not in mines}
        rng = Random(1)
        seen = Counter(spare(position, [(0, 5)], rng) for _ in range(100 * len(sparing)))
        assert set(seen) == sparing
        assert all(60 < count < 140 for count in seen.values())


def test_a_forced_guess_survives():
    game = Game(Layout.from_picture("...* ...."), mercy=True)
    game.open(0, 0)
    game.open(0, 3)
    assert game.state == "won"
    assert set(game.layout.mine_cells) == {(1, 3)}


def test_a_guess_while_a_safe_cell_exists_gets_no_mercy():
    game = Game(Layout.from_picture("...*. ....."), mercy=True)
    game.open(0, 0)
    game.open(0, 3)
    assert game.state == "lost"


def test_a_chord_past_a_wrong_flag_is_spared_like_any_guess():
    game = Game(Layout.from_picture("...* ...."), mercy=True)
    game.open(0, 0)
    game.flag(1, 3)
    game.chord(0, 2)
    assert game.state == "won"


def test_the_best_move_never_loses_and_the_record_replays():
    redealt = 0
    for seed in range(15):
        game, rng = Game("16x16/60", mercy=True), Random(seed)
        record = Record("id", game.level, Options(mercy=True), started_at=0)
        while not game.is_over:
            cell = advise(game.position, quick=True).cell
            targets = game.targets(Action.OPEN, *cell)
            events = [Move(0, Action.OPEN, cell)]
            if game.needs_luck(targets):
                redealt += game.layout is not None
                events.insert(0, Deal(0, layout_for(game, targets, rng, quick=True)))
            for event in events:
                apply(game, event)
            record.events += events
        assert game.state == "won"
        assert record.replay().picture() == game.picture()
    assert redealt > 3


def test_mercy_on_a_big_board_fits_every_number():
    position = next(stuck_positions("100x100/2300", seed=1))
    target = best_move(position)
    mines = spare(position, [target], Random(1))
    assert len(mines) == 2300
    assert target not in mines
    grid = position.grid
    assert not grid.mask(mines) & position.open_mask
    assert grid.counts(grid.mask(mines), only=position.open_mask) == position.numbers


def test_over_budget_mercy_is_refused_only_on_a_proof():
    tangled = lattice("30x30/400", seed=2)
    assert spare(tangled, [(0, 0)], Random(1), QUICK) is None
    rows = [row.translate(str.maketrans("01678", ".....")) for row in str(tangled).split()[1:]]
    with pytest.raises(TooHard):
        spare(from_rows(rows, 400), [(0, 0)], Random(1), QUICK)
