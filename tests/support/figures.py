from dataclasses import replace

from demine.rules.counters import counters


def figures_of_moves(record):
    """What must survive a replay file, which gives each click a place on the pointer's path."""
    return replace(counters(record), path=None), record.layout
