"""A club's rooms and their races.

A page opens or joins a room, and from then on is sent `RoomChanged` and `RaceProgress`. It follows one room
at a time, and joins it again on each new connection. All pages of a room get the same news, so each finds
itself in it by the `you` of `Joined`. A page that is no longer among the members was removed, or has left
in another tab, and hears no more.

When the phase is `racing`, a racer sends `EnterRace` and plays the game in its `Snapshot` by the usual
`move`. The server times it: `Pause` does nothing, help is refused, and a move after the racer's end is
cancelled. Starting another game leaves the race running, and `EnterRace` leads back to it.

A field that ends in `_at` is an instant on the server's clock, to be compared with `now` beside it.
"""

from enum import StrEnum
from typing import Annotated

from demine.app.protocol import Command, Data, Done, Message, Query
from demine.app.protocol.challenge import QrCode
from demine.app.protocol.codec import Between, Count
from demine.app.protocol.play import Size, Snapshot
from demine.rules import Difficulty


class OnMine(StrEnum):
    OUT = "out"
    PENALTY = "penalty"
    """The mine gets a flag, and the racer's clock jumps 10 s on, towards the time limit too."""


class BotSpeed(StrEnum):
    SLOW = "slow"
    MEDIUM = "medium"
    FAST = "fast"


class RoomPhase(StrEnum):
    LOBBY = "lobby"
    """No round has been started."""
    COUNTDOWN = "countdown"
    RACING = "racing"
    RESULTS = "results"
    """The last round is over, and the host can start the next."""


class RacerState(StrEnum):
    RACING = "racing"
    FINISHED = "finished"
    HIT_MINE = "hit_mine"
    GAVE_UP = "gave_up"
    """Or left the room, or was removed."""
    TIMED_OUT = "timed_out"
    """The time limit came, or the round ended without them."""


class RoomRules(Data):
    level: Size
    difficulty: Difficulty
    on_mine: OnMine
    time_limit_s: int
    bots: list[BotSpeed]


class RoomMember(Data):
    id: int
    """Stands for the player in this room alone."""
    name: str | None
    """Only a watcher can have none."""
    wants_to_race: bool
    """In the next round. Else they watch."""
    is_away: bool
    """No page of theirs has followed the room for half a minute. A round starts without them."""


class Racer(Data):
    id: int
    """A member's, who may have left since. A bot's is below 0, and the same in each round."""
    name: str
    bot: BotSpeed | None
    state: RacerState
    cleared: int
    """In thousandths of the safe cells that the start left covered."""
    mines_hit: int
    """Those that cost a penalty."""
    time_ms: int | None
    """With penalties, once they have finished, hit a mine or given up."""
    place: int | None
    """Once the round is over. Finishers stand by time and the rest by cells cleared. Equals share a place."""
    points: int | None
    """Once the round is over: one for each racer behind them, and one for clearing the board."""
    replay: str | None
    """Once the round is over, if they played: a game id that the review takes."""


class Round(Data):
    number: int
    """From 1."""
    rules: RoomRules
    starts_at: int
    """The end of the countdown. A racer's clock is the time since then, plus their penalties."""
    closes_at: int
    """The time limit or, if only idle racers are left, the earlier instant at which it ends without them."""
    racers: list[Racer]
    """By place once the round is over, and until then in an order that stays the same."""


class Room(Data):
    code: str
    """Eight digits, best shown as two groups of four."""
    now: int
    phase: RoomPhase
    host: int | None
    """While the host is away, the member who has been here longest stands in."""
    is_listed: bool
    rules: RoomRules
    """Of the next round."""
    members: list[RoomMember]
    """In the order of their coming. No bot is among them."""
    round: Round | None
    """The latest."""


class Joined(Message):
    room: Room
    you: int


class RoomChanged(Message):
    """A reply, and news of anything but progress: a member, the rules, the phase, or a racer's end."""

    room: Room


class RaceProgress(Message):
    """News, up to ten times a second while a round runs."""

    code: str
    round: int
    now: int
    closes_at: int
    racers: list[tuple[int, int, int]]
    """The `id`, `cleared` and `mines_hit` of those for whom one of them has changed."""


class RoomClosed(Message):
    """News that the room has expired."""

    code: str


class MineHit(Message):
    """News for the racer alone, ahead of the `Update` in which these mines have flags."""

    game: str
    cells: list[int]
    """In reading order."""
    mines_hit: int
    """In the whole round."""
    penalty_ms: int
    """In the whole round."""


class RoomListing(Data):
    code: str
    host_name: str | None
    phase: RoomPhase
    rules: RoomRules
    people: int
    """Those who are not away."""


class RoomList(Message):
    own: list[RoomListing]
    """The rooms that the player is a member of, the latest first."""
    listed: list[RoomListing]
    """The other listed rooms that somebody is in, the fullest first."""


class RoomLink(Message):
    link: str
    qr_code: QrCode


class TableRow(Data):
    id: int
    name: str
    bot: BotSpeed | None
    place: int
    """By points, and then by wins. Equals share a place."""
    points: int
    wins: int
    """First places with the board cleared."""
    best_ms: int | None
    places: list[int | None]
    """For each round of the table, or None where they did not race."""


class RoomTable(Message):
    rounds: list[Round]
    """Those that are over, the first first."""
    rows: list[TableRow]
    """By place."""


class RoomCsv(Message):
    name: str
    text: str
    """It starts with a byte order mark, by which a spreadsheet knows it for UTF-8."""


class PastRace(Data):
    started_at: int
    rules: RoomRules
    place: int
    people: int
    """How many raced. Neither this nor the place counts bots."""
    state: RacerState
    cleared: int
    mines_hit: int
    time_ms: int | None


class RoomChanges(Data):
    """What is left out stays as it is."""

    level: str | None = None
    """A level's name, or a size such as `20x10/30`. It brings its own time limit, unless one is given."""
    difficulty: Difficulty | None = None
    on_mine: OnMine | None = None
    time_limit_s: Annotated[int, Between(10, 3600)] | None = None
    bots: list[BotSpeed] | None = None
    """At most one of each speed."""
    is_listed: bool | None = None


class ListRooms(Query[RoomList]):
    pass


class OpenRoom(Command[Joined]):
    """Makes the player, who needs a name, the host of a new room."""

    changes: RoomChanges | None = None

    def repeated(self) -> "GetLatestRoom":
        return GetLatestRoom()


class GetLatestRoom(Query[Joined]):
    """Follows the room that the player last opened or joined."""


class JoinRoom(Command[Joined]):
    """Too many wrong codes are refused for a while. Every other request needs the player to be a member."""

    code: str
    """As it was typed or pasted, or a whole link."""
    wants_to_race: bool | None = None
    """By default a member stays as they were, and a newcomer races if they have a name and there is room."""

    def repeated(self) -> "GetRoom":
        return GetRoom(self.code)


class GetRoom(Query[Joined]):
    """Follows a room that the player is a member of, and changes nothing in it."""

    code: str


class StopFollowing(Query[Done]):
    """The page wants no more news of its room. The player stays a member, and is soon away."""

    can_be_overtaken = False


class LeaveRoom(Command[Done]):
    """Gives up a running race. A host's room goes to the member who has been here longest."""

    code: str

    def repeated(self) -> Done:
        return Done()


class AboutRoom(Command[Joined]):
    code: str

    def repeated(self) -> GetRoom:
        return GetRoom(self.code)


class SetRacing(AboutRoom):
    """Whether the player races in the next round, which needs a name and one of the 50 places."""

    wants_to_race: bool


class GiveUpRace(AboutRoom):
    pass


class ChangeRoom(AboutRoom):
    """For the host, as are the five below. A running round keeps its rules."""

    changes: RoomChanges


class RemoveMember(AboutRoom):
    """They cannot come back."""

    member: Count


class HandOver(AboutRoom):
    member: Count


class StartRound(AboutRoom):
    """The first round or a rematch. The board may take a job to deal, and then the countdown begins."""


class EndRound(AboutRoom):
    """Ends the round as it stands. One that is still counting down is called off."""


class ResetTable(AboutRoom):
    """Starts again from round 1."""


class EnterRace(Command[Snapshot]):
    """Gives the page the player's game of the running round, begun or taken up where it was.

    A game of their own that is underway is paused and `kept`. This is refused during the countdown.
    """

    code: str

    def repeated(self) -> "ReturnToRace":
        return ReturnToRace(self.code)


class ReturnToRace(Query[Snapshot]):
    """`EnterRace`, for a game that is begun already."""

    can_be_overtaken = False

    code: str


class GetRoomLink(Query[RoomLink]):
    code: str
    origin: str
    """The page's own, for a club that knows no better address."""


class GetTable(Query[RoomTable]):
    code: str


class ExportTable(Query[RoomCsv]):
    code: str
