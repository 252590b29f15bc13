"""Players, their names and passwords, and their sessions. Every call belongs in a transaction."""

import hashlib
import secrets
import time
from collections.abc import Collection
from typing import NamedTuple

from demine.app.club.names import checked_name, name_key
from demine.app.club.ports import PlayerId
from demine.rules import DemineError
from demine.storage.club.database import Database, Row, new_id
from demine.storage.club.player_store import player_lock
from demine.storage.club.table import OWNER, Table

SESSION_DAYS = 365
"""A session ends when it has not been used for this long."""

TABLES = [
    Table(
        "sessions",
        f"token_hash TEXT PRIMARY KEY, owner {OWNER}, created_at BIGINT NOT NULL, used_at BIGINT NOT NULL",
        ("CREATE INDEX sessions_by_owner ON sessions (owner)",),
    )
]

_HOUR_MS = 3_600_000
_MOST_SESSIONS = 50
_ACCOUNT = "id, name, password_hash, created_at, banned"


class NameTaken(DemineError):
    pass


class Account(NamedTuple):
    id: PlayerId
    name: str | None
    password_hash: str | None
    created_at: int
    is_banned: bool


class Session(NamedTuple):
    token_hash: str
    account: Account
    is_stale: bool
    """Whether its use should be noted again."""


def player_topic(player: PlayerId) -> str:
    """Every process that hears it checks that player's open connections."""
    return f"player:{player}"


def token_hash(token: str) -> str:
    """A token is random, so a quick hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class Accounts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create(self, name: str | None = None, password_hash: str | None = None) -> PlayerId:
        player, now = new_id(), _now_ms()
        self._database.send(
            "INSERT INTO players (id, password_hash, created_at, seen_at) VALUES (?, ?, ?, ?)",
            (player, password_hash, now, now),
        )
        if name is not None:
            self.rename(player, name)
        return player

    def get(self, player: PlayerId) -> Account | None:
        return _account(self._database.one(f"SELECT {_ACCOUNT} FROM players WHERE id = ?", [player]))

    def named(self, name: str) -> Account | None:
        query = f"SELECT {_ACCOUNT} FROM players WHERE name_key = ?"
        return _account(self._database.one(query, [name_key(name)]))

    def lock(self, player: PlayerId) -> Account | None:
        """The account, which nobody else can change until the transaction ends."""
        self._database.lock(player_lock(player))
        return self.get(player)

    def rename(self, player: PlayerId, typed: str) -> None:
        name = checked_name(typed)
        self._database.lock(f"name:{name_key(name)}")
        if (holder := self.named(name)) and holder.id != player:
            raise NameTaken("Somebody has that name already. Choose another.")
        query = "UPDATE players SET name = ?, name_key = ? WHERE id = ?"
        self._database.send(query, (name, name_key(name), player))

    def set_password(self, player: PlayerId, password_hash: str, *, keep: str = "") -> None:
        """Ends all the player's sessions, but for the one whose hash is `keep`."""
        self._database.send("UPDATE players SET password_hash = ? WHERE id = ?", (password_hash, player))
        self._database.send("DELETE FROM sessions WHERE owner = ? AND token_hash <> ?", (player, keep))
        self._database.notify(player_topic(player))

    def set_banned(self, player: PlayerId, is_banned: bool) -> None:
        """The sessions stay, so that the player is told why, and is let in again when the ban ends."""
        self._database.send("UPDATE players SET banned = ? WHERE id = ?", (is_banned, player))
        self._database.notify(player_topic(player))

    def delete(self, player: PlayerId) -> None:
        self._database.lock(player_lock(player))
        self._database.send("DELETE FROM players WHERE id = ?", [player])
        self._database.notify(player_topic(player))

    def open_session(self, player: PlayerId) -> str:
        """Its token, which is stored nowhere. The sessions least used make room for it."""
        token, now = secrets.token_urlsafe(32), _now_ms()
        self._database.send(
            """DELETE FROM sessions WHERE owner = ? AND token_hash NOT IN
            (SELECT token_hash FROM sessions WHERE owner = ? ORDER BY used_at DESC LIMIT ?)""",
            (player, player, _MOST_SESSIONS - 1),
        )
        self._database.send("INSERT INTO sessions VALUES (?, ?, ?, ?)", (token_hash(token), player, now, now))
        self._database.send("UPDATE players SET seen_at = ? WHERE id = ?", (now, player))
        return token

    def end_session(self, session: Session) -> None:
        self._database.send("DELETE FROM sessions WHERE token_hash = ?", [session.token_hash])
        self._database.notify(player_topic(session.account.id))

    def sessions(self, hashes: Collection[str]) -> dict[str, Session]:
        """Those of them that have not ended."""
        if not hashes:
            return {}
        now = _now_ms()
        rows = self._database.execute(
            f"""SELECT token_hash, used_at, id, name, password_hash, players.created_at, banned
            FROM sessions JOIN players ON id = owner
            WHERE used_at > ? AND token_hash IN (?{", ?" * (len(hashes) - 1)})""",
            (now - SESSION_DAYS * 24 * _HOUR_MS, *hashes),
        )
        return {row[0]: Session(row[0], Account(*row[2:]), row[1] < now - _HOUR_MS) for row in rows}

    def note_use(self, session: Session) -> None:
        """Keeps the session, and a guest, from expiring."""
        player, now = session.account.id, _now_ms()
        self._database.lock(player_lock(player))
        self._database.send("UPDATE sessions SET used_at = ? WHERE token_hash = ?", (now, session.token_hash))
        self._database.send("UPDATE players SET seen_at = ? WHERE id = ?", (now, player))

    def session_dates(self, player: PlayerId) -> list[dict[str, int]]:
        query = "SELECT created_at, used_at FROM sessions WHERE owner = ? ORDER BY created_at"
        return [
            {"created_at": made, "used_at": used} for made, used in self._database.execute(query, [player])
        ]


def _account(row: Row | None) -> Account | None:
    return Account(*row) if row else None


def _now_ms() -> int:
    return time.time_ns() // 1_000_000
