"""The requests of the Share dialog, the invitation, the race and its result."""

from contextlib import suppress
from functools import partial

from demine.app.challenge.attempts import own_attempt, rival_attempt, winner
from demine.app.challenge.rivals import keep_rival, kept_code
from demine.app.coach.views import is_small
from demine.app.context import Context
from demine.app.jobs import Job, Worker, job
from demine.app.play import views
from demine.app.play.ended_games import ended_game, stored_game
from demine.app.play.secrecy import why_secret
from demine.app.ports import Filter, Sort
from demine.app.protocol import CANCELLED, Failure
from demine.app.protocol.challenge import (
    Code,
    Compare,
    Comparison,
    DailyResult,
    GetCode,
    GetDailyResult,
    GetGhost,
    GetQrCode,
    Ghost,
    Invitation,
    KeepRival,
    QrCode,
    Read,
    RivalKept,
)
from demine.app.records.packing import Packed
from demine.app.records.summary import Summary
from demine.coach.review import review
from demine.formats import challenge
from demine.rules import DemineError, Layout, parse_level
from demine.rules.counters import counters
from demine.rules.record import Origin, Record

_GAMES_SEARCHED = 300
_MOST_BOARDS_COMPARED = 12
_MOST_QR_BYTES = 2_953


def _is_short(summary: Summary, packed: Packed) -> bool:
    return packed.is_short(summary.events) and is_small(parse_level(summary.size).grid)


@GetCode.handled_by
def _get_code(context: Context, request: GetCode) -> Job[Code] | Code:
    if code := kept_code(context.store, request.game):
        return _described(code, is_own=False)
    summary, packed = ended_game(context, request.game)
    return job(partial(_code, packed, request.player), is_short=_is_short(summary, packed))


def _code(packed: Packed, player: str, worker: Worker) -> Code:
    record = packed.unpack(with_pointer=False)
    is_own = record.origin is not Origin.IMPORTED
    return _described(challenge.write(record, player if is_own else record.player), is_own=is_own)


def _described(code: str, *, is_own: bool) -> Code:
    found = challenge.read(code)
    return Code(code, rival_attempt(found), views.size(found.record.level), is_own)


@GetDailyResult.handled_by
def _get_daily_result(context: Context, request: GetDailyResult) -> Job[DailyResult]:
    # These lines tell nothing of the board, so they can be shared while it is secret.
    summary, packed = stored_game(context, request.game)
    if not summary.has_ended:
        raise DemineError("That game is not over yet.")
    counts = summary.result == "won" and summary.origin != Origin.LATE
    streak = context.store.summaries.daily_streak(summary.daily) if summary.daily and counts else 0
    return job(partial(_daily_result, packed, streak), is_short=_is_short(summary, packed))


def _daily_result(packed: Packed, streak: int, worker: Worker) -> DailyResult:
    record = packed.unpack(with_pointer=False)
    if record.daily is None:
        raise DemineError("That game was not on a daily board.")
    mistakes = sum(move.is_fault for move in review(record, quick=worker.quick).moves)
    return DailyResult(record.daily, own_attempt(record), record.origin is Origin.LATE, streak, mistakes)


@GetQrCode.handled_by
def _get_qr_code(context: Context, request: GetQrCode) -> Job[QrCode]:
    if len(data := request.text.encode(errors="replace")) > _MOST_QR_BYTES:
        raise DemineError("This is too long for a QR code.")
    return job(partial(qr_code, data))


def qr_code(data: bytes, worker: Worker) -> QrCode:
    # Imported here, since the site downloads it at that moment.
    import segno

    matrix = segno.make_qr(data, error="l").matrix
    return QrCode(["".join(map(str, row)) for row in matrix])


@Read.handled_by
def _read(context: Context, request: Read) -> Job[Invitation]:
    found = challenge.read(request.text)
    games = _games_perhaps_on(context, found.board)
    is_short = is_small(found.board.grid) and len(games) < 3 and all(_is_short(*each) for each in games)
    return job(partial(_invitation, found.code, games), is_short=is_short)


def _games_perhaps_on(context: Context, board: Layout) -> list[tuple[Summary, Packed]]:
    """The player's recent games that may have had this board, the best first."""
    store, size, games = context.store, f"{board.width}x{board.height}/{board.mines}", []
    ended = store.summaries.games(Filter(size), Sort.DATE, descending=True, limit=_GAMES_SEARCHED)
    own = [each for each in ended if each.origin != Origin.IMPORTED]
    alike = [each for each in own if each.bbbv == board.bbbv]
    alike.sort(key=lambda each: (each.result != "won", -(each.solved_bbbv or 0), each.time_ms))
    # A strict loss has the 3BV of the layout that it showed, and not that of its board.
    alike += [each for each in own if each.result == "lost" and "strict" in each.rule_set.split()]
    begun = [each for each in store.summaries.unfinished() if (each.size, each.result) == (size, "playing")]
    if context.club:
        # A match would confirm a guess at the mines, sent as a made-up challenge.
        begun = [each for each in begun if each.origin != Origin.PLAYED]
    for summary in [*alike[:_MOST_BOARDS_COMPARED], *begun[:_MOST_BOARDS_COMPARED]]:
        # A damaged game must not keep a link from opening.
        with suppress(DemineError):
            if not why_secret(context, summary) and (packed := store.get_packed(summary.id)):
                games.append((summary, packed))
    return games


def _invitation(code: str, games: list[tuple[Summary, Packed]], worker: Worker) -> Invitation:
    found = challenge.read(code)
    records = ((summary, _readable(packed)) for summary, packed in games)
    played, record = next(
        ((summary, each) for summary, each in records if each and _was_played(each, found.board)),
        (None, None),
    )
    return Invitation(
        code=code,
        rival=rival_attempt(found),
        level=views.size(found.record.level),
        rules=found.record.options,
        played=played.id if played else None,
        has_ended=played is not None and played.has_ended,
        is_race=record is not None and record.challenge == found.code,
    )


def _was_played(record: Record, board: Layout) -> bool:
    """A daily or linked board that was only looked at must not stand in the way of the race."""
    return record.board == board and record.has_own_move


def _readable(packed: Packed) -> Record | None:
    try:
        return packed.unpack(with_pointer=False)
    except DemineError:
        return None


@GetGhost.handled_by
def _get_ghost(context: Context, request: GetGhost) -> Job[Ghost] | Failure:
    live = context.page.live
    if live is None or live.record.challenge is None:
        return CANCELLED
    return job(partial(_ghost, live.record.challenge), is_short=is_small(live.game.grid))


def _ghost(code: str, worker: Worker) -> Ghost:
    return Ghost(rival_attempt(challenge.read(code)))


@Compare.handled_by
def _compare(context: Context, request: Compare) -> Job[Comparison]:
    summary, packed = ended_game(context, request.game)
    return job(partial(_comparison, packed, request.code), is_short=_is_short(summary, packed))


def _comparison(packed: Packed, code: str | None, worker: Worker) -> Comparison:
    record = packed.unpack(with_pointer=False)
    if (code := code or record.challenge) is None:
        raise DemineError("That game was not a challenge.")
    found = challenge.read(code)
    own_counters, rival_counters = counters(record), counters(found.record)
    if record.board != found.board or own_counters is None or rival_counters is None:
        raise DemineError("These two games were not on the same board.")
    own, rival, level = own_attempt(record), rival_attempt(found), views.size(record.level)
    return Comparison(found.code, level, own, rival, own_counters, rival_counters, winner(own, rival))


KeepRival.handled_by(lambda context, request: RivalKept(keep_rival(context.store, request.code)))
