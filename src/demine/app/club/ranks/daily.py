"""The club's own daily board. Its date is the server's, whatever the page says."""

from dataclasses import replace
from functools import lru_cache

from demine.app.club.ranks.days import day_of
from demine.app.context import Context
from demine.app.play.new_games import Beginning, daily_game
from demine.app.protocol.play import New
from demine.rules.record import Record
from demine.solver.dealing.daily import daily_layout

# A whole class asks for the same board within a minute.
_layout = lru_cache(maxsize=8)(daily_layout)


def wished_daily(context: Context, wish: New, old: Record | None) -> Beginning | None:
    """None if the wish is for something else."""
    today = day_of(context.now_ms)
    if wish.daily is not None:
        date = today if wish.today is None else wish.daily
    elif wish.retry and old and old.daily == today:
        date = today
    else:
        return None
    secret = context.at_club.rankings.daily_secret()
    record, start = daily_game(context, wish.game, date, today, lambda day: _layout(day, f" {secret}"))
    if date != today:
        return record, start
    # All race under the same rules, and nobody sees a cell before their clock runs.
    record.options = replace(record.options, flags_win=False, easy_flags=False)
    return record, None
