"""Strategies for tests, in a module that worker processes can import."""

from demine import probabilities


def first_covered(position):
    return next(iter(position.covered))


def broken(position):
    raise ZeroDivisionError


def safest(position):
    odds = probabilities(position)
    return min(odds, key=odds.get)
