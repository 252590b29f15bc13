"""The findings of a game's review, as they are stored beside the game."""

import json
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

from demine.app.ports import Store
from demine.app.protocol.codec import MAX_INTEGER, decode, encode
from demine.app.records.summary import Summary
from demine.coach.findings import Findings
from demine.rules import DemineError

RECENT_GAMES = 100
"""How many of the player's newest games are reviewed."""

_VERSION = 1
"""Raise it when a review would find something else. The games are then reviewed again."""


@dataclass(frozen=True, slots=True)
class KeptReview:
    version: int
    started_at: int
    level: str
    findings: Findings | None
    """None for a game that is not judged: the tutorial, or one that is too large or is damaged."""


def kept_reviews(store: Store, game_ids: Collection[str]) -> dict[str, KeptReview]:
    """Games that have yet to be reviewed are left out."""
    found = {}
    for game_id, review in store.reviews(game_ids).items():
        if review.get("version") == _VERSION:
            with suppress(DemineError):
                found[game_id] = decode(KeptReview, review)
    return found


def unreviewed(store: Store, game_ids: Collection[str]) -> list[str]:
    """It decodes no findings, since a click may come while the player seems to rest."""
    kept = store.reviews(game_ids)
    return [game_id for game_id in game_ids if kept.get(game_id, {}).get("version") != _VERSION]


def mistake_counts(store: Store, game_ids: Collection[str]) -> dict[str, int]:
    """For the games that have been judged. It decodes nothing else, so hundreds of games take no time."""
    counts = {}
    for game_id, review in store.reviews(game_ids).items():
        match review:
            case {"findings": {"mistakes": int(count)}} if 0 <= count <= MAX_INTEGER:
                counts[game_id] = count
    return counts


def keep_review(store: Store, game: Summary, findings: Findings | None) -> None:
    review = KeptReview(_VERSION, game.started_at, game.level, findings)
    store.put_review(game.id, json.loads(encode(review)))
