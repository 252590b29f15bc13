"""Simulated players in the real stream of puzzles: `python -m benchmarks.puzzle_ratings [PLAYERS]`.

It shows that the rating finds a player who behaves as the rating assumes. It says nothing about people.
"""

import sys
from statistics import mean, pstdev

from tests.support.puzzle_players import stream

PLAYERS = 10
SKILLS = range(400, 2500, 400)
CHECKPOINTS = (10, 30, 60, 100)
SETTLED_AFTER = 60


def main() -> None:
    players = int(sys.argv[1]) if len(sys.argv) > 1 else PLAYERS
    print(f"{players} players of each skill. The rating after {CHECKPOINTS} puzzles, as mean ± deviation:")
    for skill in SKILLS:
        runs = [list(stream(skill, skill + seed, CHECKPOINTS[-1])) for seed in range(players)]
        columns = [[run[count - 1][2].value for run in runs] for count in CHECKPOINTS]
        ratings = ", ".join(f"{mean(column):.0f} ± {pstdev(column):.0f}" for column in columns)
        difficulties, results, _ = zip(*(each for run in runs for each in run[SETTLED_AFTER:]), strict=True)
        late = f"difficulty {mean(difficulties):.0f}, {mean(results):.0%} solved"
        print(f"  Skill {skill}: {ratings}; after the {SETTLED_AFTER}th puzzle: {late}")


if __name__ == "__main__":
    main()
