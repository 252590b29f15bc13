"""What the count of mines proves."""

from demine.rules import Position
from demine.rules.language import _, ngettext
from demine.solver.proving.clues import Bound


def by_mine_count(link: Bound, position: Position, would: bool) -> list[str]:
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
            "With {known} of the board's {total} mines found, {needed} is left, "
            "and {groups} can hold at most {most}.",
            "With {known} of the board's {total} mines found, {needed} are left, "
            "and {groups} can hold at most {most}.",
            left,
        )
        supposed = _(
            "With {known} of the board's {total} mines found, {needed} would be left, "
            "and {groups} can hold at most {most}."
        )
    else:
        whole = _("The whole board has {needed_mines}.")
        fact = ngettext(
            "With {known} of the board's {total} mines found, {needed} is left.",
            "With {known} of the board's {total} mines found, {needed} are left.",
            left,
        )
        supposed = _("With {known} of the board's {total} mines found, {needed} would be left.")
    return whole if left == position.mines else supposed if would else fact


def _used_up(link: Bound, would: bool) -> str:
    left, size = link.clue.mines, link.part.bit_count()
    if would:
        return ngettext(
            "{groups} would use it up, so {subject} would be safe.",
            "{groups} would use them up, so {subject} would be safe.",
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
            "That group uses them up, so {subject} is safe.",
            "That group uses them up, so {subject} are safe.",
            size,
        )
    return ngettext(
        "{groups} use them up, so {subject} is safe.",
        "{groups} use them up, so {subject} are safe.",
        size,
    )
