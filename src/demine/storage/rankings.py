"""The orders in which play looks for its few games.

Each gives both a query and the keys of an index in IndexedDB. Those keys are stored, so a change to a
ranking needs an upgrade of the browser's database.
"""

from typing import NamedTuple

from demine.app.records import summary

IS_UNFINISHED = f"result IN {summary.UNFINISHED}"
HAS_ENDED = f"result NOT IN {summary.UNFINISHED}"


class Ranking(NamedTuple):
    name: str
    condition: str
    order: tuple[str, ...]
    group: tuple[str, ...] = ()
    """Games are ranked among those that agree in these columns."""
    is_descending: bool = False

    @property
    def selection(self) -> str:
        """What follows WHERE in its query. The parameters are the group's values and a limit."""
        condition = " AND ".join([self.condition, *(f"{column} = ?" for column in self.group)])
        order = ", ".join(column + " DESC" * self.is_descending for column in self.order)
        return f"{condition} ORDER BY {order}, id LIMIT ?"

    @property
    def key(self) -> str:
        """The SQL of a game's key in IndexedDB, which sorts only upwards, and equal keys by id."""
        group = " || ' ' || ".join(self.group) or "''"
        order = ", ".join("-" * self.is_descending + column for column in self.order)
        return f"'{self.name}', {group}, {order}"


UNFINISHED = Ranking("unfinished", IS_UNFINISHED, ("started_at",), is_descending=True)
RECENT = Ranking("recent", f"{HAS_ENDED} AND origin != 'imported'", ("started_at",), is_descending=True)
BEST = Ranking("best", "result = 'won' AND ranked", ("time_ms", "started_at"), group=("size", "rule_set"))
DAILY = Ranking("daily", "daily IS NOT NULL AND result = 'won'", ("daily",))

RANKINGS = UNFINISHED, RECENT, BEST, DAILY
