"""Teaching: the wording of proofs, reviews, the tutorial, lessons and puzzles."""

from demine.coach.hints import Hint, Step, explain, hint
from demine.solver.proving.obvious import obvious_moves

__all__ = ["Hint", "Step", "explain", "hint", "obvious_moves"]
