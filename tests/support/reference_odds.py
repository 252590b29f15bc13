"""Writes the reference positions, with their odds by brute force: `python -m tests.support.reference_odds`.

The odds share no code with the solver. Every layout of the cells that touch a number is listed, and counts as
often as the other cells can hold the remaining mines. `benchmarks.solver_odds` reads the same format.
"""

import json
from collections import Counter
from fractions import Fraction
from itertools import islice
from math import comb
from pathlib import Path

from tests.support import positions
from tests.support.brute_force import neighbours

FILE = Path(__file__).parents[1] / "solver" / "reference_odds.jsonl"
MOST_LAYOUTS = 5_000


def named_positions():
    for level, games in (("beginner", 30), ("9x9/22", 6), ("intermediate", 10), ("expert", 5)):
        for seed in range(games):
            for turn, position in enumerate(positions.stuck_positions(level, seed)):
                if turn % 2 == 0:
                    yield f"{level}, game {seed}, guess {turn}", position
    for seed in range(4):
        yield f"scattered, seed {seed}", positions.scattered("8x8/16", 35, seed)
        yield f"lattice, seed {seed}", positions.lattice("7x7/10", seed)


def counted(position):
    """The number of layouts and each covered cell's exact chance. None if there are too many to list."""
    covered = set(position.covered)
    cells = [(row, col) for row in range(position.height) for col in range(position.width)]
    clues = [(neighbours(position, c) & covered, position.number(*c)) for c in cells if c not in covered]
    frontier = list(dict.fromkeys(cell for around, _ in clues for cell in sorted(around)))
    interior = covered.difference(frontier)
    listed = list(islice(frontier_layouts(frontier, clues), MOST_LAYOUTS + 1))
    if len(listed) > MOST_LAYOUTS:
        return None
    layouts, inside, mined = 0, 0, Counter()
    for mines in listed:
        left = position.mines - len(mines)
        ways = comb(len(interior), left) if left >= 0 else 0
        layouts += ways
        inside += ways * left
        mined.update(dict.fromkeys(mines, ways))
    odds = {cell: Fraction(mined[cell], layouts) for cell in frontier}
    return layouts, odds | {cell: Fraction(inside, layouts * len(interior)) for cell in interior}


def frontier_layouts(frontier, clues):
    """Tries each cell both ways, and turns back as soon as a number cannot be met."""
    touching = {cell: [clue for clue in clues if cell in clue[0]] for cell in frontier}

    def extended(mines, undecided):
        if not undecided:
            yield mines
            return
        cell, *rest = undecided
        for more in (mines, mines | {cell}):
            if all(
                len(around & more) <= number <= len(around & more) + len(around.intersection(rest))
                for around, number in touching[cell]
            ):
                yield from extended(more, rest)

    return extended(frozenset(), frontier)


def case(name, position):
    if not (result := counted(position)):
        return None
    layouts, odds = result
    rows = str(position).split()[1:]
    chances = [
        [round(float(odds[row, col]), 12) if face == "." else None for col, face in enumerate(faces)]
        for row, faces in enumerate(rows)
    ]
    return {"id": name, "mines": position.mines, "rows": rows, "layouts": str(layouts), "p": chances}


if __name__ == "__main__":
    cases = filter(None, (case(*named) for named in named_positions()))
    FILE.write_text(
        "".join(json.dumps(each, separators=(",", ":")) + "\n" for each in cases), encoding="utf-8"
    )
