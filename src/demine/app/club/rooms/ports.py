"""What the app needs of the rooms that players share."""

from collections.abc import Collection, Mapping
from typing import Protocol

from demine.app.club.ports import PlayerId
from demine.app.club.rooms.race import Entry, Race
from demine.app.club.rooms.room import Member, Room
from demine.app.records.packing import Packed
from demine.rules import Layout


class SharedRooms(Protocol):
    """What is the same for every player."""

    def room(self, code: str) -> Room | None: ...

    def latest_race(self, code: str) -> Race | None: ...

    def mark_seen(self, code: str, players: Collection[PlayerId], now: int) -> None:
        """These members are here, which also keeps the room from expiring."""


class Rooms(SharedRooms, Protocol):
    """For one player. To change a room, `lock` it before reading it. A move needs no lock."""

    def lock(self, code: str) -> None: ...

    def count(self) -> int: ...

    def opened(self) -> list[str]:
        """The codes of the rooms that the player opened, the longest unused first."""

    def joined(self, limit: int | None) -> list[str]:
        """The codes of the rooms that the player is in, the latest first."""

    def listed(self, used_since: int, limit: int) -> list[str]: ...

    def add(self, room: Room, now: int) -> bool:
        """False if its code is taken."""

    def put(self, before: Room, after: Room, now: int) -> None: ...

    def delete(self, code: str) -> None:
        """Its rounds stay, for the racers' profiles."""

    def add_race(self, race: Race, layout: Layout, starters: list[Member], bots: Mapping[int, bytes]) -> None:
        """`bots` holds each one's packed game, by its number."""

    def races(self, code: str) -> list[Race]:
        """The first first."""

    def race(self, race_id: str) -> Race | None: ...

    def race_of_game(self, game_id: str) -> Race | None:
        """The round that this game of the player's belongs to, with their own entry alone."""

    def own_race(self, code: str) -> Race | None:
        """The room's latest round, with the player's entry alone, if they have one."""

    def races_of(self, player: PlayerId, limit: int | None = None) -> list[tuple[Race, Entry]]:
        """Any player's rounds in which they began a game, the latest first, each with their entry."""

    def layout(self, race: Race) -> Layout: ...

    def put_entry(self, race: Race, entry: Entry) -> None:
        """Does nothing if that racer's race has ended meanwhile."""

    def put_game(self, race: Race, member: int, game_id: str) -> None: ...

    def strike(self, code: str, member: int) -> None:
        """Hides a member in all the room's rounds."""

    def stop(self, race: Race, now: int) -> None: ...

    def call_off(self, race: Race) -> None: ...

    def forget_races(self, code: str) -> None:
        """They are no longer the room's, but stay for the racers' profiles."""

    def replay(self, replay_id: str) -> tuple[Race, Entry, Packed] | None:
        """A game that was raced in a room that the player is in. The caller keeps its secret."""
