"""Reviews games one at a time, as the page asks."""

from functools import partial

from demine.app.context import Context
from demine.app.jobs import Job, Worker, WorkerDied, job_then
from demine.app.play.secrecy import why_secret
from demine.app.protocol import Done
from demine.app.protocol.spots import KeepReview, ListUnreviewed, Unreviewed
from demine.app.records.packing import DamagedRecord, Packed
from demine.app.records.summary import Summary
from demine.app.spots.kept_reviews import keep_review, unreviewed
from demine.app.spots.schedule import games_to_study
from demine.coach.findings import Findings, findings
from demine.rules import DemineError, parse_level
from demine.rules.record import Origin

_BACKGROUND_WORKER = "reviews"
_MOST_CELLS = 2_500
_MOST_EVENTS = 5_000


@ListUnreviewed.handled_by
def _list_unreviewed(context: Context, request: ListUnreviewed) -> Unreviewed:
    store = context.store
    games = map(store.summaries.get, unreviewed(store, games_to_study(store)))
    return Unreviewed([game.id for game in games if game and not why_secret(context, game)])


@KeepReview.handled_by
def _keep_review(context: Context, request: KeepReview) -> Done | Job[Done]:
    store = context.store
    game = store.summaries.get(request.game)
    if game is None or not game.has_ended or not unreviewed(store, [game.id]) or why_secret(context, game):
        return Done()
    try:
        packed = store.get_packed(game.id) if _is_judged(game) else None
    except DamagedRecord:
        packed = None
    if packed is None:
        return _keep(game, context, None)
    worker = _BACKGROUND_WORKER if request.in_background else None
    return job_then(
        partial(_review, packed), partial(_keep, game), worker=worker, is_background=request.in_background
    )


def _is_judged(game: Summary) -> bool:
    level = parse_level(game.size)
    is_small = level.width * level.height <= _MOST_CELLS and game.events <= _MOST_EVENTS
    return is_small and game.level != "tutorial" and game.origin != Origin.IMPORTED


def _review(packed: Packed, worker: Worker) -> Findings:
    return findings(packed.unpack(with_pointer=False))


def _keep(game: Summary, context: Context, found: Findings | DemineError | None) -> Done:
    """A game that cannot be judged is kept as such, or it would be tried for ever."""
    if isinstance(found, WorkerDied):
        raise found
    keep_review(context.store, game, found if isinstance(found, Findings) else None)
    return Done()
