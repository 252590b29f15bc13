"""The subcommands of `demine club`."""

import json
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from demine.hosts.club.connection import Closing
from demine.storage.club import schema
from demine.storage.club.database import connect
from tests.support.club import ClubServer
from tests.support.club_app import ClubApp
from tests.support.command import demine_in_process, refusal
from tests.support.databases import add_player, options_for
from tests.support.ranked_play import listed, win
from tests.support.socket_page import run


def upkeep(place, *arguments):
    status, output, error = demine_in_process("club", *arguments, *options_for(place))
    assert (status, error) == (0, "")
    return output


def test_a_ban_and_a_new_password_act_at_once_on_a_running_club(place):
    async def close_code(visitor, *command):
        page = visitor.page()
        await page.connect()
        output = upkeep(place, *command)
        with pytest.raises(ConnectionClosed) as closed:
            await page.until(lambda heard: False)
        return closed.value.rcvd.code, output

    def sign_in(name, password):
        return server.visitor().call("POST", "/api/sessions", {"name": name, "password": password}).status

    with ClubServer(place) as server:
        ada = server.player("Ada", "old password")
        assert run(close_code(ada, "ban", "ADA")) == (Closing.SIGNED_OUT, "Ada is banned.\n")
        assert sign_in("Ada", "old password") == 403
        assert upkeep(place, "unban", "ada") == "Ada can play again.\n"
        assert upkeep(place, "rename", "Ada", " Ада  L ") == "Ada is now called Ада L.\n"
        assert ada.call("GET", "/api/me").body["name"] == "Ада L"
        code, output = run(close_code(ada, "reset-password", "ада l"))
        assert (code, ada.call("GET", "/api/me").status) == (Closing.SIGNED_OUT, 401)
        assert sign_in("Ада L", output.split()[-1]) == 200 != sign_in("Ада L", "old password")


def test_players_are_listed_with_their_names_as_text(database, place):
    club = ClubApp(database)
    win(club.page("[bold]Bo[/]"), 5_000)
    club.page("Ada"), club.page()
    upkeep(place, "ban", "Ada")
    _, _, bo, ada, total = upkeep(place, "players").splitlines()
    assert (bo.split()[:2], bo.split()[-2], ada.split()[:2]) == (
        ["[bold]Bo[/]", "guest"],
        "1",
        ["Ada", "banned"],
    )
    assert total == "Players with a name: 2. Visitors without one: 1."
    players = json.loads(upkeep(place, "players", "--json"))["players"]
    assert [(each["name"], each["is_banned"], each["games"]) for each in players] == [
        ("[bold]Bo[/]", False, 1),
        ("Ada", True, 0),
        (None, False, 0),
    ]


def test_a_struck_game_gives_way_to_its_players_next_best(database, place):
    page = ClubApp(database).page("Ada")
    assert upkeep(place, "wins", "Ada") == "Ada has no ranked wins.\n"
    slow, fast = win(page, 9_000), win(page, 4_000)
    upkeep(place, "strike", f"https://club.example.org/api/games/{fast}.rawvf")
    assert listed(page) == [("Ada", 9_000)]
    lines = [line.split() for line in upkeep(place, "wins", "Ada").splitlines()]
    assert [(line[0], line[-1]) for line in lines] == [(slow, "s"), (fast, "struck")]
    upkeep(place, "strike", fast, "--undo")
    assert listed(page) == [("Ada", 4_000)]
    assert len(json.loads(upkeep(place, "wins", "Ada", "--json"))["wins"]) == 2


def test_a_mistake_is_refused_with_its_cause(database, place):
    add_player(database, "Ada"), add_player(database, "Bo")
    for command, cause in [
        (["ban", "Eve\x1b[2J"], r"No player is called 'Eve\x1b[2J'"),
        (["reset-password", ""], "No player is called"),
        (["rename", "Ada", "BO"], "Somebody has that name"),
        (["rename", "Ada", "A\x1b[2J"], "invisible characters"),
        (["strike", "12"], "No ranked game has the id '12'"),
    ]:
        assert cause in refusal("club", *command, *options_for(place))


def test_upkeep_neither_makes_a_club_nor_upgrades_one(place, monkeypatch):
    assert "There is no club in" in refusal("club", "players", *options_for(place))
    assert isinstance(place, str) or not place.exists()
    with closing(connect(place)) as database:
        assert database.run(database.tables, write=False) == []
        schema.migrate(database)
    monkeypatch.setattr(schema, "UPGRADES", [*schema.UPGRADES, pytest.fail])
    assert "is of an older Demine" in refusal("club", "players", *options_for(place))


def test_a_folder_on_the_command_line_counts_before_a_database_in_the_environment(tmp_path):
    url = f"postgresql:///club?host={tmp_path}"
    _, _, error = demine_in_process("club", "players", "--data-dir", tmp_path, DEMINE_DATABASE=url)
    assert f"There is no club in {tmp_path}." in error
