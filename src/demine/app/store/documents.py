"""Reads a game back from its compressed document and its journal."""

import json
import sqlite3
import zlib
from collections.abc import Iterable

from demine.app.record_json import decode_record
from demine.app.store import StoreError
from demine.rules.record import Record

_DAMAGED = "The saved game is damaged."


def unpack_record(packed: bytes, journal: Iterable[str]) -> Record:
    try:
        document = json.loads(zlib.decompress(packed))
        document["events"] += map(json.loads, journal)
    except (KeyError, TypeError, ValueError, zlib.error) as error:
        raise StoreError(_DAMAGED) from error
    return decode_record(document)


def read_record(database: sqlite3.Connection, game_id: str) -> Record | None:
    row = database.execute("SELECT document FROM records WHERE id = ?", (game_id,)).fetchone()
    if row is None:
        if database.execute("SELECT 1 FROM summaries WHERE id = ?", (game_id,)).fetchone():
            raise StoreError(_DAMAGED)
        return None
    query = "SELECT event FROM journal WHERE game = ? ORDER BY number"
    journal = database.execute(query, (game_id,)).fetchall()
    record = unpack_record(row[0], (event for (event,) in journal))
    # A damaged index can lead to another game's row.
    if record.id != game_id:
        raise StoreError(_DAMAGED)
    return record
