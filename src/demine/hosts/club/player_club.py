"""The club's port, bound to one player."""

from demine.app.club.ports import Player, PlayerId
from demine.rules import DemineError
from demine.storage.club.accounts import Accounts
from demine.storage.club.database import Database


class PlayerClub:
    def __init__(self, database: Database, player: PlayerId) -> None:
        self._database, self._id = database, player
        self._player: Player | None = None
        self.watching: dict[str, bool] = {}
        """The topics that this request has begun or ceased to watch."""

    def begin_request(self) -> None:
        """The name is read anew, as another process may have changed it."""
        self._player, self.watching = None, {}

    @property
    def player(self) -> Player:
        if self._player is None:
            if (account := Accounts(self._database).get(self._id)) is None:
                raise DemineError("This account has been deleted.")
            self._player = Player(account.id, account.name, account.password_hash is None)
        return self._player

    def publish(self, topic: str) -> None:
        self._database.notify(topic)

    def watch(self, topic: str) -> None:
        self.watching[topic] = True

    def unwatch(self, topic: str) -> None:
        self.watching[topic] = False
