"""Words each step of a proof. Every sentence stands whole here, and names its evidence before its result.

A sentence has a singular and a plural where its verb needs them, and a form with "would" for use under a
supposition. Its placeholders take only names and counts; `_values` lists those of an argument's links.
"""

from demine.coach.language import say, spell
from demine.coach.names import Names, all_of, its_mines, mines
from demine.rules import Mask, Position, bits
from demine.rules.language import _, ngettext
from demine.solver.proving.clues import MINE_COUNT, Bound
from demine.solver.proving.patterns import Pattern
from demine.solver.proving.steps import Kind, ProofStep


def word(step: ProofStep, names: Names) -> str:
    link, position = step.link, names.position
    if step.pattern:
        return _pattern(step.pattern, position)
    if step.kind is Kind.SUPPOSITION:
        supposed = (
            _("Suppose that {cell} were a mine.") if step.mines else _("Suppose that {cell} were safe.")
        )
        return say(supposed, cell=names.cells(step.subject))
    if step.kind is Kind.PROVEN_MINES:
        start = _("Start with the mines that the numbers already prove: there are {count}.")
        return say(start, count=spell(step.mines.bit_count()))
    if link is None:
        return _exhaustion(step, names)
    if step.kind is Kind.PLAIN_MINES and not step.mines & ~position.flag_mask:
        return _right_flags(step, names)
    if step.kind is Kind.PLAIN_MINES and step.numbers.bit_count() > 1:
        return _plain_mines(step, names)
    if step.kind is Kind.CONTRADICTION:
        return _contradiction(step, link, names)
    if step.kind is Kind.GROUP:
        sentences = _group(link, position, step.supposing)
    elif link.clue.at == MINE_COUNT:
        sentences = _by_mine_count(link, position, step.supposing)
    elif link.because:
        sentences = _by_groups(link, position, step.supposing)
    else:
        sentences = [_by_one_number(link, position, step.supposing)]
    return say(*sentences, **_values(link, step.next_link, names))


def _values(link: Bound, next_link: Bound | None, names: Names) -> dict[str, str]:
    """A link says that some of a clue's cells, its part, hold at least or at most so many mines."""
    clue, part, size = link.clue, link.part, link.part.bit_count()
    is_count = clue.at == MINE_COUNT
    total = names.position.require_total() if is_count else names.position.numbers[clue.at]
    limit = link.least if link.of_mines else size - link.least
    spare = _spare(link)
    other_unopened = ngettext("the other unopened cell", "the other {count} unopened cells", size)
    board_mines = ngettext("the board's only mine", "{all} of the board's mines", total)
    rest = names.located(other_unopened, part) if is_count else names.other_cells(part)
    return {
        # The clue, and its mines: all of them, those already known, and those that it still needs.
        "number": "" if is_count else names.number(clue.at),
        "all_mines": board_mines.format(all=all_of(total)) if is_count else its_mines(total),
        "total": spell(total),
        "known": spell(total - clue.mines),
        "known_mines": mines(total - clue.mines),
        "needed": spell(clue.mines),
        "needed_mines": mines(clue.mines),
        "all_needed": all_of(clue.mines),
        # The part, named in several ways, and the limit on its mines.
        "cells": names.cells(part),
        "group": _group_name(link, next_link, names),
        "subject": _group_name(link, next_link, names) if next_link else rest,
        "unopened": names.located(ngettext("one unopened cell", "{count} unopened cells", size), part),
        "possible": names.located(ngettext("one possible cell", "{count} possible cells", size), part),
        "all": all_of(size),
        "limit": spell(limit),
        "limit_mines": mines(limit),
        # The clue's other cells: the groups of earlier steps, and the spare cells that are in none.
        "outside": spell((clue.cells ^ part).bit_count()),
        "groups": _groups_name(link),
        "whole_groups": _("that whole group") if len(link.because) == 1 else _groups_name(link),
        "spare": names.located(ngettext("one spare cell", "{count} spare cells", spare.bit_count()), spare),
        "least": spell(sum([reason.least for reason in link.because])),
        "most": spell(clue.mines - link.least),
    }


def _group_name(link: Bound, next_link: Bound | None, names: Names) -> str:
    """A flag that the proof does not rely on is a cell like any other, which needs saying."""
    part, size = link.part, link.part.bit_count()
    name = names.cells(part)
    if size == 1:
        return name
    other = next_link.clue if next_link else None
    if names.place and other and other.at != MINE_COUNT and part == link.clue.cells & other.cells:
        shared = _("the {count} cells that it shares with {number}")
        name = shared.format(count=spell(size), number=names.number(other.at))
    if flags := (part & names.position.flag_mask).bit_count():
        return ngettext("{cells} (flag included)", "{cells} (flags included)", flags).format(cells=name)
    return name


def _groups_name(link: Bound) -> str:
    count = len(link.because)
    if any(reason.because for reason in link.because):
        return ngettext("that group", "{count} of those groups", count).format(count=spell(count))
    return ngettext("that group", "those {count} groups", count).format(count=spell(count))


def _spare(link: Bound) -> Mask:
    return link.clue.cells ^ link.part ^ sum([reason.part for reason in link.because])


def _has_known_mines(link: Bound, position: Position) -> bool:
    return position.numbers[link.clue.at] != link.clue.mines


def _is_whole(link: Bound, position: Position) -> bool:
    """Whether none of the number's covered cells has been decided."""
    return link.clue.cells == position.grid.spread(1 << link.clue.at) & position.covered_mask


def _so(are_mines: bool, size: int, would: bool) -> str:
    if would and are_mines:
        return ngettext("So {subject} would be a mine.", "So {subject} would be mines.", size)
    if would:
        return _("So {subject} would be safe.")
    if are_mines:
        return ngettext("So {subject} must be a mine.", "So {subject} must be mines.", size)
    return ngettext("So {subject} is safe.", "So {subject} are safe.", size)


def _group(link: Bound, position: Position, would: bool) -> list[str]:
    size, has_known = link.part.bit_count(), _has_known_mines(link, position)
    if link.because:
        supply = _supply(link, has_known, would)
        if link.least == size:
            return [supply, _so(link.of_mines, size, would)]
        if link.of_mines:
            fact = _("So {group} hold at least {limit_mines}.")
            return [supply, _("So {group} would hold at least {limit_mines}.") if would else fact]
        fact = _("So {group} hold at most {limit_mines}.")
        return [supply, _("So {group} would hold at most {limit_mines}.") if would else fact]
    # What a number says of all its cells does not depend on any supposition.
    would = would and not _is_whole(link, position)
    if link.part == link.clue.cells:
        return [_exact_group(link, position, would)]
    if not link.of_mines:
        at_most = (
            _("{number} needs {needed_mines}, so {group} can hold at most {limit}."),
            _(
                "{number}, with {known_mines} already, needs {needed} more, "
                "so {group} can hold at most {limit}."
            ),
            _("{number} would need {needed_mines}, so {group} can hold at most {limit}."),
            _(
                "{number}, with {known_mines} already, would need {needed} more, "
                "so {group} can hold at most {limit}."
            ),
        )
        return [_form(at_most, has_known, would)]
    no_room = (
        _("{number} needs {needed_mines}, but has room for only {outside} outside {group}."),
        _(
            "{number}, with {known_mines} already, needs {needed} more, "
            "but has room for only {outside} outside {group}."
        ),
        _("{number} would need {needed_mines}, but has room for only {outside} outside {group}."),
        _(
            "{number}, with {known_mines} already, would need {needed} more, "
            "but has room for only {outside} outside {group}."
        ),
    )
    fact = _("So this group holds at least {limit_mines}.")
    return [
        _form(no_room, has_known, would),
        _("So this group would hold at least {limit_mines}.") if would else fact,
    ]


def _form(forms: tuple[str, str, str, str], has_known: bool, would: bool) -> str:
    """Chooses among a plain sentence, one that counts known mines, and the same two with "would"."""
    return forms[2 * would + has_known]


def _exact_group(link: Bound, position: Position, would: bool) -> str:
    if _is_whole(link, position):
        return _("{number} touches only {group}, so this group holds exactly {limit_mines}.")
    forms = (
        _("{number} has only {group} left, so this group holds exactly {limit_mines}."),
        ngettext(
            "{number} already has {known_mines}, so {group} holds exactly {limit} more.",
            "{number} already has {known_mines}, so {group} hold exactly {limit} more.",
            link.part.bit_count(),
        ),
        _("{number} has only {group} left, so this group would hold exactly {limit_mines}."),
        _("{number} would already have {known_mines}, so {group} would hold exactly {limit} more."),
    )
    return _form(forms, _has_known_mines(link, position), would)


def _supply(link: Bound, has_known: bool, would: bool) -> str:
    """What a number gets from the groups before it, and from its spare cells."""
    if not link.of_mines:
        forms = (
            _("{number} needs {needed_mines}, and gets at least {least} from {groups}."),
            _(
                "{number}, with {known_mines} already, needs {needed} more, "
                "and gets at least {least} from {groups}."
            ),
            _("{number} would need {needed_mines}, and gets at least {least} from {groups}."),
            _(
                "{number}, with {known_mines} already, would need {needed} more, "
                "and gets at least {least} from {groups}."
            ),
        )
    elif _spare(link):
        forms = (
            _("{number} needs {needed_mines}, but at most {most} can be in {groups} plus its {spare}."),
            _(
                "{number}, with {known_mines} already, needs {needed} more, "
                "but at most {most} can be in {groups} plus its {spare}."
            ),
            _("{number} would need {needed_mines}, but at most {most} can be in {groups} plus its {spare}."),
            _(
                "{number}, with {known_mines} already, would need {needed} more, "
                "but at most {most} can be in {groups} plus its {spare}."
            ),
        )
    elif link.clue.mines > link.least:
        forms = (
            _("{number} needs {needed_mines}, but at most {most} can be in {groups}."),
            _(
                "{number}, with {known_mines} already, needs {needed} more, "
                "but at most {most} can be in {groups}."
            ),
            _("{number} would need {needed_mines}, but at most {most} can be in {groups}."),
            _(
                "{number}, with {known_mines} already, would need {needed} more, "
                "but at most {most} can be in {groups}."
            ),
        )
    else:
        forms = (
            _("{number} needs {needed_mines}, but none can be in {groups}."),
            _("{number}, with {known_mines} already, needs {needed} more, but none can be in {groups}."),
            _("{number} would need {needed_mines}, but none can be in {groups}."),
            _("{number}, with {known_mines} already, would need {needed} more, but none can be in {groups}."),
        )
    return _form(forms, has_known, would)


def _by_groups(link: Bound, position: Position, would: bool) -> list[str]:
    size, needed, has_known = link.part.bit_count(), link.clue.mines, _has_known_mines(link, position)
    if link.of_mines:
        return [_supply(link, has_known, would), _so(True, size, would)]
    forms = (
        ngettext(
            "{number} touches {whole_groups}, so its mine is in there.",
            "{number} touches {whole_groups}, so {all_mines} are in there.",
            needed,
        ),
        ngettext(
            "{number} already has {known_mines}, and the other is in {groups}.",
            "{number} already has {known_mines}, and the other {needed} are in {groups}.",
            needed,
        ),
        _("{number} touches {whole_groups}, so {all_mines} would be in there."),
        ngettext(
            "{number} would already have {known_mines}, and the other would be in {groups}.",
            "{number} would already have {known_mines}, and the other {needed} would be in {groups}.",
            needed,
        ),
    )
    rest = (
        _("{subject} would be safe.")
        if would
        else ngettext("{subject} is safe.", "{subject} are safe.", size)
    )
    return [_form(forms, has_known, would), _so(False, size, would) if has_known else rest]


def _by_one_number(link: Bound, position: Position, would: bool) -> str:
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
    elif _is_whole(link, position):
        fact = ngettext(
            "{number} touches only {unopened}, so that cell must be a mine.",
            "{number} touches only {unopened}, so {all} must be mines.",
            size,
        )
        supposed = ngettext(
            "{number} touches only {unopened}, so that cell would be a mine.",
            "{number} touches only {unopened}, so {all} would be mines.",
            size,
        )
    else:
        fact = ngettext(
            "That leaves {number} with only {possible}, so that cell must be a mine.",
            "That leaves {number} with only {possible}, so {all} must be mines.",
            size,
        )
        supposed = ngettext(
            "Then {number} would have only {possible}, so that cell would be a mine.",
            "Then {number} would have only {possible}, so {all} would be mines.",
            size,
        )
    return supposed if would else fact


def _by_mine_count(link: Bound, position: Position, would: bool) -> list[str]:
    left, size = link.clue.mines, link.part.bit_count()
    if not position.mines:
        return [_("The board has no mines, so every cell is safe.")]
    if not left:
        fact = ngettext(
            "That is {all_mines}, so {subject} is safe.", "That is {all_mines}, so {subject} are safe.", size
        )
        return [_("That would be {all_mines}, so {subject} would be safe.") if would else fact]
    if not link.of_mines:
        return [_mines_left(link, position, would), _used_up(link, would)]
    if link.because:
        fact = ngettext(
            "The only room for the rest is {subject}, which must be a mine.",
            "The only room for the rest is {subject}, which must be mines.",
            size,
        )
        supposed = ngettext(
            "The only room for the rest is {subject}, which would be a mine.",
            "The only room for the rest is {subject}, which would be mines.",
            size,
        )
    else:
        fact = ngettext(
            "The only room is in {group}, which must be a mine.",
            "The only room is in {group}, which must be mines.",
            size,
        )
        supposed = ngettext(
            "The only room is in {group}, which would be a mine.",
            "The only room is in {group}, which would be mines.",
            size,
        )
    return [_mines_left(link, position, would), supposed if would else fact]


def _mines_left(link: Bound, position: Position, would: bool) -> str:
    left = link.clue.mines
    if link.of_mines and link.because:
        whole = _("The whole board has {needed_mines}, and {groups} can hold at most {most}.")
        fact = ngettext(
            "With {known} of the board's {total} mines found, {needed} remains, "
            "and {groups} can hold at most {most}.",
            "With {known} of the board's {total} mines found, {needed} remain, "
            "and {groups} can hold at most {most}.",
            left,
        )
        supposed = _(
            "With {known} of the board's {total} mines found, {needed} would remain, "
            "and {groups} can hold at most {most}."
        )
    else:
        whole = _("The whole board has {needed_mines}.")
        fact = ngettext(
            "With {known} of the board's {total} mines found, {needed} remains.",
            "With {known} of the board's {total} mines found, {needed} remain.",
            left,
        )
        supposed = _("With {known} of the board's {total} mines found, {needed} would remain.")
    return whole if left == position.mines else supposed if would else fact


def _used_up(link: Bound, would: bool) -> str:
    left, size = link.clue.mines, link.part.bit_count()
    if would:
        return ngettext(
            "{groups} would use it up, so {subject} would be safe.",
            "{groups} would use up {all_needed}, so {subject} would be safe.",
            left,
        )
    if left == 1:
        return ngettext(
            "That group uses it up, so {subject} is safe.",
            "That group uses it up, so {subject} are safe.",
            size,
        )
    if len(link.because) == 1:
        return ngettext(
            "That group uses up {all_needed}, so {subject} is safe.",
            "That group uses up {all_needed}, so {subject} are safe.",
            size,
        )
    return ngettext(
        "{groups} use up {all_needed}, so {subject} is safe.",
        "{groups} use up {all_needed}, so {subject} are safe.",
        size,
    )


def _contradiction(step: ProofStep, link: Bound, names: Names) -> str:
    """The link's clue would get `link.least` mines too many or too few."""
    position, clue, cell = names.position, link.clue, step.safe | step.mines
    if clue.at == MINE_COUNT:
        sentence, count = _against_mine_count(link, position.require_total())
    else:
        sentence, count = _against_number(link, position.numbers[clue.at])
    values = _values(link, None, names) | {
        "count": spell(count),
        "mines": mines(count),
        "total_mines": mines(position.mines or 0),
        "subject": names.cells(cell) if names.place else _("the cell that we started with"),
    }
    return say(sentence, _so(bool(step.mines), 1, would=False), **values)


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


def _right_flags(step: ProofStep, names: Names) -> str:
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


def _plain_mines(step: ProofStep, names: Names) -> str:
    count = step.mines.bit_count()
    return say(
        _("{numbers} each touch just as many unopened cells as they need mines."),
        _so(True, count, would=False),
        numbers=names.numbers(step.numbers),
        subject=names.located(ngettext("that cell", "those {count} cells", count), step.mines),
    )


def _exhaustion(step: ProofStep, names: Names) -> str:
    if step.uses_mine_count:
        mine = _(
            "The reason is too long to show in steps, "
            "but however you place mines to fit the mine count and {numbers}, {cell} is a mine."
        )
        safe = _(
            "The reason is too long to show in steps, "
            "but however you place mines to fit the mine count and {numbers}, {cell} is safe."
        )
    else:
        mine = _(
            "The reason is too long to show in steps, "
            "but however you place mines to fit {numbers}, {cell} is a mine."
        )
        safe = _(
            "The reason is too long to show in steps, "
            "but however you place mines to fit {numbers}, {cell} is safe."
        )
    cell = names.cells(step.safe | step.mines)
    return say(mine if step.mines else safe, numbers=names.numbers(step.numbers), cell=cell)


def _pattern(pattern: Pattern, position: Position) -> str:
    if pattern.is_reduced:
        shown = "-".join(str(position.numbers[at]) for at in bits.indices(pattern.numbers))
        reduced = _(
            "Subtract the mines that are already certain, and this {shown} becomes the {name} pattern."
        )
        return say(reduced, shown=shown, name=pattern.name)
    return {
        "1-2-2-1": _("This is the 1-2-2-1 pattern: along a wall, the mines face the two 2s."),
        "1-2-1": _("This is the 1-2-1 pattern: along a wall, the mines face the two 1s."),
        "1-2": _(
            "This is the 1-2 pattern: the one cell that only the 2 touches is a mine, "
            "and any that only the 1 touches is safe."
        ),
        "1-1": _(
            "This is the 1-1 pattern: the two 1s share one mine, "
            "so a cell that only one of them touches is safe."
        ),
    }[pattern.name]
