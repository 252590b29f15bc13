"""Whether a board makes an exercise for a lesson: each answer needs its idea, and none a simpler one.

Each check gives the position to set, with the flags that it starts with, or None. Cheap tests come first.
"""

from dataclasses import replace
from functools import reduce
from itertools import permutations
from operator import or_

from demine.coach.lessons.boards import Board
from demine.coach.lessons.catalogue import LESSONS
from demine.coach.lessons.clicks import Planner
from demine.coach.lessons.coin_flips import coin_flips, layouts, witnesses
from demine.coach.lessons.exercise import Task
from demine.coach.lessons.ideas import lesson_of_pair, lesson_of_proof
from demine.rules import Action, Mask, Position, bits
from demine.solver.analysis import analyze
from demine.solver.budget import Budget
from demine.solver.counting.logic import Logic
from demine.solver.proving.certainty import certainty
from demine.solver.proving.clues import clues_in, each_cell, mine_count
from demine.solver.proving.explanation import prove
from demine.solver.proving.steps import Kind

_MOST_ANSWERS = 5
_MOST_STEPS = 7
_FEWEST_DECOYS = 2
_WORK_PER_PROOF = 1_000
_WORK_PER_ANALYSIS = 400
_CLEAR_LEAD = 0.1
"""How much safer the best guess is than any other, so that it can be seen without exact sums."""
_MADE_OF = {"1-2-1": "1-2", "1-2-2-1": "1-2"}
_BEYOND_PAIRS = ("chains", "what-if", "last-mine", "counting")


def plain_mines(board: Board, budget: Budget) -> Position | None:
    """Each provable mine touches a number that has no cell to spare."""
    position = board.position()
    mines = _plain_mines(position)
    if not 0 < mines.bit_count() <= _MOST_ANSWERS or not _has_decoys(position, mines):
        return None
    return position if certainty(position, budget, insist=True).mines == mines else None


def plainly_safe(board: Board, budget: Budget) -> Position | None:
    """Each provably safe cell touches a number whose mines are all flagged."""
    position = board.position(_plain_mines(board.position()))
    safe = _beside_full_numbers(position, position.flag_mask)
    if not 0 < safe.bit_count() <= _MOST_ANSWERS or not _has_decoys(position, safe):
        return None
    return position if certainty(position, budget, insist=True).safe == safe else None


def step_by_step(board: Board, budget: Budget) -> Position | None:
    """Single numbers clear it, but not in one round of mines and then safe cells."""
    position, safe = board.position(), _safe_cells(board)
    is_immediate = _beside_full_numbers(position, _plain_mines(position)) == safe
    return position if not is_immediate and _is_plain(board) else None


def chords(board: Board, budget: Budget) -> Position | None:
    """With the mines flagged, chords alone clear it in under half the moves."""
    safe = _safe_cells(board)
    if not safe or not _is_plain(board):
        return None
    plan = Planner(board.grid, board.mines, budget).plan(safe, board.mines)
    pays = 2 * len(plan) < safe.bit_count() and all(click.action is Action.CHORD for click in plan)
    return board.position(board.mines) if pays else None


def flags_waste(board: Board, budget: Budget) -> Position | None:
    """No flag repays its move."""
    safe = _safe_cells(board)
    if safe.bit_count() < 3 or not _is_plain(board):
        return None
    planner = Planner(board.grid, board.mines, budget)
    is_waste = all(len(planner.plan(safe, mine)) == safe.bit_count() for mine in each_cell(board.mines))
    return board.position() if is_waste else None


def some_flags_pay(board: Board, budget: Budget) -> Position | None:
    """Flagging some of the mines is quicker than flagging none, and than flagging all."""
    safe = _safe_cells(board)
    if not _is_plain(board):
        return None
    planner = Planner(board.grid, board.mines, budget)
    with_all = board.mines.bit_count() + len(planner.plan(safe, board.mines))
    return board.position() if len(planner.plan(safe, 0)) < min(safe.bit_count(), with_all) else None


def needs_idea(lesson: str, task: Task, board: Board, budget: Budget) -> Position | None:
    """No answer can be found without the lesson's idea, and none takes a later lesson's."""
    position, logic = _flagged(board)
    if logic.safe_mask:
        return None
    logic.apply_pairs()
    if lesson != "corners" and bool(logic.safe_mask) == (lesson in _BEYOND_PAIRS):
        return None
    budget.spend(_WORK_PER_ANALYSIS)
    certain = certainty(position, budget, insist=True)
    answers = certain.safe | (certain.mines & ~position.flag_mask if task is Task.BOTH else 0)
    if not certain.safe or answers.bit_count() > _MOST_ANSWERS + 2 * (task is Task.BOTH):
        return None
    if not _has_decoys(position, answers) or _has_simpler_pair(lesson, position, answers):
        return None
    return position if _all_need(lesson, position, answers, budget) else None


def _has_simpler_pair(lesson: str, position: Position, answers: Mask) -> bool:
    """Whether two numbers give an answer in a way that an earlier lesson teaches."""
    simpler = set(_up_to(lesson)) - {lesson, _MADE_OF.get(lesson)}
    clues = [clue.given(0, position.flag_mask) for clue in clues_in(position, position.grid.full)]
    for fuller, emptier in permutations(clues, 2):
        is_tight = fuller.mines - emptier.mines == (fuller.cells & ~emptier.cells).bit_count()
        is_proof = is_tight and fuller.cells & emptier.cells and (fuller.cells ^ emptier.cells) & answers
        if is_proof and lesson_of_pair(position, fuller, emptier) in simpler:
            return True
    return False


def _up_to(lesson: str) -> list[str]:
    return list(LESSONS)[: list(LESSONS).index(lesson) + 1]


def _all_need(lesson: str, position: Position, answers: Mask, budget: Budget) -> bool:
    """Whether each answer's simplest proof is the lesson's own, or goes on from one with earlier ideas."""
    own, followers = 0, []
    for cell in each_cell(answers):
        budget.spend(_WORK_PER_PROOF)
        proof = prove(position, position.grid.cell(cell.bit_length() - 1), quick=True)
        if (
            not proof
            or len(proof.steps) > _MOST_STEPS
            or any(it.kind is Kind.EXHAUSTION for it in proof.steps)
        ):
            return False
        needed = lesson_of_proof(position, proof)
        premises = (
            reduce(or_, (it.safe | it.mines for it in proof.steps if not it.supposing)) & answers & ~cell
        )
        if needed == lesson:
            own |= cell
        elif needed in _up_to(lesson) and premises:
            followers.append(premises)
        else:
            return False
    return all(premises & own for premises in followers)


def one_coin_flip(board: Board, budget: Budget) -> Position | None:
    """One pair is a true 50/50. Another only looks so, and every other cell may be settled."""
    position, logic = _flagged(board)
    undecided = position.covered_mask ^ position.flag_mask
    if logic.safe_mask or len(_lone_pairs(board, undecided)) < 2:
        return None
    budget.spend(_WORK_PER_ANALYSIS)
    analysis = analyze(position)
    pair = coin_flips(analysis)
    if analysis.safe_mask or analysis.mine_mask != position.flag_mask or pair.bit_count() != 2:
        return None
    fitting = layouts(analysis, budget)
    is_hopeful = all(witnesses(position, fitting, cell) for cell in each_cell(undecided ^ pair))
    return position if is_hopeful else None


def clear_best_guess(board: Board, budget: Budget) -> Position | None:
    """Nothing is provable, and a few cells are clearly the safest. A rough estimate leads to them."""
    position, logic = _flagged(board)
    logic.apply_pairs()
    if logic.safe_mask or logic.mine_mask != position.flag_mask:
        return None
    budget.spend(_WORK_PER_ANALYSIS)
    chances = analyze(position).chances()
    exact = {at: round(chances[at], 9) for at in bits.indices(position.covered_mask ^ position.flag_mask)}
    odds, best = sorted(exact.values()), _lowest(exact)
    is_clear = 2 * len(best) < len(odds) and odds[len(best)] - odds[0] >= _CLEAR_LEAD
    is_open = odds[0] > 0 and odds[-1] < 1
    return position if is_clear and is_open and _lowest(_rough_odds(position)) <= best else None


def _rough_odds(position: Position) -> dict[int, float]:
    """As the lesson estimates them: by a cell's worst number, or with none by the mines left."""
    undecided = position.covered_mask ^ position.flag_mask
    clues = [clue.given(0, position.flag_mask) for clue in clues_in(position, position.grid.full)]
    rest = mine_count(position).given(0, position.flag_mask)
    return {
        at: max(
            it.mines / it.cells.bit_count() for it in [it for it in clues if it.cells >> at & 1] or [rest]
        )
        for at in bits.indices(undecided)
    }


def _lowest(odds: dict[int, float]) -> set[int]:
    lowest = min(odds.values())
    return {at for at, chance in odds.items() if chance == lowest}


def _flagged(board: Board) -> tuple[Position, Logic]:
    """The position with flags on the mines that single numbers prove, and what those numbers prove."""
    logic = Logic(position := board.position())
    logic.apply_singles()
    return replace(position, flag_mask=logic.mine_mask), logic


def _safe_cells(board: Board) -> Mask:
    return board.grid.full ^ board.opened ^ board.mines


def _is_plain(board: Board) -> bool:
    """Whether single numbers decide every covered cell."""
    _, logic = _flagged(board)
    return logic.safe_mask | logic.mine_mask | board.opened == board.grid.full


def _lone_pairs(board: Board, undecided: Mask) -> set[Mask]:
    """Where a number sees just two undecided cells."""
    seen = {board.grid.spread(cell) & undecided for cell in each_cell(board.opened)}
    return {cells for cells in seen if cells.bit_count() == 2}


def _has_decoys(position: Position, answers: Mask) -> bool:
    return (position.covered_mask & ~position.flag_mask & ~answers).bit_count() >= _FEWEST_DECOYS


def _plain_mines(position: Position) -> Mask:
    mines = 0
    for clue in clues_in(position, position.grid.full):
        mines |= clue.cells if clue.mines == clue.cells.bit_count() else 0
    return mines


def _beside_full_numbers(position: Position, mines: Mask) -> Mask:
    safe = 0
    for clue in clues_in(position, position.grid.full):
        safe |= clue.cells & ~mines if clue.mines == (clue.cells & mines).bit_count() else 0
    return safe
