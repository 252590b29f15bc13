"""What the app needs of a club, beside the player's own store."""

from typing import NamedTuple, Protocol, TypeAlias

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

    def publish(self, topic: str) -> None:
        """After the commit, each page that watches the topic gets a `TopicChanged`, in any process."""

    def watch(self, topic: str) -> None:
        """For the page whose request this is, until it disconnects.

        It is told once straight away, so that no change falls between its reading and its watching.
        """

    def unwatch(self, topic: str) -> None: ...
