"""The requests of the Rankings and Profile pages, and of the line at a game's end."""

from dataclasses import replace

from demine.app.club.ranks import tables
from demine.app.club.ranks.categories import DAILY, LEAST_BBBV, Category, default_rules, why_unranked
from demine.app.club.ranks.days import day_of
from demine.app.club.ranks.ports import Listing, Member
from demine.app.club.rooms.past_races import past_races
from demine.app.context import Context
from demine.app.protocol.ranks import (
    GetProfile,
    GetTable,
    GetTries,
    GetVerdict,
    Period,
    Placing,
    Profile,
    ProfileRecord,
    RankingTable,
    RankVerdict,
    Tries,
)
from demine.app.records.rule_sets import rule_set
from demine.rules import DemineError
from demine.rules.errors import excerpt

_MOST_RECORDS = 24
"""Each costs a count of its table."""
_MOST_RACES = 10


@GetTable.handled_by
def _table(context: Context, request: GetTable) -> RankingTable:
    if request.level is None and (live := context.page.live):
        record = live.record
        if record.daily:
            request = replace(request, level=DAILY)
        elif not record.options.bbbv_range and not record.is_known_layout:
            level, rules = Category.of(record.level.name, rule_set(record.level, record.options)) or (
                None,
                None,
            )
            request = replace(request, level=level, rules=rules)
    return tables.table(context.at_club.rankings, request, context.at_club.player.id, context.now_ms)


@GetVerdict.handled_by
def _verdict(context: Context, request: GetVerdict) -> RankVerdict:
    game = context.store.summaries.get(request.game)
    if game is None or game.result != "won":
        raise DemineError("That game is not a win in your history.")
    category, win = Category.of_game(game), context.at_club.rankings.own_win(game.id)
    if category is None or win is None:
        reason = why_unranked(game) or ("not_first" if game.daily else "imported")
        return RankVerdict(reason, category and LEAST_BBBV.get(category.level), None)
    if win.is_struck:
        return RankVerdict("struck", None, None)
    return RankVerdict(None, None, _placing(context, category, win.id))


def _placing(context: Context, category: Category, win_id: str) -> Placing | None:
    club, placing = context.at_club, None
    rules, day = ("", category.variant) if category.level == DAILY else (category.variant, None)
    for period in category.periods:
        total, own = club.rankings.standing(Listing(category, period, context.now_ms), club.player.id)
        if own:
            is_best, needs_name = own.game == win_id, own.player is None
            placing = Placing(category.level, rules, period, day, own.rank, total, is_best, needs_name)
            if is_best:
                break
    return placing


@GetTries.handled_by
def _tries(context: Context, request: GetTries) -> Tries:
    today = day_of(context.now_ms)
    return Tries(today, context.at_club.rankings.tries(today))


@GetProfile.handled_by
def _profile(context: Context, request: GetProfile) -> Profile:
    club = context.at_club
    member = club.rankings.me() if request.name is None else club.rankings.member(request.name)
    if member is None:
        raise DemineError("There is no player called {name} at this club.", name=excerpt(request.name or ""))
    return Profile(
        name=member.name,
        is_own=member.id == club.player.id,
        joined_at=member.joined_at,
        wins=member.wins,
        daily_wins=member.daily_wins,
        records=_records(context, member),
        races=past_races(club.rooms, member.id, context.now_ms, _MOST_RACES),
    )


def _records(context: Context, member: Member) -> list[ProfileRecord]:
    """Those under the default rules come first."""
    rankings, records = context.at_club.rankings, []
    order = {
        each: (each.variant != default_rules(each.level), tables.LEVELS.index(each.level), each.variant)
        for each in rankings.categories(member.id)
    }
    for category in sorted(order, key=order.__getitem__)[:_MOST_RECORDS]:
        total, best = rankings.standing(Listing(category, Period.ALL, context.now_ms), member.id)
        if best:
            rules = tables.labelled(category.variant)
            records.append(ProfileRecord(category.level, rules, not order[category][0], best, total))
    return records
