"""The words and highlights, for one example of each kind of argument."""

import pytest

from demine.coach import explain, hint
from tests.support.positions import from_rows


def texts(found):
    return [step.text for step in found.steps]


def test_one_number_at_a_time():
    found = hint(from_rows(["1.1.."], 2))
    assert found.text == (
        "Row 1, column 4 is safe. "
        "The 1 at row 1, column 1 touches only one covered cell (row 1, column 2), "
        "so that cell must be a mine. "
        "The 1 at row 1, column 3 already has its mine, so its other cell (row 1, column 4) is safe."
    )
    mine, safe = found.steps
    assert (mine.clues, mine.bound, mine.mines, mine.safe) == (((0, 0),), ((0, 1),), ((0, 1),), ())
    assert (safe.clues, safe.bound, safe.mines, safe.safe) == (((0, 2),), ((0, 1), (0, 3)), (), ((0, 3),))


def test_flags_are_confirmed_in_one_step():
    assert texts(explain(from_rows(["1F2F1", "11.11"], 2), (1, 2))) == [
        "This flag is right: this 1 has no other place for its mine.",
        "This 1 already has its mine, so its other cell is safe.",
    ]
    assert texts(hint(from_rows(["1F..F1"], 2))) == [
        "These two flags are right: these numbers have no other place for their mines.",
        "That is both of the board's mines, so the other two covered cells are safe.",
    ]


def test_a_wrong_flag_is_called_out():
    found = hint(from_rows(["1F1F."], 2))
    assert found.wrong_flags == ((0, 3),)
    assert found.text.startswith("Row 1, column 4 is safe, so its flag is wrong.")


def test_two_numbers():
    assert texts(hint(from_rows(["....", "....", "1111"], 3), near=(2, 0))) == [
        "This 1 touches only these two cells, so this group holds exactly one mine.",
        "This 1 touches that whole group, so its mine is in there. Its other cell is safe.",
        "This is the 1-1 pattern: the two 1s share one mine, "
        "so a cell that only one of them touches is safe.",
    ]


def test_a_chain():
    found = explain(from_rows([".....", ".....", ".113.", ".101.", ".101."], 7), (1, 1))
    assert texts(found) == [
        "This 1 needs one mine, so these two cells can hold at most one.",
        "This 3 needs three mines, but at most two can be in that group and its one other cell together. "
        "So these two cells hold at least one mine.",
        "This 1 touches that whole group, so its mine is in there. Its other cell is safe.",
    ]
    assert [step.bound for step in found.steps] == [((2, 4), (3, 4)), ((1, 2), (1, 3)), ((1, 2), (1, 3))]


def test_a_supposition_is_marked_until_it_is_refuted():
    rows = ["1.1.", "....", ".2..", ".1..", "..2.", ".2.2", ".2.1"]
    steps = explain(from_rows(rows, 6), (1, 2)).steps
    start = next(index for index, step in enumerate(steps) if step.supposing)
    assert steps[start].text == "What if this cell were a mine?"
    assert all(step.supposing and "would" in step.text for step in steps[start + 1 : -1])
    assert (steps[-1].supposing, steps[-1].safe) == (False, ((1, 2),))
    assert steps[-1].text.startswith("But ")


def test_the_mine_count():
    found = hint(from_rows(["01..", "01.."], 1))
    assert (found.uses_mine_count, found.safe) == (True, ((0, 3), (1, 3)))
    assert texts(found)[-1] == (
        "The whole board has one mine. That group uses it up, so the other two covered cells are safe."
    )


@pytest.mark.parametrize(
    ("rows", "mines", "pattern", "shown"),
    [
        (["....", "....", "1111"], 3, "1-1", []),
        (["0001..", "1102..", "F102..", "2211..", "......", "......"], 8, "1-2", [(1, 4)]),
        (["......", "......", "121211"], 5, "1-2-1", [(1, 2), (1, 4)]),
        (["000000", "110000", "F21221", "......", "......"], 7, "1-2-2-1", [(3, 3), (3, 4)]),
        (["1.1.."], 2, None, [(0, 1)]),
    ],
)
def test_patterns_are_named(rows, mines, pattern, shown):
    found = hint(from_rows(rows, mines))
    assert found.pattern == pattern
    assert [cell for step in found.steps for cell in step.mines] == shown
    assert (f"is the {pattern} pattern" in found.text) == bool(pattern)


def test_a_pattern_behind_known_mines_says_so():
    found = explain(from_rows(["....2FF", "....432", "..2FF21", "..3332F", "..2F111", "..21100"], 10), (3, 1))
    assert found.pattern == "1-1"
    assert (
        texts(found)[-1] == "Take away the mines that you already know, and this 2-2 becomes the 1-1 pattern."
    )
    assert found.steps[-1].mines == ((4, 3),)


def test_places_come_from_the_caller():
    found = hint(from_rows(["1.1.."], 2), name=lambda cell: f"square {'ABCDE'[cell[1]]}")
    assert found.text.startswith("Square D is safe. The 1 at square A touches")
    assert "column" not in found.text
