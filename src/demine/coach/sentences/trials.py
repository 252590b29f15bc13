"""Proofs by trying: a supposition that breaks a clue, or every placement of the mines."""

from demine.coach.language import say, spell
from demine.coach.names import Names, mines
from demine.coach.sentences.forms import conclusion
from demine.coach.sentences.values import link_values
from demine.rules.language import _
from demine.solver.proving.clues import MINE_COUNT, Bound
from demine.solver.proving.steps import ProofStep


def contradiction(step: ProofStep, link: Bound, names: Names) -> str:
    """The link's clue would get `link.least` mines too many or too few."""
    position, clue, cell = names.position, link.clue, step.safe | step.mines
    if clue.at == MINE_COUNT:
        sentence, count = _against_mine_count(link, position.require_total())
    else:
        sentence, count = _against_number(link, position.numbers[clue.at])
    values = link_values(link, None, names) | {
        "count": spell(count),
        "mines": mines(count),
        "total_mines": mines(position.mines or 0),
        "subject": names.cells(cell) if names.place else _("the cell that we started with"),
    }
    return say(sentence, conclusion(bool(step.mines), 1, would=False), **values)


def _against_number(link: Bound, shown: int) -> tuple[str, int]:
    count = shown - link.least if link.of_mines else shown + link.least
    if not link.of_mines:
        alone = _("But then {number} would touch {mines}, which is too many.")
        with_groups = _("But with {groups}, {number} would touch at least {mines}, which is too many.")
    elif count:
        alone = _("But then {number} could touch only {mines}, which is too few.")
        with_groups = _("But with {groups}, {number} could touch only {mines}, which is too few.")
    else:
        alone = _("But then {number} would have no place left for a mine.")
        with_groups = _("But with {groups}, {number} would have no place left for a mine.")
    return with_groups if link.because else alone, count


def _against_mine_count(link: Bound, total: int) -> tuple[str, int]:
    left = link.clue.mines
    if link.of_mines:
        return _(
            "But then there would be room for only {count} of the board's {total_mines}."
        ), total - link.least
    if not link.because:
        return _("But that would make {mines}, and the board has only {total}."), total - left
    if not left:
        return _("But {groups} would need {mines}, with none of the board's {total} left."), link.least
    return _(
        "But {groups} would need {mines}, with only {needed} of the board's {total} left."
    ), left + link.least


def exhaustion(step: ProofStep, names: Names) -> str:
    if step.uses_mine_count:
        mine = _(
            "This one is too long to show in steps. Try every way to fit mines around {numbers}, "
            "and keep to the mine count: {cell} is always a mine."
        )
        safe = _(
            "This one is too long to show in steps. Try every way to fit mines around {numbers}, "
            "and keep to the mine count: {cell} is always safe."
        )
    else:
        mine = _(
            "This one is too long to show in steps. Try every way to fit mines around {numbers}: "
            "{cell} is always a mine."
        )
        safe = _(
            "This one is too long to show in steps. Try every way to fit mines around {numbers}: "
            "{cell} is always safe."
        )
    cell = names.cells(step.safe | step.mines)
    return say(mine if step.mines else safe, numbers=names.numbers(step.numbers), cell=cell)
