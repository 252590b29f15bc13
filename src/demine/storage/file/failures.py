"""What to tell the player when the history's file cannot be used."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from demine.app.ports import StoreError
from demine.app.records.packing import DamagedRecord
from demine.formats.os_errors import DISK_FULL, os_cause
from demine.storage.queries import DamagedSummary

READ_ONLY = "The file or its folder is read-only. Make it writable, or choose another --data-dir."

_LOCKED = "Another program has locked it."
_START_AFRESH = "Put a backup in its place, or rename it to start a new history."
_CAUSES = {
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
    sqlite3.SQLITE_FULL: DISK_FULL,
    sqlite3.SQLITE_IOERR: "The disk is full or failing. Free some space, and try again.",
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: "The file or its folder cannot be written.",
    sqlite3.SQLITE_CORRUPT: f"The file is damaged beyond repair. {_START_AFRESH}",
    sqlite3.SQLITE_NOTADB: f"The file is not a database. {_START_AFRESH}",
}


def error_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: Exception) -> bool:
    # The sqlite3 module has no code for text that is not UTF-8.
    is_garbled = str(error).startswith("Could not decode")
    return is_garbled or isinstance(error, DamagedSummary) or error_code(error) == sqlite3.SQLITE_CORRUPT


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError, StoreError, DamagedRecord) as error:
        cause = (
            str(os_cause(error)) if isinstance(error, OSError) else _CAUSES.get(error_code(error), str(error))
        )
        raise StoreError(f"Cannot use the history in {path}. {cause.rstrip('.')}.") from error
