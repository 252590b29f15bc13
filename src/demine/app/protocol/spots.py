"""Weak spots: reviewing recent games, what the reviews show, and mistakes that come back."""

from demine.app.protocol import Done, Message, Query
from demine.app.protocol.codec import Uuid


class Unreviewed(Message):
    games: list[str]
    """Newest first."""


class ListUnreviewed(Query[Unreviewed]):
    pass


class KeepReview(Query[Done]):
    """Reviews the game and keeps the findings, unless that has been done."""

    game: Uuid
    in_background: bool = False
    """Nobody waits for it. The page ends the worker `reviews` when it has no more of these."""
