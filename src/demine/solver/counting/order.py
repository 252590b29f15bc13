"""Finds an order of a component's boxes that keeps few clues half-finished, which decides a sweep's cost."""

from collections.abc import Iterator
from math import log2

from demine.solver.budget import Budget
from demine.solver.counting.frontier import Component, Frontier

_MAX_ORDERS = 200
_WORK_PER_BOX = 14
_BITS = [0.0, *(log2(count) for count in range(1, 10))]


def best_order(component: Component, frontier: Frontier, budget: Budget) -> Component:
    """The best of several orders. The slower the sweep looks, the more are tried."""
    planner = _Planner(component, frontier)
    best, fewest = component, float("inf")
    work = _WORK_PER_BOX * len(component)
    # A state costs more in a long component, whose polynomials have more and longer coefficients.
    work_per_state = 0.3 + (len(component) / 300) ** 3
    most = min(_MAX_ORDERS, budget.left // (6 * work))
    for tried, order in enumerate(planner.orders(), start=1):
        budget.spend(work)
        states = planner.states(order)
        if states < fewest:
            best, fewest = [component[box] for box in order], states
        if tried >= most or (tried >= 4 and fewest * work_per_state < tried * work):
            break
    return best


class _Planner:
    """Boxes are named by their place in the component."""

    def __init__(self, component: Component, frontier: Frontier) -> None:
        self.component = component
        self.stride = frontier.grid.stride
        self.boxes_of: dict[int, list[int]] = {}
        for box, (clues, _) in enumerate(component):
            for clue in clues:
                self.boxes_of.setdefault(clue, []).append(box)
        # For each clue and each count of its cells swept, the bits that it takes to tell what it still needs.
        self.entropy: dict[int, list[float]] = {}
        for clue in self.boxes_of:
            need, room = frontier.needs[clue], frontier.rooms[clue]
            self.entropy[clue] = [
                _BITS[min(done, need) - max(0, done - room) + 1] for done in range(need + room + 1)
            ]

    def orders(self) -> Iterator[list[int]]:
        by_rows = sorted(self.boxes_of)
        by_columns = sorted(by_rows, key=lambda clue: clue % self.stride)
        yield self._in_turn(by_rows)
        yield self._in_turn(by_columns)
        ends = [by_columns[0], by_columns[-1], by_rows[0], by_rows[-1]]
        scattered = sorted(by_rows, key=lambda clue: clue * 0.6180339887 % 1)
        for start in dict.fromkeys(ends + scattered):
            yield self._greedy(start, age_weight=0.0)
            yield self._greedy(start, age_weight=0.02)

    def states(self, order: list[int]) -> float:
        """An estimate of the states in all layers: it takes the half-finished clues as independent."""
        done = dict.fromkeys(self.boxes_of, 0)
        entropy = total = 0.0
        for box in order:
            clues, cells = self.component[box]
            for clue in clues:
                entropy -= self.entropy[clue][done[clue]]
                done[clue] += len(cells)
                entropy += self.entropy[clue][done[clue]]
            total += 2 ** min(entropy, 900)
        return total

    def _in_turn(self, clues: list[int]) -> list[int]:
        return list(dict.fromkeys(box for clue in clues for box in self.boxes_of[clue]))

    def _greedy(self, start: int, age_weight: float) -> list[int]:
        """Always finishes the clue that adds the least entropy. `age_weight` favours those begun long ago."""
        done = dict.fromkeys(self.boxes_of, 0)
        order: dict[int, None] = {}
        begun = {start: 0}
        costs = {start: 0.0}
        while costs:
            chosen = min(costs, key=costs.__getitem__)
            touched = {}
            for box in self.boxes_of[chosen]:
                if box not in order:
                    order[box] = None
                    clues, cells = self.component[box]
                    for clue in clues:
                        done[clue] += len(cells)
                        touched[clue] = begun.setdefault(clue, len(order))
            for clue in list(touched):
                for box in self.boxes_of[clue]:
                    if box not in order:
                        touched.update(
                            (other, begun[other]) for other in self.component[box][0] if other in costs
                        )
            for clue, since in touched.items():
                if done[clue] == len(self.entropy[clue]) - 1:
                    costs.pop(clue, None)
                else:
                    costs[clue] = self._cost_of_finishing(clue, done, order) + age_weight * since
        return list(order)

    def _cost_of_finishing(self, clue: int, done: dict[int, int], swept: dict[int, None]) -> float:
        after: dict[int, int] = {}
        for box in self.boxes_of[clue]:
            if box not in swept:
                clues, cells = self.component[box]
                for other in clues:
                    after[other] = after.get(other, done[other]) + len(cells)
        cost = 0.0
        for other, count in after.items():
            cost += self.entropy[other][count] - self.entropy[other][done[other]]
        return cost
