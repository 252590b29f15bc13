"""What the person who runs a club is shown of its players, and the sweep that deletes what has expired."""

from functools import partial
from typing import NamedTuple

from demine.storage.club import rooms
from demine.storage.club.accounts import SESSION_DAYS, Accounts
from demine.storage.club.database import Database

GUEST_DAYS = 120
"""A guest is kept for this long after their last visit, which outlasts a school's summer holiday."""
VISITOR_DAYS = 7
"""The same for one who has no name, no game and no progress."""
_PAGE_DAYS = 30
"""A page resends a command only until it is answered, so the numbers of old pages can go."""
_DAY_MS = 86_400_000

_IS_IDLE_GUEST = """password_hash IS NULL AND seen_at < ? AND (seen_at < ? OR (name IS NULL
    AND NOT EXISTS (SELECT 1 FROM games WHERE owner = players.id)
    AND NOT EXISTS (SELECT 1 FROM progress WHERE owner = players.id)))"""


class Listed(NamedTuple):
    name: str | None
    has_password: bool
    is_banned: bool
    created_at: int
    seen_at: int
    games: int
    bytes: int


class Swept(NamedTuple):
    guests: int
    rooms: int


def players(database: Database) -> list[Listed]:
    """By name."""
    query = """SELECT name, password_hash IS NOT NULL, banned, created_at, seen_at, coalesce(games, 0),
        coalesce(bytes, 0) FROM players LEFT JOIN usage ON owner = id
        ORDER BY name IS NULL, name_key, created_at"""
    rows = database.run(partial(database.execute, query), write=False)
    return [Listed(name, bool(has_password), *rest) for name, has_password, *rest in rows]


def sweep(database: Database, now_ms: int) -> Swept:
    """Any number of processes may do this at once. Each guest is a transaction, so no click waits long."""
    cutoffs = now_ms - VISITOR_DAYS * _DAY_MS, now_ms - GUEST_DAYS * _DAY_MS
    accounts = Accounts(database)

    def delete_guest(player: int) -> bool:
        # They may have come back since they were found.
        accounts.lock(player)
        is_idle = database.one(f"SELECT 1 FROM players WHERE id = ? AND {_IS_IDLE_GUEST}", (player, *cutoffs))
        if is_idle:
            accounts.delete(player)
        return bool(is_idle)

    def delete_the_rest() -> int:
        database.lock("sweep")
        database.send("DELETE FROM sessions WHERE used_at < ?", [now_ms - SESSION_DAYS * _DAY_MS])
        database.send("DELETE FROM clients WHERE used_at < ?", [now_ms - _PAGE_DAYS * _DAY_MS])
        return rooms.expire(database, now_ms)

    find = partial(database.execute, f"SELECT id FROM players WHERE {_IS_IDLE_GUEST}", cutoffs)
    idle = database.run(find, write=False)
    guests = sum(database.run(partial(delete_guest, player), write=True) for (player,) in idle)
    return Swept(guests, database.run(delete_the_rest, write=True))
