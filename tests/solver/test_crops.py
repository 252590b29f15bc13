"""Positions without a count of mines, or with cut sides, against trying every layout."""

from itertools import product
from random import Random

import pytest

import demine
from demine import Contradiction, DemineError, Position
from demine.coach import explain
from demine.rules import Side
from demine.solver import analyze


def crop_of_a_game(rng):
    """A rectangle of a 7x7 game, cut wherever it stops short of the edge, and the mines in it."""
    cells = list(product(range(7), repeat=2))
    mines = {cell for cell in cells if rng.random() < 0.2}
    height, width = rng.randint(1, 4), rng.randint(1, 4)
    top, left = rng.choice([0, 1, 7 - height]), rng.choice([0, 1, 7 - width])
    share = rng.choice([0.4, 0.7, 0.9])

    def face(row, col):
        if (row, col) in mines or rng.random() > share:
            return rng.choice("...F")
        return str(len(mines & {*around(row, col)}))

    rows = ["".join(face(top + row, left + col) for col in range(width)) for row in range(height)]
    short = top, 7 - left - width, 7 - top - height, left
    cut = [side for side, gap in zip(Side, short, strict=True) if gap]
    count = rng.choice([None, len(mines)]) if cut else None
    return Position.from_rows(rows, count, cut), {(row - top, col - left) for row, col in mines}


def around(row, col):
    return product(range(row - 1, row + 2), range(col - 1, col + 2))


def can_be(position, cell, is_mine, clues=None):
    """Whether some layout of the crop and of what may lie beyond it fits the numbers, with this cell so."""
    rows = range(-(Side.TOP in position.cut), position.height + (Side.BOTTOM in position.cut))
    cols = range(-(Side.LEFT in position.cut), position.width + (Side.RIGHT in position.cut))
    opened = {*product(range(position.height), range(position.width))} - {*position.covered}
    unknown = {*product(rows, cols)} - opened
    needs = [
        (unknown & {*around(*it)}, position.number(*it)) for it in sorted(opened if clues is None else clues)
    ]

    def completes(safe, mines):
        if any(not len(cells & mines) <= need <= len(cells - safe) for cells, need in needs):
            return False
        left = next((it for cells, _ in needs for it in cells - safe - mines), None)
        return left is None or completes(safe | {left}, mines) or completes(safe, mines | {left})

    return completes(set(), {cell}) if is_mine else completes({cell}, set())


def test_a_crop_proves_all_that_it_can_and_nothing_false():
    rng, proofs = Random(1), 0
    for _ in range(250):
        position, mines = crop_of_a_game(rng)
        assert Position.parse(str(position)) == position == demine.load(str(position).encode())
        analysis = analyze(position)
        assert analysis.safe == {it for it in position.covered if not can_be(position, it, True)}, position
        assert analysis.mines == {it for it in position.covered if not can_be(position, it, False)}, position
        assert not analysis.safe & mines
        assert analysis.mines <= mines
        for cell in [*analysis.safe, *analysis.mines]:
            proof = explain(position, cell)
            assert (proof.cell, proof.is_safe, proof.uses_mine_count) == (cell, cell not in mines, False)
            assert not can_be(position, cell, proof.is_safe, proof.clues)
            assert all({*step.bound, *step.safe, *step.mines} <= position.covered for step in proof.steps)
            proofs += 1
        if analysis.safe:
            assert {demine.hint(position).cell, demine.best_move(position)} <= analysis.safe
    assert proofs > 100


def test_a_proof_names_the_cells_beyond_a_cut():
    hint = demine.hint(Position.parse("3x1/?/cut-top\n11."))
    assert (hint.cell, hint.clues) == ((0, 2), ((0, 0), (0, 1)))
    assert "the unseen cell above row 1, column 3" in hint.text
    assert "past a cut side" in hint.steps[0].text


def test_a_conflict_is_placed_in_the_crop():
    position = Position.parse("3x2/?/cut-top-left\n...\n..7")
    for ask in (analyze, demine.hint):
        with pytest.raises(Contradiction, match="the 7 at row 2, column 3") as caught:
            ask(position)
        assert caught.value.cell == (1, 2)


@pytest.mark.parametrize(
    ("size", "cause"), [("3x2/?", "number of mines"), ("3x2/1/cut-right", "whole board")]
)
@pytest.mark.parametrize("ask", [demine.probabilities, demine.best_move, demine.hint])
def test_odds_and_guesses_say_what_they_lack(ask, size, cause):
    with pytest.raises(DemineError, match=cause):
        ask(Position.parse(f"{size}\n01.\n01."))
