"""Positions apart from any game: reading one from text, and its odds and proofs."""

import re
from contextlib import suppress
from functools import partial

from demine.app.coach.views import analysis_of, is_small, namer, odds
from demine.app.context import Context
from demine.app.jobs import Job, Worker, job
from demine.app.play.live_game import LiveGame
from demine.app.play.races import refuse_help_in_race
from demine.app.protocol.coach import (
    Conflict,
    Findings,
    PositionRead,
    ReadPosition,
    Study,
)
from demine.coach import explain, hint
from demine.rules import DemineError, Position, State, bits
from demine.rules.errors import word
from demine.solver import Contradiction

_MOST_CHARACTERS_IN_LINE = 100_000
_TELLING_NUMBERS = 12
"""A crop with fewer, such as a 1-2-1 along a wall, may match a game by chance."""


@ReadPosition.handled_by
def _ask_position(context: Context, request: ReadPosition) -> Job[PositionRead]:
    return job(partial(_read, request.text), is_short=len(request.text) <= _MOST_CHARACTERS_IN_LINE)


def _read(text: str, worker: Worker) -> PositionRead:
    position = Position.parse(text)
    faces = "".join(position.rows)
    return PositionRead(position.width, position.height, position.mines, faces, sorted(position.cut))


@Study.handled_by
def _ask_findings(context: Context, request: Study) -> Job[Findings | Conflict]:
    position = Position.parse(request.text)
    helped = _games_showing(context, position)
    for live in helped:
        refuse_help_in_race(context, live.record)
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
    elif analysis.safe_mask or (position.has_total and position.covered_mask != analysis.mine_mask):
        proof = hint(position, name=name, quick=worker.quick, progress=worker.progress)
    chances = odds(analysis) if position.has_total else None
    return Findings(chances, list(analysis.safe), list(analysis.mines), analysis.exact, proof, is_help)


def _games_showing(context: Context, position: Position) -> list[LiveGame]:
    """The games in play that this position comes from, whichever page holds them, if any does."""
    store, own = context.store, context.page.live
    games = [own] if own else []
    for summary in store.summaries.unfinished():
        is_own = own and own.record.id == summary.id
        if not is_own and (position.cut or summary.size.startswith(f"{position.width}x{position.height}/")):
            # A game that cannot be read cannot be played on either.
            with suppress(DemineError):
                games += filter(None, [LiveGame.load(store, context.turns, summary.id)])
    comes_from = _is_crop_of if position.cut else _is_earlier
    return [it for it in games if it.game.state is State.PLAYING and comes_from(position, it.game.position)]


def _is_earlier(position: Position, now: Position) -> bool:
    """Whether it is this position, or one that led to it. To study that, however it got here, is help."""
    if position.grid != now.grid or position.open_mask & ~now.open_mask:
        return False
    opened = bits.indices(position.open_mask)
    return bool(opened) and all(position.numbers[index] == now.numbers[index] for index in opened)


def _is_crop_of(crop: Position, now: Position) -> bool:
    """Whether the same cells lie anywhere in this position, flags aside."""
    if crop.grid == now.grid:
        return _is_earlier(crop, now)
    if sum(map(bool, crop.numbers)) < _TELLING_NUMBERS or crop.width > now.width:
        return False
    # A line's end keeps a row of the crop from matching across two rows of the game.
    gap = f"(?s:.{{{now.width + 1 - crop.width}}})"
    pattern = gap.join(re.escape(row.replace("F", ".")) for row in crop.rows)
    return bool(re.search(pattern, "\n".join(now.rows).replace("F", ".")))
