"""Keeps a write-ahead log from being applied to a file that it was not written for.

A killed program leaves its `-wal` behind, and SQLite applies that to whatever file then has the name, such
as a backup put in its place. So each commit stores a new random stamp together with the previous one. A log
then contains every stamp that its own file has had since the log began. If it lacks the file's current stamp,
it was written for another file.
"""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

# Tells a stamped log from one of an earlier version, which is trusted.
_MARK = "demine-stamp:"
_STAMP_BYTES = 12
UNSTAMPED = "-" * 2 * _STAMP_BYTES


def side_files(path: Path) -> tuple[Path, Path]:
    """The log and its index. SQLite keeps them beside the file that a link leads to."""
    real = path.resolve()
    return real.with_name(f"{real.name}-wal"), real.with_name(f"{real.name}-shm")


def renew_stamp(database: sqlite3.Connection) -> str:
    stamp = os.urandom(_STAMP_BYTES).hex()
    value = f"{_MARK}{read_stamp(database)}{stamp}"
    if not database.execute("UPDATE settings SET value = ? WHERE name = 'stamp'", (value,)).rowcount:
        database.execute("INSERT INTO settings VALUES ('stamp', ?)", (value,))
    return stamp


def file_stamp(path: Path) -> str | None:
    """The stamp in the file itself, without its log. None if it cannot be read, as in mid-checkpoint."""
    if not path.exists() or path.stat().st_size == 0:
        return "no file"
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True)) as database:
            return read_stamp(database)
    except sqlite3.Error:
        return None


def read_log(path: Path) -> bytes:
    try:
        return side_files(path)[0].read_bytes()
    except FileNotFoundError:
        return b""


def has_foreign_log(path: Path) -> bool:
    # Another program may checkpoint between any two of these reads, so only a repeated finding counts.
    stamps = set()
    for _ in range(3):
        stamp, log = file_stamp(path), read_log(path)
        if stamp is None or _MARK.encode() not in log or stamp.encode() in log:
            return False
        stamps.add(stamp)
    return len(stamps) == 1


def read_stamp(database: sqlite3.Connection) -> str:
    row = database.execute("SELECT value FROM settings WHERE name = 'stamp'").fetchone()
    return UNSTAMPED if row is None else str(row[0])[-len(UNSTAMPED) :]
