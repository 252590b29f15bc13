"""A player's races, for their profile and their export. Bots are left out, and so are the rooms' codes."""

from demine.app.club.ports import PlayerId
from demine.app.club.rooms import views
from demine.app.club.rooms.ports import Rooms
from demine.app.club.rooms.race import standings
from demine.app.protocol.rooms import PastRace


def past_races(rooms: Rooms, player: PlayerId, now: int, limit: int | None = None) -> list[PastRace]:
    """Those that are over, the latest first."""
    found = []
    for race, own in rooms.races_of(player, limit):
        shown = race.entries_at(now) if race.is_over(now) else []
        people = standings([entry for entry in shown if entry.bot is None])
        found += [
            PastRace(
                race.starts_at,
                views.rules(race.rules),
                place,
                len(people),
                entry.state,
                views.cleared(race, entry),
                entry.mines_hit,
                entry.time_ms,
            )
            for entry, place, _ in people
            if entry.member == own.member
        ]
    return found
