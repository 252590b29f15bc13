"""A club with no server: each player's real controller on one database, and a clock that the test moves."""

from random import Random

from demine.app.club.rooms.race import COUNTDOWN_MS
from demine.app.controller import Controller
from demine.hosts.club.player_club import PlayerClub
from demine.storage.club.player_store import PlayerStore
from demine.storage.club.rooms import StoredRooms
from tests.support.app_client import App
from tests.support.databases import add_player

START_MS = 1_893_499_200_000
"""Noon on 2030-01-01."""


class ClubApp:
    def __init__(self, database, seed=1):
        self.database = database
        self.now = START_MS
        self._rng = Random(seed)

    def player(self, name=None):
        return PlayerApp(self, add_player(self.database, name), self._rng.getrandbits(64))

    def page(self, name=None):
        """Of a new player."""
        return self.player(name).page()

    def room(self, *names, **changes):
        """Its code, then a page of each player in it. The first is its host."""
        host, *others = pages = [self.page(name) for name in names]
        code = host.ask("rooms.open_room", changes=changes)["room"]["code"]
        for page in others:
            assert page.ask("rooms.join_room", code=code)["type"] == "joined"
        return code, *pages

    def start(self, code, host, *others):
        """Starts a round and waits out the countdown, and these pages enter it. Gives its layout."""
        self.stay(code, host, *others)
        assert host.answer("rooms.start_round", code=code)["room"]["phase"] == "countdown"
        self.now += COUNTDOWN_MS
        for page in (host, *others):
            page.ask("rooms.enter_race", code=code)
        return race_layout(self.database, code)

    def stay(self, code, *pages):
        """What a server does for the pages that follow a room."""
        players = [page.app.id for page in pages]
        self.database.run(lambda: StoredRooms(self.database).mark_seen(code, players, self.now), write=True)


class PlayerApp(App):
    def __init__(self, club, player, seed=1):
        """Another one for the same player stands for another process, or a restart."""
        self.id, self.club = player, club
        self.store, self.port = (
            PlayerStore(club.database, player),
            PlayerClub(club.database, player, "http://club/"),
        )
        self.controller = Controller(self.store, lambda: club.now, Random(seed), self.port)
        self.pages, self.workers, self.requests = {}, {}, []
        self.between_turns = lambda: None

    def take_turns(self, handle, *event):
        self.port.begin_request()
        return super().take_turns(handle, *event)

    def summary(self, game):
        with self.store.transaction(write=False):
            return self.store.summaries.get(game)


def race_layout(database, code):
    """Of the room's latest round, as only the server knows it."""
    rooms = StoredRooms(database)
    return database.run(lambda: rooms.layout(rooms.latest_race(code)), write=False)


def dump(database):
    """Every row, by table."""
    with database.transaction(write=False):
        return {
            table: sorted(database.execute(f"SELECT * FROM {table}"), key=repr) for table in database.tables()
        }
