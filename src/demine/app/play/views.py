"""What the page is told about its game. Nothing here depends on a covered cell until the game is over."""

import re
from dataclasses import replace

from demine.app.context import Context
from demine.app.play.live_game import LiveGame
from demine.app.play.races import race_game
from demine.app.play.secrecy import DiscreetGame, why_secret
from demine.app.play.waiting_move import waiting_move
from demine.app.ports import Store
from demine.app.protocol.play import Clicks, Outcome, Run, Size, Snapshot, Status, Update
from demine.app.records.rule_sets import rule_set
from demine.app.records.summary import Summary
from demine.rules import Action, BaseGame, Level, Mask, State, bits
from demine.rules.counters import clicks_per_second
from demine.rules.errors import word
from demine.rules.levels import level_asked
from demine.rules.record import Origin

_RUN = re.compile("1+")


def snapshot(context: Context, live: LiveGame) -> Snapshot:
    store, layout, status = context.store, live.game.layout, _status(context, live)
    race = race_game(context, live.record)
    return Snapshot(
        status=status,
        level=replace(size(live.record.level), name=level_asked(live.record.level, live.record.options).name),
        daily=live.record.daily,
        is_late=live.record.origin is Origin.LATE,
        is_fork=live.record.forked_from is not None,
        is_challenge=live.record.challenge is not None,
        has_paused=live.record.was_paused,
        start=layout.start if layout and live.game.state is State.READY else None,
        faces="".join(_shown(live.game, status).picture()),
        rules=live.game.options,
        best_ms=best_ms(live, store),
        has_waiting_move=waiting_move(store, live) is not None,
        room=race.race.room if race else None,
    )


def best_ms(live: LiveGame, store: Store) -> int | None:
    """The time to beat at this game's size and rules."""
    return next((win.time_ms for win in _best_wins(live, store, 1)), None)


def update(context: Context, live: LiveGame, changed: Mask) -> Update:
    status = _status(context, live)
    if (game := _shown(live.game, status)) is not live.game:
        # The places of the runs alone would tell where the mines are.
        changed &= game.open_mask | game.exploded_mask
    return Update(status, runs(game, changed))


def _shown(game: BaseGame, status: Status) -> BaseGame:
    return (
        DiscreetGame(game) if game.state is State.LOST and status.outcome and status.outcome.secret else game
    )


def size(level: Level) -> Size:
    return Size(level.name, level.width, level.height, level.mines)


def runs(game: BaseGame, changed: Mask) -> list[Run]:
    if not changed:
        return []
    stop = changed.bit_length()
    # Most moves change one cell, and finding the lowest bit of a long mask is slow.
    start = stop - 1 if changed == 1 << (stop - 1) else (changed ^ (changed - 1)).bit_length() - 1
    faces, found = game.faces(start, stop), []
    for run in _RUN.finditer(bits.digits(changed >> start)):
        row, col = game.grid.cell(start + run.start())
        found.append((row * game.grid.width + col, faces[run.start() : run.end()]))
    return found


def _status(context: Context, live: LiveGame) -> Status:
    return Status(
        game=live.record.id,
        state=live.game.state,
        mines_left=live.game.mines_left,
        time_ms=live.record.time_ms,
        is_underway=live.is_underway,
        clicks=_clicks(live),
        outcome=_outcome(context, live) if live.game.is_over else None,
    )


def _clicks(live: LiveGame) -> Clicks:
    made = live.clicks
    speed = clicks_per_second(made, live.record.time_ms)
    return Clicks(made[Action.OPEN], made[Action.FLAG], made[Action.CHORD], speed)


def _outcome(context: Context, live: LiveGame) -> Outcome:
    record = live.record
    best, secret = _best_wins(live, context.store, 2), why_secret(context, record)
    is_record = bool(best) and best[0].id == record.id
    return Outcome(
        is_record=is_record,
        beaten_ms=best[1].time_ms if is_record and len(best) > 1 else None,
        best_ms=best[0].time_ms if best else None,
        unranked=record.unranked,
        by_flags=live.game.state is State.WON and len(live.game.position.covered) > record.level.mines,
        secret=word(secret) if secret else None,
    )


def _best_wins(live: LiveGame, store: Store, count: int) -> list[Summary]:
    level = live.record.level
    return store.summaries.best(level.size, rule_set(level, live.record.options), count)
