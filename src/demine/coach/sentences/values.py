"""The names and counts that fill the placeholders of a link's sentences."""

from demine.coach.language import spell
from demine.coach.names import Names, board_mines, its_mines, mines
from demine.rules import Mask
from demine.rules.language import _, ngettext
from demine.solver.proving.clues import MINE_COUNT, Bound


def link_values(link: Bound, next_link: Bound | None, names: Names) -> dict[str, str]:
    """A link says that some of a clue's cells, its part, hold at least or at most so many mines."""
    clue, part, size = link.clue, link.part, link.part.bit_count()
    is_count = clue.at == MINE_COUNT
    total = names.position.require_total() if is_count else names.position.numbers[clue.at]
    limit = link.least if link.of_mines else size - link.least
    spare = spare_cells(link)
    other_covered = ngettext("the other covered cell", "the other {count} covered cells", size)
    rest = names.located(other_covered, part) if is_count else names.other_cells(part)
    return {
        # The clue, and its mines: all of them, those already known, and those that it still needs.
        "number": "" if is_count else names.number(clue.at),
        "all_mines": board_mines(total) if is_count else its_mines(total),
        "total": spell(total),
        "known": spell(total - clue.mines),
        "known_mines": mines(total - clue.mines),
        "needed": spell(clue.mines),
        "needed_mines": mines(clue.mines),
        # The part, named in several ways, and the limit on its mines.
        "cells": names.cells(part),
        "group": _group_name(link, next_link, names),
        "subject": _group_name(link, next_link, names) if next_link else rest,
        "covered": names.located(ngettext("one covered cell", "{count} covered cells", size), part),
        "possible": names.located(ngettext("one cell", "{count} cells", size), part),
        "limit": spell(limit),
        "limit_mines": mines(limit),
        # The clue's other cells: the groups of earlier steps, and the spare cells that are in none.
        "outside": spell((clue.cells ^ part).bit_count()),
        "groups": _groups_name(link),
        "whole_groups": _("that whole group") if len(link.because) == 1 else _groups_name(link),
        "spare": names.located(
            ngettext("its one other cell", "its {count} other cells", spare.bit_count()), spare
        ),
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


def spare_cells(link: Bound) -> Mask:
    return link.clue.cells ^ link.part ^ sum([reason.part for reason in link.because])
