"""The club's calendar. It is in UTC, so that a day is the same for every player and every process."""

from datetime import date, timedelta

from demine.app.protocol.ranks import Period
from demine.rules import DemineError

DAY_MS = 86_400_000
_EPOCH = date(1970, 1, 1)


class Secret(DemineError):
    pass


def daily_secrecy(daily: str | None, now_ms: int) -> Secret | None:
    """Why a game on that date's board cannot be shown yet."""
    return Secret("Today's mines stay secret until the day is over.") if daily == day_of(now_ms) else None


def end_of(day: str) -> int:
    return ((date.fromisoformat(day) - _EPOCH).days + 1) * DAY_MS


def day_of(now_ms: int) -> str:
    return (_EPOCH + timedelta(days=now_ms // DAY_MS)).isoformat()


def start_of(period: Period, now_ms: int) -> int:
    """When the current one began. A week begins on Monday."""
    day = now_ms // DAY_MS
    monday = day - (day + _EPOCH.weekday()) % 7
    return {Period.TODAY: day, Period.WEEK: monday, Period.ALL: 0}[period] * DAY_MS
