"""A small club with a row in every table, made as players would make it."""

from demine.app.progress import kinds
from demine.hosts.club.passwords import hash_password
from demine.storage.club.accounts import Accounts
from tests.support.club_app import ClubApp, dump
from tests.support.ranked_play import begin, win

PASSWORD = "correct horse"


def fill(database):
    """The club, its room's code, and the pages of Ada, who has a password, and of Бо, who is a guest."""
    club, accounts = ClubApp(database), Accounts(database)
    code, ada, bo = club.room("Ada", "Бо", level="beginner", bots=["slow"])
    club.start(code, ada, bo)
    club.now += 9_000
    ada.win(0)
    bo.ask("rooms.give_up_race", code=code)
    for page, time_ms in ((ada, 5_000), (bo, 7_000)):
        page.answer("spots.keep_review", game=win(page, time_ms))
        page.move("open", *page.new(daily="2030-01-01", today="2030-01-01")["start"])
        page.ask("set_options", options={"question_marks": True})
        page.move("flag", *min(begin(page).layout.mine_cells), 1_000)
        with database.transaction(write=True):
            page.app.store.put_progress(kinds.STARS.name, {"1-2-1": [3, club.now]})
            accounts.open_session(page.app.id)
    with database.transaction(write=True):
        database.send("UPDATE players SET password_hash = ? WHERE name = 'Ada'", [hash_password(PASSWORD)])
        database.send("UPDATE players SET created_at = ?, seen_at = ?", [club.now] * 2)
    empty = [table for table, rows in dump(database).items() if not rows]
    assert not empty, f"Give these tables a row, so that backups and deletions are tested on them: {empty}"
    return club, code, ada, bo
