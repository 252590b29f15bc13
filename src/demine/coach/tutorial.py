"""Leads a newcomer through numbers, flags and chords, one move at a time."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from math import dist

from demine.coach.hints import Hint, explain, hint
from demine.coach.narration import Step
from demine.coach.sentences import its_mines
from demine.coach.window import Window
from demine.coach.words import Voice, others, sentence
from demine.rules import Action, Cell, Position
from demine.rules.grid import describe
from demine.solver.advice import Namer, percent
from demine.solver.budget import Progress
from demine.solver.proving.clues import clues_in

_NUMBERS = "A number tells how many mines touch it, corners included."
_CHORDS = "You can open all of a number's unflagged cells in one move, called a chord."
_NEARBY = 5
_MOST_FLAGS_TRIED = 3
_SHORT_PROOF = 2


class Topic(StrEnum):
    NUMBERS = "numbers"
    FLAG = "flag"
    CHORD = "chord"
    OPEN = "open"
    GUESS = "guess"
    WRONG_FLAG = "wrong_flag"


@dataclass(frozen=True, slots=True)
class Lesson:
    """A move and why to make it. How to make it depends on the device, and is left to the page."""

    topic: Topic
    action: Action
    cell: Cell
    text: str
    spoken: str
    clues: tuple[Cell, ...] = ()
    bound: tuple[Cell, ...] = ()


def lesson(
    position: Position,
    *,
    has_flagged: bool,
    has_chorded: bool,
    near: Cell | None = None,
    name: Namer = describe,
    quick: bool = False,
    progress: Progress | None = None,
) -> Lesson:
    """The next move to show: it follows the simplest proof, and flags that proof's mines on the way."""
    teacher = _Teacher(position, name)
    if not position.open_mask:
        return teacher.first_move()
    found = hint(position, near=near, name=name, quick=quick, progress=progress)
    # A wrong flag waits until it is in the way or easy to refute.
    for cell in sorted(found.wrong_flags, key=lambda cell: cell not in found.safe)[:_MOST_FLAGS_TRIED]:
        wrong = explain(position, cell, name=name, quick=quick, progress=progress)
        if wrong and (cell in found.safe or len(wrong.steps) <= _SHORT_PROOF):
            return teacher.retell(Topic.WRONG_FLAG, Action.FLAG, wrong)
    if not found.is_safe:
        return teacher.guess(found)
    mines = [cell for step in found.steps if not step.supposing for cell in step.mines]
    unflagged = [cell for cell in mines if cell not in position.flags]
    if not has_flagged:
        unflagged = _lone_mines(position, found.cell) or unflagged
    if unflagged and (mine := explain(position, unflagged[0], name=name, quick=quick, progress=progress)):
        return teacher.retell(Topic.FLAG if has_flagged else Topic.NUMBERS, Action.FLAG, mine)
    return teacher.opening(found, has_chorded)


def _lone_mines(position: Position, near: Cell) -> list[Cell]:
    """Unflagged cells that are all that a 1 touches, the nearest first: the best first example."""
    grid = position.grid
    window = Window.around(grid, [near], _NEARBY)
    clues = clues_in(position, window.paste(window.grid.full))
    lone = [clue.cells for clue in clues if clue.mines == clue.cells.bit_count() == 1]
    cells = [grid.cell(mask.bit_length() - 1) for mask in lone if not mask & position.flag_mask]
    return sorted(cells, key=lambda cell: dist(cell, near))


class _Teacher:
    def __init__(self, position: Position, name: Namer) -> None:
        self._position = position
        self._voices = Voice(position), Voice(position, name)

    def first_move(self) -> Lesson:
        position = self._position
        middle = position.height // 2, position.width // 2
        if middle in position.flags:
            return self._lesson(
                Topic.WRONG_FLAG,
                Action.FLAG,
                middle,
                lambda _, cell: f"No number shows a mine at {cell} yet.",
            )
        return self._lesson(
            Topic.OPEN,
            Action.OPEN,
            middle,
            lambda _, cell: f"The first cell is never a mine, so start with {cell}.",
        )

    def guess(self, found: Hint) -> Lesson:
        is_flagged = found.cell in self._position.flags

        def say(_: Voice, cell: str) -> str:
            return (
                f"No cell is certainly safe, so you have to guess. The best try is {cell}, "
                f"where the chance of a mine is {percent(found.chance)}."
            ) + " Nothing proves its flag right." * is_flagged

        if is_flagged:
            return self._lesson(Topic.WRONG_FLAG, Action.FLAG, found.cell, say)
        return self._lesson(Topic.GUESS, Action.OPEN, found.cell, say)

    def opening(self, found: Hint, has_chorded: bool) -> Lesson:
        """A chord is taught at the first chance, and from then on used where it saves a click."""
        position, last = self._position, found.steps[-1]
        if len(last.clues) != 1 or not _is_satisfied(position, last):
            return self.retell(Topic.OPEN, Action.OPEN, found)
        at = position.grid.index(*last.clues[0])
        flags, safe = position.numbers[at], position.grid.mask(last.safe)
        is_chord = bool(flags) and (not has_chorded or len(last.safe) > 1)

        def say(voice: Voice, _: str) -> str:
            if not flags:
                return last.text if voice.is_pointing else last.spoken
            rest = f"{others(len(last.safe), 'cell')}{voice.aside(safe)} {voice.verdict(safe, False)}"
            why = f"{voice.number(at)} has {its_mines(flags)} flagged, so its {rest}."
            return why if has_chorded else f"{why} {_CHORDS}"

        if is_chord:
            return self._lesson(Topic.CHORD, Action.CHORD, last.clues[0], say, last.clues, last.bound)
        return self._lesson(Topic.OPEN, Action.OPEN, found.cell, say, last.clues, last.bound)

    def retell(self, topic: Topic, action: Action, found: Hint) -> Lesson:
        """A whole proof at once, without the steps that confirm flags or name a pattern."""
        steps = found.steps[:-1] if found.pattern else found.steps
        steps = steps[_steps_on_flags(self._position, steps) :]
        target = self._position.grid.mask([found.cell])
        clues = tuple(sorted({cell for step in steps for cell in step.clues}))
        bound = tuple(sorted({cell for step in steps for cell in step.bound}))

        def say(voice: Voice, _: str) -> str:
            lead = {Topic.NUMBERS: [_NUMBERS], Topic.WRONG_FLAG: [f"{voice.flags(target)} is wrong."]}
            told = _pointed(self._position, steps) if voice.is_pointing else [step.spoken for step in steps]
            return " ".join(lead.get(topic, []) + told)

        return self._lesson(topic, action, found.cell, say, clues, bound)

    def _lesson(
        self,
        topic: Topic,
        action: Action,
        cell: Cell,
        say: Callable[[Voice, str], str],
        clues: tuple[Cell, ...] = (),
        bound: tuple[Cell, ...] = (),
    ) -> Lesson:
        mask = self._position.grid.mask([cell])
        text, spoken = (sentence(say(voice, voice.cells(mask))) for voice in self._voices)
        return Lesson(topic, action, cell, text, spoken, clues, bound)


def _steps_on_flags(position: Position, steps: tuple[Step, ...]) -> int:
    """How many of the first steps only confirm flags."""
    count = 0
    for index, step in enumerate(steps[:-1], start=1):
        if step.supposing or step.safe or any(cell not in position.flags for cell in step.mines):
            break
        if step.mines:
            count = index
    return count


def _pointed(position: Position, steps: tuple[Step, ...]) -> list[str]:
    """All the steps are highlighted together, so "this 1" will do only while it can mean one thing."""
    if len(steps) == 1:
        return [steps[0].text]
    shown = [position.number(*cell) for step in steps for cell in step.clues]
    if len(steps) > 2 or len(shown) > 2:
        return [step.spoken for step in steps]
    if len(set(shown)) < len(shown):
        first, second = (step.text for step in steps)
        return [first.replace("This", "One marked", 1), second.replace("This", "The other", 1)]
    return [step.text for step in steps]


def _is_satisfied(position: Position, step: Step) -> bool:
    """Whether a chord on the step's number would open just the cells that the step proves safe."""
    grid = position.grid
    around = grid.spread(grid.mask(step.clues)) & position.covered_mask
    has_its_flags = (around & position.flag_mask).bit_count() == position.number(*step.clues[0])
    return has_its_flags and around & ~position.flag_mask == grid.mask(step.safe)
