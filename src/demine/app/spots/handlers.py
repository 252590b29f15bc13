"""The Weak spots page's requests."""

from demine.app.context import Context
from demine.app.progress.kinds import REPETITIONS
from demine.app.protocol import Done
from demine.app.protocol.spots import (
    AnswerMistake,
    GetMistake,
    GetWeakSpots,
    MistakeScheduled,
    MistakeSet,
    MomentShown,
    WeakSpots,
    WeakSpotShown,
)
from demine.app.spots import reviewing, schedule  # noqa: F401
from demine.app.spots.kept_reviews import RECENT_GAMES
from demine.coach.lessons.catalogue import LESSONS
from demine.coach.lessons.exercise import Exercise, Task
from demine.coach.weak_spots import Sighting, weak_spots
from demine.rules.language import _

_MOST_MOMENTS = 12


@GetWeakSpots.handled_by
def _weak_spots(context: Context, request: GetWeakSpots) -> WeakSpots:
    store, now_ms = context.store, context.now_ms
    reviews = schedule.reviews_to_study(store)
    recent = [game for game in store.summaries.recently_played(RECENT_GAMES) if game in reviews]
    judged = {game: found for game in recent if (found := reviews[game].findings)}
    sightings = (
        Sighting(game, reviews[game].started_at, moment) for game in judged for moment in judged[game].moments
    )
    spots = [
        WeakSpotShown(
            lesson,
            _(LESSONS[lesson].title),
            evidence,
            [_shown(each, reviews[each.game].level) for each in seen[:_MOST_MOMENTS]],
            total=len(seen),
        )
        for lesson, evidence, seen in weak_spots(sightings, now_ms)
    ]
    due, later, solved = schedule.deck(store, reviews, now_ms)
    return WeakSpots(len(judged), spots, len(due), len(later), min(later) - now_ms if later else None, solved)


def _shown(sighting: Sighting, level: str) -> MomentShown:
    game, started_at, it = sighting
    return MomentShown(game, started_at, level, it.event, it.kind, it.wait_ms, it.glimpse, it.proven)


@GetMistake.handled_by
def _mistake(context: Context, request: GetMistake) -> MistakeSet | Done:
    due = schedule.deck(context.store, schedule.reviews_to_study(context.store), context.now_ms).due
    if not due:
        return Done()
    key, game, review, moment, repetition = due[0]
    assert moment.excerpt
    is_mine = moment.kind == "mine"
    return MistakeSet(
        key=key,
        exercise=Exercise(moment.excerpt.position, Task.MINES if is_mine else Task.ONE_SAFE),
        opened=moment.excerpt.opened,
        game=game,
        event=moment.event,
        started_at=review.started_at,
        level=review.level,
        successes=repetition.successes if repetition else 0,
        needed=schedule.SUCCESSES_TO_SOLVE,
        waiting=len(due),
    )


@AnswerMistake.handled_by
def _answer(context: Context, request: AnswerMistake) -> MistakeScheduled:
    repetition = REPETITIONS.get(context.store, request.key)
    # Another tab may have answered it first.
    if repetition is None or schedule.is_due(repetition, context.now_ms):
        repetition = schedule.after_answer(repetition, context.now_ms, is_right=request.is_right)
        REPETITIONS.put(context, repetition, request.key)
    back_in_ms = None if schedule.is_solved(repetition) else repetition.due - context.now_ms
    return MistakeScheduled(repetition.successes, back_in_ms)
