"""Tells covered cells from blank ones.

A blank never touches a covered cell, so each patch of plain cells is of one kind. A patch that numbers need
for their mines is covered, and shows what covered cells look like.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache
from math import dist, inf

from demine.formats.pictures.check import BLANK, MINES, NUMBERS
from demine.formats.pictures.groups import Group
from demine.rules.faces import Face

PLAIN = " "


@lru_cache(maxsize=2)
def neighbours(width: int, height: int) -> list[list[int]]:
    return [
        [
            y * width + x
            for y in range(max(0, row - 1), min(height, row + 2))
            for x in range(max(0, col - 1), min(width, col + 2))
            if (y, x) != (row, col)
        ]
        for row in range(height)
        for col in range(width)
    ]


def settle(
    faces: list[str], owners: Sequence[Group], width: int, at_cut: Collection[int]
) -> tuple[list[str], set[int]]:
    """The faces with each plain cell named, and the cells that are in doubt."""
    around = neighbours(width, len(faces) // width)
    patches = _patches(faces, around)
    needed = [_needed(patch, faces, around, at_cut) for patch in patches]
    sizes = Counter(owners[cell] for patch in patches for cell in patch)
    in_needed = Counter(
        owners[cell] for patch, need in zip(patches, needed, strict=True) if need for cell in patch
    )
    in_spare = Counter(
        owners[cell]
        for patch, need in zip(patches, needed, strict=True)
        if need is False and len(patch) > 3
        for cell in patch
    )
    covered = [group for group in sizes if in_needed[group] > in_spare[group]]
    digits = list({owners[cell] for cell, face in enumerate(faces) if face in NUMBERS})
    spare = [group for group in sizes if in_spare[group] > in_needed[group]]
    opened = digits + [group for group in spare if _leaning(group, covered, digits) < 0.3]
    leaning = {group: _leaning(group, covered, opened) for group in sizes}
    faces, unsure = list(faces), set()
    for patch, need in zip(patches, needed, strict=True):
        lean = sum(leaning[owners[cell]] for cell in patch) / len(patch)
        is_covered = lean > (-0.5 if need or need is None else 0)
        for cell in patch:
            faces[cell] = Face.COVERED if is_covered else BLANK
            if leaning[owners[cell]] * (1 if is_covered else -1) < -0.5 or (not need and abs(lean) < 0.25):
                unsure.add(cell)
    return faces, unsure


def _patches(faces: list[str], around: list[list[int]]) -> list[set[int]]:
    left = {cell for cell, face in enumerate(faces) if face == PLAIN}
    patches = []
    while left:
        queue = [left.pop()]
        for cell in queue:
            found = left.intersection(around[cell])
            left -= found
            queue += found
        patches.append(set(queue))
    return patches


def _needed(
    patch: set[int], faces: list[str], around: list[list[int]], at_cut: Collection[int]
) -> bool | None:
    """Whether the cells around the patch show that it is covered. None if there are none."""
    shore = {other for cell in patch for other in around[cell]} - patch
    needs = 0
    for cell in shore:
        if faces[cell] not in NUMBERS:
            needs += faces[cell] in Face.FLAG + Face.COVERED + MINES
        elif cell not in at_cut:
            room = sum(other not in patch and faces[other] not in NUMBERS for other in around[cell])
            needs += room < int(faces[cell])
    return needs > 0.12 * len(shore) if shore else None


def _leaning(group: Group, covered: list[Group], opened: list[Group]) -> float:
    """From 1, if the group looks just like covered cells, to -1, if it looks just like open ones."""
    to_covered, to_open = (
        min((dist(group.look.rim, other.look.rim) for other in others), default=inf)
        for others in (covered, opened)
    )
    to_covered, to_open = min(to_covered, 30 if not covered else inf), min(to_open, 1000)
    return (to_open - to_covered) / (to_open + to_covered + 1)
