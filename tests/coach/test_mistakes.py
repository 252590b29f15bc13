"""A mistake's excerpt is held to brute force, and its findings to games whose story is known."""

from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from demine import Layout, probabilities
from demine.coach.findings import findings
from demine.coach.mistakes import cut, mistake_in, to_solve
from demine.coach.review import review
from demine.rules import Action
from demine.rules.record import Help, Move
from tests.coach.test_review import record_of
from tests.support.brute_force import neighbours
from tests.support.learners import learners_game
from tests.support.positions import from_rows

ONE_TWO_ONE = Layout.from_picture("*.*\n...\n...")


def certain_by_search(position):
    """The safe cells and the mines, from every placement beside the numbers that the count allows."""
    cells = product(range(position.height), range(position.width))
    clues = [(neighbours(position, cell) & {*position.covered}, position.number(*cell)) for cell in cells]
    clues = [(around, number) for around, number in clues if number is not None]
    placements, placed = [frozenset()], set()
    while clues:
        around, number = min(clues, key=lambda clue: len(clue[0] - placed))
        clues.remove((around, number))
        for cell in around - placed:
            placements += [mines | {cell} for mines in placements]
        placed |= around
        placements = [mines for mines in placements if len(mines & around) == number]
    rest = {*position.covered} - placed
    placements = [mines for mines in placements if 0 <= position.mines - len(mines) <= len(rest)]
    left = {position.mines - len(mines) for mines in placements}
    safe = placed.difference(*placements) | (rest if left == {0} else set())
    return safe, placed.intersection(*placements) | (rest if left == {len(rest)} else set())


@cache
def mistakes(level):
    found = []
    for seed in range(25):
        record = learners_game(level, seed)
        for fault in (move for move in review(record).moves if move.is_fault):
            game = replace(record, events=record.events[: fault.event]).replay()
            found.append(mistake_in(game.position, game.targets(fault.action, *fault.cell)))
    return found


@pytest.mark.parametrize("level", ["intermediate", "expert"])
def test_an_excerpt_keeps_the_proof_and_has_no_answer_that_the_game_lacked(level):
    pairs = [(whole, part) for whole in mistakes(level) if (part := cut(whole)) is not whole]
    assert len(pairs) >= 0.9 * len(mistakes(level)) >= 9
    for whole, part in pairs:
        top, left = (a - b for a, b in zip(whole.proof.cell, part.proof.cell, strict=True))
        safe, mines = certain_by_search(part.position)
        odds = probabilities(whole.position)
        assert part.proof.cell in (safe if whole.proof.is_safe else mines)
        assert all(odds[top + row, left + col] == ((row, col) in mines) for row, col in safe | mines)
        assert part.opened in (None, (whole.opened[0] - top, whole.opened[1] - left))
        assert (part.lesson, max(part.position.width, part.position.height) <= 14) == (whole.lesson, True)
        for row, col in product(range(1, part.position.height - 1), range(1, part.position.width - 1)):
            assert part.position.number(row, col) == whole.position.number(top + row, left + col)
        assert to_solve(part).flags <= mines - {part.proof.cell}


def test_a_mistake_keeps_only_proven_flags():
    position = from_rows(["1F1F.F"], 2)
    assert mistake_in(position, 1 << 4).position == replace(position, flag_mask=0b10)


def test_a_forced_guess_is_no_mistake():
    assert mistake_in(from_rows(["01.", "01."], 1), 1 << 2) is None


def moments(record):
    return [(each.lesson, each.kind, each.wait_ms) for each in findings(record).moments]


def test_a_miss_is_named_for_its_pattern_and_counts_in_one_game_only():
    record = record_of(ONE_TWO_ONE, Move(0, Action.OPEN, (2, 1)), Move(900, Action.OPEN, (0, 0)))
    assert (moments(record), findings(record).mistakes) == ([("1-2-1", "mine", 0)], 1)
    fork = replace(record, inherited_moves=2)
    assert (moments(fork), findings(fork).mistakes) == ([], 0)


@pytest.mark.parametrize(
    ("wait_ms", "between", "is_slow"),
    [(6000, [], True), (3000, [], False), (500_000, [], False), (6000, [Help(2000, "hint")], False)],
)
def test_a_long_wait_counts_even_before_a_flag_unless_it_ended_with_help(wait_ms, between, is_slow):
    layout = Layout.from_picture("*.*\n...\n...\n...\n.*.\n...\n*.*")
    clicks = [(0, Action.OPEN, (2, 1)), (500, Action.OPEN, (4, 0)), (1000, Action.OPEN, (4, 2))]
    later = [(1000 + wait_ms, Action.FLAG, (0, 0)), (1200 + wait_ms, Action.OPEN, (0, 1))]
    record = record_of(layout, *(Move(*it) for it in clicks), *between, *(Move(*it) for it in later))
    assert [each for each in moments(record) if each[1] == "slow"] == [("1-2-1", "slow", wait_ms)] * is_slow


def test_a_guess_is_blamed_on_the_simplest_proof_beside_it_and_not_on_the_nearest():
    rows = "......... ......... 1112FF2.. 0001222F. 11000012. F1000001F 110011111 01122F100 01F2F2100"
    position = from_rows(rows.split(), 10)
    mistake = mistake_in(position, position.grid.mask([(1, 0)]))
    assert (mistake.lesson, mistake.proof.cell) == ("1-1", (1, 2))
