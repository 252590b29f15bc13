"""All that `demine history` shows. Its JSON has released the fields."""

from demine.app.history.personal_records import level_records
from demine.app.history.views import game_row, standings
from demine.app.ports import Filter, Sort, Summaries
from demine.app.protocol import Data
from demine.app.protocol.history import GameRow, Standing
from demine.app.protocol.records import PersonalRecords


class LevelOverview(Standing):
    records: PersonalRecords


class Overview(Data):
    total: int
    levels: list[LevelOverview]
    games: list[GameRow]


def overview(summaries: Summaries, games: int, places: int) -> Overview:
    levels = [
        LevelOverview(**vars(each), records=level_records(summaries, each.size, each.rules).records)
        for each in standings(summaries, places)
    ]
    newest = summaries.games(Filter(), Sort.DATE, descending=True, limit=games)
    return Overview(summaries.count(Filter()), levels, list(map(game_row, newest)))
