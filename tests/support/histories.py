"""Made-up games, and long histories of them."""

from dataclasses import replace
from math import hypot
from random import Random
from uuid import UUID

import demine
from demine.app.records.summary import Summary
from demine.rules import Action, BaseGame, Options, parse_level
from demine.rules.record import Abandon, Deal, Move, PointerEvent, Record

FIRST_DAY = 1_700_000_000_000
SAMPLE_MS = 25


def played_game(level="beginner", seed=0, result="won", time_ms=10_000, **fields):
    """A game by a player who knows the layout, flags most mines and chords where that opens something."""
    rng, level = Random(seed), parse_level(level)
    layout = demine.generate(level, seed=seed)
    game = BaseGame(level, Options())
    game.lay(layout)
    clicks = [(Action.OPEN, layout.start)]
    game.open(*layout.start)
    while not game.is_over:
        front = game.grid.cells(game.grid.spread(game.open_mask) & ~game.open_mask & ~game.flag_mask)
        last = clicks[-1][1]
        cell = min(
            front or game.position.covered - layout.mine_cells,
            key=lambda each: hypot(each[0] - last[0], each[1] - last[1]) + 3 * rng.random(),
        )
        if cell in layout.mine_cells:
            click = Action.FLAG, cell
        else:
            around = map(game.grid.cell, game.grid.neighbours(game.grid.index(*cell)))
            chords = [(Action.CHORD, each) for each in around if game.targets(Action.CHORD, *each)]
            click = chords[0] if chords else (Action.OPEN, cell)
        game.play(click[0], *click[1])
        clicks.append(click)
    if result != "won":
        clicks = clicks[: (len(clicks) + 1) // 2]
    if result == "lost":
        clicks.append((Action.OPEN, min(layout.mine_cells - {cell for _, cell in clicks})))
    times = [0, *sorted(rng.randrange(time_ms) for _ in clicks[2:]), time_ms]
    events = [Deal(0, layout), *(Move(time, *click) for time, click in zip(times, clicks, strict=False))]
    events += [Abandon(time_ms)] * (result == "abandoned")
    record = Record(game_id(rng), level, level.rules(Options()), FIRST_DAY + seed * 60_000, events=events)
    return replace(record, **fields)


def clumsy_game(rng):
    """A game of any level, with a pointer or long waits, an early flag, wrong flags and wasted clicks."""
    level = rng.choice(["8x8/10", "beginner", "intermediate", "expert", "23x5/20"])
    result, time_ms = rng.choice(["won", "won", "lost"]), rng.choice([900, 30_000, 200_000])
    record = played_game(level, rng.randrange(10**6), result, time_ms)
    deal, *moves = record.events
    game, events = BaseGame(record.level, record.options), [deal]
    game.lay(deal.layout)
    early = Move(0, Action.FLAG, max(deal.layout.mine_cells))
    for move in [early, *(each for each in moves if each.cell != early.cell)]:
        cell = rng.randrange(record.level.height), rng.randrange(record.level.width)
        if rng.random() < 0.2 and game.open_mask:
            idle = [action for action in Action if not game.targets(action, *cell)]
            events += [Move(move.time_ms, rng.choice(idle), cell)] * 2
        events.append(move)
        game.play(move.action, *move.cell)
    record = replace(record, events=events)
    return with_path(record) if time_ms < 100_000 else record


def game_id(rng):
    return str(UUID(int=rng.getrandbits(128), version=4))


def with_path(record, seed=0):
    """Adds a pointer that never rests: 40 times a second it nears the next click, with an unsteady hand."""
    rng, pointer, time_ms, x, y = Random(seed), [], 0, 0.0, 0.0
    for move in record.moves:
        row, col = move.cell
        while time_ms < move.time_ms:
            x += (16 * col + 8 - x) / 4 + rng.gauss(0, 1.5)
            y += (16 * row + 8 - y) / 4 + rng.gauss(0, 1.5)
            pointer.append(PointerEvent(time_ms, "mv", round(x), round(y)))
            time_ms += SAMPLE_MS + rng.randint(-3, 3)
        button = "r" if move.action is Action.FLAG else "l"
        pointer += [
            PointerEvent(move.time_ms, button + change, 16 * col + 8, 16 * row + 8) for change in "cr"
        ]
    return replace(record, pointer=pointer)


def store_games(store, *records):
    with store.transaction(write=True):
        for record in records:
            store.put(record, Summary.of(record, record.replay()))


def store_long_history(store, count):
    """Three levels, a third of the games won, and times that improve. The records are cut to their deal."""
    rng = Random(1)
    paces = {"beginner": 12_000, "intermediate": 60_000, "expert": 180_000}
    kinds = [
        (replace(record, events=record.events[:1]), Summary.of(record, record.replay()))
        for level in paces
        for seed, result in enumerate(["won", "lost", "lost"] * 4 + ["won", "abandoned"])
        for record in [played_game(level, seed, result)]
    ]
    with store.transaction(write=True):
        for number in range(count):
            record, summary = rng.choice(kinds)
            pace = paces[summary.level] * (1.2 - 0.6 * number / count) * rng.lognormvariate(0, 0.15)
            own = {"id": game_id(rng), "started_at": FIRST_DAY + number * 10**11 // count}
            time_ms = round(pace * summary.solved_bbbv / summary.bbbv)
            store.put(replace(record, **own), summary._replace(time_ms=time_ms, **own))
