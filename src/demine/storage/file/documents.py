"""Reads a game back from its compressed document and its journal."""

import sqlite3

from demine.app.records.packing import DAMAGED, DamagedRecord, Packed


def read_packed(database: sqlite3.Connection, game_id: str) -> Packed | None:
    row = database.execute("SELECT document FROM records WHERE id = ?", (game_id,)).fetchone()
    if row is None:
        if database.execute("SELECT 1 FROM summaries WHERE id = ?", (game_id,)).fetchone():
            raise DamagedRecord(DAMAGED)
        return None
    query = "SELECT event FROM journal WHERE game = ? ORDER BY number"
    return Packed(row[0], [event for (event,) in database.execute(query, (game_id,))])
