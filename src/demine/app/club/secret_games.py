"""The club's reasons to keep a game's mines secret. `app/play/secrecy.py` is the gate that asks."""

from demine.app.club.ranks.days import daily_secrecy
from demine.app.club.rooms.racing import SECRET
from demine.app.context import Context
from demine.app.play.races import race_game
from demine.app.records.summary import Summary
from demine.rules import DemineError
from demine.rules.record import Record


def reason_for_secrecy(context: Context, game: Summary | Record) -> DemineError | None:
    """It is shown to the player, at the game's end and as each refusal."""
    if reason := daily_secrecy(game.daily, context.now_ms):
        return reason
    if (race := race_game(context, game)) and race.is_secret:
        return DemineError(SECRET)
    return None
