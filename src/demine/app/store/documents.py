"""Reads a game back from its compressed document and its journal."""

import sqlite3

from demine.app.packing import Packed
from demine.app.store import StoreError
from demine.rules.record import Record

_DAMAGED = "The saved game is damaged."


def read_packed(database: sqlite3.Connection, game_id: str) -> Packed | None:
    row = database.execute("SELECT document FROM records WHERE id = ?", (game_id,)).fetchone()
    if row is None:
        if database.execute("SELECT 1 FROM summaries WHERE id = ?", (game_id,)).fetchone():
            raise StoreError(_DAMAGED)
        return None
    query = "SELECT event FROM journal WHERE game = ? ORDER BY number"
    return Packed(row[0], [event for (event,) in database.execute(query, (game_id,))])


def read_record(database: sqlite3.Connection, game_id: str) -> Record | None:
    packed = read_packed(database, game_id)
    record = packed.unpack() if packed else None
    # A damaged index can lead to another game's row.
    if record and record.id != game_id:
        raise StoreError(_DAMAGED)
    return record
