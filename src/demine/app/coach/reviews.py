"""Looking back at a game that has ended."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from demine.app.coach.views import is_small, namer
from demine.app.context import Context
from demine.app.jobs import Job, Worker, job
from demine.app.play import views
from demine.app.play.ended_games import ended_game
from demine.app.play.races import FORGIVEN_MINE
from demine.app.protocol.coach import (
    BoardId,
    ExplainMove,
    Figures,
    GetBoardId,
    GetFigures,
    GetReplay,
    GetReview,
    JudgedMove,
    MoveExplained,
    Replay,
    ReplayedMove,
    Review,
)
from demine.app.records.packing import Packed
from demine.coach import explain
from demine.coach.review import ReviewedMove, review
from demine.coach.verdicts import Verdict, judge, strictly
from demine.formats import mines_id
from demine.rules import Action, BaseGame, DemineError, Layout, State, parse_level
from demine.rules.counters import counters_after
from demine.rules.record import Help, Move, Origin, Record, apply
from demine.rules.zini import zini

_EVENTS_IN_A_REPORT = 2_000
_MOST_STEPS = 2_000

_T = TypeVar("_T")


def _about(context: Context, game_id: str, task: Callable[[Packed, Worker], _T]) -> Job[_T]:
    """The game stays packed until the task runs."""
    summary, packed = ended_game(context, game_id)
    is_short = packed.is_short(summary.events) and is_small(parse_level(summary.size).grid)
    return job(partial(task, packed), is_short=is_short)


GetReplay.handled_by(lambda context, request: _about(context, request.game, _replay))
GetReview.handled_by(lambda context, request: _about(context, request.game, _review))
GetFigures.handled_by(lambda context, request: _about(context, request.game, partial(_figures, request)))
GetBoardId.handled_by(lambda context, request: _about(context, request.game, _board_id))
ExplainMove.handled_by(lambda context, request: _about(context, request.game, partial(_explain, request)))


def _replay(packed: Packed, worker: Worker) -> Replay:
    record = packed.unpack()
    game, moves = BaseGame(record.level, record.options), []
    for index, event in enumerate(record.events):
        changed = apply(game, event)
        if isinstance(event, Move):
            moves.append(
                ReplayedMove(index, event.time_ms, event.action, event.cell, views.runs(game, changed.mask))
            )
        if worker.progress and index % _EVENTS_IN_A_REPORT == 0:
            worker.progress(index / len(record.events))
    helps = [event.kind for event in record.events if isinstance(event, Help)]
    return Replay(
        level=views.size(record.level),
        result="won" if game.state is State.WON else "lost" if game.is_over else "abandoned",
        started_at=record.started_at,
        player=record.player,
        is_own=record.origin is not Origin.IMPORTED,
        had_help=any(kind != FORGIVEN_MINE for kind in helps),
        mines_hit=helps.count(FORGIVEN_MINE),
        is_daily=record.daily is not None,
        is_challenge=record.challenge is not None,
        time_ms=record.time_ms,
        moves=moves,
        pointer=record.pointer,
    )


def _review(packed: Packed, worker: Worker) -> Review:
    found = review(packed.unpack(with_pointer=False), quick=worker.quick, progress=worker.progress)
    moves = list(map(_judged, found.moves))
    return Review(moves, found.accuracy, found.luck, found.pauses, found.is_lost_by_mistake)


def _judged(move: ReviewedMove) -> JudgedMove:
    risk = move if move.is_fault or move.verdict is Verdict.FORCED_GUESS else None
    return JudgedMove(move.verdict, move.is_fault, risk, move.time_ms, move.cleared)


def _explain(request: ExplainMove, packed: Packed, worker: Worker) -> MoveExplained:
    record = packed.unpack(with_pointer=False)
    moves = {index: each for index, each in enumerate(record.events) if isinstance(each, Move)}
    event = max(moves, default=0) if request.event is None else request.event
    if event not in moves:
        raise DemineError("That game has no such move.")
    game = _game_before(record, event)
    position, name = game.position, namer(request.turned, game.grid.height)
    targets = game.grid.cells(game.targets(moves[event].action, *moves[event].cell))
    judgement = judge(position, targets, name=name, quick=worker.quick, progress=worker.progress)
    judgement = strictly(judgement) if record.options.strict else judgement
    proof = None
    if request.cell:
        proof = explain(position, request.cell, name=name, quick=worker.quick)
    elif judgement.verdict is Verdict.NEEDLESS_GUESS and judgement.safe_cell:
        proof = explain(position, judgement.safe_cell, name=name, quick=worker.quick)
    elif judgement.verdict in (Verdict.SAFE, Verdict.MINE):
        proofs = (explain(position, cell, name=name, quick=worker.quick) for cell in targets)
        is_safe = judgement.verdict is Verdict.SAFE
        proof = next((found for found in proofs if found and found.is_safe == is_safe), None)
    return MoveExplained(event, judgement, proof)


def _game_before(record: Record, event: int) -> BaseGame:
    game = BaseGame(record.level, record.options)
    for earlier in record.events[:event]:
        apply(game, earlier)
    return game


def _figures(request: GetFigures, packed: Packed, worker: Worker) -> Figures:
    record = packed.unpack()
    if (layout := record.layout) is None:
        raise DemineError("That game has no board.")
    moves = [index for index, event in enumerate(record.events) if isinstance(event, Move)]
    steps = list(enumerate(moves, start=1))[:: 1 + len(moves) // _MOST_STEPS] if request.with_steps else []
    last = len(record.events) - 1
    after = dict(counters_after(record, {last, *(index for _, index in steps)}))
    followed = [(made, after[index]) for made, index in steps]
    return Figures(after[last], followed, layout.openings, layout.islands, zini(layout))


def _board_id(packed: Packed, worker: Worker) -> BoardId:
    record = packed.unpack(with_pointer=False)
    if (layout := record.board) is None:
        raise DemineError("That game has no board.")
    openings = (move.cell for move in record.moves if move.action is Action.OPEN)
    start = layout.start or next((cell for cell in openings if cell not in layout.mine_cells), None)
    return BoardId(mines_id.write(Layout.from_mask(layout.grid, layout.mine_mask, start)))
