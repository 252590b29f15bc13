"""The length of challenges' links, and the work that the largest one costs.

Run `python -m benchmarks.challenges [REPLAY...]`. With no replays it takes generated games.
"""

import sys
from random import Random
from time import process_time

import demine
from demine.formats import challenge
from demine.rules import Action, Level, Options
from demine.rules.record import Deal, Move, Record
from tests.support.histories import played_game

ADDRESS = "https://example.github.io/demine/#challenge="


def largest() -> Record:
    """As many cells and moves as a challenge may have. Each move opens one cell."""
    level = Level(100, 100, 4_000)
    layout = demine.generate(level, seed=1)
    cells = list(level.grid.cells(layout.lone_mask))[: challenge.MAX_MOVES]
    rng = Random(1)
    moves = [Move(200 * count + rng.randrange(200), Action.OPEN, cell) for count, cell in enumerate(cells)]
    return Record("", level, Options(), 0, events=[Deal(0, layout), *moves])


def main() -> None:
    loaded = [each for each in map(demine.load, sys.argv[1:]) if isinstance(each, Record)]
    games = loaded or [played_game("expert", seed, time_ms=40_000 + 10_000 * seed) for seed in range(30)]
    wins = [each for each in games if each.level.size == "30x16/99" and each.replay().state == "won"]
    lengths = [len(ADDRESS + challenge.write(each, "Ada Lovelace")) for each in wins]
    print(f"{len(wins)} wins at Expert: {min(lengths):,} to {max(lengths):,} characters")
    code, start = challenge.write(largest(), None), process_time()
    challenge.read(code)
    print(f"The largest game: {len(code):,} characters, read in {1000 * (process_time() - start):.0f} ms")


if __name__ == "__main__":
    main()
