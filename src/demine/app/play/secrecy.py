"""At a club, a game's mines can stay secret after its end, since others still play on its board.

Whatever shows a game's mines, or lets the player probe them, asks here first.
"""

from demine.app.context import Context
from demine.app.records.summary import Summary
from demine.rules import BaseGame, DemineError, Mask
from demine.rules.record import Record


def why_secret(context: Context, game: Summary | Record) -> DemineError | None:
    if context.club is None:
        return None
    # Imported here, since only a club has it.
    from demine.app.club.secret_games import reason_for_secrecy

    return reason_for_secrecy(context, game)


def refuse_if_secret(context: Context, game: Summary | Record) -> None:
    if reason := why_secret(context, game):
        raise reason


def discreet_summary(context: Context, game: Summary) -> Summary:
    """The 3BV tells of covered cells, so only a winner has it while the mines are secret."""
    if game.result != "won" and why_secret(context, game):
        return game._replace(bbbv=None, solved_bbbv=None)
    return game


class DiscreetGame(BaseGame):
    """A copy of a lost game that shows no mine but those that went off, and marks no flag as wrong."""

    def __init__(self, game: BaseGame) -> None:
        vars(self).update(vars(game))

    @property
    def _mine_mask(self) -> Mask:
        return self.exploded_mask | self.flag_mask
