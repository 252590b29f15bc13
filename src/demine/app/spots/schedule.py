"""When each mistake comes back. A right answer lengthens the interval, and a wrong one starts it again."""

from collections.abc import Mapping
from typing import NamedTuple

from demine.app.ports import Store
from demine.app.progress.kinds import REPETITIONS, Repetition
from demine.app.spots.kept_reviews import RECENT_GAMES, KeptReview, kept_reviews
from demine.coach.findings import Moment

_HOUR_MS = 3_600_000
_EARLY_MS = 4 * _HOUR_MS
"""So that one who practises each evening need not come later every day."""
_INTERVALS_MS = (_HOUR_MS // 6, *(24 * days * _HOUR_MS - _EARLY_MS for days in (1, 3, 7)))
"""By the number of right answers in a row."""
SUCCESSES_TO_SOLVE = len(_INTERVALS_MS)
_GAMES_WITH_NEW_MISTAKES = 30


class Card(NamedTuple):
    """A mistake that is not solved yet."""

    key: str
    game: str
    review: KeptReview
    moment: Moment
    repetition: Repetition | None
    """None if it has never been tried."""


class Deck(NamedTuple):
    due: list[Card]
    """Those that have come back, longest waiting first. Then the untried, newest first."""
    later: list[int]
    """The times at which the others come back."""
    solved: int


def games_to_study(store: Store) -> list[str]:
    """The recent games, newest first, and then any other that has a mistake still to solve."""
    recent = store.summaries.recently_played(RECENT_GAMES)
    begun = [key for key, each in REPETITIONS.all(store).items() if not is_solved(each)]
    return list(dict.fromkeys([*recent, *(key.rpartition("/")[0].partition("/")[2] for key in begun)]))


def reviews_to_study(store: Store) -> dict[str, KeptReview]:
    """In the order of `games_to_study`."""
    games = games_to_study(store)
    kept = kept_reviews(store, games)
    return {game: kept[game] for game in games if game in kept}


def deck(store: Store, reviews: Mapping[str, KeptReview], now_ms: int) -> Deck:
    repetitions = REPETITIONS.all(store)
    new_from = store.summaries.recently_played(_GAMES_WITH_NEW_MISTAKES)
    returned, untried, later = [], [], []
    for game, review in reviews.items():
        for moment in reversed(review.findings.moments if review.findings else []):
            # The date comes first, so that the oldest are dropped when there are too many.
            key = f"{max(review.started_at, 0):015}/{game}/{moment.event}"
            repetition = repetitions.get(key)
            card = Card(key, game, review, moment, repetition)
            if moment.excerpt is None or (repetition and is_solved(repetition)):
                continue
            if repetition is None:
                untried += [card] * (game in new_from)
            elif is_due(repetition, now_ms):
                returned.append((repetition.due, card))
            else:
                later.append(repetition.due)
    in_order = [card for _, card in sorted(returned, key=lambda pair: pair[0])]
    return Deck(in_order + untried, later, sum(map(is_solved, repetitions.values())))


def is_solved(repetition: Repetition) -> bool:
    return repetition.successes >= SUCCESSES_TO_SOLVE


def is_due(repetition: Repetition, now_ms: int) -> bool:
    """One that is further off than any interval was set by a wrong clock."""
    return not (is_solved(repetition) or now_ms < repetition.due <= now_ms + _INTERVALS_MS[-1])


def after_answer(repetition: Repetition | None, now_ms: int, *, is_right: bool) -> Repetition:
    successes = (repetition.successes if repetition else 0) + 1 if is_right else 0
    return Repetition(successes, max(now_ms, 0) + _INTERVALS_MS[min(successes, SUCCESSES_TO_SOLVE - 1)])
