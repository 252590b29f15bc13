"""Watches each move at a club: keeps the time, counts the tries at the daily board, and ranks a win.

Only a move that was made here can rank a game, so nothing that is imported ever does.
"""

from dataclasses import replace

from demine.app.club.ranks.categories import Category, why_unranked
from demine.app.club.ranks.days import day_of
from demine.app.context import Context
from demine.app.play.live_game import LiveGame
from demine.app.records.summary import Summary
from demine.rules import Action, State
from demine.rules.record import Move, Record

LINE_ALLOWANCE_MS = 300
"""The most that is put down to the line: the first answer's way out, and this move's way in."""
_LONGEST_BELIEVED_LAG_MS = 2_000


def checked(context: Context, live: LiveGame, move: Move) -> Move:
    """The move as it counts."""
    record, layout = live.record, live.game.layout
    if live.game.state is State.READY:
        # A slip beside the marked start must not cost the day's first try.
        is_start = _is_todays(context, record) and move.action is Action.OPEN
        return replace(move, cell=layout.start) if is_start and layout and layout.start else move
    if (
        record.given_start
        or record.forked_from
        or record.was_paused
        or (record.is_known_layout and not record.daily)
    ):
        # It cannot be ranked, so the page keeps its time, as on the other hosts.
        return move
    return replace(move, time_ms=ranked_time(move.time_ms, context.now_ms - record.started_at))


def ranked_time(page_ms: int, server_ms: int) -> int:
    """The page's time, if the line explains the difference. A clock that is far out is allowed nothing."""
    if server_ms - page_ms > _LONGEST_BELIEVED_LAG_MS:
        return server_ms
    return max(page_ms, server_ms - LINE_ALLOWANCE_MS)


def note_move(context: Context, live: LiveGame, *, was_ready: bool) -> None:
    record, rankings = live.record, context.at_club.rankings
    today, is_daily = day_of(context.now_ms), _is_todays(context, record)
    if is_daily and was_ready and live.game.state is not State.READY:
        rankings.count_try(today)
    if live.game.state is not State.WON:
        return
    win = Summary.of(record, live.game)
    # A second try also ends the first one's chance, since it could be used to probe the board.
    if win.daily and not (is_daily and rankings.tries(today) == 1):
        return
    if (category := Category.of_game(win)) and why_unranked(win) is None:
        rankings.add(category, win, context.now_ms)


def _is_todays(context: Context, record: Record) -> bool:
    return record.daily is not None and record.forked_from is None and record.daily == day_of(context.now_ms)
