"""How far a game got and when, and which of two did better."""

from typing import Literal

from demine.app.protocol.challenge import Attempt
from demine.formats.challenge import Challenge
from demine.rules import BaseGame, State
from demine.rules.record import Record, apply


def own_attempt(record: Record) -> Attempt:
    return _attempt(record, had_help=record.is_assisted, knew_board=record.forked_from is not None)


def rival_attempt(challenge: Challenge) -> Attempt:
    return _attempt(challenge.record, had_help=challenge.had_help, knew_board=challenge.knew_board)


def _attempt(record: Record, *, had_help: bool, knew_board: bool) -> Attempt:
    """It counts cells and not 3BV, since a player's own 3BV would tell of cells that are still covered."""
    game, level = BaseGame(record.level, record.options), record.level
    safe, opened = level.width * level.height - level.mines, 0
    course = {}
    for event in record.events:
        apply(game, event)
        # A win by flags leaves safe cells covered.
        if (now := safe if game.state is State.WON else game.open_mask.bit_count()) > opened:
            course[event.time_ms], opened = now / safe, now
    return Attempt(
        player=record.player,
        result="won" if game.state is State.WON else "lost" if game.is_over else "abandoned",
        time_ms=record.time_ms,
        course=list(course.items()),
        had_help=had_help,
        knew_board=knew_board,
    )


def winner(own: Attempt, rival: Attempt) -> Literal["own", "rival"] | None:
    """Of two wins the faster, and otherwise whoever cleared more."""
    mine, theirs = (
        (each.course[-1][1] if each.course else 0, -each.time_ms if each.result == "won" else 0)
        for each in (own, rival)
    )
    return None if mine == theirs else "own" if mine > theirs else "rival"
