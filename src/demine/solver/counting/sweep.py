"""Counts a component's layouts exactly, by sweeping over its boxes.

Each step turns a layer of states (see `steps`) into the next. A backward sweep then finds each box's share.

A state's value is a polynomial: its layouts by number of mines. It is packed into one integer, `width` bits
to a coefficient, so that Python adds and multiplies it in C.

    5 layouts with no mine and 3 with two    5 + (3 << (2 * width))
    k more mines in every layout             value << (k * width)
    the layouts with k mines                 (value >> (k * width)) & field, where field has `width` ones

floor: how many low bits, zero in all of a layer's values, have been shifted out to keep those short
share: a box's mines, summed over all layouts and packed in the same way
"""

from functools import reduce
from math import comb
from operator import or_
from random import Random
from typing import TypeAlias

from demine.rules.chance import draw_from, pick
from demine.solver.budget import Budget
from demine.solver.counting.frontier import Component, Frontier
from demine.solver.counting.order import best_order
from demine.solver.counting.steps import steps_for
from demine.solver.errors import TooHard

Layer: TypeAlias = dict[int, int]

_CHOICES = [tuple(comb(size, mines) for mines in range(size + 1)) for size in range(9)]
_MINED_CHOICES = [tuple(enumerate(choices))[1:] for choices in _CHOICES]
_PATTERNS = [
    [[pattern for pattern in range(1 << size) if pattern.bit_count() == mines] for mines in range(size + 1)]
    for size in range(9)
]

_SMALL_CELLS = 80
"""Up to here polynomials are short, so it does not pay to measure and trim them."""
_EASY_STATES = 60
"""While no layer is larger, any order will do."""
_MAX_BOXES = 5_000
_MAX_BYTES = 300_000_000
_BYTES_PER_STATE = 130


class Unsatisfiable(Exception):
    """No layout fits a component. Its argument is the clue at which the sweep ran out of states."""


class Tally:
    """A component's layouts: `counts[i]` of them hold `least + i` mines."""

    __slots__ = (
        "_floors",
        "_layers",
        "_needs",
        "_packed",
        "_shares",
        "_steps",
        "_width",
        "boxes",
        "cells",
        "counts",
        "least",
    )

    def __init__(self, component: Component, frontier: Frontier, budget: Budget) -> None:
        if len(component) > _MAX_BOXES:
            raise TooHard
        self.boxes = component
        self._needs = frontier.needs
        self._steps = steps_for(component, frontier)
        self.cells = sum([step[0] for step in self._steps])
        is_small = self.cells <= _SMALL_CELLS
        # A share is at most 8 times a count, hence 3 more bits.
        self._width = self.cells + 3 if is_small else 0
        if not self._forward(budget, _EASY_STATES):
            self.boxes = best_order(component, frontier, budget)
            self._steps = steps_for(self.boxes, frontier)
            self._forward(budget)
        if not is_small:
            # With no width the sweep gave the plain total, which bounds every coefficient.
            self._width = self._layers[-1][0].bit_length() + 3
            self._forward(budget, live=self._live_states(budget))
        width = self._width
        packed = self._layers[-1][0] << self._floors[-1]
        self.least = _low_zeros(packed) // width
        self._packed = packed >> (self.least * width)
        self.counts = self._unpack(self._packed)
        self._shares: list[int] = []

    def proofs(self, possible: int, budget: Budget) -> tuple[list[int], list[int]]:
        """The cells always safe and always mines, where bit i of `possible` allows `least + i` mines."""
        width, totals = self._width, len(self.counts)
        # `kept` has ones over the coefficients of the possible totals.
        if possible == (1 << totals) - 1:
            kept = (1 << (width * totals)) - 1
        else:
            field = (1 << width) - 1
            kept = sum(field << (i * width) for i in range(totals) if (possible >> i) & 1)
        layouts = self._packed & kept
        safe: list[int] = []
        mines: list[int] = []
        for (_, cells), share in zip(self.boxes, self._box_shares(budget), strict=True):
            share &= kept
            if not share:
                safe += cells
            elif share == layouts * len(cells):
                mines += cells
        return safe, mines

    def mines_per_box(self, chances: list[float], budget: Budget) -> list[float]:
        """How many mines each box holds on average, given the chance of each of the component's totals."""
        shares = self._box_shares(budget)
        if len(chances) == 1:
            return [share / self._packed for share in shares]
        width = self._width
        field = (1 << width) - 1
        budget.spend(len(shares) * len(chances) * (1 + width * len(chances) // 4000) // 4)
        terms = list(zip(chances, self.counts, strict=True))
        means = []
        for share in shares:
            mean = 0.0
            for chance, count in terms:
                if chance:
                    mean += (share & field) / count * chance
                share >>= width
            means.append(mean)
        return means

    def draw(self, mines: int, rng: Random) -> list[int]:
        """The mines of one layout, drawn uniformly among those with this many."""
        width = self._width
        field = (1 << width) - 1
        drawn: list[int] = []
        state = 0
        for place in reversed(range(len(self._steps))):
            size, change, per_mine, _, _ = self._steps[place]
            layer, floor = self._layers[place], self._floors[place]
            # With k mines in this box, the earlier boxes must reach the state before it with the other mines.
            weights = []
            for k, choices in enumerate(_CHOICES[size][: mines + 1]):
                earlier = layer.get(state - change - k * per_mine, 0) << floor
                weights.append(choices * ((earlier >> ((mines - k) * width)) & field))
            held = pick(weights, rng)
            drawn += draw_from(list(self.boxes[place][1]), held, rng)
            state -= change + held * per_mine
            mines -= held
        return drawn

    def layouts(self) -> list[int]:
        """Every layout, with a bit for each cell in the order of the boxes. For a tally with few of them."""
        after = {0: [0]}
        shift = self.cells
        for place in reversed(range(len(self._steps))):
            size, change, per_mine, _, _ = self._steps[place]
            shift -= size
            reached = self._layers[place]
            before: dict[int, list[int]] = {}
            for patterns in _PATTERNS[size]:
                for state, rows in after.items():
                    state -= change
                    if state in reached:
                        for pattern in patterns:
                            more = list(map((pattern << shift).__or__, rows)) if pattern else rows
                            before[state] = before[state] + more if state in before else more
                change += per_mine
            after = before
        return after[0]

    def _forward(self, budget: Budget, most: int = 1 << 60, live: list[set[int]] | None = None) -> bool:
        """Fills the layers, or gives up with False at one of more than `most` states.

        Given the `live` states it keeps only those, and shifts each layer's values down by its floor.
        """
        width = self._width
        layer: Layer = {0: 1}
        self._layers = layers = [layer]
        self._floors = floors = [0]
        floor = states = size_in_bytes = 0
        for size, change, per_mine, guards, _ in self._steps:
            before = layer.items()
            layer = {}
            shift = 0
            # For 0, 1, 2... mines in the box: `change` is what they do to a state, and `shift` to its value.
            for choices in _CHOICES[size]:
                for state, ways in before:
                    state += change
                    if not (state & guards):
                        if shift:
                            ways = (ways * choices) << shift
                        elif choices > 1:
                            ways *= choices
                        layer[state] = layer[state] + ways if state in layer else ways
                change += per_mine
                shift += width
            if not layer:
                raise Unsatisfiable(self._failed_clue(len(layers) - 1))
            states += len(before) * (size + 1)
            if live is not None or len(layer) > _EASY_STATES:
                if len(layer) > most:
                    budget.spend(states // 5)
                    return False
                if live is not None:
                    layer, zeros = _trimmed({state: layer[state] for state in live[len(layers)]})
                    floor += zeros
                value_bytes = max(layer.values()).bit_length() // 7
                size_in_bytes += len(layer) * (_BYTES_PER_STATE + value_bytes)
                if size_in_bytes > _MAX_BYTES:
                    raise TooHard
                budget.spend(states * (250 + value_bytes) // 1000)
                states = 0
            layers.append(layer)
            floors.append(floor)
        budget.spend(4 + 3 * len(layers) + states // 5)
        return True

    def _live_states(self, budget: Budget) -> list[set[int]]:
        """For each layer, the states from which the sweep can be finished."""
        live = [{0}]
        for size, change, per_mine, _, _ in reversed(self._steps):
            self._layers.pop()
            layer, after = self._layers[-1], live[-1]
            budget.spend(2 + len(after) * (size + 1) // 6)
            changes = range(change, change + (size + 1) * per_mine, per_mine)
            live.append({state - back for back in changes for state in after if state - back in layer})
        return live[::-1]

    def _box_shares(self, budget: Budget) -> list[int]:
        """For each box, its mines summed over all layouts, packed like the counts."""
        if self._shares:
            return self._shares
        width = self._width
        is_large = self.cells > _SMALL_CELLS
        # A share is the sum, over states, of the ways to reach one times the ways to finish from it. A box
        # that begins a clue skips those slow products: it holds the mines that the clue's later boxes do not.
        taken: dict[int, int] = {}
        after: Layer = {0: 1}
        floor = states = 0
        shares = []
        for place in reversed(range(len(self._steps))):
            size, change, per_mine, _, begun = self._steps[place]
            before = self._layers[place]
            states += len(before) * (size + 1)
            if is_large or len(before) > _EASY_STATES:
                first, second = max(before.values()), max(after.values())
                products = len(before) * _cost_of_product(first, second) if begun < 0 else 0
                budget.spend(products + states * (250 + second.bit_length() // 10) // 1000)
                states = 0
            layer: Layer = {}
            share = 0
            for state, ways in before.items():
                target = state + change
                rest = after.get(target, 0)
                held = 0
                for mines, choices in _MINED_CHOICES[size]:
                    target += per_mine
                    if target in after:
                        term = (after[target] * choices) << (mines * width)
                        rest += term
                        if begun < 0:
                            held += term * mines
                if rest:
                    layer[state] = rest
                    if held:
                        share += ways * held
            if begun < 0:
                # Puts back both sweeps' floors, and starts at `least` mines as the counts do.
                share = (share << (floor + self._floors[place])) >> (self.least * width)
            else:
                share = self._needs[begun] * self._packed - taken.get(begun, 0)
            for clue in self.boxes[place][0]:
                taken[clue] = taken.get(clue, 0) + share
            shares.append(share)
            after = layer
            if is_large:
                after, zeros = _trimmed(layer)
                floor += zeros
        budget.spend(2 * len(shares) + states // 4)
        self._shares = shares[::-1]
        return self._shares

    def _unpack(self, packed: int) -> list[int]:
        field = (1 << self._width) - 1
        counts = []
        while packed:
            counts.append(packed & field)
            packed >>= self._width
        return counts

    def _failed_clue(self, place: int) -> int:
        """Of this box's clues, the one nearest to being finished."""
        later = [clue for clues, _ in self.boxes[place + 1 :] for clue in clues]
        return min(self.boxes[place][0], key=later.count)


def _trimmed(layer: Layer) -> tuple[Layer, int]:
    """The layer without the low zero bits that all its values have, and how many those were."""
    zeros = _low_zeros(reduce(or_, layer.values()))
    return ({state: ways >> zeros for state, ways in layer.items()} if zeros else layer), zeros


def _low_zeros(value: int) -> int:
    lowest_bit = value & -value
    return lowest_bit.bit_length() - 1


def _cost_of_product(first: int, second: int) -> int:
    """In units of work. Python multiplies long integers by Karatsuba's method."""
    short, long = sorted((first.bit_length() // 30 + 1, second.bit_length() // 30 + 1))
    per_digit = short if short < 70 else int(70 * (short / 70) ** 0.585)
    return long * per_digit // 1400
