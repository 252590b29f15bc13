"""What goes when an account is deleted, and what goes by itself."""

import asyncio

from demine.hosts.club import expiry
from demine.storage.club import upkeep
from demine.storage.club.accounts import Accounts
from demine.storage.club.upkeep import GUEST_DAYS, VISITOR_DAYS, sweep
from tests.support.club_app import dump
from tests.support.command import demine_in_process as demine
from tests.support.databases import add_player, options_for
from tests.support.full_club import fill
from tests.support.ranked_play import DAY_MS
from tests.support.socket_page import run


def test_a_deleted_account_leaves_no_trace_in_any_table(database, place):
    _, code, ada, bo = fill(database)
    before, player = dump(database), ada.app.id
    own = [row for rows in before.values() for row in rows if player in row]
    others = [row for rows in before.values() for row in rows if bo.app.id in row]
    games = [row[1] for row in before["games"] if row[0] == player]
    password_hash = database.run(lambda: Accounts(database).get(player).password_hash, write=False)
    traces = [str(player), "'Ada'", "'ada'", password_hash, ada.client, *games]
    assert all(trace in repr(before) for trace in traces)

    database.run(lambda: Accounts(database).delete(player), write=True)
    after = dump(database)
    left = [row for rows in after.values() for row in rows]
    assert [(table, trace) for table, rows in after.items() for trace in traces if trace in repr(rows)] == []
    assert ([row for row in own if row in left], [row for row in others if row not in left]) == ([], [])
    (only_round,) = bo.ask("rooms.get_table", code=code)["rounds"]
    assert sorted(each["name"] for each in only_round["racers"] if not each["bot"]) == ["Бо"]
    if not isinstance(place, str):
        database.close()
        assert [each for each in (password_hash, *games) if each.encode() in database.path.read_bytes()] == []


def test_visitors_then_guests_expire_and_a_player_with_a_password_never(database):
    club, *_ = fill(database)
    _, learner, _ = add_player(database), club.player(), add_player(database, "Cy")
    with database.transaction(write=True):
        learner.store.put_progress("stars", {})
        database.send("UPDATE players SET seen_at = ?", [club.now])
    for days, swept in [
        (1, (0, 0)),
        (VISITOR_DAYS, (0, 1)),
        (VISITOR_DAYS + 1, (1, 0)),
        (GUEST_DAYS, (0, 0)),
    ]:
        assert sweep(database, club.now + days * DAY_MS) == swept, days
    assert sweep(database, club.now + GUEST_DAYS * DAY_MS + 1) == (3, 0)
    sweep(database, club.now + 36_500 * DAY_MS)
    left = dump(database)
    assert [each.name for each in upkeep.players(database)] == ["Ada"]
    assert left["games"]
    assert [left[table] for table in ("sessions", "clients", "rooms", "rounds")] == [[]] * 4


def test_a_guest_who_comes_back_during_the_sweep_stays(database, monkeypatch):
    add_player(database, "Ada")
    lock = Accounts.lock

    def come_back_first(accounts, player):
        accounts.open_session(player)
        return lock(accounts, player)

    monkeypatch.setattr(Accounts, "lock", come_back_first)
    assert sweep(database, 1_000 * DAY_MS) == (0, 0)


def test_the_command_and_a_running_club_both_sweep(database, place, monkeypatch):
    async def serve():
        sweeping = asyncio.create_task(expiry.sweep_now_and_then(database))
        async with asyncio.timeout(60):
            while upkeep.players(database):
                await asyncio.sleep(0.01)
        sweeping.cancel()

    add_player(database, "Ada")
    assert (
        demine("club", "sweep", *options_for(place))[1] == "Idle guests deleted: 1. Old rooms deleted: 0.\n"
    )
    add_player(database, "Bo")
    monkeypatch.setattr(expiry, "_FIRST_SECONDS", 0)
    run(serve())
