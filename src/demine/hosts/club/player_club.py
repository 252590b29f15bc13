"""The club's port, bound to one player."""

import re

from demine.app.club.ports import Player, PlayerId
from demine.hosts.club.room_passes import room_pass
from demine.rules import DemineError
from demine.storage.club.accounts import Accounts
from demine.storage.club.database import Database
from demine.storage.club.rankings import PlayerRankings
from demine.storage.club.rooms import StoredRooms

_IS_LOOPBACK = re.compile(r"https?://(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])(:\d+)?/?").fullmatch


class PlayerClub:
    def __init__(
        self, database: Database, player: PlayerId, url: str = "", invitation: str | None = None
    ) -> None:
        """`url` is the club's own, as it is printed at the start."""
        self._database, self._id, self._url = database, player, url
        self._invitation = invitation
        self.rooms = StoredRooms(database, player)
        self.rankings = PlayerRankings(database, player)
        self.following: list[str | None] = []
        """The room that this request has turned to, if it has."""
        self._player: Player | None = None

    def begin_request(self) -> None:
        """The name is read anew, as another process may have changed it."""
        self._player, self.following = None, []

    @property
    def player(self) -> Player:
        if self._player is None:
            if (account := Accounts(self._database).get(self._id)) is None:
                raise DemineError("This account has been deleted.")
            self._player = Player(account.id, account.name, account.password_hash is None)
        return self._player

    def follow(self, code: str | None) -> None:
        self.following = [code]

    def room_link(self, code: str, origin: str) -> str:
        """A teacher's page is often at localhost, which would lead each pupil to their own phone."""
        page = self._url if _IS_LOOPBACK(origin) else f"{origin.rstrip('/')}/"
        query = f"?pass={room_pass(self._database, self._invitation, code)}" if self._invitation else ""
        return f"{page}{query}#room={code}"

    def publish(self, topic: str) -> None:
        self._database.notify(topic)
