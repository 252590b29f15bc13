"""Small positions to practise on: each made up for a topic."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from random import Random

from demine.rules import Cell, DemineError, Grid, Mask, Position, bits
from demine.rules.chance import one_of, scatter
from demine.rules.errors import excerpt
from demine.rules.flood import flood
from demine.solver.budget import FULL, QUICK, Budget, Progress
from demine.solver.counting.logic import Logic
from demine.solver.proving.certainty import Certainty, certainty
from demine.solver.proving.explanation import prove
from demine.solver.proving.patterns import PATTERNS

TOPICS = {
    "simple": "One number at a time",
    "1-1": "The 1-1 pattern",
    "1-2": "The 1-2 pattern",
    "1-2-1": "The 1-2-1 pattern",
    "1-2-2-1": "The 1-2-2-1 pattern",
    "tricky": "Two numbers together",
    "hard": "Longer chains",
    "mine-count": "Counting the mines",
}

_WALLS = {"1-2-1": ".*.*.", "1-2-2-1": "*..**..*"}
"""The row that faces a pattern, extended at each end so that no opening reaches it. `*` is a mine."""
_PLAIN_SHARE = 0.7
_MOST_SAFE = 8
_FEWEST_STEPS = 3
_MOST_STEPS = 7
_WORK_PER_BOARD = 150


@dataclass(frozen=True, slots=True)
class Puzzle:
    position: Position
    safe: tuple[Cell, ...]
    """Every provably safe cell. With none, the task is to flag the `mistake`, which is a provable mine."""
    mistake: Cell | None = None
    """The cell that the player opened, in a puzzle from one of their games."""


def puzzle(topic: str, rng: Random, *, quick: bool = False, progress: Progress | None = None) -> Puzzle:
    """A position of at most 8x6 in which nothing easier than the topic finds a safe cell."""
    if topic not in TOPICS:
        raise DemineError("{topic} is not a topic. Use {topics}.", topic=excerpt(topic), topics=list(TOPICS))
    budget = Budget(QUICK if quick else FULL, progress)
    # Most patterns are shown as they are named; in the rest, known mines may have to be subtracted.
    is_plain = rng.random() < _PLAIN_SHARE
    while True:
        grid = Grid(6 + int(3 * rng.random()), 5 + int(2 * rng.random()))
        for position in _stages(grid, *_deal(grid, topic, is_plain, rng), topic, budget):
            certain = certainty(position, budget, insist=True)
            if topic != "simple":
                position = replace(position, flag_mask=certain.mines & certain.by_singles)
            if 0 < certain.safe.bit_count() <= _MOST_SAFE and _teaches(
                position, certain, topic, is_plain, budget
            ):
                return Puzzle(position, tuple(grid.cells(certain.safe)))


def _deal(grid: Grid, topic: str, is_plain: bool, rng: Random) -> tuple[Mask, Mask]:
    """The mines, and a blank cell to start from."""
    count = round(grid.width * grid.height * (0.17 + 0.08 * rng.random()))
    if topic not in _WALLS:
        start = one_of(grid.full, rng)
        return scatter(grid, grid.full ^ grid.spread(start), count, rng), start
    return _deal_wall(grid, _WALLS[topic], topic.count("-") + 1, is_plain, rng)


def _deal_wall(grid: Grid, wall: str, size: int, is_plain: bool, rng: Random) -> tuple[Mask, Mask]:
    """A long pattern seldom arises by chance, so its wall is built, with a clearing in front."""
    is_upright, is_mirrored = rng.random() < 0.4, rng.random() < 0.5
    length, depth = (grid.height, grid.width) if is_upright else (grid.width, grid.height)
    first, line = int((length - size + 1) * rng.random()), 2 + int((depth - 3) * rng.random())

    def cells(places: Iterable[int], across: int) -> Mask:
        across = depth - 1 - across if is_mirrored else across
        inside = (along for along in places if 0 <= along < length)
        return grid.mask((along, across) if is_upright else (across, along) for along in inside)

    marks = dict(enumerate(wall, first - (len(wall) - size) // 2))
    numbers = cells(range(first, first + size), line - 1)
    start = one_of(cells(range(first, first + size), line - 2), rng)
    room = grid.full & ~(
        cells(marks, line) | grid.spread(start) | (grid.spread(numbers) if is_plain else numbers)
    )
    others = scatter(grid, room, round(room.bit_count() * (0.2 + 0.15 * rng.random())), rng)
    return cells((along for along in marks if marks[along] == "*"), line) | others, start


def _stages(grid: Grid, mines: Mask, start: Mask, topic: str, budget: Budget) -> Iterator[Position]:
    """Plays the board, and gives the positions at which the rules easier than the topic are stuck."""
    blank = grid.full ^ grid.spread(mines)
    opened, safe = 0, start
    while safe:
        budget.spend(_WORK_PER_BOARD)
        opened |= flood(grid, safe, blank, grid.full ^ opened)
        if opened | mines == grid.full:
            return
        position = Position(grid, mines.bit_count(), opened, 0, grid.counts(mines, only=opened))
        logic = Logic(position)
        logic.apply_singles()
        is_candidate = bool(logic.safe_mask) == (topic == "simple")
        if not logic.safe_mask:
            logic.apply_pairs()
            is_candidate &= bool(logic.safe_mask) != (topic in ("hard", "mine-count"))
        if is_candidate and opened.bit_count() * 3 >= grid.width * grid.height:
            yield position
        safe = logic.safe_mask


def _teaches(position: Position, certain: Certainty, topic: str, is_plain: bool, budget: Budget) -> bool:
    """Whether the simplest proof is the topic's, and no safe cell takes a harder rule."""
    if topic == "simple":
        return not certain.safe & ~certain.by_singles
    if topic in PATTERNS or topic == "tricky":
        logic = Logic(position)
        logic.apply_pairs()
        if certain.safe != logic.safe_mask:
            return False
    budget.spend(10 * _WORK_PER_BOARD)
    found = prove(position)
    assert found, "the position has a safe cell"
    pattern = found.pattern.name if found.pattern else None
    shown = "-".join(str(position.numbers[at]) for at in bits.indices(found.steps[-1].numbers))
    is_as_named = pattern in (shown, shown[::-1])
    if topic in PATTERNS:
        return pattern == topic and (is_as_named or not is_plain)
    if topic == "tricky":
        return not is_as_named
    return (
        found.uses_mine_count == (topic == "mine-count") and _FEWEST_STEPS <= len(found.steps) <= _MOST_STEPS
    )
