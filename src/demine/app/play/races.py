"""At a club, a game can be one racer's part of a race, which has rules of its own."""

from typing import TYPE_CHECKING

from demine.app.context import Context
from demine.app.records.summary import Summary
from demine.rules import DemineError
from demine.rules.record import Origin, Record

if TYPE_CHECKING:
    from demine.app.club.rooms.racing import RaceGame

FORGIVEN_MINE = "mine"
"""The kind of help in a record that marks a penalty. The flags that follow it come 10 s later."""


def race_game(context: Context, game: Summary | Record) -> "RaceGame | None":
    if context.club is None or game.origin != Origin.SHARED:
        return None
    # Imported here, since only a club has it.
    from demine.app.club.rooms.racing import RaceGame

    return RaceGame.of(context, game.id)


def refuse_help_in_race(context: Context, game: Record) -> None:
    if (race := race_game(context, game)) and race.is_secret:
        raise DemineError("There is no help in a race. The review opens when everyone has finished.")
