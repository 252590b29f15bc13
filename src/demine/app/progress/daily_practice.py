"""How many exercises and puzzles the player has solved on each day. Dates are the page's, as YYYY-MM-DD."""

from datetime import date
from itertools import takewhile

from demine.app.context import Context
from demine.app.ports import Store
from demine.app.progress.kinds import PRACTICE
from demine.app.protocol import Data
from demine.solver.dealing.daily import parse_date

_SETTING = "practice-key"
_WEEK = 7


class DailyPractice(Data):
    week: list[int]
    """The counts of the last seven days, ending with today's."""
    streak: int
    """How many days in a row had any, ending today or, if today has none, yesterday."""


def count_practice(context: Context, today: str) -> None:
    """Call it from a `Command`, for each exercise that is solved."""
    day = parse_date(today)
    key = f"{_month(day)} {_own_key(context)}"
    counts = PRACTICE.get(context.store, key) or [0] * 31
    counts[day.day - 1] += 1
    PRACTICE.put(context, counts, key)


def daily_practice(store: Store, today: str) -> DailyPractice:
    months: dict[str, list[list[int]]] = {}
    for key, counts in PRACTICE.all(store).items():
        months.setdefault(key.split()[0], []).append(counts)

    def count_on(ordinal: int) -> int:
        day = date.fromordinal(max(ordinal, 1))
        return sum(counts[day.day - 1] for counts in months.get(_month(day), ()))

    last = parse_date(today).toordinal()
    week = [count_on(last - ago) for ago in reversed(range(_WEEK))]
    streak = takewhile(count_on, range(last if week[-1] else last - 1, 0, -1))
    return DailyPractice(week, len(list(streak)))


def _month(day: date) -> str:
    return day.isoformat()[: len("YYYY-MM")]


def _own_key(context: Context) -> str:
    """It is not exported, so it names this store alone."""
    key = (context.store.setting(_SETTING) or {}).get("key")
    if not PRACTICE.key_fits(f"2000-01 {key}"):
        key = f"{context.rng.getrandbits(32):08x}"
        context.store.put_setting(_SETTING, {"key": key})
    return str(key)
