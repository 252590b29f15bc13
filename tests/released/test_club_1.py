"""Version 1 of a club's database, which is also the format of its backups."""

import shutil
from contextlib import closing
from pathlib import Path

from demine.app.progress import kinds
from demine.hosts.club.passwords import is_password
from demine.storage.club import copying
from demine.storage.club.accounts import Accounts
from demine.storage.club.database import open_database
from tests.support.club_app import ClubApp, PlayerApp
from tests.support.ranked_play import listed

SAMPLE = Path(__file__).with_name("club-1.sqlite3")
WRITTEN_AT = 1_893_499_226_000
ROOM = "13835831"
ADAS_RANKED_WIN = "2de7e6f1-06a4-4202-8e8a-b226c1f50405"
ADAS_DAILY_GAME = "33c496f2-9ace-4f32-968c-7890d4aeacb7"


def test_a_backup_of_version_1_gives_everything_back(database, place):
    assert copying.restore(SAMPLE, place, may_replace=False) == (2, 8)
    club, accounts = ClubApp(database), Accounts(database)
    club.now = WRITTEN_AT
    with database.transaction(write=False):
        ada, bo = accounts.named("ADA"), accounts.named("Бо")
        assert (is_password("correct horse", ada.password_hash), bo.password_hash) == (True, None)
        assert len(accounts.session_dates(bo.id)) == 1

    page = PlayerApp(club, ada.id).page(adopt=True)
    store, status = page.app.store, page.greeting["status"]
    assert (status["state"], status["time_ms"], status["mines_left"]) == ("playing", 1000, 9)
    assert page.greeting["rules"]["question_marks"] is True
    with database.transaction(write=False):
        ended = [(game, store.get(game.id)) for game in store.summaries.games_after(0, "", 9)]
        assert [(game.result, record.time_ms, len(record.events)) for game, record in ended] == [
            ("won", 9000, 22),
            ("won", 5000, 16),
            ("abandoned", 0, 4),
        ]
        assert (kinds.STARS.all(store), store.usage().games) == ({"1-2-1": 3}, 4)
        assert list(store.reviews([ADAS_RANKED_WIN])) == [ADAS_RANKED_WIN]

    assert listed(page) == [("Ada", 5000), ("Бо", 7000)]
    (only_round,) = page.ask("rooms.get_table", code=ROOM)["rounds"]
    replays = [page.answer("coach.get_replay", game=racer["replay"]) for racer in only_round["racers"]]
    assert [(each["player"], each["time_ms"]) for each in replays] == [
        ("Ada", 9000),
        ("Slow bot", 27515),
        ("Бо", 9000),
    ]
    page.new(daily="2030-01-01", today="2030-01-01")
    assert page.app.record(page.game).board == page.app.record(ADAS_DAILY_GAME).board


def test_the_file_opens_as_a_club_with_the_tables_of_a_new_one(tmp_path):
    """If this fails, a table has been changed without a step in `schema.UPGRADES`."""

    def shape(folder):
        with closing(open_database(folder)) as club, club.transaction(write=False):
            parts = club.execute("SELECT type, name FROM sqlite_master ORDER BY name")
            query = {
                "table": 'SELECT name, type, "notnull", pk FROM pragma_table_info(?) ORDER BY name',
                "index": "SELECT name FROM pragma_index_info(?) ORDER BY seqno",
            }
            return {name: club.execute(query[kind], [name]) for kind, name in parts}

    shutil.copy(SAMPLE, tmp_path / "club.sqlite3")
    assert shape(tmp_path) == shape(tmp_path / "new")
