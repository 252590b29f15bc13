"""The figures by which players compare games."""

from collections import Counter
from dataclasses import dataclass

from demine.rules.bits import Mask
from demine.rules.flood import flood
from demine.rules.game import Action, BaseGame, State
from demine.rules.groups import count_groups
from demine.rules.layout import Layout
from demine.rules.record import Miss, Move, Record
from demine.rules.zini import zini

__all__ = ["Statistics", "count_bbbv", "count_clicks", "statistics", "zini"]

_CLICKS = (Move, Miss)


@dataclass(frozen=True, slots=True)
class Statistics:
    """A figure is None where it is undefined: before the mines are laid, in 0 ms, or with no click."""

    time_ms: int
    bbbv: int | None
    """3BV, the fewest left clicks that clear the board: its openings, and the numbers that border none."""
    solved_bbbv: int | None
    bbbv_per_second: float | None
    left: int
    right: int
    chord: int
    efficiency: float | None
    """Solved 3BV per click. Chords can take it past 1."""
    openings: int | None
    islands: int | None
    """Groups of numbers that border no opening."""
    no_flag: bool
    estimated_ms: int | None
    """For a loss, how long the whole board would have taken at the same pace."""


def statistics(record: Record, game: BaseGame | None = None) -> Statistics:
    """The record's figures. A caller that has `record.replay()` at hand passes it as `game`."""
    game = game or record.replay()
    clicks, time_ms, layout = count_clicks(record), record.time_ms, game.layout
    bbbv = solved = openings = islands = per_second = efficiency = estimated_ms = None
    if layout is not None:
        solved, bbbv = count_bbbv(layout, game.open_mask)
        openings, islands = layout.openings, count_groups(game.grid, layout.lone_mask)
        per_second = 1000 * solved / time_ms if time_ms else None
        efficiency = solved / clicks.total() if clicks else None
        if game.state is State.LOST and solved and time_ms:
            estimated_ms = round(time_ms * bbbv / solved)
    return Statistics(
        time_ms=time_ms,
        bbbv=bbbv,
        solved_bbbv=solved,
        bbbv_per_second=per_second,
        left=clicks[Action.OPEN],
        right=clicks[Action.FLAG],
        chord=clicks[Action.CHORD],
        efficiency=efficiency,
        openings=openings,
        islands=islands,
        no_flag=not game.has_flagged,
        estimated_ms=estimated_ms,
    )


def count_clicks(record: Record) -> Counter[Action]:
    actions = [event.action for event in record.events if isinstance(event, _CLICKS)]
    return Counter(actions[1:] if record.given_start else actions)


def count_bbbv(layout: Layout, open_mask: Mask) -> tuple[int, int]:
    """The 3BV that is solved, and the board's."""
    return _solved_openings(layout, open_mask) + (layout.lone_mask & open_mask).bit_count(), layout.bbbv


def _solved_openings(layout: Layout, open_mask: Mask) -> int:
    """Those whose blank cells are all open. A flag can stop one halfway."""
    blank = layout.blank_mask
    if not blank & ~open_mask:
        return layout.openings
    return count_groups(layout.grid, blank ^ flood(layout.grid, blank & ~open_mask, blank, blank))
