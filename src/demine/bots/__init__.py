"""Plays many games with a strategy, on any executor. Importing this loads nothing that starts a process."""

from demine.bots.players import Strategy
from demine.bots.result import Result
from demine.bots.simulation import compare, simulate

__all__ = ["Result", "Strategy", "compare", "simulate"]
