"""Gives a racer's page its game."""

from dataclasses import replace

from demine.app.club.rooms.dealing import opening_record
from demine.app.club.rooms.membership import running_race, visit
from demine.app.club.rooms.race import Entry, Race
from demine.app.club.rooms.racing import RaceGame
from demine.app.context import Context
from demine.app.play import views
from demine.app.play.handlers import turn_from
from demine.app.play.live_game import LiveGame
from demine.app.play.options import stored_options
from demine.app.protocol.play import Snapshot
from demine.app.protocol.rooms import EnterRace, ReturnToRace
from demine.rules import DemineError


def _enter(context: Context, request: EnterRace | ReturnToRace) -> Snapshot:
    race = _own_race(context, request.code)
    entry = race.entries[0]
    takes_part = isinstance(request, EnterRace) and RaceGame(context, race, entry).goes_on
    if takes_part:
        context.at_club.rooms.put_entry(race, entry._replace(moved_at=context.now_ms))
    if entry.game:
        live = LiveGame.load(context.store, context.turns, entry.game)
    elif takes_part:
        live = _begun(context, race, entry)
    else:
        live = None
    if live is None:
        raise DemineError("Your race is over.")
    old = context.page.live
    kept = turn_from(context, old, 0, keep=True) if old and old.record.id != live.record.id else None
    context.page.hold(live)
    return replace(views.snapshot(context, live), kept=kept)


EnterRace.handled_by(_enter)
ReturnToRace.handled_by(_enter)


def _own_race(context: Context, code: str) -> Race:
    """All the racers ask in the same instant, so this reads no other racer unless it has to refuse."""
    race = context.at_club.rooms.own_race(code)
    if race and context.now_ms >= race.starts_at:
        return race
    visit(context, code)
    if race is None and running_race(context, code):
        raise DemineError("You are watching this round. You can race in the next one.")
    raise DemineError("The race has not begun yet.")


def _begun(context: Context, race: Race, entry: Entry) -> LiveGame:
    rooms = context.at_club.rooms
    live = LiveGame(
        opening_record(context.new_id(), race.rules, rooms.layout(race), race.starts_at), is_stored=False
    )
    live.follow(stored_options(context.store))
    context.save(live)
    rooms.put_game(race, entry.member, live.record.id)
    return live
