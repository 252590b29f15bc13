"""Every lesson is solved, and its slides and exercises are held against brute force."""

from contextlib import suppress
from functools import cache
from itertools import permutations, product
from random import Random

import pytest

from demine import Position
from demine.app.turns import finish
from demine.coach.lessons import demonstration, feedback, recipes
from demine.coach.lessons.attempt import Attempt, Ruling
from demine.coach.lessons.catalogue import LESSONS
from demine.coach.lessons.exercise import Task
from demine.coach.lessons.scripts import SCRIPTS
from demine.rules import Action
from demine.solver.budget import Budget
from tests.support.brute_force import neighbours
from tests.support.layout_counts import clues, exact_odds, frontier_layouts
from tests.support.lesson_page import solution

ORDER = list(LESSONS)
BY_PAIRS = ORDER[ORDER.index("1-1") : ORDER.index("chains")]
PATTERNS = ("1-1", "1-2", "1-2-1", "1-2-2-1")
each_lesson = pytest.mark.parametrize("lesson", LESSONS)


@cache
def exercises(lesson):
    rng = Random(lesson)
    return [finish(recipes.make(lesson, number, rng)) for number in range(recipes.EXERCISES_IN_A_LESSON)]


def positions(lesson):
    return [Position.parse(exercise.position) for exercise in exercises(lesson)]


def having(odds, chance):
    return {cell for cell in odds if odds[cell] == chance}


def deduced(position, *, with_pairs):
    """The safe cells that one number at a time gives, or two."""
    safe, mines = set(), set()
    while True:
        left = [
            (cells - safe - mines, number - len(cells & mines)) for cells, number in clues(position).values()
        ]
        pairs = [*product(left, [(set(), 0)]), *product([(set(), 0)], left)]
        before = len(safe | mines)
        for (cells, more), (others, fewer) in pairs + list(permutations(left, 2)) * with_pairs:
            if more - fewer == len(cells - others):
                mines |= cells - others
                safe |= others - cells
        if len(safe | mines) == before:
            return safe


def safe_by_numbers(position):
    frontier, found = frontier_layouts(position)
    return frontier.difference(*found)


def fewest_moves(position, mines):
    """Breadth first, over every opening, flag and chord."""
    cells = set(product(range(position.height), range(position.width)))
    around = {cell: neighbours(position, cell) for cell in cells}
    states = {(frozenset(position.covered) - mines, frozenset(position.flags))}
    moves = 0
    while all(covered for covered, _ in states):
        moves += 1
        states = {
            after
            for covered, flags in states
            for after in (
                *((covered - {cell}, flags) for cell in covered),
                *((covered, flags | {cell}) for cell in mines - flags),
                *(
                    (covered - around[it], flags)
                    for it in cells - mines - covered
                    if around[it] & mines <= flags
                ),
            )
        }
    return moves


def inseparable(position, odds):
    """The cells of each pair that holds one mine, and that every other cell which can be safe sees alike."""
    _, found = frontier_layouts(position)
    return {
        first
        for first, second in permutations(having(odds, 0.5), 2)
        if all((first in laid) != (second in laid) for laid in found)
        and neighbours(position, first) ^ neighbours(position, second) <= having(odds, 1) | {first, second}
    }


def may_settle(position, helper, cell):
    """Whether the helper can show a number that decides the cell."""
    for number in range(9):
        rows = [list(row) for row in position.rows]
        rows[helper[0]][helper[1]] = str(number)
        with suppress(ZeroDivisionError):
            if exact_odds(Position.from_rows(list(map("".join, rows)), position.mines))[cell] in (0, 1):
                return True
    return False


@each_lesson
def test_the_answers_are_those_of_brute_force_and_solve_the_exercise(lesson):
    for exercise, position in zip(exercises(lesson), positions(lesson), strict=True):
        odds, attempt = exact_odds(position), Attempt(exercise)
        safe, mines = having(odds, 0), having(odds, 1)
        to_open = {
            Task.MINES: set(),
            Task.GUESS: having(odds, min(odds.values())),
            Task.COIN_FLIP: inseparable(position, odds),
        }.get(exercise.task, safe)
        to_flag = mines - position.flags if exercise.task in (Task.MINES, Task.BOTH) else set()
        cells = position.grid.cells
        assert (cells(attempt.to_open), cells(attempt.to_flag)) == (to_open, to_flag), exercise
        assert position.flags <= mines
        assert bool(safe) or exercise.task in (Task.MINES, Task.GUESS, Task.COIN_FLIP)
        assert not safe or exercise.task not in (Task.GUESS, Task.COIN_FLIP)
        if exercise.task is Task.FAST:
            assert attempt.par == fewest_moves(position, frozenset(mines)), exercise
        for move in solution(exercise):
            assert feedback.task_text(attempt)
            assert feedback.hint(attempt).slides
            assert attempt.play(*move) in (Ruling.RIGHT, Ruling.HARMLESS)
        assert attempt.is_solved


@pytest.mark.parametrize("lesson", ORDER[ORDER.index("1-1") : ORDER.index("50-50")])
def test_an_exercise_needs_its_rule_and_no_simpler_one_gives_a_safe_cell(lesson):
    for position in positions(lesson):
        safe = having(exact_odds(position), 0)
        ladder = [deduced(position, with_pairs=False), deduced(position, with_pairs=True)]
        ladder += [safe_by_numbers(position), safe]
        needed = next(rung for rung, found in enumerate(ladder) if found)
        allowed = (1, 2) if lesson == "corners" else (1,) if lesson in BY_PAIRS else (2,)
        assert needed in ((3,) if lesson in ("last-mine", "counting") else allowed), position
        assert ladder[max(needed, 2 * (lesson == "corners"))] == safe, position
        assert lesson != "last-mine" or position.mines - len(position.flags) == 1


def facings(position, pattern):
    """The sides on which a row of these numbers, with no flag beside it, has a wall of covered cells."""
    wanted, found, shown = list(map(int, pattern.split("-"))), set(), clues(position)
    for (row, col), (down, right), side in product(shown, [(0, 1), (0, -1), (1, 0), (-1, 0)], (1, -1)):
        run = [(row + down * step, col + right * step) for step in range(len(wanted))]
        is_plain = [
            shown[cell][1] for cell in run if cell in shown and not shown[cell][0] & position.flags
        ] == wanted
        if is_plain and all((row + right * side, col + down * side) in position.covered for row, col in run):
            found.add((right * side, down * side))
    return found


@pytest.mark.parametrize("pattern", PATTERNS)
def test_a_pattern_is_in_plain_sight_and_comes_in_every_rotation(pattern):
    seen = [facings(position, pattern) for position in positions(pattern)]
    assert all(seen)
    assert len(set().union(*seen)) == 4


@each_lesson
def test_every_source_of_boards_passes_its_check_in_every_rotation(lesson):
    """A sketch that a change to the prover has made useless would only slow the search down, unnoticed."""
    _, check, sources = recipes.RECIPES[lesson]
    rng = Random(1)
    for source in sources:
        boards = (board for _ in range(1_000) for board in source(rng) if board.could_arise)
        turnings = ([board.turned(turn, is_mirrored=False) for turn in range(4)] for board in boards)
        assert any(all(check(board, Budget()) for board in each) for each in turnings), source


@pytest.mark.parametrize("lesson", ORDER[: ORDER.index("no-flags")])
def test_a_wrong_answer_is_not_made_and_its_reason_is_true(lesson):
    for exercise, position in list(zip(exercises(lesson), positions(lesson), strict=True))[:2]:
        odds, attempt = exact_odds(position), Attempt(exercise)
        wrong = [
            (Action.OPEN, cell)
            for cell in odds.keys() - position.grid.cells(attempt.openable) - position.flags
        ]
        if exercise.task in (Task.MINES, Task.BOTH, Task.CLEAR, Task.FAST):
            wrong += [(Action.FLAG, cell) for cell in odds.keys() - having(odds, 1)]
        assert wrong
        for action, cell in wrong:
            assert attempt.play(action, cell) is Ruling.WRONG
            assert (attempt.position, attempt.moves) == (position, 0)
            lead, (*_, last) = feedback.on_move(attempt, action, cell, Ruling.WRONG)
            assert "{" not in lead + last.text + last.spoken
            if odds[cell] in (0, 1):
                assert cell in last.marks["mine" if odds[cell] else "safe"]
            elif exercise.task is Task.GUESS:
                assert f"Your cell has {round(100 * odds[cell])}%" in last.text
            elif exercise.task is Task.COIN_FLIP:
                assert all(may_settle(position, helper, cell) for helper in last.marks["bound"])
            else:
                laid = {divmod(at, last.width) for at, face in enumerate(last.faces) if face in "*!F"}
                assert all(len(cells & laid) == number for cells, number in clues(position).values())
                assert (len(laid), cell in laid) == (position.mines, action is Action.OPEN)


@pytest.mark.parametrize(("lesson", "action"), [("chording", Action.OPEN), ("no-flags", Action.FLAG)])
def test_a_move_that_wastes_a_click_is_shown_a_quicker_way(lesson, action):
    attempt = Attempt(exercises(lesson)[0])
    cells = attempt.grid.cells(attempt.to_open if action is Action.OPEN else attempt.analysis.mine_mask)
    assert {attempt.play(action, cell) for cell in cells} == {Ruling.WASTEFUL}
    slides = feedback.on_move(attempt, action, min(cells), Ruling.WASTEFUL).slides
    assert {cell for slide in slides for cell in slide.marks["safe"]} == attempt.grid.cells(attempt.to_open)


def test_flagging_some_mines_beats_flagging_none():
    for exercise in exercises("fewer-clicks"):
        attempt = Attempt(exercise)
        flags = [action for action, _ in attempt.plan()].count(Action.FLAG)
        assert attempt.par < attempt.to_open.bit_count()
        assert 0 < flags < attempt.start.mines


@each_lesson
def test_what_a_lesson_shows_is_provable_and_could_arise_in_a_game(lesson):
    for scene in SCRIPTS[lesson]:
        states, slides = demonstration.positions(scene), demonstration.slides((scene,))
        for (board, position), slide, later in zip(states, slides, [*slides[1:], None], strict=True):
            odds = exact_odds(position)
            assert board.could_arise
            assert {*slide.marks.get("safe", ())} <= having(odds, 0)
            assert {*slide.marks.get("mine", ()), *position.flags} <= having(odds, 1)
            assert {*slide.marks.get("guess", ())} <= inseparable(position, odds)
            assert {*slide.marks.get("clue", ())} <= clues(position).keys() or not slide.marks.get("bound")
            assert {*slide.marks.get("bound", ())} <= odds.keys()
            if slide.teaches:
                (_,) = slide.marks[{"flag": "mine", "open": "safe", "chord": "move"}[slide.teaches.value]]
                assert later.faces != slide.faces
