"""Deduces as a person does, by the easiest rule that still gives something, and remembers why."""

from dataclasses import dataclass
from enum import IntEnum

from demine.rules import Mask
from demine.solver.budget import Budget
from demine.solver.proving.chains import Chains
from demine.solver.proving.clues import MINE_COUNT, Bound, Clue, bound_on, each_cell

_DEEPEST_CHAIN = 5
_DEEPEST_CONTRADICTION = 3
_FEW_PREMISES = 16


class Rule(IntEnum):
    """Easiest first."""

    SINGLE = 1
    PAIR = 2
    CHAIN = 3
    SUPPOSITION = 4
    EXHAUSTION = 5


@dataclass(slots=True, eq=False)
class Deduction:
    rule: Rule
    cells: Mask
    are_mines: bool
    premises: Mask
    """The cells, known beforehand, that it relies on."""
    clues: frozenset[int]
    argument: Bound | None = None
    """For a supposition, the contradiction that it ends in."""
    consequences: tuple["Deduction", ...] = ()
    """What would follow if a supposition held."""
    order: int = 0


def _argued(rule: Rule, argument: Bound, premises: Mask) -> Deduction:
    clues = frozenset([bound.clue.at for bound in argument.walk()])
    return Deduction(rule, argument.part, argument.of_mines, premises, clues, argument)


class Reasoner:
    """Knows only the clues that it is given."""

    def __init__(self, clues: list[Clue], budget: Budget) -> None:
        self.clues = {clue.at: clue for clue in clues}
        self.safe: Mask = 0
        self.mines: Mask = 0
        self._undecided = clues
        self._budget = budget
        self._reasons: dict[Mask, list[Deduction]] = {}
        self._rounds = 0
        self._supposed: Mask = 0
        """The cells that were known from the start, and so have no reasons."""

    def reach(self, goal: Mask, hardest: Rule, safe: Mask = 0, mines: Mask = 0) -> bool:
        """Deduces until some cell of the goal is known. Chains are tried only for `safe` and `mines`."""
        while not goal & (self.safe | self.mines):
            found = self._singles()
            if not found and hardest >= Rule.PAIR:
                found = self._pairs()
            if not found and hardest >= Rule.CHAIN:
                found = self._chains(goal, safe, mines) or self._chains(~goal, safe, mines)
            if not found:
                return False
            self._record(found)
        # A mine that was found in the same round may lead to a plainer proof.
        self._record(self._singles())
        return True

    def suppose(self, cell: Mask, is_mine: bool) -> bool:
        """Tries to show what a cell is by refuting the opposite."""
        deduction = self._refute(cell, is_mine)
        if deduction:
            self._record([deduction])
        return deduction is not None

    def assume_exhausted(self, cell: Mask, is_mine: bool) -> None:
        """Takes a cell as shown by trying every layout of all the clues."""
        clues = frozenset(clue.at for clue in self._undecided)
        self._record([Deduction(Rule.EXHAUSTION, cell, is_mine, self._known_around(clues), clues)])

    def proofs(self, goal: Mask) -> list[list[Deduction]]:
        """For each deduction that reached the goal: all that it rests on, in order, and then itself."""
        known = goal & (self.safe | self.mines)
        last = dict.fromkeys(reason for cell in each_cell(known) for reason in self._reasons[cell])
        return [[*self._support(deduction.premises), deduction] for deduction in last]

    def _support(self, premises: Mask) -> list[Deduction]:
        """Few deductions that establish the premises. The latest come first, as they may need the others."""
        chosen: list[Deduction] = []
        shown = self._supposed
        while wanted := premises & ~shown:
            among = wanted if wanted.bit_count() <= _FEW_PREMISES else wanted & -wanted
            options = [reason for cell in each_cell(among) for reason in self._reasons[cell]]
            self._budget.spend(2 + len(options))
            best = max(options, key=lambda it: (it.order, (it.cells & wanted).bit_count(), -len(it.clues)))
            chosen.append(best)
            shown |= sum([cell for cell in each_cell(best.cells) if best in self._reasons.get(cell, ())])
            premises |= best.premises
        return sorted(chosen, key=lambda deduction: deduction.order)

    def _record(self, deductions: list[Deduction]) -> None:
        known = self.safe | self.mines
        self._rounds += 1
        for deduction in deductions:
            # Under a false supposition two deductions can clash. The later is skipped, and its clue is
            # then found broken.
            if deduction.cells & (self.safe if deduction.are_mines else self.mines):
                continue
            deduction.order = self._rounds
            for cell in each_cell(deduction.cells & ~known):
                self._reasons.setdefault(cell, []).append(deduction)
            if deduction.are_mines:
                self.mines |= deduction.cells
            else:
                self.safe |= deduction.cells
        self._budget.spend(len(self._undecided) + 6 * len(deductions))
        self._reduce((self.safe | self.mines) ^ known)

    def _reduce(self, decided: Mask) -> None:
        reduced = [it.given(self.safe, self.mines) if it.cells & decided else it for it in self._undecided]
        self._undecided = [clue for clue in reduced if clue.cells or clue.mines]

    def _known(self, of_mines: bool) -> Mask:
        return self.mines if of_mines else self.safe

    def _known_around(self, clues: frozenset[int]) -> Mask:
        cells = 0
        for at in clues:
            cells |= self.clues[at].cells
        return cells & (self.safe | self.mines)

    def _given(self, at: int, premises: Mask) -> Clue:
        return self.clues[at].given(premises & self.safe, premises & self.mines)

    def _singles(self) -> list[Deduction]:
        found = []
        for at, cells, mines in self._undecided:
            if mines == 0 or mines == cells.bit_count():
                premises = self.clues[at].cells & self._known(not mines)
                clue = self._given(at, premises)
                argument = Bound(clue, clue.cells, bool(mines), clue.cells.bit_count())
                found.append(_argued(Rule.SINGLE, argument, premises))
        return found

    def _pairs(self) -> list[Deduction]:
        numbers = [clue for clue in self._undecided if clue.at != MINE_COUNT]
        self._budget.spend(len(numbers) ** 2 // 16)
        found = []
        for fuller in numbers:
            for emptier in [clue for clue in numbers if clue.cells & fuller.cells and clue is not fuller]:
                if fuller.mines - emptier.mines == (fuller.cells & ~emptier.cells).bit_count():
                    if emptier.cells & ~fuller.cells:
                        found.append(self._pair(emptier.at, fuller.at, False))
                    if fuller.cells & ~emptier.cells:
                        found.append(self._pair(fuller.at, emptier.at, True))
        return found

    def _pair(self, at: int, helper_at: int, are_mines: bool) -> Deduction:
        """Known cells that the argument works without are left out, and so need no proof."""
        own, other = self.clues[at].cells, self.clues[helper_at].cells
        premises = own & ~other & self._known(not are_mines) | other & ~own & self._known(are_mines)
        clue, helper = self._given(at, premises), self._given(helper_at, premises)
        reason = bound_on(own & other, helper, not are_mines)
        return _argued(Rule.PAIR, bound_on(clue.cells & ~other, clue, are_mines, (reason,)), premises)

    def candidates(self, among: Mask, safe: Mask, mines: Mask) -> list[tuple[Mask, bool]]:
        """Undecided cells to try, and whether each is a mine. Of those that touch no number, one will do."""
        touched = whole = 0
        for clue in self._undecided:
            whole |= clue.cells
            touched |= 0 if clue.at == MINE_COUNT else clue.cells
        cells = among & whole & (safe | mines)
        apart = cells & ~touched
        return [(cell, bool(cell & mines)) for cell in each_cell(cells & touched | apart & -apart)]

    def _chains(self, among: Mask, safe: Mask, mines: Mask) -> list[Deduction]:
        chains, candidates = Chains(self._undecided, self._budget), self.candidates(among, safe, mines)
        for depth in range(2, _DEEPEST_CHAIN + 1):
            arguments = [
                it for cell, is_mine in candidates for it in chains.conclusions(cell, is_mine, depth)
            ]
            if arguments:
                return [self._chain(argument) for argument in dict.fromkeys(arguments)]
        return []

    def _chain(self, argument: Bound) -> Deduction:
        deduction = _argued(Rule.CHAIN, argument, 0)
        deduction.premises = self._known_around(deduction.clues)
        return deduction

    def _refute(self, cell: Mask, is_mine: bool) -> Deduction | None:
        """Supposes that the cell is the opposite, and follows that to a contradiction."""
        trial = Reasoner(list(self.clues.values()), self._budget)
        trial.safe = self.safe | (cell if is_mine else 0)
        trial.mines = self.mines | (0 if is_mine else cell)
        trial._supposed = trial.safe | trial.mines
        trial._reduce(trial._supposed)
        while not (ends := trial._broken()):
            found = trial._singles()
            if not found and (ends := trial._broken_by_chain()):
                break
            if not (found := found or trial._pairs()):
                return None
            trial._record(found)
        *consequences, end = min(([*trial._support(end.premises), end] for end in ends), key=len)
        clues = end.clues.union(*(deduction.clues for deduction in consequences))
        premises = self._known_around(clues)
        return Deduction(Rule.SUPPOSITION, cell, is_mine, premises, clues, end.argument, tuple(consequences))

    def _broken(self) -> list[Deduction]:
        found = []
        for at, cells, mines in self._undecided:
            if not 0 <= mines <= cells.bit_count():
                premises = self.clues[at].cells & self._known(mines < 0)
                found.append(
                    _argued(Rule.SINGLE, bound_on(0, self._given(at, premises), mines > 0), premises)
                )
        return found

    def _broken_by_chain(self) -> list[Deduction]:
        chains = Chains(self._undecided, self._budget)
        for depth in range(2, _DEEPEST_CONTRADICTION + 1):
            if ends := chains.contradictions(depth):
                return [self._chain(min(ends, key=lambda end: len(list(end.walk()))))]
        return []
