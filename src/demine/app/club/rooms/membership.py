"""How a request finds its room, and changes it."""

from typing import NamedTuple

from demine.app.club.rooms import views
from demine.app.club.rooms.feed import topic
from demine.app.club.rooms.race import Race
from demine.app.club.rooms.room import Member, Room, Status
from demine.app.context import Context
from demine.app.protocol.rooms import Joined
from demine.rules import DemineError


class Visit(NamedTuple):
    stored: Room
    room: Room
    """With the player seen just now."""
    member: Member


def visit(context: Context, code: str) -> Visit:
    """An outsider gets the same refusal whether or not the room exists, so this cannot try out codes."""
    club = context.at_club
    room = club.rooms.room(code)
    member = room.member_of(club.player.id) if room else None
    if room is None or member is None or member.status is Status.LEFT:
        raise DemineError("You are not in that room. Join it with its code.")
    seen = room.joined(club.player, None, context.now_ms)
    return Visit(room, seen, seen.member_of(club.player.id) or member)


def visit_to_change(context: Context, code: str) -> Visit:
    context.at_club.rooms.lock(code)
    return visit(context, code)


def visit_as_host(context: Context, code: str) -> Visit:
    found = visit_to_change(context, code)
    found.room.check_host(found.member, context.now_ms)
    return found


def save(context: Context, stored: Room, room: Room) -> None:
    context.at_club.rooms.put(stored, room, context.now_ms)
    context.at_club.publish(topic(room.code))


def saved(context: Context, stored: Room, room: Room) -> Joined:
    save(context, stored, room)
    return as_joined(context, room)


def as_joined(context: Context, room: Room) -> Joined:
    """The page follows the room afresh, since news tells only what has changed since the last look."""
    context.at_club.follow(room.code)
    member = room.member_of(context.at_club.player.id)
    assert member
    race = context.at_club.rooms.latest_race(room.code)
    return Joined(views.room(room, race, context.now_ms), member.number)


def running_race(context: Context, code: str) -> Race | None:
    race = context.at_club.rooms.latest_race(code)
    return race if race and not race.is_over(context.now_ms) else None


def give_up(context: Context, code: str, member: int) -> None:
    """Ends a member's race, if they are in one."""
    race, now = running_race(context, code), context.now_ms
    if race and (entry := race.entry(member)) and race.may_move(entry, now):
        context.at_club.rooms.put_entry(race, race.given_up(entry, now))
