"""Tells covered cells from blank ones.

A blank never touches a covered cell, so each patch of plain cells is of one kind. A patch that numbers need
for their mines is covered, and shows what covered cells look like.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from math import dist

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
    sizes = Counter(group for group, face in zip(owners, faces, strict=True) if face == PLAIN)
    digits = list({owners[cell] for cell, face in enumerate(faces) if face in NUMBERS})
    from_digits = {group: _nearest(group, digits) for group in sizes}
    furthest = max((from_digits[group] for group, size in sizes.items() if size > 2), default=0)
    patches, orphans = _patches(faces, owners, around, max(16, 0.6 * furthest))
    unlike = [sum(from_digits[owners[cell]] for cell in patch) / len(patch) for patch in patches]
    needs = [_need(patch, faces, around, at_cut) for patch in patches]
    # A patch that looks unlike the ground of the digits takes less to be thought covered.
    scores = [
        need + 0.15 * distance / (max(unlike) + 1) for need, distance in zip(needs, unlike, strict=True)
    ]
    needed = [score > 0.2 for score in scores]
    if patches and not any(needed) and _lacks_marks(faces, around, at_cut):
        needed[scores.index(max(scores))] = True
    in_needed = Counter(
        owners[cell] for patch, need in zip(patches, needed, strict=True) if need for cell in patch
    )
    in_spare = Counter(
        owners[cell]
        for patch, need in zip(patches, needed, strict=True)
        if not need and len(patch) > 3
        for cell in patch
    )
    odd = Counter(owners[cell] for cell in orphans)
    covered = [group for group in sizes if in_needed[group] > in_spare[group] and odd[group] < sizes[group]]
    spare = [group for group in sizes if in_spare[group] > in_needed[group] and odd[group] < sizes[group]]
    opened = digits + [group for group in spare if _leaning(group, covered, digits) < 0.3]
    leaning = {group: _leaning(group, covered, opened) for group in sizes}
    faces, unsure = list(faces), set()
    for patch, need in zip(patches, needed, strict=True):
        lean = sum(leaning[owners[cell]] for cell in patch) / len(patch)
        is_covered = lean > (-0.5 if need else 0)
        for cell in patch:
            faces[cell] = Face.COVERED if is_covered else BLANK
            if leaning[owners[cell]] * (1 if is_covered else -1) < -0.5 or (not need and abs(lean) < 0.25):
                unsure.add(cell)
    return faces, unsure


def _patches(
    faces: list[str], owners: Sequence[Group], around: list[list[int]], limit: float
) -> tuple[list[set[int]], set[int]]:
    """The patches, and the cells that joined one which they do not look like, as one under the pointer does.

    Large patches that look different stay apart. If they touch, a number was missed: the rules will say so.
    """
    alike = cache(lambda group, other: dist(group.look.rim, other.look.rim) < limit)
    left = {cell for cell, face in enumerate(faces) if face == PLAIN}
    parts = []
    while left:
        queue = [left.pop()]
        for cell in queue:
            found = [other for other in around[cell] if other in left and alike(owners[cell], owners[other])]
            left.difference_update(found)
            queue += found
        parts.append(set(queue))
    patches: list[set[int]] = []
    orphans: set[int] = set()
    for part in sorted(parts, key=len, reverse=True):
        shore = {other for cell in part for other in around[cell]} if len(part) < 3 else set()
        if host := next((patch for patch in patches if not shore.isdisjoint(patch)), None):
            host |= part
            orphans |= part
        else:
            patches.append(part)
    return patches, orphans


def _lacks_marks(faces: list[str], around: list[list[int]], at_cut: Collection[int]) -> bool:
    return any(
        sum(faces[other] not in NUMBERS + PLAIN for other in around[cell]) < int(face)
        for cell, face in enumerate(faces)
        if face in NUMBERS and cell not in at_cut
    )


def _need(patch: set[int], faces: list[str], around: list[list[int]], at_cut: Collection[int]) -> float:
    """The share of the cells around the patch that show it to be covered."""
    shore = {other for cell in patch for other in around[cell]} - patch
    needs = 0
    for cell in shore:
        if faces[cell] not in NUMBERS:
            needs += faces[cell] in Face.FLAG + Face.COVERED + MINES
        elif cell not in at_cut:
            room = sum(other not in patch and faces[other] not in NUMBERS for other in around[cell])
            needs += room < int(faces[cell])
    return needs / len(shore) if shore else 1


def _leaning(group: Group, covered: list[Group], opened: list[Group]) -> float:
    """From 1, if the group looks just like covered cells, to -1, if it looks just like open ones."""
    to_covered, to_open = _nearest(group, covered), _nearest(group, opened)
    return (to_open - to_covered) / (to_open + to_covered + 1)


def _nearest(group: Group, others: list[Group]) -> float:
    return min((dist(group.look.rim, other.look.rim) for other in others), default=100)
