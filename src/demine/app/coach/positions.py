"""Positions apart from any game: reading one from text, and its odds and proofs."""

from contextlib import suppress
from functools import partial

from demine.app.coach.views import analysis_of, is_small, namer, odds, shown
from demine.app.context import Context
from demine.app.jobs import Job, Worker, job
from demine.app.play.live_game import LiveGame
from demine.app.protocol.coach import (
    Conflict,
    Findings,
    PositionShown,
    ReadPosition,
    Study,
)
from demine.coach import explain, hint
from demine.rules import DemineError, Position, State, bits
from demine.rules.errors import word
from demine.solver import Contradiction

_MOST_CHARACTERS_IN_LINE = 100_000


@ReadPosition.handled_by
def _ask_position(context: Context, request: ReadPosition) -> Job[PositionShown]:
    return job(partial(_read, request.text), is_short=len(request.text) <= _MOST_CHARACTERS_IN_LINE)


def _read(text: str, worker: Worker) -> PositionShown:
    return shown(Position.parse(text))


@Study.handled_by
def _ask_findings(context: Context, request: Study) -> Job[Findings | Conflict]:
    position = Position.parse(request.text)
    helped = _games_showing(context, position)
    for live in helped:
        live.note_help(context.store, "position", 0)
    return job(partial(_study, request, position, bool(helped)), is_short=is_small(position.grid))


def _study(request: Study, position: Position, is_help: bool, worker: Worker) -> Findings | Conflict:
    name, proof = namer(request.turned, position.height), None
    try:
        analysis = analysis_of(position, worker)
    except Contradiction as conflict:
        return Conflict(word(conflict, name), conflict.cell)
    if request.cell is not None:
        proof = explain(position, request.cell, name=name, quick=worker.quick, progress=worker.progress)
    elif position.covered_mask != analysis.mine_mask:
        proof = hint(position, name=name, quick=worker.quick, progress=worker.progress)
    return Findings(odds(analysis), proof, is_help)


def _games_showing(context: Context, position: Position) -> list[LiveGame]:
    """The games in play that this position comes from, whichever page holds them, if any does."""
    store, own = context.store, context.page.live
    games = [own] if own else []
    for summary in store.summaries.unfinished():
        is_own = own and own.record.id == summary.id
        if not is_own and summary.size == f"{position.width}x{position.height}/{position.mines}":
            # A game that cannot be read cannot be played on either.
            with suppress(DemineError):
                games += filter(None, [LiveGame.load(store, context.turns, summary.id)])
    return [it for it in games if it.game.state is State.PLAYING and _is_earlier(position, it.game.position)]


def _is_earlier(position: Position, now: Position) -> bool:
    """Whether it is this position, or one that led to it. To study that, however it got here, is help."""
    if (position.grid, position.mines) != (now.grid, now.mines) or position.open_mask & ~now.open_mask:
        return False
    opened = bits.indices(position.open_mask)
    return bool(opened) and all(position.numbers[index] == now.numbers[index] for index in opened)
