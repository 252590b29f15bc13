"""Names the groups: by shape and colour first, and then as the rules demand."""

from collections.abc import Collection
from math import dist, sqrt

from demine.formats.pictures.check import BLANK, NUMBERS, Check
from demine.formats.pictures.groups import Group, ink_difference
from demine.formats.pictures.marks import name_marks
from demine.formats.pictures.picture import Frame
from demine.formats.pictures.plain import PLAIN, settle
from demine.rules.faces import Face

# Costs are in the unit of distances between shapes.
_STRANGE = 0.48
"""A shape this far from every digit is more likely a flag of a kind that we did not draw."""
_BROKEN = 0.14
_OVERFLAGGED = 0.04
_WRONG_GROUND = 0.15
_SECOND_COLOUR = 0.08
_CLOSE_CALL = 0.05
_WORTH_TRYING = 0.3


class Naming:
    def __init__(self, groups: list[Group], frame: Frame, cut: Collection[str]) -> None:
        self._groups, self._width, self._cut = groups, frame.width, cut
        owners = {cell: group for group in groups for cell in group.cells}
        self.owners = [owners[cell] for cell in range(len(owners))]
        edges = {
            "top": range(frame.width),
            "bottom": range(len(owners) - frame.width, len(owners)),
            "left": range(0, len(owners), frame.width),
            "right": range(frame.width - 1, len(owners), frame.width),
        }
        self._at_cut = {cell for side in cut for cell in edges[side]}
        self._costs = {group: _shape_costs(group) for group in groups if group.glyph}
        self.names = {group: min(costs, key=costs.__getitem__) for group, costs in self._costs.items()}
        self._settle()
        self._weigh_grounds()
        self.names = {group: min(costs, key=costs.__getitem__) for group, costs in self._costs.items()}
        self._settle()
        self._margins: dict[Group, float] = {}
        for _ in range(3):
            if not self._improve():
                break
            self._settle()
        marks = [group for group, name in self.names.items() if name == Face.FLAG]
        self.faces, self._unsure_marks = name_marks(marks, self.faces, frame.width, self._at_cut)

    @property
    def rows(self) -> tuple[str, ...]:
        return self._rows(self.faces)

    @property
    def unsure(self) -> set[int]:
        doubted = [group for group in self.names if self._in_doubt(group)]
        return self._unsure_plain.union(self._unsure_marks, *(group.cells for group in doubted))

    def _in_doubt(self, group: Group) -> bool:
        costs, name = self._costs[group], self.names[group]
        if name in NUMBERS and group.distances[name] > _STRANGE:
            return True
        overruled = costs.get(name, 0) - min(costs.values())
        return self._margins[group] < _CLOSE_CALL or overruled > 0.1

    def _rows(self, faces: list[str]) -> tuple[str, ...]:
        text = "".join(faces)
        return tuple(text[start : start + self._width] for start in range(0, len(text), self._width))

    def _settle(self) -> None:
        faces = [self.names.get(group, PLAIN) for group in self.owners]
        self.faces, self._unsure_plain = settle(faces, self.owners, self._width, self._at_cut)

    def _weigh_grounds(self) -> None:
        """A digit stands on an open cell, and a question mark on a covered one."""
        plain = [group for group in self._groups if not group.glyph]
        covered = [group for group in plain if self.faces[group.cells[0]] == Face.COVERED]
        opened = [group for group in plain if self.faces[group.cells[0]] == BLANK]
        opened += [
            group for group, name in self.names.items() if name in "123" and group.distances[name] < 0.4
        ]
        for group, costs in self._costs.items():
            to_covered, to_open = (
                min(
                    (dist(group.look.rim, other.look.rim) for other in others if other is not group),
                    default=30,
                )
                for others in (covered, opened)
            )
            leaning = (to_open - to_covered) / (to_open + to_covered + 6)
            for face in NUMBERS if leaning > 0 else Face.COVERED:
                costs[face] += _WRONG_GROUND * abs(leaning)

    def _rule_cost(self, faces: list[str]) -> float:
        check = Check(self._rows(faces), self._cut)
        return _BROKEN * len(check.broken()) + _OVERFLAGGED * len(check.overflagged())

    def _own_cost(self, group: Group, name: str) -> float:
        cost = self._costs[group][name]
        if name in NUMBERS:
            rivals = (
                other
                for other, its in self.names.items()
                if its == name and len(other.cells) > len(group.cells)
            )
            if (rival := next(rivals, None)) and ink_difference(group, rival) > 0.35:
                cost += _SECOND_COLOUR
        return cost * sqrt(len(group.cells))

    def _improve(self) -> bool:
        """Gives each group in turn its cheapest name, and says whether any changed."""
        changed, rules = False, self._rule_cost(self.faces)
        for group, costs in self._costs.items():
            old, least = self.names[group], min(costs.values())
            trials = {old: (rules + self._own_cost(group, old), rules, self.faces)}
            for name in costs.keys() - {old}:
                own = self._own_cost(group, name)
                if costs[name] < least + _WORTH_TRYING and own < trials[old][0] + 2 * _CLOSE_CALL:
                    faces = list(self.faces)
                    for cell in group.cells:
                        faces[cell] = Face.COVERED if name == PLAIN else name
                    cost = self._rule_cost(faces)
                    trials[name] = (cost + own, cost, faces)
            best, *others = sorted(trials, key=lambda name: (trials[name][0], name))
            self._margins[group] = trials[others[0]][0] - trials[best][0] if others else 1
            self.names[group], (_, rules, self.faces) = best, trials[best]
            changed |= best != old
        return changed


def _shape_costs(group: Group) -> dict[str, float]:
    costs = dict(group.distances)
    costs[Face.COVERED] = costs.pop(Face.QUESTION) + 0.03
    costs[Face.FLAG] = min(costs[Face.FLAG], costs.pop(Face.MINE), costs.pop(Face.WRONG_FLAG), _STRANGE)
    costs[PLAIN] = 0.4 + group.look.ink / 150
    return costs
