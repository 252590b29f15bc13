"""Words each step of a proof. Every sentence stands whole, and names its evidence before its result.

A sentence has a singular and a plural where its verb needs them, and a form with "would" for use under a
supposition. Its placeholders take only names and counts; `link_values` lists those of an argument's links.
"""

from demine.coach.language import say, spell
from demine.coach.names import Names
from demine.coach.sentences.groups import about_group, by_groups
from demine.coach.sentences.mine_count import by_mine_count
from demine.coach.sentences.one_number import by_one_number, plain_mines, right_flags
from demine.coach.sentences.patterns import about_pattern
from demine.coach.sentences.trials import contradiction, exhaustion
from demine.coach.sentences.values import link_values
from demine.rules.language import _
from demine.solver.proving.clues import MINE_COUNT
from demine.solver.proving.steps import Kind, ProofStep


def word(step: ProofStep, names: Names) -> str:
    link, position = step.link, names.position
    if step.pattern:
        return about_pattern(step.pattern, position)
    if step.kind is Kind.SUPPOSITION:
        supposed = _("What if {cell} were a mine?") if step.mines else _("What if {cell} were safe?")
        return say(supposed, cell=names.cells(step.subject))
    if step.kind is Kind.PROVEN_MINES:
        start = _("Start with the mines that the numbers already show. There are {count}.")
        return say(start, count=spell(step.mines.bit_count()))
    if link is None:
        return exhaustion(step, names)
    if step.kind is Kind.PLAIN_MINES and not step.mines & ~position.flag_mask:
        return right_flags(step, names)
    if step.kind is Kind.PLAIN_MINES and step.numbers.bit_count() > 1:
        return plain_mines(step, names)
    if step.kind is Kind.CONTRADICTION:
        return contradiction(step, link, names)
    if step.kind is Kind.GROUP:
        sentences = about_group(link, position, step.supposing)
    elif link.clue.at == MINE_COUNT:
        sentences = by_mine_count(link, position, step.supposing)
    elif link.because:
        sentences = by_groups(link, position, step.supposing)
    else:
        sentences = [by_one_number(link, position, step.supposing)]
    return say(*sentences, **link_values(link, step.next_link, names))
