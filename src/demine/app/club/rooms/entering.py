"""Gives a racer's page its game."""

from dataclasses import replace

from demine.app.club.rooms.dealing import opening_record
from demine.app.club.rooms.membership import visit
from demine.app.club.rooms.race import Entry, Race
from demine.app.context import Context
from demine.app.play import views
from demine.app.play.handlers import turn_from
from demine.app.play.live_game import LiveGame
from demine.app.play.options import stored_options
from demine.app.protocol.play import Snapshot
from demine.app.protocol.rooms import EnterRace, ReturnToRace
from demine.rules import DemineError

_OVER = "Your race is over."


def _enter(context: Context, request: EnterRace | ReturnToRace) -> Snapshot:
    race, entry = _own_entry(context, request.code)
    if entry.game:
        live = LiveGame.load(context.store, context.turns, entry.game)
    elif isinstance(request, EnterRace) and race.may_move(entry, context.now_ms):
        live = _begun(context, race, entry)
    else:
        live = None
    if live is None:
        raise DemineError(_OVER)
    old = context.page.live
    kept = turn_from(context, old, 0, keep=True) if old and old.record.id != live.record.id else None
    context.page.hold(live)
    return replace(views.snapshot(context, live), kept=kept)


EnterRace.handled_by(_enter)
ReturnToRace.handled_by(_enter)


def _own_entry(context: Context, code: str) -> tuple[Race, Entry]:
    member, race = visit(context, code).member, context.at_club.rooms.latest_race(code)
    if race is None or context.now_ms < race.starts_at:
        raise DemineError("The race has not begun yet.")
    if (entry := race.entry(member.number)) is None:
        raise DemineError("You are watching this round. You can race in the next one.")
    return race, entry


def _begun(context: Context, race: Race, entry: Entry) -> LiveGame:
    rooms = context.at_club.rooms
    live = LiveGame(
        opening_record(context.new_id(), race.rules, rooms.layout(race), race.starts_at), is_stored=False
    )
    live.follow(stored_options(context.store))
    context.save(live)
    rooms.put_game(race, entry.member, live.record.id)
    return live
