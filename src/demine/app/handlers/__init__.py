"""What each type of message does. A feature is a module here, with a table of each kind."""

from demine.app.connection import Handler
from demine.app.handlers import best_times, bot, coach, games, history, life, moves, options, reviews, study

COMMANDS: dict[str, Handler] = (
    games.COMMANDS | moves.COMMANDS | options.COMMANDS | coach.COMMANDS | study.COMMANDS | history.COMMANDS
)
"""These write to the store, so each applies exactly once however often it is sent."""

QUERIES: dict[str, Handler] = (
    games.QUERIES
    | moves.QUERIES
    | best_times.QUERIES
    | reviews.QUERIES
    | study.QUERIES
    | bot.QUERIES
    | history.QUERIES
    | life.QUERIES
)
"""These store nothing, and are simply answered again."""

REPEATS: dict[str, Handler] = {"new": games.claim, "go_back": games.claim}
"""What a command does when it arrives again, if anything. The moves sent after `new` need its game."""
