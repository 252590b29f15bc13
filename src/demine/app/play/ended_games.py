"""Fetches a game for a look at its mines."""

from demine.app.ports import Store
from demine.app.records.packing import Packed
from demine.app.records.summary import Summary
from demine.rules import DemineError


def stored_game(store: Store, game_id: str) -> tuple[Summary, Packed]:
    summary = store.summaries.get(game_id)
    packed = store.get_packed(game_id) if summary else None
    if summary and packed:
        return summary, packed
    # Imported here, since most starts need no challenge.
    from demine.app.challenge.rivals import kept_rival

    if (rival := kept_rival(store, game_id)) is None:
        raise DemineError("That game is not in the history.")
    return rival


def ended_game(store: Store, game_id: str) -> tuple[Summary, Packed]:
    """Refuses a game that is still being played, since its record holds the mines."""
    summary, packed = stored_game(store, game_id)
    if not summary.has_ended:
        raise DemineError("That game is not over yet.")
    return summary, packed
