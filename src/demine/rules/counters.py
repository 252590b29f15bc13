"""A game's figures, as ranking sites define them, at the end of a game or at any click of it."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Container, Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise, takewhile
from math import dist

from demine.rules.bits import Mask
from demine.rules.flood import flood
from demine.rules.game import Action, BaseGame
from demine.rules.groups import count_groups
from demine.rules.layout import Layout
from demine.rules.record import CELL_SIZE, Miss, Move, Record, apply

_STNB_FACTORS = {"8x8/10": 36, "16x16/40": 162, "30x16/99": 435}
_CLICKS = (Move, Miss)


@dataclass(frozen=True, slots=True)
class Counters:
    """A figure is None where it would divide by zero."""

    time_ms: int
    left: int
    right: int
    chord: int
    clicks_per_second: float | None
    bbbv: int
    """3BV, the fewest left clicks that clear the board: its openings, and the numbers that border none."""
    solved_bbbv: int
    bbbv_per_second: float | None
    estimated_ms: int | None
    """How long the whole board takes at this pace."""
    ioe: float | None
    """Efficiency: solved 3BV per click. Chords can take it past 1."""
    effective_clicks: int
    """Left clicks that opened a safe cell, chords that opened any, and the first flag on each mine."""
    throughput: float | None
    """Solved 3BV per effective click."""
    correctness: float | None
    """The share of the clicks that were effective."""
    rqp: float | None
    """Time divided by 3BV/s."""
    stnb: float | None
    """A score that is alike for equal skill at the three competition sizes, and None at any other."""
    path: float | None
    """How far the pointer moved, at 16 pixels to a cell. None for a game without a pointer."""
    no_flag: bool


def counters(record: Record) -> Counters | None:
    """The figures of the whole game, or None if it has no board yet."""
    return dict(counters_after(record, [len(record.events) - 1])).get(len(record.events) - 1)


def counters_after(record: Record, events: Container[int]) -> Iterator[tuple[int, Counters]]:
    """The figures after each of these events, with its index."""
    if (layout := record.layout) is None:
        return
    game, clicks, path = BaseGame(record.level, record.options), _Clicks(record), _Path(record)
    counted: Mask = 0
    solved = 0
    for index, event in enumerate(record.events):
        changed = apply(game, event).mask
        if isinstance(event, _CLICKS):
            clicks.add(event.action, changed, game, layout)
        if index in events:
            solved += solved_bbbv(layout, game.open_mask, before=counted)
            counted = game.open_mask
            yield index, _figures(game, solved, layout.bbbv, clicks, event.time_ms, path.until(event.time_ms))


def count_clicks(record: Record) -> Counter[Action]:
    """Much quicker than `counters`, since it plays nothing."""
    actions = [event.action for event in record.events if isinstance(event, _CLICKS)]
    return Counter(actions[1:] if record.given_start else actions)


def clicks_per_second(clicks: Counter[Action], time_ms: int) -> float | None:
    return _ratio(clicks.total(), time_ms / 1000)


def solved_bbbv(layout: Layout, open_mask: Mask, before: Mask = 0) -> int:
    """The 3BV that these open cells solve, beyond what those open `before` did.

    An opening counts once all its blank cells are open. A flag can stop one halfway.
    """
    grid, blank, new = layout.grid, layout.blank_mask, open_mask & ~before
    lone = (layout.lone_mask & new).bit_count()
    if not new & blank:
        return lone
    if new & blank == blank:
        return lone + layout.openings
    touched = flood(grid, new & blank, blank, blank)
    return lone + count_groups(grid, touched ^ flood(grid, touched & ~open_mask, blank, blank))


class _Clicks:
    def __init__(self, record: Record) -> None:
        self.by_action: Counter[Action] = Counter()
        self.effective = 0
        self._is_given = record.given_start
        self._flagged_mines: Mask = 0

    def add(self, action: Action, changed: Mask, game: BaseGame, layout: Layout) -> None:
        if self._is_given:
            self._is_given = False
            return
        self.by_action[action] += 1
        if action is Action.FLAG:
            first_flags = changed & game.flag_mask & layout.mine_mask & ~self._flagged_mines
            self._flagged_mines |= first_flags
            self.effective += bool(first_flags)
        elif changed:
            self.effective += action is Action.CHORD or not game.exploded_mask


class _Path:
    def __init__(self, record: Record) -> None:
        width, height = record.level.width * CELL_SIZE, record.level.height * CELL_SIZE
        # A replay also has the presses before the clock started, up to the release that started it.
        start_ms = next((move.time_ms for move in record.moves if move.action is Action.OPEN), 0)
        early = takewhile(lambda each: each.time_ms <= start_ms, record.pointer)
        start = next((index for index, each in enumerate(early) if each.kind == "lr"), 0)
        on_board = [each for each in record.pointer[start:] if 0 <= each.x < width and 0 <= each.y < height]
        self._times = [each.time_ms for each in on_board]
        steps = (dist((a.x, a.y), (b.x, b.y)) for a, b in pairwise(on_board))
        self._lengths = [0.0, *accumulate(steps, initial=0.0)]

    def until(self, time_ms: int) -> float | None:
        return self._lengths[bisect_right(self._times, time_ms)] if self._times else None


def _figures(
    game: BaseGame, solved: int, bbbv: int, clicks: _Clicks, time_ms: int, path: float | None
) -> Counters:
    seconds, total, factor = time_ms / 1000, clicks.by_action.total(), _STNB_FACTORS.get(game.level.size)
    return Counters(
        time_ms=time_ms,
        left=clicks.by_action[Action.OPEN],
        right=clicks.by_action[Action.FLAG],
        chord=clicks.by_action[Action.CHORD],
        clicks_per_second=clicks_per_second(clicks.by_action, time_ms),
        bbbv=bbbv,
        solved_bbbv=solved,
        bbbv_per_second=_ratio(solved, seconds),
        estimated_ms=round(time_ms * bbbv / solved) if solved else None,
        ioe=_ratio(solved, total),
        effective_clicks=clicks.effective,
        throughput=_ratio(solved, clicks.effective),
        correctness=_ratio(clicks.effective, total),
        rqp=_ratio(seconds**2, solved),
        stnb=_ratio(factor * solved * (solved / bbbv) ** 0.5, seconds**1.7) if factor else None,
        path=path,
        no_flag=not game.has_flagged,
    )


def _ratio(amount: float, per: float) -> float | None:
    return amount / per if per else None
