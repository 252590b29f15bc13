"""A club in which Vic has much to hide from Mal. Its `twin` differs in all of that, and in nothing else.

So whatever Mal is told must be the same in both, in any encoding, and even in which requests are refused.
"""

from contextlib import contextmanager
from typing import NamedTuple
from unittest.mock import patch

from demine.app.club.ranks import daily
from demine.app.club.ranks.days import day_of
from demine.app.club.rooms import dealing
from demine.formats import challenge
from demine.rules import Action, Layout
from demine.rules.levels import level_of_size
from demine.rules.options import Options
from demine.rules.record import Deal, Move, Record
from demine.storage.club.rooms import StoredRooms
from tests.support.club_app import ClubApp, PlayerApp, dump
from tests.support.histories import played_game, store_games

ROLES = ("outsider", "watcher", "counting down", "racing", "gave up", "lost", "won", "lost the daily")
WALL, TELLING = (4, 5), (0, 8)
"""A mine in both clubs, and a mine in one of them."""


def own_id(number):
    return f"00000000-0000-4000-9000-{number:012}"


def board(is_twin):
    """A wall of mines keeps the start's side the same. The last mine is in either corner behind it."""
    return Layout(9, 9, {*((row, 5) for row in range(9)), (8, 8) if is_twin else TELLING}, (4, 0))


def challenge_on(layout):
    events = [Deal(0, layout), Move(0, Action.OPEN, layout.start), Move(9, Action.OPEN, WALL)]
    return challenge.write(Record(own_id(0), level_of_size(9, 9, 10), Options(), 0, events=events), "Eve")


class Scene(NamedTuple):
    mal: PlayerApp
    vic: PlayerApp
    held: str
    """Mal's game."""
    client: str
    """Of Vic's page."""
    games: list[str]
    """Every id that is not Mal's to look at."""
    shared_room: str
    private_room: str

    def vics_rows(self):
        database = self.vic.club.database
        rows = [(table, row) for table, rows in dump(database).items() for row in rows]
        return [(table, row) for table, row in rows if self.vic.id in row or self.private_room in row]


@contextmanager
def dealing_as(club, is_twin):
    """The boards of past days are public, and so the same in both clubs."""
    with (
        patch.object(dealing, "first_layout", lambda *_, **__: board(is_twin)),
        patch.object(daily, "_layout", lambda day, *_: board(is_twin and day >= day_of(club.now))),
    ):
        yield


def scene(database, role, *, is_twin, now=None):
    club = ClubApp(database)
    club.now = now or club.now
    with dealing_as(club, is_twin):
        vic, mal = (
            club.player(name).page(own_id(n), client=own_id(n + 1)) for n, name in [(1, "Vic"), (3, "Mal")]
        )
        games, private = _vics_own(club, vic, is_twin)
        # So that Vic is not idle by a real server's clock, however slow the test is.
        club.now += 600_000
        shared = vic.ask("rooms.open_room", changes={"time_limit_s": 3600})["room"]["code"]
        _race(club, shared, vic, mal, role, is_twin)
    club.stay(shared, vic)
    for code in (private, shared):
        race = database.run(lambda code=code: StoredRooms(database).latest_race(code), write=False)
        games += [each for entry in race.entries for each in (entry.game, entry.replay) if each]
    return Scene(
        mal.app, vic.app, mal.game, vic.client, list(dict.fromkeys([*games, mal.game])), shared, private
    )


def _vics_own(club, vic, is_twin):
    ended = played_game("5x5/4", 1 + is_twin, "lost")
    ended.id = own_id(5)
    store_games(vic.app.store, ended)
    vic.ask("set_options", options={"question_marks": is_twin})
    vic.ask("learn.finish_lesson", lesson="1-1", slips=int(is_twin))
    vic.ask("challenge.keep_rival", code=challenge_on(board(is_twin)))
    _begin_daily(club, vic, own_id(6))
    _clear(vic, is_twin)
    ranked = [entry["game"] for entry in vic.ask("ranks.get_table", level="daily")["entries"]]
    assert len(ranked) == 1
    vic.new(game=own_id(7), level="expert" if is_twin else "huge")
    vic.move("open", 5, 5)

    code = vic.ask("rooms.open_room")["room"]["code"]
    club.start(code, vic)
    _clear(vic, is_twin)
    vic.ask("rooms.change_room", code=code, changes={"level": "expert" if is_twin else "huge"})
    return [ended.id, own_id(6), *ranked, own_id(7)], code


def _race(club, code, vic, mal, role, is_twin):
    if role not in ("outsider", "lost the daily"):
        mal.ask("rooms.join_room", code=code, wants_to_race=role != "watcher")
    if role == "counting down":
        vic.answer("rooms.start_round", code=code)
        return
    club.start(code, vic, mal)
    assert vic.move("open", 6 if is_twin else 2, 6)["runs"]
    if role == "gave up":
        mal.ask("rooms.give_up_race", code=code)
    if role == "won":
        _clear(mal, is_twin)
    if role == "lost the daily":
        _begin_daily(club, mal, own_id(8))
    if role.startswith("lost"):
        assert mal.move("open", *WALL)["status"]["state"] == "lost"


def _begin_daily(club, page, game):
    page.new(game=game, daily=day_of(club.now), today=day_of(club.now))
    page.move("open", 4, 0)


def _clear(page, is_twin):
    """With the same number of clicks on either board, since a table may show that."""
    page.app.club.now += 5_000
    for row, col in [(row, col) for row in range(9) for col in (8, 7, 6) if (row, col) != TELLING]:
        answer = page.move("open", 8 - row if is_twin else row, col, 5_000)
        if answer["status"]["state"] == "won":
            return
    raise AssertionError("The board was not cleared.")
