"""The club's tables, and the migrations between their versions. A released version is never edited."""

from collections.abc import Callable

from demine.app.ports import StoreError
from demine.storage.club import accounts, player_store, rankings, rooms
from demine.storage.club.database import Database
from demine.storage.club.table import Table

_PLAYERS = Table(
    "players",
    """id BIGINT PRIMARY KEY, name TEXT, name_key TEXT UNIQUE, password_hash TEXT,
    created_at BIGINT NOT NULL, seen_at BIGINT NOT NULL, banned BOOLEAN NOT NULL DEFAULT FALSE""",
)

TABLES = [
    _PLAYERS,
    *accounts.TABLES,
    *player_store.TABLES,
    *rooms.TABLES,
    *rankings.TABLES,
]
"""Today's, each after those that it refers to. A backup holds these."""

UPGRADES: list[Callable[[Database], None]] = []
"""The first brings version 1 to version 2, and so on. A new database is made from `TABLES` alone."""

_MARK = Table("demine_club", "version BIGINT PRIMARY KEY")


def current_version() -> int:
    return len(UPGRADES) + 1


def is_club(database: Database) -> bool:
    return _MARK.name in database.run(database.tables, write=False)


def stored_version(database: Database) -> int:
    """0 for an empty database. Refuses one that is newer or not a club's."""
    tables = database.tables()
    if not tables:
        return 0
    if _MARK.name not in tables:
        raise StoreError("The database {name} belongs to some other program.", name=database.name)
    version: int = database.execute(f"SELECT version FROM {_MARK.name}")[0][0]
    if version > current_version():
        raise StoreError(
            "The database {name} was written by a newer Demine. Update Demine to open it.", name=database.name
        )
    return version


def migrate(database: Database) -> None:
    """Brings the tables up to date, all in one transaction. One that is refused is not written to."""
    version = database.run(lambda: stored_version(database), write=False)
    database.prepare()
    if version < current_version():
        database.run(lambda: upgrade(database), write=True)


def upgrade(database: Database) -> None:
    """It belongs in a transaction."""
    # Another process may be starting too, and may have done it all by the time that the lock is free.
    database.lock("schema")
    if version := stored_version(database):
        for step in UPGRADES[version - 1 :]:
            step(database)
    else:
        for table in (_MARK, *TABLES):
            database.create(table)
            for index in table.indexes:
                database.send(index)
    database.send(f"DELETE FROM {_MARK.name}")
    database.send(f"INSERT INTO {_MARK.name} VALUES (?)", [current_version()])
