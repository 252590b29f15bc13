"""What the app needs of a club, beside the player's own store."""

from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeAlias

if TYPE_CHECKING:
    from demine.app.club.ranks.ports import Rankings
    from demine.app.club.rooms.ports import Rooms

PlayerId: TypeAlias = int


class Player(NamedTuple):
    id: PlayerId
    name: str | None
    """None until one is needed."""
    is_guest: bool
    """A guest has no password."""


class Club(Protocol):
    """The club as one player may see and change it. Its calls belong to the store's transaction."""

    @property
    def player(self) -> Player: ...

    @property
    def rooms(self) -> "Rooms": ...

    @property
    def rankings(self) -> "Rankings": ...

    def follow(self, code: str | None) -> None:
        """The page whose request this is gets this room's news from now on, and no other room's."""

    def room_link(self, code: str, origin: str) -> str:
        """The address at which others reach a room, given the origin of the page that asks."""

    def publish(self, topic: str) -> None:
        """After the commit, every process hears the topic, and looks again at what it names."""
