"""What the page is told about a game. Nothing here depends on a covered cell until the game is over."""

import re
from dataclasses import asdict

from demine.app.live_game import LiveGame
from demine.app.protocol import Json
from demine.app.rule_sets import rule_set
from demine.app.store import Store
from demine.app.store.summaries import Summary
from demine.rules import BaseGame, Level, Mask, Position, State, bits
from demine.rules.record import Move, Record, apply
from demine.solver import Analysis
from demine.solver.budget import Progress

_RUN = re.compile("1+")
_EVENTS_IN_A_REPORT = 2_000


def snapshot(live: LiveGame, store: Store) -> Json:
    """The whole game. `faces` has a character per cell, in reading order."""
    level, layout = live.record.level, live.game.layout
    return _status(live, store) | {
        "type": "game",
        "level": _level(level),
        "daily": live.record.daily,
        "is_fork": live.record.forked_from is not None,
        "start": layout.start if layout and live.game.state is State.READY else None,
        "faces": "".join(live.game.picture()),
        "rules": asdict(live.game.options),
        "best_ms": best_ms(live, store),
    }


def best_ms(live: LiveGame, store: Store) -> int | None:
    """The time to beat at this game's size and rules."""
    return next((win.time_ms for win in _best_wins(live, store, 1)), None)


def update(live: LiveGame, store: Store, changed: Mask) -> Json:
    return _status(live, store) | {"type": "update", "runs": _runs(live.game, changed)}


def position(shown: Position) -> Json:
    _, *rows = str(shown).splitlines()
    return {"width": shown.width, "height": shown.height, "mines": shown.mines, "faces": "".join(rows)}


def odds(analysis: Analysis) -> Json:
    """A whole percentage for each cell, in reading order. Only a proof gives 0 or 100."""
    grid = analysis.position.grid
    chances = analysis.chances()
    cells = (chance for index, chance in enumerate(chances) if index % grid.stride < grid.width)
    percents = [
        min(99, max(1, round(100 * chance))) if 0 < chance < 1 else int(100 * chance) for chance in cells
    ]
    return {"odds": percents, "exact": analysis.exact}


def replay(record: Record, progress: Progress | None) -> Json:
    """A game that has ended: each move with what it changed, and the pointer's path."""
    game = BaseGame(record.level, record.options)
    moves = []
    for index, event in enumerate(record.events):
        changed = apply(game, event)
        if isinstance(event, Move):
            move = {"event": index, "time_ms": event.time_ms, "action": event.action, "cell": event.cell}
            moves.append(move | {"runs": _runs(game, changed.mask)})
        if progress and index % _EVENTS_IN_A_REPORT == 0:
            progress(index / len(record.events))
    return {
        "level": _level(record.level),
        "result": game.state if game.is_over else "abandoned",
        "started_at": record.started_at,
        "player": record.player,
        "time_ms": record.time_ms,
        "moves": moves,
        "pointer": record.pointer,
    }


def _level(level: Level) -> Json:
    return {"name": level.name, "width": level.width, "height": level.height, "mines": level.mines}


def _runs(game: BaseGame, changed: Mask) -> list[tuple[int, str]]:
    """The first cell and the faces of each stretch of changed cells in a row."""
    if not changed:
        return []
    stop = changed.bit_length()
    # Most moves change one cell, and finding the lowest bit of a long mask is slow.
    start = stop - 1 if changed == 1 << (stop - 1) else (changed ^ (changed - 1)).bit_length() - 1
    faces, runs = game.faces(start, stop), []
    for run in _RUN.finditer(bits.digits(changed >> start)):
        row, col = game.grid.cell(start + run.start())
        runs.append((row * game.grid.width + col, faces[run.start() : run.end()]))
    return runs


def _status(live: LiveGame, store: Store) -> Json:
    status = {
        "game": live.record.id,
        "state": live.game.state,
        "mines_left": live.game.mines_left,
        "time_ms": live.record.time_ms,
        "is_underway": live.is_underway,
    }
    return status | {"outcome": _outcome(live, store)} if live.game.is_over else status


def _outcome(live: LiveGame, store: Store) -> Json:
    record = live.record
    best = _best_wins(live, store, 2)
    is_record = bool(best) and best[0].id == record.id
    return {
        "is_record": is_record,
        "beaten_ms": best[1].time_ms if is_record and len(best) > 1 else None,
        "best_ms": best[0].time_ms if best else None,
        "unranked": "assisted" if record.is_assisted else "known" if record.is_known_layout else None,
        "by_flags": live.game.state is State.WON and len(live.game.position.covered) > record.level.mines,
    }


def _best_wins(live: LiveGame, store: Store, count: int) -> list[Summary]:
    level = live.record.level
    return store.summaries.best(level.size, rule_set(level, live.record.options), count)
