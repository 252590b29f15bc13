"""Whatever is done to a room or in a round, and whenever, these hold."""

from contextlib import suppress
from random import Random

import pytest

from demine.app.club.ports import Player
from demine.app.club.rooms import room as rooms
from demine.app.club.rooms.race import SETTLING_MS, Entry, Race, standings
from demine.app.club.rooms.room import Room, Status
from demine.app.club.rooms.rules import Rules
from demine.app.protocol.rooms import BotSpeed, RacerState, RoomPhase
from demine.rules import DemineError

PLAYERS = [Player(number, f"P{number}" if number % 4 else None, True) for number in range(1, 10)]


def acted(room, rng, now):
    player, other = rng.choice(PLAYERS), rng.randrange(1, 10)
    member = room.member_of(player.id)
    if member is None or member.status is not Status.IN or rng.random() < 0.5:
        return room.joined(player, rng.choice([None, True, False]), now)
    return rng.choice(
        [
            lambda: room.left(member, now),
            lambda: room.with_racing(member, rng.random() < 0.7, now),
            lambda: room.removed(member, other, now),
            lambda: room.handed_over(member, other, now),
        ]
    )()


@pytest.mark.parametrize("seed", range(4))
def test_a_room_keeps_its_limits_and_always_has_a_host(seed, monkeypatch):
    monkeypatch.setattr(rooms, "MOST_RACERS", 3)
    monkeypatch.setattr(rooms, "MOST_MEMBERS", 6)
    rng = Random(seed)
    for _ in range(20):
        room, now = Room("1"), 0
        for _ in range(150):
            before, now = room, now + rng.choice([0, 1_000, 12_000])
            with suppress(DemineError):
                room = acted(room, rng, now)
            racers, named = (
                [it for it in room.inside if it.wants_to_race],
                [it for it in room.inside if it.name],
            )
            assert len(racers) <= 3
            assert len(room.inside) <= 6
            assert set(racers) <= set(named)
            assert room.owner in ([it.number for it in named] or [None])
            assert not named or room.host(now).is_away(now) == all(it.is_away(now) for it in named)
            assert len({it.player for it in room.members}) == len(room.members) == room.next_number - 1
            for old in before.members:
                new = room.member_of(old.player)
                assert new.number == old.number
                assert old.status is not Status.REMOVED or new.status is Status.REMOVED


def played(race, rng, now):
    """As the handlers and the store do it."""
    chance, entry = rng.random(), rng.choice(race.people)
    if chance < 0.01 and race.stopped_at is None and not race.is_over(now):
        return race._replace(stopped_at=now)
    alone = race._replace(entries=(entry,))
    assert not alone.is_active(entry, now) or (race.may_move(entry, now) and not race.is_over(now))
    if not race.may_move(entry, now):
        return race
    assert not race.is_over(now + SETTLING_MS - 1)
    if chance < 0.03:
        new = race.given_up(entry, now)
    else:
        penalties, is_out = int(chance < 0.1), chance > 0.97
        opened = entry.opened if penalties or is_out else min(entry.opened + rng.randrange(5), race.to_open)
        new = alone.moved(entry, now, race.clock(entry, now), opened, penalties, is_out=is_out)
    first_ended_at = race.first_ended_at or (None if new.is_racing else now)
    return race._replace(
        entries=tuple(new if it is entry else it for it in race.entries), first_ended_at=first_ended_at
    )


@pytest.mark.parametrize("seed", range(4))
def test_a_round_ends_stays_ended_and_is_placed_fairly(seed):
    rng, endings = Random(seed), set()
    for _ in range(100):
        bot = Entry(-1, "", bot=BotSpeed.SLOW, course=[(9_000, 4), (rng.randrange(9_000, 200_000), 12)])
        people = [Entry(number, "") for number in range(rng.randint(1, 4))]
        race, now, final = Race("", "", 1, Rules(), 12, starts_at=5, entries=(*people, bot)), 5, None
        while now < race.limit_at + 20_000:
            before, now = race.entries_at(now), now + rng.choice([0, 500, 4_000, 4_000, 35_000])
            race = played(race, rng, now)
            shown = race.entries_at(now)
            for old, new in zip(before, shown, strict=True):
                assert old.opened <= new.opened
                assert old.is_racing or old == new
            assert final in (None, shown)
            if race.phase(now) is RoomPhase.RESULTS:
                final = shown
                for gone in race.people:
                    assert race._replace(entries=tuple(it for it in race.entries if it != gone)).is_over(now)
            else:
                assert final is None
        endings |= {entry.state for entry in final}
        placed = standings(final)
        for one in placed:
            is_finished = one.entry.state is RacerState.FINISHED
            assert is_finished == (one.entry.opened == 12)
            assert not is_finished or one.entry.time_ms <= 180_000
            assert one.place == 1 + sum(is_ahead(other.entry, one.entry) for other in placed)
            assert one.points == is_finished + sum(is_ahead(one.entry, other.entry) for other in placed)
    assert endings == set(RacerState) - {RacerState.RACING}


def is_ahead(one, other):
    if one.state is other.state is RacerState.FINISHED:
        return one.time_ms < other.time_ms
    return one.opened > other.opened
