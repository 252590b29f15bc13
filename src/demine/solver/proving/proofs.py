"""Chooses the simplest proof, and strips it of every clue that it does not need."""

from collections.abc import Iterator
from typing import NamedTuple

from demine.rules import Cell, Mask, Position, bits
from demine.solver.budget import Budget
from demine.solver.counting.logic import Logic
from demine.solver.errors import TooHard
from demine.solver.proving.certainty import Certainty
from demine.solver.proving.clues import MINE_COUNT, Clue, clues_in, each_cell, linked, mine_count
from demine.solver.proving.necessity import needed
from demine.solver.proving.patterns import Pattern, pattern_in
from demine.solver.proving.reasoner import Deduction, Reasoner, Rule

_MOST_TARGETS = 60
"""Where more cells are safe, only this many of the nearest compete."""
_MOST_HARD_TARGETS = 4
_SHORTLIST = 3
_MOST_BITS = 100_000_000
"""Each clue holds a mask as long as the board."""
_FIRST_REACH = {Rule.SINGLE: 3, Rule.PAIR: 7, Rule.CHAIN: 7}


class Proof(NamedTuple):
    cell: int
    deductions: list[Deduction]

    @property
    def clues(self) -> frozenset[int]:
        return frozenset().union(*(deduction.clues for deduction in self.deductions))

    @property
    def rule(self) -> Rule:
        return max(deduction.rule for deduction in self.deductions)


class Prover:
    """Proves cells that are known to be certain. Raises `TooHard` past the budget."""

    def __init__(self, position: Position, certain: Certainty, near: Cell | None, budget: Budget) -> None:
        self._position = position
        self._certain = certain
        self._near = near
        self._budget = budget

    def simplest(self, targets: Mask) -> Proof:
        """The simplest proof of any of the targets."""
        rule, easiest = self._easiest(targets)
        easiest = self._nearest(easiest & ~self._position.flag_mask or easiest, _MOST_TARGETS)
        for clues in self._widening(easiest, _FIRST_REACH[rule]):
            reasoner = Reasoner(clues, self._budget)
            if reasoner.reach(easiest, rule, self._certain.safe, self._certain.mines):
                drafts = [self._draft(deductions, easiest) for deductions in reasoner.proofs(easiest)]
                shortlist = sorted(drafts, key=self._effort)[: _SHORTLIST if rule > Rule.SINGLE else 1]
                return min((self._trim(draft, reasoner) for draft in shortlist), key=self._effort)
        return self._by_elimination(easiest, clues)

    def unexplained(self, targets: Mask) -> Proof:
        """The last resort, which is sound but not minimal: all the clues together, in one step."""
        position = self._position
        cell = self._nearest(targets & ~position.flag_mask or targets, 1)
        clues = bits.indices(position.open_mask & position.grid.spread(position.covered_mask))
        everything = frozenset([*clues, MINE_COUNT] if position.has_total else clues)
        return Proof(
            cell.bit_length() - 1, [Deduction(Rule.EXHAUSTION, cell, self._is_mine(cell), 0, everything)]
        )

    def _easiest(self, targets: Mask) -> tuple[Rule, Mask]:
        if targets & self._certain.by_singles:
            return Rule.SINGLE, targets & self._certain.by_singles
        logic = Logic(self._position)
        logic.apply_pairs()
        self._budget.spend(logic.work)
        by_pairs = targets & (logic.safe_mask | logic.mine_mask)
        return (Rule.PAIR, by_pairs) if by_pairs else (Rule.CHAIN, targets)

    def _widening(self, region: Mask, reach: int) -> Iterator[list[Clue]]:
        """The numbers ever further around the region, until that is all of them."""
        grid = self._position.grid
        while True:
            for _ in range(reach):
                region = grid.spread(region)
            yield self._clues_in(region)
            if region == grid.full:
                return
            reach *= 2

    def _clues_in(self, region: Mask) -> list[Clue]:
        position = self._position
        count = (region & position.open_mask & position.grid.spread(position.covered_mask)).bit_count()
        if count * position.grid.length > _MOST_BITS:
            raise TooHard
        self._budget.spend(count * (1 + position.grid.length // 2_000))
        return clues_in(position, region)

    def _draft(self, deductions: list[Deduction], targets: Mask) -> Proof:
        return Proof(self._nearest(deductions[-1].cells & targets, 1).bit_length() - 1, deductions)

    def _trim(self, draft: Proof, reasoner: Reasoner) -> Proof:
        cell = 1 << draft.cell
        clues = self._in_dropping_order([reasoner.clues[at] for at in sorted(draft.clues)], cell)
        kept = needed(clues, cell, self._is_mine(cell), self._budget)
        return self._argue(cell, kept) if kept and len(kept) < len(clues) else draft

    def _by_elimination(self, targets: Mask, clues: list[Clue]) -> Proof:
        """Where no chain of numbers is found: drops clues while the rest still force the cell."""
        groups = linked(clues)
        touched = sum([cells for cells, _ in groups])
        cells = list(each_cell(self._nearest(targets & touched, _MOST_HARD_TARGETS)))
        proofs = []
        for cell in cells:
            group = next(members for cells, members in groups if cells & cell)
            if kept := needed(self._in_dropping_order(group, cell), cell, self._is_mine(cell), self._budget):
                proofs.append(self._argue(cell, kept))
        return min(proofs, key=self._effort) if proofs else self._by_mine_count(targets, clues)

    def _by_mine_count(self, targets: Mask, clues: list[Clue]) -> Proof:
        clues = [*clues, mine_count(self._position)]
        reasoner = Reasoner(clues, self._budget)
        if reasoner.reach(targets, Rule.CHAIN, self._certain.safe, self._certain.mines):
            drafts = [self._draft(deductions, targets) for deductions in reasoner.proofs(targets)]
            return self._trim(min(drafts, key=self._effort), reasoner)
        cell = self._nearest(targets, 1)
        kept = needed(self._in_dropping_order(clues, cell), cell, self._is_mine(cell), self._budget)
        return self._argue(cell, kept or clues)

    def _argue(self, cell: Mask, clues: list[Clue]) -> Proof:
        """The best argument from just these clues, which force the cell."""
        safe, mines = self._certain.safe, self._certain.mines

        def after(hardest: Rule) -> Reasoner:
            reasoner = Reasoner(sorted(clues), self._budget)
            reasoner.reach(cell, hardest, safe, mines)
            return reasoner

        chained = after(Rule.CHAIN)
        attempts = [chained]
        if not chained.proofs(cell):
            attempts = [it for it in (after(Rule.PAIR), chained) if it.suppose(cell, self._is_mine(cell))]
        if not attempts:
            # One supposition about another cell may unlock it. More than one is too much to follow.
            for other, is_mine in after(Rule.PAIR).candidates(~cell, safe, mines):
                reasoner = after(Rule.PAIR)
                if reasoner.suppose(other, is_mine) and reasoner.reach(cell, Rule.CHAIN, safe, mines):
                    attempts.append(reasoner)
        if not attempts:
            attempts = [after(Rule.PAIR)]
            attempts[0].assume_exhausted(cell, self._is_mine(cell))
        drafts = [
            self._draft(deductions, cell) for attempt in attempts for deductions in attempt.proofs(cell)
        ]
        return min(drafts, key=self._effort)

    def _in_dropping_order(self, clues: list[Clue], cell: Mask) -> list[Clue]:
        """Far clues come first. Numbers whose cells are all mines come last, as they are easiest to read."""
        grid = self._position.grid
        there = grid.cell(cell.bit_length() - 1)
        return sorted(clues, key=lambda clue: (not clue.quota(False), -_distance(grid.cell(clue.at), there)))

    def pattern(self, proof: Proof) -> Pattern | None:
        return pattern_in(self._position, proof.deductions, self._certain.mines & self._certain.by_singles)

    def _effort(self, proof: Proof) -> tuple[int, ...]:
        """Deductions that only confirm flags count for less: the player has made them already."""
        flags, pattern = self._position.flag_mask, self.pattern(proof)
        fresh = [it for it in proof.deductions[:-1] if not it.are_mines or it.cells & ~flags]
        return (
            proof.rule,
            sum([len(deduction.clues) for deduction in [*fresh, proof.deductions[-1]]]),
            len(proof.clues),
            pattern is None or pattern.is_reduced,
            self._distance_from_near(proof.cell),
            -pattern.numbers.bit_count() if pattern else 0,
            sum([self._position.numbers[at] for at in proof.clues - {MINE_COUNT}]),
            proof.cell,
        )

    def _nearest(self, cells: Mask, count: int) -> Mask:
        if cells.bit_count() <= count:
            return cells
        return sum(
            [1 << index for index in sorted(bits.indices(cells), key=self._distance_from_near)[:count]]
        )

    def _distance_from_near(self, index: int) -> int:
        return 0 if self._near is None else _distance(self._position.grid.cell(index), self._near)

    def _is_mine(self, cell: Mask) -> bool:
        return bool(cell & self._certain.mines)


def _distance(first: Cell, second: Cell) -> int:
    return (first[0] - second[0]) ** 2 + (first[1] - second[1]) ** 2
