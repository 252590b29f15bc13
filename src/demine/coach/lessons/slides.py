"""A slide is a few words and a marked board. Lessons, hints and the reasons for a wrong answer are slides."""

from collections.abc import Callable
from dataclasses import dataclass

from demine.coach.hints import Hint
from demine.coach.names import Names
from demine.rules import Action, Cell, Mask, Position, bits
from demine.rules.errors import describe


@dataclass(frozen=True, slots=True)
class Slide:
    text: str
    spoken: str
    """The same with places named."""
    width: int
    faces: str
    """A character for each cell, in reading order."""
    marks: dict[str, tuple[Cell, ...]]
    """By the kinds that the page draws. Where a cell has several, the last wins."""
    mines_left: int
    odds: tuple[int, ...] = ()
    """For each cell, a whole percentage to show on it."""
    teaches: Action | None = None
    """The player may make this move on the marked cell, which leads to the next slide."""


def faces_of(position: Position, mines: Mask = 0, exploded: Mask = 0) -> str:
    """The mines that are given are shown, except under flags."""
    grid = position.grid
    faces = list("".join(row + " " for row in position.rows))
    for face, cells in (("*", mines & ~position.flag_mask), ("!", exploded)):
        for at in bits.indices(cells):
            faces[at] = face
    return "".join(grid.rows("".join(faces)))


def slide(position: Position, words: Callable[[Names], str], **marks: Mask) -> Slide:
    """An underscore in the name of a mark stands for a hyphen."""
    cells = {kind.replace("_", "-"): tuple(position.grid.cells(mask)) for kind, mask in marks.items() if mask}
    text, spoken = words(Names(position)), words(Names(position, describe))
    return Slide(text, spoken, position.width, faces_of(position), cells, mines_left(position))


def mines_left(position: Position) -> int:
    return position.require_total() - position.flag_mask.bit_count()


def percents(position: Position, chances: list[float]) -> tuple[int, ...]:
    """Only a proof gives 0 or 100."""
    cells = (chances[at] for at in bits.indices(position.grid.full))
    return tuple(min(99, max(1, round(100 * it))) if 0 < it < 1 else int(100 * it) for it in cells)


def proof_slides(position: Position, proof: Hint) -> list[Slide]:
    """Each step's own cells, over what the steps before it have settled."""
    slides, faces = [], faces_of(position)
    known: dict[str, tuple[Cell, ...]] = {"supposed-safe": (), "supposed-mine": (), "safe": (), "mine": ()}
    for step in proof.steps:
        prefix = "supposed-" * step.supposing
        if not step.supposing:
            known["supposed-safe"] = known["supposed-mine"] = ()
        known[prefix + "safe"] += step.safe
        known[prefix + "mine"] += step.mines
        marks = {"bound": step.bound, "clue": step.clues} | known
        slides.append(Slide(step.text, step.spoken, position.width, faces, marks, mines_left(position)))
    return slides
