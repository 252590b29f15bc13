"""The club's calendar. It is in UTC, so that a day is the same for every player and every process."""

from datetime import date, timedelta

DAY_MS = 86_400_000
_EPOCH = date(1970, 1, 1)


def day_of(now_ms: int) -> str:
    return (_EPOCH + timedelta(days=now_ms // DAY_MS)).isoformat()
