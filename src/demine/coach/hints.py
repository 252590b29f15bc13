"""Hints that prove themselves."""

from dataclasses import dataclass, field

from demine.coach.narration import Narrator, Step
from demine.coach.words import sentence
from demine.rules import Cell, Mask, Position
from demine.rules.grid import describe
from demine.solver.advice import Namer, advise
from demine.solver.budget import FULL, QUICK, Budget, Progress
from demine.solver.errors import TooHard
from demine.solver.proving.certainty import Certainty, certainty
from demine.solver.proving.clues import MINE_COUNT
from demine.solver.proving.patterns import Pattern
from demine.solver.proving.proofs import Proof, Prover


@dataclass(frozen=True, slots=True)
class Hint:
    """A cell with its proof, or else the best guess, which has no clues and no steps."""

    cell: Cell
    is_safe: bool
    text: str
    """The whole explanation, which needs no picture."""
    chance: float
    """Of a mine there."""
    exact: bool = True
    """False for a guess whose chance is an estimate; a safe cell may then have been missed."""
    clues: tuple[Cell, ...] = ()
    """The open cells that the proof uses. None of them can be dropped."""
    uses_mine_count: bool = False
    pattern: str | None = None
    safe: tuple[Cell, ...] = ()
    """All the cells that this proof shows to be safe."""
    wrong_flags: tuple[Cell, ...] = ()
    """The flagged cells, anywhere on the board, that are provably safe."""
    steps: tuple[Step, ...] = field(default=(), repr=False)

    def __str__(self) -> str:
        return self.text


def hint(
    position: Position,
    *,
    near: Cell | None = None,
    name: Namer = describe,
    quick: bool = False,
    progress: Progress | None = None,
) -> Hint:
    """The safe cell with the simplest proof, or the best guess if none is safe. No flag is trusted.

    Among equally simple proofs it takes the closest to `near`. `name` words a cell's place. With `quick`
    it raises `TooHard` after some 20 ms. Raises `DemineError` if no layout fits or no move is left.
    """
    budget = Budget(QUICK if quick else FULL, progress)
    certain = certainty(position, budget, insist=quick)
    if certain.safe:
        return _proven(position, certain, certain.safe, near, name, budget, quick)
    advice = advise(position, quick=quick, progress=progress, name=name)
    if quick and not advice.exact:
        raise TooHard
    return Hint(advice.cell, advice.is_safe, advice.reason, advice.chance, advice.exact)


def explain(
    position: Position,
    cell: Cell,
    *,
    name: Namer = describe,
    quick: bool = False,
    progress: Progress | None = None,
) -> Hint | None:
    """The simplest proof that a covered cell is safe or is a mine. None if it is neither, or is open."""
    target = 1 << position.grid.index(*cell)
    budget = Budget(QUICK if quick else FULL, progress)
    certain = certainty(position, budget, insist=quick)
    if not target & (certain.safe | certain.mines):
        return None
    return _proven(position, certain, target, cell, name, budget, quick)


def _proven(
    position: Position,
    certain: Certainty,
    targets: Mask,
    near: Cell | None,
    name: Namer,
    budget: Budget,
    quick: bool,
) -> Hint:
    prover = Prover(position, certain, near, budget if certain.is_complete else Budget(FULL // 4))
    try:
        proof = prover.simplest(targets)
    except TooHard:
        if quick:
            raise
        proof = prover.unexplained(targets)
    return _told(position, certain, proof, prover.pattern(proof), name)


def _told(position: Position, certain: Certainty, proof: Proof, pattern: Pattern | None, name: Namer) -> Hint:
    grid, last = position.grid, proof.deductions[-1]
    cell, narrator = grid.cell(proof.cell), Narrator(position, name)
    steps = narrator.steps(proof.deductions)
    if pattern:
        steps.append(narrator.pattern(pattern, 0 if last.are_mines else last.cells))
    outcome = "a mine" if last.are_mines else "safe"
    if not last.are_mines and cell in position.flags:
        outcome += ", so its flag is wrong"
    safe = 0
    for deduction in proof.deductions:
        safe |= 0 if deduction.are_mines else deduction.cells
    return Hint(
        cell,
        is_safe=not last.are_mines,
        text=" ".join([sentence(f"{name(cell)} is {outcome}."), *(step.spoken for step in steps)]),
        chance=float(last.are_mines),
        clues=tuple(grid.cell(at) for at in sorted(proof.clues - {MINE_COUNT})),
        uses_mine_count=MINE_COUNT in proof.clues,
        pattern=pattern.name if pattern else None,
        safe=tuple(grid.cells(safe)),
        wrong_flags=tuple(grid.cells(certain.safe & position.flag_mask)),
        steps=tuple(steps),
    )
