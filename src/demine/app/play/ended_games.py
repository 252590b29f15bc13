"""Fetches a game for a look at its mines."""

from demine.app.context import Context
from demine.app.play.secrecy import refuse_if_secret
from demine.app.records.packing import Packed
from demine.app.records.summary import Summary
from demine.rules import DemineError


def stored_game(context: Context, game_id: str) -> tuple[Summary, Packed]:
    """Its mines may be secret still, so only what the player has seen of it may be shown."""
    store = context.store
    summary = store.summaries.get(game_id)
    packed = store.get_packed(game_id) if summary else None
    if summary and packed:
        return summary, packed
    if context.club:
        # Imported here, since only a club has it.
        from demine.app.club.ranks.replays import ranked_game
        from demine.app.club.rooms.racing import lent_replay

        if lent := lent_replay(context, game_id) or ranked_game(
            context.club.rankings, game_id, context.now_ms
        ):
            return lent
    # Imported here, since most starts need no challenge.
    from demine.app.challenge.rivals import kept_rival

    if (rival := kept_rival(store, game_id)) is None:
        raise DemineError("That game is not in the history.")
    return rival


def ended_game(context: Context, game_id: str) -> tuple[Summary, Packed]:
    """Refuses a game that is still being played or is secret, since its record holds the mines."""
    summary, packed = stored_game(context, game_id)
    if not summary.has_ended:
        raise DemineError("That game is not over yet.")
    refuse_if_secret(context, summary)
    return summary, packed
