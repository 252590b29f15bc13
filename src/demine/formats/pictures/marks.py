"""Tells flags from what a lost game shows: mines, the mine that exploded, and wrong flags.

A skin may draw these as anything, so it counts most how they differ from each other and where they stand.
"""

from collections.abc import Collection
from math import dist

from demine.formats.pictures.check import BLANK, NUMBERS
from demine.formats.pictures.groups import Group, ink_difference
from demine.formats.pictures.plain import neighbours
from demine.formats.pictures.shapes import lopsidedness
from demine.rules.faces import Face

_OTHER_GROUND = 30
_RED = 35


class _Kind:
    """Groups that show one thing."""

    def __init__(self, first: Group) -> None:
        assert first.glyph
        self.first, self.groups, self.cells = first, [first], list(first.cells)
        self.shape, self.background = first.glyph.shape, first.look.background
        distances = first.distances
        self.roundness = 0.6 - lopsidedness(self.shape) + distances[Face.FLAG] - distances[Face.MINE]
        """Above 0 for most mines, and below for most flags."""

    def difference(self, group: Group) -> float:
        assert group.glyph
        return dist(self.shape, group.glyph.shape) + 1.5 * ink_difference(self.first, group)

    def holds(self, group: Group) -> bool:
        return self.difference(group) < 0.85 and dist(self.background, group.look.background) < _OTHER_GROUND


def name_marks(
    marks: list[Group], faces: list[str], width: int, at_cut: Collection[int]
) -> tuple[list[str], set[int]]:
    """The faces with these groups named, which so far are all flags, and the cells that are in doubt."""
    kinds: list[_Kind] = []
    for group in sorted(marks, key=lambda each: -len(each.cells)):
        if kind := next((each for each in kinds if each.holds(group)), None):
            kind.groups.append(group)
            kind.cells += group.cells
        else:
            kinds.append(_Kind(group))
    kinds.sort(key=lambda each: -len(each.cells))
    around = neighbours(width, len(faces) // width)
    surplus = {
        cell: sum(faces[other] == Face.FLAG for other in around[cell]) - int(face)
        for cell, face in enumerate(faces)
        if face in BLANK + NUMBERS and cell not in at_cut
    }
    shows_all = sum(count < 0 for count in surplus.values()) <= len(surplus) / 50
    wrong = {kind: _wrong(kind.cells, surplus, around) for kind in kinds}
    names, unsure = _in_a_loss(kinds, wrong) if shows_all and kinds else _in_play(kinds)
    faces = list(faces)
    doubted = {cell for kind in unsure for cell in kind.cells}
    for kind, name in names.items():
        for group in kind.groups:
            for cell in group.cells:
                faces[cell] = name
                # A wrong flag is often drawn as a mine with a cross on it.
                if name == Face.MINE and (is_wrong := _wrong([cell], surplus, around)) is not False:
                    if is_wrong:
                        faces[cell] = Face.WRONG_FLAG
                    elif len(group.cells) < 3 and kind.difference(group) > 0.3:
                        faces[cell] = Face.WRONG_FLAG if kind.difference(group) > 0.5 else name
                        doubted.add(cell)
    if Face.EXPLODED not in names.values():
        doubted.update(cell for cell, face in enumerate(faces) if face in Face.MINE + Face.WRONG_FLAG)
    return faces, doubted


def _wrong(cells: list[int], surplus: dict[int, int], around: list[list[int]]) -> bool | None:
    """Whether every number beside these cells has a mark too many. None if there is no such number."""
    counts = [surplus[other] for cell in cells for other in around[cell] if other in surplus]
    return min(counts) > 0 if counts else None


def _in_play(kinds: list[_Kind]) -> tuple[dict[_Kind, str], list[_Kind]]:
    """Some mines are hidden, so the marks are flags. But some programs show only the mine that exploded."""
    names: dict[_Kind, str] = {}
    for kind in kinds:
        if len(kind.cells) == 1 and _redness(kind) > _RED and kind.roundness > -0.3:
            names[kind] = Face.EXPLODED
        else:
            names[kind] = Face.MINE if kind.roundness > 0.5 and len(kinds) > 1 else Face.FLAG
    flags = [kind for kind in kinds if names[kind] == Face.FLAG]
    odd = [kind for kind in flags[1:] if kind.first.distances[Face.FLAG] > 0.42]
    return names, odd + [kind for kind in kinds if kind.roundness > 0.5 and names[kind] != Face.EXPLODED]


def _in_a_loss(kinds: list[_Kind], wrong: dict[_Kind, bool | None]) -> tuple[dict[_Kind, str], list[_Kind]]:
    """Every mine that a number needs is marked, as in a lost game, or in one with all its flags."""
    names: dict[_Kind, str] = {}
    single = [kind for kind in kinds if len(kind.cells) == 1]
    if single and len(kinds) > 1:
        reddest = max(single, key=_redness)
        if _redness(reddest) > max(_redness(kind) for kind in kinds if kind is not reddest) + 5:
            names[reddest] = Face.EXPLODED
    names |= {kind: Face.WRONG_FLAG for kind in kinds[1:] if wrong[kind] and kind not in names}
    lost = Face.EXPLODED in names.values()
    rest = [kind for kind in kinds if kind not in names]
    if not rest:
        return names, []
    rest.sort(key=lambda kind: (wrong[kind] is None and len(kind.cells) < 3, -len(kind.cells)))
    main, odd = rest[:2], rest[2:]
    mine, flag = max(main, key=_roundness), min(main, key=_roundness)
    if mine is flag:
        evidence = mine.roundness + (0.1 if lost else -0.25)
        names[mine] = Face.MINE if evidence > 0 else Face.FLAG
        return names, main if abs(evidence) < 0.15 else []
    if flag.roundness > 0.3:
        # The mines differ among themselves, as on a board that is shaded from top to bottom.
        return names | {kind: Face.MINE if kind.roundness > 0 else Face.FLAG for kind in rest}, odd
    if not lost and mine.roundness < 0:
        return dict.fromkeys(kinds, Face.FLAG), kinds[1:]
    names |= {mine: Face.MINE, flag: Face.FLAG}
    for kind in odd:
        nearest = min(main, key=lambda each: dist(each.shape, kind.shape))
        names[kind] = (
            Face.WRONG_FLAG if wrong[kind] is None and lost and len(kind.cells) < 3 else names[nearest]
        )
    unconfirmed = [kind for kind in main if wrong[kind] is None and len(kind.cells) < 3]
    return names, odd + (main if mine.roundness - flag.roundness < 0.1 else unconfirmed)


def _roundness(kind: _Kind) -> float:
    return kind.roundness


def _redness(kind: _Kind) -> float:
    return kind.background[2]
