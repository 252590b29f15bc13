"""Joins the components through the mine count: how many mines can each hold, and how likely is each total?

What is possible is decided in integers. The chances are integers too while that is cheap, and floats on
boards with hundreds of components.
"""

from dataclasses import dataclass
from itertools import zip_longest
from math import comb, exp, lgamma, log
from operator import mul
from random import Random

from demine.rules.chance import pick
from demine.solver.budget import Budget
from demine.solver.counting.sweep import Tally
from demine.solver.errors import Contradiction

_EXACT_SPAN = 100
"""Integers are used while the frontier's total can vary by no more than this."""
_NEGLIGIBLE = 1e-24
_LEAST_MASS = 1e-9
"""Floats are trusted if the layouts that fit weigh this much, so that the dropped tails do not matter."""


def possible_totals(tallies: list[Tally], interior: int, mines: int) -> tuple[list[int], int, int]:
    """For each tally, bit i if it can hold `least + i` mines; then the interior's fewest and most mines."""
    spare = mines - sum([tally.least for tally in tallies])
    span = sum([len(tally.counts) for tally in tallies]) - len(tallies)
    if span <= spare <= interior:
        return [(1 << len(tally.counts)) - 1 for tally in tallies], spare - span, spare

    # A set of sums has bit s for a sum of s. A forward pass finds what the tallies before each one can add up
    # to, and a backward pass which of those sums the later tallies can complete.
    options = [[extra for extra, count in enumerate(tally.counts) if count] for tally in tallies]
    reached = [1]
    for extras in options:
        sums = 0
        for extra in extras:
            sums |= reached[-1] << extra
        reached.append(sums)
    # The interior takes the rest, so a sum fits if it lies between `spare - interior` and `spare`.
    in_range = (2 << spare) - (1 << max(0, spare - interior)) if spare >= 0 else 0
    fitting = reached.pop() & in_range
    if not fitting:
        raise wrong_total(spare < 0, spare > span + interior)
    highest_sum, lowest_sum = fitting.bit_length() - 1, (fitting & -fitting).bit_length() - 1
    possible = []
    for extras in reversed(options):
        before = reached.pop()
        allowed = earlier = 0
        for extra in extras:
            if sums := (fitting >> extra) & before:
                allowed |= 1 << extra
                earlier |= sums
        possible.append(allowed)
        fitting = earlier
    return possible[::-1], spare - highest_sum, spare - lowest_sum


def wrong_total(too_few: bool, too_many: bool) -> Contradiction:
    """The error for a board with too few mines for its numbers, too many, or just not the right count."""
    if too_few:
        return Contradiction("This position is impossible: the numbers need more mines than the board has.")
    if too_many:
        return Contradiction(
            "This position is impossible: the numbers leave no room for all of the board's mines."
        )
    return Contradiction("This position is impossible: the numbers do not fit the mine count.")


@dataclass(slots=True)
class _Node:
    """Some tallies together: `ways[i]` weighs their layouts with `first + i` mines above their least."""

    first: int
    ways: list[float]
    halves: "tuple[_Node, _Node] | None" = None
    place: int = -1


class Totals:
    """The weight of each way to share out the mines. Some layout must fit, as `possible_totals` checks."""

    def __init__(self, tallies: list[Tally], interior: int, mines: int, budget: Budget) -> None:
        self._tallies = tallies
        self._interior = interior
        self._spare = mines - sum([tally.least for tally in tallies])
        self._budget = budget
        self._varying = {place: tally.counts for place, tally in enumerate(tallies) if len(tally.counts) > 1}
        span = sum(map(len, self._varying.values())) - len(self._varying)
        self._is_exact = span <= _EXACT_SPAN or not self._weigh_in_floats()
        if self._is_exact:
            self._weigh_in_integers(span)

    def layouts(self) -> int | None:
        """How many layouts there are, or None if they were weighed in floats."""
        if not self._is_exact:
            return None
        extra, weight = next((extra, weight) for extra, weight in enumerate(self._outside) if weight)
        count = int(sum(map(mul, self._root.ways, self._outside)))
        count = count * comb(self._interior, self._spare - extra) // int(weight)
        for tally in self._tallies:
            if len(tally.counts) == 1:
                count *= tally.counts[0]
        return count

    def chances(self) -> tuple[list[list[float]], float]:
        """For each tally the chance of each of its totals, and the mean number of mines in the interior."""
        chances = [[1.0]] * len(self._tallies)
        root = self._root
        weights = list(map(mul, root.ways, self._outside))
        whole = sum(weights)
        most = self._spare - root.first
        interior = sum(map(mul, weights, range(most, most - len(weights), -1))) / whole
        waiting = [(root, self._outside)]
        for node, outside in waiting:
            if node.halves:
                left, right = node.halves
                waiting.append((left, _beyond(left, right, node, outside)))
                waiting.append((right, _beyond(right, left, node, outside)))
            elif node.place >= 0:
                shares = [weight / whole for weight in map(mul, node.ways, outside)]
                missing = len(self._varying[node.place]) - node.first - len(shares)
                chances[node.place] = [0.0] * node.first + shares + [0.0] * missing
        return chances, interior

    def draw(self, rng: Random) -> list[int]:
        """The number of mines in each tally, for a layout drawn uniformly."""
        totals = [tally.least for tally in self._tallies]
        root = self._root
        waiting = [(root, root.first + pick(list(map(mul, root.ways, self._outside)), rng))]
        for node, extra in waiting:
            if node.halves:
                left, right = node.halves
                rest = extra - left.first - right.first
                weights = [
                    ways * right.ways[rest - i] if 0 <= rest - i < len(right.ways) else 0
                    for i, ways in enumerate(left.ways)
                ]
                share = left.first + pick(weights, rng)
                waiting += (left, share), (right, extra - share)
            elif node.place >= 0:
                totals[node.place] += extra
        return totals

    def _weigh_in_integers(self, span: int) -> None:
        leaves = [_Node(0, list(counts), None, place) for place, counts in self._varying.items()]
        self._root = self._merge(leaves, cost=1 + span * span // 20_000, trim=False)
        # In proportion to C(interior, spare - extra), without the huge factor that they all share.
        low, high = max(0, self._spare - self._interior), min(span, self._spare)
        weight = 1
        for extra in range(low, high):
            weight *= self._interior - self._spare + extra + 1
        self._outside: list[float] = [0] * (span + 1)
        for extra in range(low, high + 1):
            self._outside[extra] = weight
            weight = weight * (self._spare - extra) // (self._interior - self._spare + extra + 1)

    def _weigh_in_floats(self) -> bool:
        """Weights every mine by one factor, which changes no chance but moves the peak to the true total.

        Around their peaks the weights fit in floats, and the far tails can be dropped.
        """
        shapes: dict[tuple[int, ...], list[int]] = {}
        for place, counts in self._varying.items():
            shapes.setdefault(tuple(counts), []).append(place)
        logs = {shape: [log(count) if count else -1e300 for count in shape] for shape in shapes}
        low, high = -40.0, 40.0
        for _ in range(18):
            self._budget.spend(sum(map(len, shapes)) // 2 + 2 * len(shapes))
            tilt = (low + high) / 2
            mean = self._interior / (1 + exp(-tilt))
            for shape, places in shapes.items():
                mean += len(places) * sum(map(mul, _tilted(logs[shape], tilt), range(len(shape))))
            low, high = (tilt, high) if mean < self._spare else (low, tilt)

        leaves = []
        for shape, places in shapes.items():
            first, ways = _without_tails(0, _tilted(logs[shape], tilt))
            leaves += [_Node(first, ways, None, place) for place in places]
        self._root = root = self._merge(leaves, cost=1, trim=True)
        cells = self._interior
        scale = lgamma(cells + 1) - cells * log(1 + exp(tilt))
        most = self._spare - root.first
        self._outside = [
            exp(scale + k * tilt - lgamma(k + 1) - lgamma(cells - k + 1)) if 0 <= k <= cells else 0.0
            for k in range(most, most - len(root.ways), -1)
        ]
        mass: float = sum(map(mul, root.ways, self._outside))
        return mass >= _LEAST_MASS

    def _merge(self, nodes: list[_Node], cost: int, trim: bool) -> _Node:
        """Pairs the nodes off into a balanced tree."""
        while len(nodes) > 1:
            merged = []
            for left, right in zip_longest(nodes[::2], nodes[1::2]):
                if right is None:
                    merged.append(left)
                    continue
                self._budget.spend(10 + cost * len(left.ways) * len(right.ways) // 7)
                first, ways = left.first + right.first, convolve(left.ways, right.ways)
                if trim:
                    first, ways = _without_tails(first, ways)
                merged.append(_Node(first, ways, (left, right)))
            nodes = merged
        return nodes[0] if nodes else _Node(0, [1])


def convolve(first: list[float], second: list[float]) -> list[float]:
    """The weights of each sum of two totals, given the weights of each."""
    product: list[float] = [0] * (len(first) + len(second) - 1)
    for start, factor in enumerate(first):
        for index, other in enumerate(second, start):
            product[index] += factor * other
    return product


def _beyond(node: _Node, sibling: _Node, parent: _Node, outside: list[float]) -> list[float]:
    """For each total of a node, the weight of everything else, given the same for its parent."""
    padded = [0] * (parent.first - node.first - sibling.first) + outside
    size = len(sibling.ways)
    return [sum(map(mul, sibling.ways, padded[i : i + size])) for i in range(len(node.ways))]


def _tilted(logs: list[float], tilt: float) -> list[float]:
    raised = [value + extra * tilt for extra, value in enumerate(logs)]
    peak = max(raised)
    weights = [exp(value - peak) for value in raised]
    whole = sum(weights)
    return [weight / whole for weight in weights]


def _without_tails(first: int, ways: list[float]) -> tuple[int, list[float]]:
    start, end = 0, len(ways)
    while ways[start] < _NEGLIGIBLE:
        start += 1
    while ways[end - 1] < _NEGLIGIBLE:
        end -= 1
    return first + start, ways[start:end]
