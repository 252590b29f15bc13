"""The simplest proof in a position, step by step."""

from typing import NamedTuple

from demine.rules import Cell, Mask, Position
from demine.solver.budget import FULL, QUICK, Budget, Progress
from demine.solver.errors import TooHard
from demine.solver.frame import Frame
from demine.solver.proving.certainty import certainty
from demine.solver.proving.clues import MINE_COUNT
from demine.solver.proving.patterns import Pattern
from demine.solver.proving.proofs import Prover
from demine.solver.proving.steps import ProofStep, steps_of


class Explanation(NamedTuple):
    cell: Cell
    is_safe: bool
    clues: tuple[Cell, ...]
    uses_mine_count: bool
    pattern: Pattern | None
    safe: Mask
    """All the cells that this proof shows to be safe."""
    wrong_flags: Mask
    """The flagged cells, anywhere on the board, that are provably safe."""
    steps: list[ProofStep]
    """On `frame.position`, since they may speak of cells beyond a cut side."""
    frame: Frame


def prove(
    position: Position,
    cell: Cell | None = None,
    *,
    near: Cell | None = None,
    among: Mask | None = None,
    quick: bool = False,
    progress: Progress | None = None,
) -> Explanation | None:
    """The simplest proof of what this cell is, or else of a safe cell (`among` these), if there is one.

    Among equally simple proofs it takes the closest to `near`. With `quick` it raises `TooHard` after some
    20 ms. Raises `Contradiction` if no layout fits.
    """
    frame, budget = Frame(position), Budget(QUICK if quick else FULL, progress)
    asked = frame.mask_in_frame(position.grid.mask([cell]) if cell else among or position.grid.full)
    position, grid, near = frame.position, frame.position.grid, cell or near
    with frame.placing_conflicts():
        certain = certainty(position, budget, insist=quick)
    targets = asked & (certain.safe | certain.mines if cell else certain.safe)
    if not targets:
        return None
    near = frame.cell_in_frame(near) if near else None
    prover = Prover(position, certain, near, budget if certain.is_complete else Budget(FULL // 4))
    try:
        proof = prover.simplest(targets)
    except TooHard:
        if quick:
            raise
        proof = prover.unexplained(targets)
    pattern, safe = prover.pattern(proof), 0
    for deduction in proof.deductions:
        safe |= 0 if deduction.are_mines else deduction.cells
    return Explanation(
        frame.cell_in_crop(grid.cell(proof.cell)),
        is_safe=not proof.deductions[-1].are_mines,
        clues=tuple(frame.cell_in_crop(grid.cell(at)) for at in sorted(proof.clues - {MINE_COUNT})),
        uses_mine_count=MINE_COUNT in proof.clues,
        pattern=pattern,
        safe=frame.mask_in_crop(safe),
        wrong_flags=frame.mask_in_crop(certain.safe & position.flag_mask),
        steps=steps_of(position, proof.deductions, pattern),
        frame=frame,
    )
