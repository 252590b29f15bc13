"""Hints and reviews, in CPU time: `python -m benchmarks.coach [GAMES]`."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from random import Random
from statistics import mean, median, quantiles
from time import process_time
from typing import TypeVar

from demine import Game, Layout, Level, Position, TooHard, generate
from demine.coach import Hint, hint
from demine.coach.review import review
from demine.rules import Action, Cell, Options
from demine.rules.chance import one_of
from demine.rules.record import Deal, Move, Record
from demine.solver import analyze

Result = TypeVar("Result")

GAMES = 60
HASTE = 0.05
"""How often the reviewed player guesses although a cell is safe."""


def timed(work: Callable[[], Result]) -> tuple[Result, float]:
    before = process_time()
    return work(), 1000 * (process_time() - before)


def summary(times: list[float]) -> str:
    worst = f"99th percentile {quantiles(times, n=100, method='inclusive')[-1]:.1f}, worst {max(times):.1f}"
    return f"{len(times):,} runs; ms: median {median(times):.1f}, mean {mean(times):.1f}, {worst}"


def hinted(seed: int) -> Iterator[tuple[Position, Cell, Hint, float]]:
    """An Expert game played by hints, a cell at a time. Half of them are no-guess, and half have flags."""
    game, last = Game("expert", seed=seed, no_guess=seed % 2 == 0), (8, 15)
    game.open(*last)
    while not game.is_over:
        position = game.position
        if seed % 4 < 2:
            position = replace(position, flag_mask=analyze(position).mine_mask)
        found, time = timed(partial(hint, position, near=last))
        yield position, last, found, time
        game.open(*found.cell)
        last = found.cell


def hints(games: int) -> None:
    times: dict[str, list[float]] = {"all": [], "past single numbers": [], "guesses": []}
    steps: Counter[int] = Counter()
    handed_on = 0
    for seed in range(games):
        for position, near, found, time in hinted(seed):
            times["all"].append(time)
            if found.is_safe:
                steps[len(found.steps)] += 1
            if (
                len(found.steps) > 2
                or found.uses_mine_count
                or not all(it.safe or it.mines for it in found.steps)
            ):
                times["past single numbers"].append(time)
            elif not found.is_safe:
                times["guesses"].append(time)
            else:
                continue
            try:
                hint(position, near=near, quick=True)
            except TooHard:
                handed_on += 1
    for kind, measured in times.items():
        print(f"Expert hints, {kind}: {summary(measured)}")
    print(f"  over the quick budget: {handed_on}; proofs by number of steps: {dict(sorted(steps.items()))}")


def won_game(layout: Layout, rng: Random, haste: float) -> Record:
    """Opens every safe cell singly. Each guess is lucky, so that the whole board has to be reviewed."""
    game, level = Game(layout), Level(layout.width, layout.height, layout.mines)
    record = Record("benchmark", level, Options(), 0, events=[Deal(0, layout)])
    cells = [layout.start or (0, 0)]
    while True:
        for cell in cells:
            if game.open(*cell):
                record.events.append(Move(300 * len(record.events), Action.OPEN, cell))
            if rng.random() < haste:
                break
        else:
            cells = []
        if game.is_over:
            return record
        safe = 0 if cells else analyze(game.position).safe_mask
        cells = list(game.grid.cells(safe or one_of(game.position.covered_mask ^ layout.mine_mask, rng)))


def reviews(games: int) -> None:
    for player, haste in (("careful", 0.0), ("hasty", HASTE)):
        records = [won_game(generate("expert", seed=seed), Random(seed), haste) for seed in range(games)]
        print(
            f"Expert reviews, {player} player: {summary([timed(partial(review, it))[1] for it in records])}"
        )
    reviewed, time = timed(partial(review, won_game(generate("255x255/10000", seed=1), Random(1), 0.0)))
    unknown = sum(move.verdict == "unknown" for move in reviewed.moves)
    print(f"Review of 255x255/10000, {len(reviewed.moves):,} moves: {time / 1000:.1f} s, {unknown} unknown")


def main() -> None:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else GAMES
    hints(games)
    reviews(games)


if __name__ == "__main__":
    main()
