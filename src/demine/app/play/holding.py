"""Which game a page holds."""

from demine.app.context import Context
from demine.app.play.live_game import LiveGame
from demine.app.protocol.play import Taken


def let_go_if_outdated(context: Context) -> None:
    """Another program on the same store may have played the game on."""
    live = context.page.live
    if live and not live.catch_up(context.store, context.turns):
        context.page.hold(None)
        context.news.append(Taken())


def game_in_play(context: Context, game_id: str) -> LiveGame | None:
    """The held game, if it is that one and can still take a move."""
    live = context.page.live
    return live if live and live.record.id == game_id and not live.game.is_over else None
