"""Lends a ranked game to anyone who wants to watch it. It stays out of their history."""

import json
import zlib

from demine.app.club.ranks.days import daily_secrecy
from demine.app.club.ranks.ports import SharedRankings
from demine.app.protocol.codec import encode
from demine.app.records.packing import Packed
from demine.app.records.summary import Summary
from demine.rules.record import Origin


def ranked_game(rankings: SharedRankings, win_id: str, now_ms: int) -> tuple[Summary, Packed] | None:
    """It is marked as imported, so that sharing or saving it keeps its player's name."""
    if (found := rankings.replay(win_id)) is None:
        return None
    summary, packed = found
    # Not left to the gate, which lets a game's last position pass: a winner's shows every mine.
    if reason := daily_secrecy(summary.daily, now_ms):
        raise reason
    marks = {"id": win_id, "origin": Origin.IMPORTED, "player": summary.player}
    document = zlib.compress(encode(json.loads(packed.text()) | marks).encode())
    return summary._replace(id=win_id, origin=Origin.IMPORTED), packed._replace(document=document)
