"""All that `demine history` shows. Its JSON has released the fields."""

from dataclasses import replace

from demine.app.history.personal_records import level_records
from demine.app.history.views import game_row, standings
from demine.app.ports import Filter, Sort, Summaries
from demine.app.protocol import Data
from demine.app.protocol.history import GameRow, Standing
from demine.app.protocol.records import PersonalRecords
from demine.app.records.rule_sets import released_label


class LevelOverview(Standing):
    records: PersonalRecords


class Overview(Data):
    total: int
    levels: list[LevelOverview]
    games: list[GameRow]


def overview(summaries: Summaries, games: int, places: int) -> Overview:
    levels = [_level(summaries, each) for each in standings(summaries, places)]
    newest = summaries.games(Filter(), Sort.DATE, descending=True, limit=games)
    rows = [replace(game_row(game), rules_label=released_label(game.rule_set)) for game in newest]
    return Overview(summaries.count(Filter()), levels, rows)


def _level(summaries: Summaries, standing: Standing) -> LevelOverview:
    label = released_label(standing.rules)
    best = [replace(win, rules_label=label) for win in standing.best]
    records = level_records(summaries, standing.size, standing.rules).records
    return LevelOverview(**vars(replace(standing, rules_label=label, best=best)), records=records)
