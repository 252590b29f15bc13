"""Every layout of a small position, by trying each cell beside a number both ways. It uses no solver."""

from fractions import Fraction
from math import comb

from tests.support.brute_force import neighbours


def clues(position):
    """For each number that touches a covered cell: those cells, and its mines."""
    covered = set(position.covered)
    cells = [(row, col) for row in range(position.height) for col in range(position.width)]
    found = {cell: (neighbours(position, cell) & covered, position.number(*cell)) for cell in cells}
    return {cell: clue for cell, clue in found.items() if clue[0] and clue[1] is not None}


def frontier_layouts(position):
    """The cells beside a number, and each set of them that fits the numbers, whatever the count of mines."""
    rules = list(clues(position).values())
    frontier = sorted(set().union(*(cells for cells, _ in rules)))
    found = [frozenset()]
    for done, cell in enumerate(frontier, start=1):
        touching = [
            (cells, len(cells & {*frontier[done:]}), mines) for cells, mines in rules if cell in cells
        ]
        found = [
            laid
            for before in found
            for laid in (before, before | {cell})
            if all(0 <= mines - len(laid & cells) <= open_to for cells, open_to, mines in touching)
        ]
    return set(frontier), found


def exact_odds(position):
    frontier, found = frontier_layouts(position)
    inside = set(position.covered) - frontier
    weights = {
        laid: comb(len(inside), position.mines - len(laid)) for laid in found if len(laid) <= position.mines
    }
    total = sum(weights.values())
    odds = {
        cell: Fraction(sum(it for laid, it in weights.items() if cell in laid), total) for cell in frontier
    }
    mines_inside = Fraction(sum(it * (position.mines - len(laid)) for laid, it in weights.items()), total)
    return odds | {cell: mines_inside / len(inside) for cell in inside}
