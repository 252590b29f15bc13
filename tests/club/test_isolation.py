"""Mal sends every kind of request, and asks every route, with Vic's ids and those of secret games.

Nothing of Vic's changes, and Mal hears the same as in a twin club where all that is hidden is different.
"""

import json
import re
from contextlib import closing, contextmanager, suppress
from itertools import count
from unittest.mock import patch

import pytest

from demine.app.club import secret_games
from demine.app.protocol import FEATURES, REQUESTS
from demine.app.routing import import_handlers
from demine.hosts.club import run
from demine.hosts.club.guard import Reach
from demine.hosts.club.quotas import Limits
from demine.hosts.club.services import Services
from demine.storage.club.accounts import Accounts
from demine.storage.club.database import open_database
from demine.storage.club.player_store import PlayerStore
from tests.fuzz import club_conversations, conversations
from tests.support.club import ClubServer, noon_ms
from tests.support.club_app import PlayerApp
from tests.support.two_clubs import ROLES, TELLING, board, challenge_on, dealing_as, own_id, scene

UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
GUESS = challenge_on(board(is_twin=False))
SAMPLES = [
    *(each for talk in conversations.CONVERSATIONS + club_conversations.CONVERSATIONS for each in talk),
    *({"type": "files.save", "game": own_id(0), "extension": each} for each in (".mine", ".mbf", ".evf")),
    {
        "type": "life.run",
        "order": {"do": "minefield"},
        "view": {"left": -9, "top": -9, "width": 20, "height": 20, "halvings": 0},
    },
    {"type": "challenge.read", "text": GUESS},
    {"type": "challenge.compare", "game": own_id(0), "code": GUESS},
    {"type": "rooms.remove_member", "code": club_conversations.CODE, "member": 1},
    {"type": "ranks.get_profile", "name": "Vic"},
    {"type": "ranks.get_table", "level": "daily"},
]
OWN_BOARD = {
    "hello",
    "claim",
    "go_back",
    "rooms.enter_race",
    "rooms.return_to_race",
    "coach.take_position",
    "files.save .mine",
}
"""What shows a player their own cells, from which a winner knows the mines."""
WITHOUT_GAMES = ("life", "learn", "puzzles", "pictures")


@pytest.fixture
def clubs(request, place, tmp_path):
    """The place and the database of a club, and of its twin."""
    twin = (
        request.getfixturevalue("cluster").empty_database() if isinstance(place, str) else tmp_path / "twin"
    )
    with closing(open_database(place)) as first, closing(open_database(twin)) as second:
        yield [(place, first), (twin, second)]


def attempts(found, *, is_thorough):
    """Each sample as it is, and with each of its ids in turn replaced by each of those that are not Mal's."""
    # The last are those of the running race.
    seen, games = set(), found.games if is_thorough else found.games[-4:]
    for sample in SAMPLES:
        sample = {name: value for name, value in sample.items() if name != "n"}
        if not is_thorough and sample["type"].startswith(WITHOUT_GAMES) and "minefield" not in str(sample):
            continue
        variants = [sample]
        for name, value in sample.items():
            if value == club_conversations.CODE:
                # The code is the invitation, so that joining with it is no breach.
                codes = [] if sample["type"] == "rooms.join_room" else [found.shared_room, found.private_room]
                variants += [sample | {name: code} for code in codes]
            elif isinstance(value, str) and UUID.search(value) and (sample["type"], name) != ("new", "game"):
                variants += [sample | {name: UUID.sub(game, value)} for game in games]
        if sample["type"] == "new" and "board" in sample:
            variants += [sample | {"game": game} for game in games]
        for variant in variants:
            if (text := json.dumps(variant)) not in seen:
                seen.add(text)
                yield variant


class Undo(Exception):
    pass


@contextmanager
def undone(database):
    """So that one attempt, such as leaving the room, does not disarm the next."""
    with suppress(Undo), database.transaction(write=True):
        yield
        raise Undo


@contextmanager
def writes_to(database):
    """A list of the statements that may have changed a row."""
    writes, send, execute = [], database.send, database.execute

    def noting(run):
        def note(sql, *values, **options):
            if re.search(r"\b(INSERT|UPDATE|DELETE|REPLACE|TRUNCATE)\b", sql, re.IGNORECASE):
                writes.append(sql)
            return run(sql, *values, **options)

        return note

    with patch.multiple(database, send=noting(send), execute=noting(execute)):
        yield writes


def hearings(database, role, *, is_twin, is_thorough):
    """What Mal hears for each attempt, from a page that even has the id of Vic's."""
    found = scene(database, role, is_twin=is_twin)
    club, before, heard, page = found.mal.club, found.vics_rows(), [], None
    for message in attempts(found, is_thorough=is_thorough):
        kind, fields = message["type"], {name: value for name, value in message.items() if name != "type"}
        with undone(database), dealing_as(club, is_twin), writes_to(database) as writes:
            page = page or PlayerApp(club, found.mal.id).page(found.held, client=found.client)
            page.numbers = count(1_000)
            if kind == "life.run":
                page.answer(kind, order={"do": "begin"})
            page.inbox.clear()
            answer = page.answer(kind, **fields)
            if kind == "new" and answer["type"] == "snapshot" and not answer["daily"]:
                page.move("open", *TELLING)
            label = f"{kind} {fields['extension']}" if "extension" in fields else kind
            heard.append((label, masked(found, json.dumps(page.inbox))))
            # A refusal changes nothing, which the fuzz tests hold it to.
            if answer.get("cause") != "refused":
                assert not writes or found.vics_rows() == before, message
                page = None
    return heard


def masked(found, text):
    """An id may be drawn at random, so it is given by its place in the list."""
    return UUID.sub(lambda it: f"#{found.games.index(it[0])}" if it[0] in found.games else it[0], text)


def leaks(clubs, role, *, is_thorough=False):
    """The kinds of request that were sent, and those whose answers told the twins apart."""
    one, other = (
        hearings(database, role, is_twin=bool(index), is_thorough=is_thorough)
        for index, (_, database) in enumerate(clubs)
    )
    pairs = list(zip(one, other, strict=True))
    return {label.split()[0] for label, _ in one}, {first[0] for first, second in pairs if first != second}


def test_every_kind_of_request_is_tried_by_a_racer_who_has_lost(clubs):
    for feature in FEATURES:
        import_handlers(feature)
    assert leaks(clubs, "lost", is_thorough=True) == (REQUESTS.keys(), set())


on_sqlite = pytest.mark.parametrize("place", ["sqlite"], indirect=True)


@on_sqlite
@pytest.mark.parametrize("role", [role for role in ROLES if role != "lost"])
def test_no_other_part_in_a_race_learns_more(clubs, role):
    assert leaks(clubs, role)[1] <= (OWN_BOARD if role == "won" else set())


@on_sqlite
def test_with_the_gate_broken_the_leaks_are_found(clubs, monkeypatch):
    monkeypatch.setattr(secret_games, "reason_for_secrecy", lambda context, game: None)
    ways_out = {"claim", "new", "coach.get_board_id", "challenge.get_code", "challenge.read", "files.export"}
    assert leaks(clubs, "lost")[1] >= {*ways_out, "files.save .mbf", "life.run"}


@on_sqlite
def test_with_the_store_broken_a_change_to_vics_rows_is_found(clubs, monkeypatch):
    monkeypatch.setattr(PlayerStore, "clear", lambda store: store._database.send("DELETE FROM settings"))
    with pytest.raises(AssertionError, match=r"history\.clear"):
        leaks(clubs, "lost")


def calls(found):
    """For each route, what Mal asks of it, in order."""
    vic = {"id": found.vic.id, "player": found.vic.id}
    return {
        "/healthz": [("GET", "/healthz")],
        "/api/rankings/{level}": [("GET", f"/api/rankings/{level}") for level in ("daily", "beginner")],
        "/api/games/{game}.rawvf": [("GET", f"/api/games/{game}.rawvf") for game in found.games],
        "/api/me/export": [("GET", f"/api/me/export?player={found.vic.id}")],
        "/api/me/prefs": [
            ("PATCH", "/api/me/prefs", {"player": "Vic"}),
            ("GET", f"/api/me/prefs?player={found.vic.id}"),
        ],
        "/api/me": [
            ("GET", "/api/me"),
            ("PATCH", "/api/me", {"name": "vic"}),
            ("PATCH", "/api/me", vic),
            ("DELETE", "/api/me", vic),
        ],
        "/api/sessions": [
            ("POST", "/api/sessions", {"name": "Vic", "password": each}) for each in ("", "a wrong guess")
        ],
        "/api/players": [("POST", "/api/players", {"name": "VIC", "password": "taking it over"})],
    }


def answers(server, found):
    database, before, mal = found.mal.club.database, found.vics_rows(), server.player()
    token = database.run(lambda: Accounts(database).open_session(found.mal.id), write=True)
    mal.cookies = dict.fromkeys(mal.cookies, token)
    assert mal.call("GET", "/api/me").body["name"] == "Mal"
    asked = [call for route in calls(found).values() for call in route]
    heard = [mal.call(*call)[:2] for call in asked]
    # Another account of Mal's takes a guest's games along, and must not become a way around the gate.
    other = server.player("Mal 2", "a long password")
    assert mal.call("POST", "/api/sessions", {"name": "Mal 2", "password": "a long password"}).status == 200
    heard += [other.call("GET", path)[:2] for path in ("/api/me/export", f"/api/games/{found.held}.rawvf")]
    assert found.vics_rows() == before
    # Dates and players' ids are the server's own.
    return [re.sub(r"\d{12,}|\d{4}-\d\d-\d\dT[\d:.]+", "", masked(found, repr(each))) for each in heard]


def test_every_route_is_tried(clubs):
    now, heard = noon_ms(), []
    for index, (place, database) in enumerate(clubs):
        found = scene(database, "lost", is_twin=bool(index), now=now)
        with ClubServer(place, now=now, quick_hashes=True) as server:
            heard.append(answers(server, found))
    assert heard[0] == heard[1]
    assert served_paths(database) - {"/socket", "/{path:path}"} == calls(found).keys()


def served_paths(database):
    """The socket is tried above, and the page's files are the same for everyone."""
    services = Services(database, Limits(), is_shared=False)
    with closing(services.threads), patch.object(run, "Router", side_effect=Undo) as router, suppress(Undo):
        run.serve(None, services, Reach("127.0.0.1"))
    return {route.path for route in router.call_args.args[0]}
