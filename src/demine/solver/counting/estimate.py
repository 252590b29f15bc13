"""Approximate odds by belief propagation, for a frontier that is too tangled to count.

Each clue in turn tells each of its cells how much likelier it makes a mine there, given what the other clues
say about its other cells. Where the clues form no loop, this settles on nearly the exact odds.
"""

from demine.rules import bits
from demine.solver.counting.frontier import Frontier

_MOST_ROUNDS = 20
_FEWEST_ROUNDS = 2
_WORK_PER_CLUE = 25
_SUREST = 1e4
"""No message says more than this many to one: an estimate proves nothing."""


def estimate(frontier: Frontier, work: int) -> tuple[dict[int, float], float]:
    """The chance of a mine at each cell that touches a clue, and at any cell of the interior."""
    grid = frontier.grid
    is_unknown = bits.flags(frontier.unknown, grid.length + grid.stride + 1)
    cells_of = {
        clue: [clue + offset for offset in grid.offsets if is_unknown[clue + offset]]
        for clue in frontier.clues
    }
    messages_of = {clue: [1.0] * len(cells) for clue, cells in cells_of.items()}
    evidence = {cell: 1.0 for cells in cells_of.values() for cell in cells}
    unknown = frontier.unknown.bit_count()
    prior = _bounded(frontier.mines, unknown - frontier.mines)
    rounds = work // (_WORK_PER_CLUE * len(cells_of) + 1)
    for _ in range(max(_FEWEST_ROUNDS, min(_MOST_ROUNDS, rounds))):
        for clue, cells in cells_of.items():
            others = [evidence[cell] / old for cell, old in zip(cells, messages_of[clue], strict=True)]
            messages_of[clue] = _messages([prior * ratio for ratio in others], frontier.needs[clue])
            for cell, ratio, new in zip(cells, others, messages_of[clue], strict=True):
                evidence[cell] = ratio * new
        # Adjusts the prior, so that the expected number of mines approaches the true one.
        expected = sum(_chance(prior * ratio) for ratio in evidence.values())
        expected += (unknown - len(evidence)) * _chance(prior)
        prior = _bounded(prior * frontier.mines * (unknown - expected), expected * (unknown - frontier.mines))
    return {cell: _chance(prior * ratio) for cell, ratio in evidence.items()}, _chance(prior)


def _messages(ratios: list[float], need: int) -> list[float]:
    """For each cell, the weight of the others holding one mine fewer than `need`, over that of `need`."""
    prefixes = [[1.0] + [0.0] * need]
    for ratio in ratios[:-1]:
        ways = prefixes[-1][:]
        for mines in range(need, 0, -1):
            ways[mines] += ratio * ways[mines - 1]
        prefixes.append(ways)
    # rest[k] weighs the later cells, if the earlier ones hold k mines.
    rest = [0.0] * need + [1.0, 0.0]
    messages = []
    for ratio, prefix in zip(reversed(ratios), reversed(prefixes), strict=True):
        as_mine = as_safe = 0.0
        for mines, weight in enumerate(prefix):
            as_safe += weight * rest[mines]
            as_mine += weight * rest[mines + 1]
            rest[mines] += ratio * rest[mines + 1]
        messages.append(_bounded(as_mine, as_safe))
    return messages[::-1]


def _bounded(above: float, below: float) -> float:
    return min(_SUREST, max(1 / _SUREST, above / below)) if below > 0 else _SUREST


def _chance(ratio: float) -> float:
    return ratio / (1 + ratio)
