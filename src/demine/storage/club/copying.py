"""Copies a whole club from one database to another. A backup is such a copy, in a SQLite file."""

import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from demine.app.ports import StoreError
from demine.storage.club import schema
from demine.storage.club.database import EVERYTHING, Database, open_database, open_existing
from demine.storage.club.sqlite import FILE_NAME, SqliteDatabase
from demine.storage.file import wal


class Size(NamedTuple):
    players: int
    games: int


def back_up(club: Database, path: Path) -> Size:
    """The club as it was at one moment, while others go on using it. The file appears only when whole."""
    own_files = [club.path.resolve(), *wal.side_files(club.path)] if isinstance(club, SqliteDatabase) else []
    if path.resolve() in own_files:
        raise StoreError("{path} is the club's own database. Choose another name.", path=path)
    if wal.side_files(path)[0].exists():
        raise StoreError("{path} is a database that is in use. Choose another name.", path=path)
    with TemporaryDirectory(prefix=f".{path.name}-", dir=path.parent) as folder:
        with closing(SqliteDatabase(Path(folder))) as backup:
            backup.run(lambda: schema.upgrade(backup), write=True)
            size = _copy(club, backup, may_replace=False)
        backup.path.replace(path)
    return size


def restore(path: Path, place: str | Path, *, may_replace: bool) -> Size:
    with _opened_backup(path) as backup, closing(open_database(place)) as club:
        return _copy(backup, club, may_replace=may_replace)


def move(folder: Path, url: str, *, may_replace: bool) -> Size:
    """The SQLite file stays as it is. Its club must have stopped, or its next moves would be left behind."""
    with closing(open_existing(folder)) as old:
        assert isinstance(old, SqliteDatabase)
        old.keep_others_out()
        with closing(open_database(url)) as new, old.transaction(write=True):
            return _copy(old, new, may_replace=may_replace)


@contextmanager
def _opened_backup(path: Path) -> Iterator[Database]:
    """A copy of it, which can be upgraded. The club's own file will do too, with its log if it has one."""
    with TemporaryDirectory() as name:
        copy = Path(name) / FILE_NAME
        shutil.copyfile(path, copy)
        if (log := wal.side_files(path)[0]).exists():
            shutil.copyfile(log, wal.side_files(copy)[0])
        not_a_backup = StoreError("{path} is not a backup of a club, or it is damaged.", path=path)
        try:
            backup = SqliteDatabase(copy.parent)
        except StoreError:
            raise not_a_backup from None
        with closing(backup):
            backup.name = str(path)
            if not (backup.is_sound() and schema.is_club(backup)):
                raise not_a_backup
            schema.migrate(backup)
            yield backup


def _copy(source: Database, target: Database, *, may_replace: bool) -> Size:
    """One transaction on each, so the target gets all of one moment or stays as it was."""
    tables = [table.name for table in schema.TABLES]

    def work() -> Size:
        with source.transaction(write=False):
            target.lock_tables(tables)
            if not may_replace and _size(target).players:
                raise StoreError(
                    "The club in {name} has players already. To delete them and all their games, add "
                    "--replace.",
                    name=target.name,
                )
            for table in reversed(tables):
                target.send(f"DELETE FROM {table}")
            for table in tables:
                columns = target.columns(table)
                insert = f"INSERT INTO {table} VALUES (?{', ?' * (len(columns) - 1)})"
                for row in source.scan(f"SELECT {', '.join(columns)} FROM {table}"):
                    target.send(insert, row)
            target.notify(EVERYTHING)
            return _size(target)

    return target.run(work, write=True)


def _size(club: Database) -> Size:
    return Size(*club.execute("SELECT (SELECT count(*) FROM players), (SELECT count(*) FROM games)")[0])
