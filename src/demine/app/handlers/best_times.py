"""The Best Times tables."""

from demine.app.connection import Connection, Handler
from demine.app.level_names import level_names, level_rank
from demine.app.protocol import Json, Message
from demine.app.rule_sets import rule_set_label

_PLACES = 5


def tables(connection: Connection, message: Message) -> Json:
    """The fastest ranked wins for each size and rule set: named levels first, then other sizes."""
    summaries = connection.hub.store.summaries
    found = []
    for size, rules in summaries.categories():
        wins = summaries.best(size, rules, _PLACES)
        names = level_names(win.level for win in wins)
        found.append(
            {
                "level": names[0],
                "levels": names,
                "size": size,
                "rules_label": rule_set_label(rules),
                "wins": [{"game": win.id, "time_ms": win.time_ms, "date": win.started_at} for win in wins],
            }
        )
    found.sort(key=lambda table: (level_rank(str(table["level"])), str(table["rules_label"])))
    return {"type": "best_times", "tables": found}


QUERIES: dict[str, Handler] = {"best_times": tables}
