"""Turns deductions into the steps that a player is shown."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from demine.coach import sentences
from demine.coach.words import Voice, sentence, spell
from demine.rules import Cell, Mask, Position, bits
from demine.solver.advice import Namer
from demine.solver.proving.clues import MINE_COUNT, Bound
from demine.solver.proving.patterns import LESSONS, Pattern
from demine.solver.proving.reasoner import Deduction, Rule

_MOST_STEPS_BEFORE_COUNTING = 3


@dataclass(frozen=True, slots=True)
class Step:
    text: str
    """For a reader who sees the step's cells highlighted."""
    spoken: str
    """The same with places named."""
    clues: tuple[Cell, ...]
    bound: tuple[Cell, ...]
    """The covered cells that it reasons about."""
    safe: tuple[Cell, ...]
    mines: tuple[Cell, ...]
    supposing: bool = False
    """Its `safe` and `mines` hold only under a supposition, which a later step refutes."""


class Narrator:
    def __init__(self, position: Position, name: Namer) -> None:
        self._position = position
        self._name = name

    def steps(self, deductions: list[Deduction]) -> list[Step]:
        *groundwork, last = deductions
        routine = self._routine(groundwork, last)
        steps = [self._known_mines(routine)] if routine else []
        for deduction in deductions:
            if deduction not in routine:
                steps += self._tell(deduction)
        return steps

    def pattern(self, pattern: Pattern, safe: Mask) -> Step:
        numbers = bits.indices(pattern.numbers)
        shown = "-".join(str(self._position.numbers[at]) for at in numbers)

        def say(voice: Voice) -> str:
            if not pattern.is_reduced:
                return f"This is the {pattern.name} pattern: {LESSONS[pattern.name]}."
            return (
                f"Subtract the mines that are already certain, and this {shown} "
                f"becomes the {pattern.name} pattern."
            )

        return self._step(say, numbers, self._around(numbers), safe, pattern.mines)

    def _routine(self, groundwork: list[Deduction], last: Deduction) -> list[Deduction]:
        """The deductions that are told in one step: mines seen at a glance, or all of a long count."""
        if MINE_COUNT in last.clues:
            found = [deduction for deduction in groundwork if deduction.are_mines]
            is_long = (
                sum([len(it.clues) for it in found if it.rule > Rule.SINGLE]) > _MOST_STEPS_BEFORE_COUNTING
            )
            if is_long and len(found) == len(groundwork) and not any(MINE_COUNT in it.clues for it in found):
                return found
        return [it for it in groundwork if it.rule is Rule.SINGLE and it.are_mines and not it.premises]

    def _known_mines(self, deductions: list[Deduction]) -> Step:
        clues = frozenset().union(*(deduction.clues for deduction in deductions))
        numbers, mines = self._mask(clues), 0
        for deduction in deductions:
            mines |= deduction.cells
        count, are_flagged = mines.bit_count(), not mines & ~self._position.flag_mask

        def say(voice: Voice) -> str:
            who, places = voice.numbers(numbers), voice.aside(mines)
            if any(deduction.rule > Rule.SINGLE for deduction in deductions):
                return f"Start with the mines that the numbers already prove: there are {spell(count)}."
            if are_flagged:
                needs = "has no other place for its" if len(clues) == 1 else "have no other place for their"
                are, plural = ("is", "") if count == 1 else ("are", "s")
                return sentence(f"{voice.flags(mines)} {are} right: {who} {needs} mine{plural}.")
            if len(clues) == 1 and deductions[0].argument:
                return sentences.about_conclusion(voice, deductions[0].argument)
            return sentence(
                f"{who} each touch just as many unopened cells as they need mines. "
                f"So those {spell(count)} cells{places} must be mines."
            )

        return self._step(say, clues, mines, 0, mines)

    def _tell(self, deduction: Deduction, supposing: bool = False) -> Iterator[Step]:
        cells, argument = deduction.cells, deduction.argument
        safe, mines = (0, cells) if deduction.are_mines else (cells, 0)
        if argument is None:
            say = partial(self._every_layout, deduction)
            yield self._step(say, deduction.clues, self._around(deduction.clues), safe, mines)
        elif deduction.rule is Rule.SUPPOSITION:
            yield from self._supposition(deduction, argument, safe, mines)
        else:
            yield from self._groups(argument, supposing)
            say = partial(sentences.about_conclusion, bound=argument)
            yield self._step(say, [argument.clue.at], self._basis(argument), safe, mines, supposing)

    def _supposition(self, deduction: Deduction, end: Bound, safe: Mask, mines: Mask) -> Iterator[Step]:
        cell = deduction.cells

        def suppose(voice: Voice) -> str:
            return f"Suppose that {voice.cells(cell)} were {'safe' if mines else 'a mine'}."

        def refute(voice: Voice) -> str:
            subject = "the cell that we started with" if voice.is_pointing else voice.cells(cell)
            outcome = voice.verdict(cell, bool(mines))
            return f"{sentences.about_contradiction(voice, end)} So {subject} {outcome}."

        yield self._step(suppose, [], cell, mines, safe, True)
        for consequence in deduction.consequences:
            yield from self._tell(consequence, True)
        yield from self._groups(end, True)
        yield self._step(refute, [end.clue.at], self._basis(end), safe, mines)

    def _groups(self, listener: Bound, supposing: bool) -> Iterator[Step]:
        for bound in listener.because:
            yield from self._groups(bound, supposing)
            say = partial(sentences.about_group, bound=bound, listener=listener)
            settled = bound.part if bound.because and bound.least == bound.part.bit_count() else 0
            safe, mines = (0, settled) if bound.of_mines else (settled, 0)
            yield self._step(say, [bound.clue.at], bound.part, safe, mines, supposing)

    def _every_layout(self, deduction: Deduction, voice: Voice) -> str:
        numbers = voice.numbers(self._mask(deduction.clues))
        count = "the mine count and " if MINE_COUNT in deduction.clues else ""
        outcome = "a mine" if deduction.are_mines else "safe"
        return (
            f"The reason is too long to show in steps, but however you place mines to fit {count}{numbers}, "
            f"{voice.cells(deduction.cells)} is {outcome}."
        )

    def _basis(self, argument: Bound) -> Mask:
        """The groups that the last link of an argument draws on, or else all that its number touches."""
        return sum([reason.part for reason in argument.because]) or self._around([argument.clue.at])

    def _mask(self, clues: Iterable[int]) -> Mask:
        return bits.from_indices((at for at in clues if at != MINE_COUNT), self._position.grid.length)

    def _around(self, clues: Iterable[int]) -> Mask:
        return self._position.grid.spread(self._mask(clues)) & self._position.covered_mask

    def _step(
        self,
        say: Callable[[Voice], str],
        clues: Iterable[int],
        bound: Mask,
        safe: Mask,
        mines: Mask,
        supposing: bool = False,
    ) -> Step:
        numbers, bound_cells, safe_cells, mine_cells = (
            tuple(self._position.grid.cells(mask)) for mask in (self._mask(clues), bound, safe, mines)
        )
        text, spoken = (say(Voice(self._position, name, supposing)) for name in (None, self._name))
        return Step(text, spoken, numbers, bound_cells, safe_cells, mine_cells, supposing)
