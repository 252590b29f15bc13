"""How many mines a group of cells holds, and what a number makes of that."""

from demine.coach.sentences.forms import choose_form, conclusion, has_known_mines, is_whole
from demine.coach.sentences.values import spare_cells
from demine.rules import Position
from demine.rules.language import _, ngettext
from demine.solver.proving.clues import Bound


def about_group(link: Bound, position: Position, would: bool) -> list[str]:
    size, has_known = link.part.bit_count(), has_known_mines(link, position)
    if link.because:
        supply = _supply(link, has_known, would)
        if link.least == size:
            return [supply, conclusion(link.of_mines, size, would)]
        if link.of_mines:
            fact = _("So {group} hold at least {limit_mines}.")
            return [supply, _("So {group} would hold at least {limit_mines}.") if would else fact]
        fact = _("So {group} hold at most {limit_mines}.")
        return [supply, _("So {group} would hold at most {limit_mines}.") if would else fact]
    # What a number says of all its cells does not depend on any supposition.
    would = would and not is_whole(link, position)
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
        return [choose_form(at_most, has_known, would)]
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
        choose_form(no_room, has_known, would),
        _("So this group would hold at least {limit_mines}.") if would else fact,
    ]


def _exact_group(link: Bound, position: Position, would: bool) -> str:
    if is_whole(link, position):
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
    return choose_form(forms, has_known_mines(link, position), would)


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
    elif spare_cells(link):
        forms = (
            _("{number} needs {needed_mines}, but at most {most} can be in {groups} and {spare} together."),
            _(
                "{number}, with {known_mines} already, needs {needed} more, "
                "but at most {most} can be in {groups} and {spare} together."
            ),
            _(
                "{number} would need {needed_mines}, "
                "but at most {most} can be in {groups} and {spare} together."
            ),
            _(
                "{number}, with {known_mines} already, would need {needed} more, "
                "but at most {most} can be in {groups} and {spare} together."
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
    return choose_form(forms, has_known, would)


def by_groups(link: Bound, position: Position, would: bool) -> list[str]:
    size, needed, has_known = link.part.bit_count(), link.clue.mines, has_known_mines(link, position)
    if link.of_mines:
        return [_supply(link, has_known, would), conclusion(True, size, would)]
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
    return [choose_form(forms, has_known, would), conclusion(False, size, would) if has_known else rest]
