"""What is said about each link of an argument.

A group is the cells that a bound is about. Each sentence names its evidence before what follows from it.
"""

from demine.coach.words import Voice, all_of, counted, others, sentence, spell
from demine.rules import Mask
from demine.solver.proving.clues import MINE_COUNT, Bound


def about_group(voice: Voice, bound: Bound, listener: Bound) -> str:
    """How many mines a group holds, which the listener goes on to use."""
    clue, size = bound.clue, bound.part.bit_count()
    is_whole = clue.cells == voice.covered_around(clue.at)
    if is_whole and not bound.because:
        voice = voice.factual()
    group, hold = _group(voice, bound, listener), voice.verb("hold", size)
    amount = bound.least if bound.of_mines else size - bound.least
    mines, holds = counted(amount, "mine"), voice.verb("hold", 1)
    if bound.because:
        outcome = f"{hold} {'at least' if bound.of_mines else 'at most'} {mines}"
        if bound.least == size:
            outcome = voice.verdict(bound.part, bound.of_mines)
        return f"{_supply(voice, bound)}. So {group} {outcome}."
    if bound.part == clue.cells:
        if _known(voice, bound):
            return f"{_has(voice, bound)}, so {group} {hold} exactly {spell(amount)} more."
        only = f"touches only {group}" if is_whole else f"has only {group} left"
        return sentence(f"{voice.number(clue.at)} {only}, so this group {holds} exactly {mines}.")
    if not bound.of_mines:
        return f"{_needs(voice, bound)}, so {group} can hold at most {spell(amount)}."
    spare = spell((clue.cells ^ bound.part).bit_count())
    reason = f"{_needs(voice, bound)}, but has room for only {spare} outside {group}"
    return f"{reason}. So this group {holds} at least {mines}."


def about_conclusion(voice: Voice, bound: Bound) -> str:
    if bound.clue.at == MINE_COUNT:
        return _by_mine_count(voice, bound)
    if not bound.because:
        return _by_one_number(voice, bound)
    if bound.of_mines:
        return f"{_supply(voice, bound)}. So {_rest(voice, bound)}."
    needed = bound.clue.mines
    lie = "would be" if voice.is_supposing else "is" if needed == 1 else "are"
    if _known(voice, bound):
        remainder = "the other" if needed == 1 else f"the other {spell(needed)}"
        return f"{_has(voice, bound)}, and {remainder} {lie} in {_groups(bound)}. So {_rest(voice, bound)}."
    whole = "that whole group" if len(bound.because) == 1 else _groups(bound)
    found = f"{voice.number(bound.clue.at)} touches {whole}, so {its_mines(needed)} {lie} in there"
    return f"{sentence(found)}. {sentence(_rest(voice, bound))}."


def about_contradiction(voice: Voice, bound: Bound) -> str:
    clue = bound.clue
    if clue.at == MINE_COUNT:
        return _against_mine_count(voice, bound)
    number, shown = voice.number(clue.at), voice.position.numbers[clue.at]
    lead = f"But with {_groups(bound)}," if bound.because else "But then"
    if not bound.of_mines:
        least = "at least " if bound.because else ""
        return (
            f"{lead} {number} would touch {least}{counted(shown + bound.least, 'mine')}, which is too many."
        )
    if shown == bound.least:
        return f"{lead} {number} would have no place left for a mine."
    return f"{lead} {number} could touch only {counted(shown - bound.least, 'mine')}, which is too few."


def its_mines(count: int) -> str:
    return "its mine" if count == 1 else f"{all_of(count)} of its mines"


def _by_one_number(voice: Voice, bound: Bound) -> str:
    clue, size = bound.clue, bound.part.bit_count()
    number, shown = voice.number(clue.at), voice.position.numbers[clue.at]
    places, outcome = voice.aside(bound.part), voice.verdict(bound.part, bound.of_mines)
    if not shown:
        return sentence(f"{number} touches no mine, so {voice.cells(bound.part)} {outcome}.")
    if not bound.of_mines:
        has = f"then {number} would have" if voice.is_supposing else f"{number} already has"
        return sentence(f"{has} {its_mines(shown)}, so {_rest(voice, bound)}.")
    which = "that cell" if size == 1 else all_of(size)
    if clue.cells == voice.covered_around(clue.at):
        return sentence(
            f"{number} touches only {counted(size, 'unopened cell')}{places}, so {which} {outcome}."
        )
    has = f"then {number} would have" if voice.is_supposing else f"that leaves {number} with"
    return sentence(f"{has} only {counted(size, 'possible cell')}{places}, so {which} {outcome}.")


def _by_mine_count(voice: Voice, bound: Bound) -> str:
    left, total, size = bound.clue.mines, voice.position.mines, bound.part.bit_count()
    rest = f"the {others(size, 'unopened cell')}{voice.aside(bound.part)}"
    outcome = voice.verdict(bound.part, bound.of_mines)
    if not total:
        return "The board has no mines, so every cell is safe."
    if not left:
        mines = "the board's only mine" if total == 1 else f"{all_of(total)} of the board's mines"
        return f"That {'would be' if voice.is_supposing else 'is'} {mines}, so {rest} {outcome}."
    lead, groups = _mines_left(voice, bound), _groups(bound)
    if not bound.because:
        cells = voice.cells(bound.part) + _flags_included(voice, bound.part)
        return f"{lead}. The only room is in {cells}, which {outcome}."
    if bound.of_mines:
        limit = f"{lead}, and {groups} can hold at most {spell(left - size)}"
        return f"{limit}. The only room for the rest is {rest}, which {outcome}."
    use = voice.verb("use", len(bound.because))
    used = "it up" if left == 1 else f"up {all_of(left)}"
    return f"{lead}. {sentence(groups)} {use} {used}, so {rest} {outcome}."


def _against_mine_count(voice: Voice, bound: Bound) -> str:
    left, total = bound.clue.mines, voice.position.mines
    if bound.of_mines:
        room = spell(total - bound.least)
        return f"But then there would be room for only {room} of the board's {counted(total, 'mine')}."
    if not bound.because:
        return f"But that would make {counted(total - left, 'mine')}, and the board has only {spell(total)}."
    return (
        f"But {_groups(bound)} would need {counted(left + bound.least, 'mine')}, "
        f"with {f'only {spell(left)}' if left else 'none'} of the board's {spell(total)} left."
    )


def _mines_left(voice: Voice, bound: Bound) -> str:
    left, total = bound.clue.mines, voice.position.mines
    if left == total:
        return f"The whole board has {counted(total, 'mine')}"
    found = f"{spell(total - left)} of the board's {spell(total)} mines"
    return f"With {found} found, {spell(left)} {voice.verb('remain', left)}"


def _supply(voice: Voice, bound: Bound) -> str:
    """What a number gets from the groups before it, and from cells that nothing is known about."""
    needs, groups = _needs(voice, bound), _groups(bound)
    if not bound.of_mines:
        return f"{needs}, and gets at least {spell(sum([it.least for it in bound.because]))} from {groups}"
    most = bound.clue.mines - bound.least
    if spare := bound.clue.cells ^ bound.part ^ sum([it.part for it in bound.because]):
        groups += f" plus its {counted(spare.bit_count(), 'spare cell')}{voice.aside(spare)}"
    return f"{needs}, but {f'at most {spell(most)}' if most else 'none'} can be in {groups}"


def _known(voice: Voice, bound: Bound) -> int:
    return voice.position.numbers[bound.clue.at] - bound.clue.mines


def _has(voice: Voice, bound: Bound) -> str:
    has = "would already have" if voice.is_supposing else "already has"
    return sentence(f"{voice.number(bound.clue.at)} {has} {counted(_known(voice, bound), 'mine')}")


def _needs(voice: Voice, bound: Bound) -> str:
    known, mines = _known(voice, bound), bound.clue.mines
    number, needs = sentence(voice.number(bound.clue.at)), voice.verb("need", 1)
    if known:
        return f"{number}, with {counted(known, 'mine')} already, {needs} {spell(mines)} more"
    return f"{number} {needs} {counted(mines, 'mine')}"


def _group(voice: Voice, bound: Bound, listener: Bound) -> str:
    """A flag that the proof does not rely on is a cell like any other, which needs saying."""
    part, size = bound.part, bound.part.bit_count()
    is_shared = part == bound.clue.cells & listener.clue.cells and listener.clue.at != MINE_COUNT
    if voice.is_pointing or not is_shared or size == 1:
        cells = voice.cells(part)
    else:
        cells = f"the {spell(size)} cells that it shares with {voice.number(listener.clue.at)}"
    return cells + _flags_included(voice, part)


def _flags_included(voice: Voice, cells: Mask) -> str:
    flags = (cells & voice.position.flag_mask).bit_count()
    return f" (flag{'s' * (flags > 1)} included)" if flags and cells.bit_count() > 1 else ""


def _groups(bound: Bound) -> str:
    count = spell(len(bound.because))
    if len(bound.because) == 1:
        return "that group"
    return f"{count} of those groups" if any(it.because for it in bound.because) else f"those {count} groups"


def _rest(voice: Voice, bound: Bound) -> str:
    cells = others(bound.part.bit_count(), "cell")
    return f"its {cells}{voice.aside(bound.part)} {voice.verdict(bound.part, bound.of_mines)}"
