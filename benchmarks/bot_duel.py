"""What a change of settings gains on the same boards: `python -m benchmarks.bot_duel window=0.8`.

Each setting is a field of `Settings`; to try an idea, put it behind a new field. The variant plays the game.
Wherever the bot would guess otherwise, both guesses are scored with the bot's play to follow. The sum of
those differences has the gain in win rate as its mean, and is exactly 0 where the two never disagree.
"""

import argparse
from ast import literal_eval
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from runpy import run_path
from statistics import fmean, stdev

from benchmarks.bot_self_play import SelfPlay
from demine.bots.series import Series
from demine.rules import Cell, Layout
from demine.solver.guess import Motive
from demine.solver.guess.settings import DEFAULTS, Settings


def gain(variant: Settings, layout: Layout, start: Cell) -> float:
    bot, total = SelfPlay(layout), 0.0
    for turn, guess in SelfPlay(layout, variant).turns(start):
        usual = bot.guess(turn)
        # A searched endgame's score stands for all the guesses that follow, so it counts even if they agree.
        if guess.cell != usual.cell or guess.motive is Motive.ENDGAME:
            total += bot.score(turn, guess) - bot.score(turn, usual)
    return total


def _gain_in(series: Series, variant: Settings, game: int) -> float:
    return gain(variant, series.layout(game), series.start)


def _setting(text: str) -> tuple[str, object]:
    name, _, value = text.partition("=")
    if name not in Settings._fields:
        raise argparse.ArgumentTypeError(f"{name} is not one of {', '.join(Settings._fields)}")
    return name, run_path(value)["WEIGHTS"] if name == "weights" else literal_eval(value)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("settings", nargs="+", type=_setting, help="NAME=VALUE, or weights=FILE")
    parser.add_argument("--level", default="expert")
    parser.add_argument("--first-click", default="safe")
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    series = Series.of(given.level, given.first_click, given.seed)
    play = partial(_gain_in, series, DEFAULTS._replace(**dict(given.settings)))
    with ProcessPoolExecutor() as pool:
        gains = [100 * each for each in pool.map(play, range(given.games), chunksize=50)]
    margin = 1.96 * stdev(gains) / sqrt(len(gains))
    print(
        f"{fmean(gains):+.3f} ±{margin:.3f} points; {sum(map(bool, gains)):,} of {len(gains):,} games differ"
    )


if __name__ == "__main__":
    main()
