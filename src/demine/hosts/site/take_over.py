"""Stores the games that the page's starter played. web/site/starter/pending.js describes them.

Their mines come from the page, which only the site can allow: there the player's device is the host too.
So this is an event of this host's, and no request that another host could be sent.
"""

import json
from dataclasses import replace

from demine.app.play.live_game import LiveGame
from demine.app.ports import Store
from demine.app.protocol.codec import decode
from demine.app.protocol.play import Trace
from demine.app.records.record_json import decode_record
from demine.rules import DemineError, State
from demine.rules.record import Help, PointerEvent, Record

_VERSION = 1


def take_over(store: Store, text: str) -> bool:
    """Replays a pending game and stores it, and tells whether it is a win. A second time changes nothing."""
    entry = json.loads(text)
    if entry["version"] > _VERSION:
        raise DemineError("This game was saved by a newer Demine. Update Demine to open it.")
    played = decode_record(entry["record"])
    path = decode(Trace, {"game": played.id, "pointer": entry["pointer"]}).pointer
    with store.transaction(write=True):
        stored = store.get(played.id) if store.summaries.get(played.id) else None
        live = LiveGame(played if stored is None else _joined(stored, played), is_stored=False)
        if live.record.is_abandoned and not live.is_underway:
            store.delete(played.id)
            return False
        traced_ms = max((event.time_ms for event in live.record.pointer), default=-1)
        live.save(store)
        if pointer := [PointerEvent._make(event) for event in path if event[0] > traced_ms]:
            live.trace(store, pointer)
    return live.game.state is State.WON


def _joined(stored: Record, played: Record) -> Record:
    """The starter's record if it goes on from the stored one. Otherwise another tab has got further."""
    known, moves = stored.moves, played.moves
    goes_on = moves[: len(known)] == known and stored.layout in (None, played.layout)
    is_later = len(moves) > len(known) or played.time_ms >= stored.time_ms
    if stored.is_abandoned or not (goes_on and is_later):
        return stored
    # Another tab may have noted help meanwhile, and that must still keep the game from being ranked.
    helps = [each for each in stored.events if isinstance(each, Help) and each not in played.events]
    noted = [replace(each, time_ms=min(each.time_ms, played.time_ms)) for each in helps]
    events = sorted([*noted, *played.events], key=lambda event: event.time_ms)
    return replace(played, events=events, pointer=stored.pointer)
