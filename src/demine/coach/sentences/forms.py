"""What the sentences of every kind of step share: choosing a form, and the closing "So"."""

from demine.rules import Position
from demine.rules.language import _, ngettext
from demine.solver.proving.clues import Bound


def has_known_mines(link: Bound, position: Position) -> bool:
    return position.numbers[link.clue.at] != link.clue.mines


def is_whole(link: Bound, position: Position) -> bool:
    """Whether none of the number's covered cells has been decided."""
    return link.clue.cells == position.grid.spread(1 << link.clue.at) & position.covered_mask


def choose_form(forms: tuple[str, str, str, str], has_known: bool, would: bool) -> str:
    """Chooses among a plain sentence, one that counts known mines, and the same two with "would"."""
    return forms[2 * would + has_known]


def conclusion(are_mines: bool, size: int, would: bool) -> str:
    if would and are_mines:
        return ngettext("So {subject} would be a mine.", "So {subject} would be mines.", size)
    if would:
        return _("So {subject} would be safe.")
    if are_mines:
        return ngettext("So {subject} must be a mine.", "So {subject} must be mines.", size)
    return ngettext("So {subject} is safe.", "So {subject} are safe.", size)
