"""What single numbers prove."""

from demine.coach.language import say
from demine.coach.names import Names
from demine.coach.sentences.forms import conclusion, is_whole
from demine.rules import Position
from demine.rules.language import _, ngettext
from demine.solver.proving.clues import Bound
from demine.solver.proving.steps import ProofStep


def by_one_number(link: Bound, position: Position, would: bool) -> str:
    size = link.part.bit_count()
    if not position.numbers[link.clue.at]:
        fact = ngettext(
            "{number} touches no mine, so {cells} is safe.",
            "{number} touches no mine, so {cells} are safe.",
            size,
        )
        supposed = _("{number} touches no mine, so {cells} would be safe.")
    elif not link.of_mines:
        fact = ngettext(
            "{number} already has {all_mines}, so {subject} is safe.",
            "{number} already has {all_mines}, so {subject} are safe.",
            size,
        )
        supposed = _("Then {number} would have {all_mines}, so {subject} would be safe.")
    elif is_whole(link, position):
        fact = ngettext(
            "{number} touches only {covered}, so that cell must be a mine.",
            "{number} touches only {covered}, so they must be mines.",
            size,
        )
        supposed = ngettext(
            "{number} touches only {covered}, so that cell would be a mine.",
            "{number} touches only {covered}, so they would be mines.",
            size,
        )
    else:
        fact = ngettext(
            "That leaves {number} with only {possible} to fill, so that cell must be a mine.",
            "That leaves {number} with only {possible} to fill, so they must be mines.",
            size,
        )
        supposed = ngettext(
            "Then {number} would have only {possible} to fill, so that cell would be a mine.",
            "Then {number} would have only {possible} to fill, so they would be mines.",
            size,
        )
    return supposed if would else fact


def right_flags(step: ProofStep, names: Names) -> str:
    count = step.mines.bit_count()
    if step.numbers.bit_count() == 1:
        sentence = ngettext(
            "{flags} is right: {numbers} has no other place for its mine.",
            "{flags} are right: {numbers} has no other place for its mines.",
            count,
        )
    else:
        sentence = ngettext(
            "{flags} is right: {numbers} have no other place for their mine.",
            "{flags} are right: {numbers} have no other place for their mines.",
            count,
        )
    return say(sentence, flags=names.flags(step.mines), numbers=names.numbers(step.numbers))


def plain_mines(step: ProofStep, names: Names) -> str:
    count = step.mines.bit_count()
    return say(
        _("{numbers} each touch just enough covered cells for their mines."),
        conclusion(True, count, would=False),
        numbers=names.numbers(step.numbers),
        subject=names.located(ngettext("that cell", "those {count} cells", count), step.mines),
    )
