"""What `Store` and `Summaries` promise, on every adapter. A new adapter needs one entry in `ADAPTERS`."""

from contextlib import closing
from dataclasses import replace
from functools import cache
from inspect import getmembers, getsource, isfunction
from itertools import cycle, groupby, product
from pathlib import Path
from random import Random

import pytest

from demine import DemineError
from demine.app.ports import BbbvBest, BestWins, Filter, Sort, Store, Summaries, Tally, Win
from demine.app.records.packing import Packed
from demine.app.records.summary import DATES, IMPORTED, Summary
from demine.rules import Options
from demine.storage.club.database import open_database
from demine.storage.club.player_store import PlayerStore
from demine.storage.file.store import SqliteStore
from tests.support.databases import add_player
from tests.support.histories import game_id, played_game, with_path
from tests.support.indexed_db import IndexedDb, Tab


def sqlite_file(folder):
    with closing(SqliteStore(folder)) as store:
        yield store.run


def sqlite_file_reopened(folder):
    def run(work, *, write):
        with closing(SqliteStore(folder)) as store:
            return store.run(work, write=write)

    yield run


def one_tab(folder):
    yield Tab(IndexedDb()).run


def tab_that_cannot_save(folder):
    yield Tab(IndexedDb(), can_save=False).run


def two_tabs_in_turn(folder):
    database = IndexedDb()
    tabs = cycle([Tab(database), Tab(database)])
    yield lambda work, *, write: next(tabs).run(work, write=write)


def new_tab_each_time(folder):
    """It has loaded nothing, so each read is stopped and run again."""
    database = IndexedDb()
    yield lambda work, *, write: Tab(database).run(work, write=write)


def club_on_sqlite(place):
    """Another player holds games with the same ids, and must not notice a thing."""
    with closing(open_database(place)) as database:
        store, other = (PlayerStore(database, add_player(database)) for _ in range(2))

        def run(work, *, write, store=store):
            with store.transaction(write=write):
                return work(store)

        def all_of(store):
            games = store.summaries.games_after(DATES.start, "", 99), store.summaries.unfinished()
            kept = store.setting("a"), store.progress("stars"), store.reviews([WON.id]), store.usage()
            return games, kept, store.last_applied("page"), [store.get(each.id) for each in (WON, LOST, LONG)]

        def fill(store):
            for record in (WON, LOST, BEGUN):
                store.put(record, summary_of(record))
            store.append(first_events(LONG, 4), 2)
            store.put_review(WON.id, {"other": 1})
            store.put_setting("a", {"other": 1})
            store.put_progress("stars", {"other": [1, 1]})
            store.put_last_applied("page", 99)
            return all_of(store)

        before = run(fill, write=True, store=other)
        yield run
        assert run(all_of, write=False, store=other) == before


def club_on_postgres(url):
    yield from club_on_sqlite(url)


ONE_PROCESS = [sqlite_file, sqlite_file_reopened, one_tab, tab_that_cannot_save]
ONE_PROCESS += [club_on_sqlite, club_on_postgres]
ADAPTERS = [*ONE_PROCESS, two_tabs_in_turn, new_tab_each_time]


class Client:
    """Makes each call in a transaction of its own."""

    def __init__(self, run):
        self._run = run

    def read(self, work):
        return self._run(work, write=False)

    def write(self, work):
        return self._run(work, write=True)

    def query(self, work):
        return self.read(lambda store: work(store.summaries))

    def put(self, *records):
        self.write(lambda store: [store.put(record, summary_of(record)) for record in records])

    def put_summaries(self, games):
        self.write(lambda store: [store.put_packed(b"unread", game) for game in games])


@pytest.fixture(params=ADAPTERS)
def client(request, tmp_path):
    place = request.getfixturevalue("postgres_url") if request.param is club_on_postgres else tmp_path
    yield from map(Client, request.param(place))


def summary_of(record):
    return Summary.of(record, record.replay())


def first_events(record, count):
    return replace(record, events=record.events[:count])


WON, LOST = with_path(played_game(seed=1)), played_game(seed=2, result="lost")
LONG = played_game("intermediate", seed=3)
BEGUN = first_events(LONG, 2)
MODEL = summary_of(WON)
SIZES, RULE_SETS = ["9x9/10", "16x16/40"], ["safe", "no-guess", IMPORTED]
CATEGORIES = list(product(SIZES, RULE_SETS))


@cache
def history():
    """Oldest first. Times and figures often tie, and some games lack a figure."""
    rng, games = Random(1), []
    for number in range(150):
        size, rules = rng.choice(CATEGORIES)
        bbbv = rng.choice([None, 8, 16])
        result = rng.choice(["won"] * 6 + ["lost", "lost", "abandoned", "ready", "playing"])
        games.append(
            MODEL._replace(
                id=game_id(rng),
                started_at=number,
                level=rng.choice([size, "beginner" if size == "9x9/10" else "intermediate"]),
                size=size,
                rule_set=rules,
                origin="imported" if rules == IMPORTED else MODEL.origin,
                result=result,
                time_ms=rng.randrange(8),
                ranked=rules != IMPORTED and rng.random() < 0.8,
                bbbv=bbbv,
                solved_bbbv=4 if result == "won" else bbbv and rng.randrange(bbbv),
                left_clicks=rng.randrange(1, 4),
            )
        )
    return games


def ended(**fields):
    return [game for game in history() if game.has_ended and fields.items() <= game._asdict().items()]


@pytest.fixture
def filled(client):
    client.put_summaries(Random(2).sample(history(), len(history())))
    return client


def finished(steps):
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value


@pytest.mark.parametrize("port", [Store, Summaries])
def test_this_suite_calls_every_method(port):
    # The adapter's half of `append` is reached through `append`.
    called = Path(__file__).read_text("utf-8") + getsource(Store.append) + getsource(Tab)
    names = [name for name, _ in getmembers(port, isfunction) if not name.startswith("_")]
    assert [name for name in names if f".{name}(" not in called] == []


def test_a_game_comes_back_whole(client):
    client.put(WON, LOST)
    assert client.read(lambda store: store.get(WON.id)) == WON
    assert client.read(lambda store: finished(store.get_in_steps(WON.id))) == WON
    without_path = client.read(lambda store: finished(store.get_in_steps(WON.id, with_pointer=False)))
    assert without_path == replace(WON, pointer=[]) != WON
    assert client.read(lambda store: store.get_packed(LOST.id)) == (Packed.of(LOST).document, [])
    assert client.query(lambda summaries: summaries.get(LOST.id)) == summary_of(LOST)


def test_an_unknown_game_is_none_and_deleting_it_does_nothing(client):
    client.put(WON)
    client.write(lambda store: store.delete(LOST.id))
    assert client.read(lambda store: store.get(LOST.id)) is None
    assert client.read(lambda store: finished(store.get_in_steps(LOST.id))) is None
    assert client.query(lambda summaries: (summaries.get(LOST.id), summaries.count(Filter()))) == (None, 1)


def test_appended_events_are_a_journal_until_the_game_is_put_again(client):
    client.put(BEGUN)
    for stored, count in ((2, 3), (3, 3), (3, 15)):
        longer = first_events(LONG, count)
        client.write(lambda store, longer=longer, stored=stored: store.append(longer, stored))
        assert client.read(lambda store: store.get(LONG.id)) == longer
        assert client.query(lambda summaries: summaries.get(LONG.id)) == summary_of(longer)
    assert len(client.read(lambda store: store.get_packed(LONG.id)).journal) == 13
    client.put(LONG)
    assert client.read(lambda store: (store.get(LONG.id), store.get_packed(LONG.id).journal)) == (LONG, [])
    assert client.query(lambda summaries: summaries.unfinished()) == []


@pytest.mark.parametrize("document", [b"\0", Packed.of(LOST).document], ids=["garbled", "another game's"])
def test_a_damaged_game_is_named(client, document):
    client.write(lambda store: store.put_packed(document, MODEL))
    for read in (lambda store: store.get(WON.id), lambda store: finished(store.get_in_steps(WON.id))):
        with pytest.raises(DemineError, match="saved game is damaged"):
            client.read(read)


def test_a_deleted_game_takes_its_journal_with_it(client):
    client.put(BEGUN, WON)
    client.write(lambda store: store.append(first_events(LONG, 5), 2))
    client.write(lambda store: store.delete(LONG.id))
    assert client.read(lambda store: (store.get(LONG.id), store.get(WON.id))) == (None, WON)
    client.put(BEGUN)
    assert client.read(lambda store: store.get(LONG.id)) == BEGUN


def test_clearing_leaves_the_unfinished_games_and_the_settings(client):
    client.put(WON, BEGUN, LOST)
    client.write(lambda store: store.put_setting("kept", {}))
    client.write(lambda store: store.clear())
    assert client.read(lambda store: [store.get(each.id) for each in (WON, BEGUN, LOST)]) == [
        None,
        BEGUN,
        None,
    ]
    assert client.read(lambda store: (store.summaries.count(Filter()), store.setting("kept"))) == (0, {})


def test_a_setting_comes_back_as_json_and_is_replaced_whole(client):
    assert client.read(lambda store: store.setting("a")) is None
    client.write(lambda store: store.put_setting("a", {"old": 1}))
    client.write(lambda store: store.put_setting("b", {"options": Options(mercy=True)}))
    client.write(lambda store: store.put_setting("a", {"cell": (1, 2)}))
    assert client.read(lambda store: store.setting("a")) == {"cell": [1, 2]}
    assert client.read(lambda store: store.setting("b"))["options"]["mercy"] is True


def test_changing_a_setting_that_was_read_does_not_change_the_store(client):
    client.write(lambda store: store.put_setting("a", {"games": []}))
    client.read(lambda store: store.setting("a")["games"].append(1))
    assert client.read(lambda store: store.setting("a")) == {"games": []}


@pytest.mark.parametrize("client", ONE_PROCESS, indirect=True)
def test_each_page_has_its_own_last_command(client):
    """On the site a page only ever speaks to its own tab's store."""
    for page, number in (("one", 3), ("other", 9), ("one", 4)):
        client.write(lambda store, page=page, number=number: store.put_last_applied(page, number))
    assert client.read(lambda store: [store.last_applied(page) for page in ("one", "other", "new")]) == [
        4,
        9,
        0,
    ]


def test_a_transaction_reads_its_own_writes_and_an_exception_drops_them_all(client):
    def state(store):
        games = [store.get(each.id) for each in (WON, LOST, LONG)]
        return games, store.summaries.get(LONG.id).events, store.setting("a"), store.last_applied("page")

    def change_and_fail(store):
        store.delete(WON.id)
        store.put(LOST, summary_of(LOST))
        store.append(first_events(LONG, 4), 2)
        store.put_setting("a", {})
        store.put_last_applied("page", 7)
        assert state(store) == ([None, LOST, first_events(LONG, 4)], 4, {}, 7)
        store.clear()
        raise ZeroDivisionError

    client.put(WON, BEGUN)
    with pytest.raises(ZeroDivisionError):
        client.write(change_and_fail)
    assert client.read(state) == ([WON, None, BEGUN], 2, None, 0)


def test_unfinished_and_recent_games_come_newest_first(filled):
    unfinished = [game for game in reversed(history()) if not game.has_ended]
    ids = [game.id for game in unfinished]
    assert filled.query(lambda summaries: summaries.unfinished()) == unfinished
    for held, latest in (([], ids[0]), ([ids[0], ids[2]], ids[1]), (ids, None)):
        assert filled.query(lambda summaries, held=held: summaries.latest_unfinished(held)) == latest
    own = [game.id for game in reversed(ended(origin=MODEL.origin))]
    assert filled.query(lambda summaries: summaries.recently_played(20)) == own[:20]


def test_best_times_are_ranked_wins_and_move_up_after_a_deletion(filled):
    won = {(game.size, game.rule_set) for game in ended(result="won", ranked=True)}
    assert sorted(filled.query(lambda summaries: summaries.won_categories())) == sorted(won)
    wins = sorted(
        ended(size="9x9/10", rule_set="safe", result="won", ranked=True), key=lambda game: game.time_ms
    )
    assert len(wins) > 7
    assert filled.query(lambda summaries: summaries.best("9x9/10", "safe")) == wins[:1]
    for gone in (1, 2):
        filled.write(lambda store, gone=gone: store.delete(wins[gone - 1].id))
        assert filled.query(lambda summaries: summaries.best("9x9/10", "safe", 5)) == wins[gone : gone + 5]
    assert filled.query(lambda summaries: summaries.best("9x9/10", "safe", 99)) == wins[2:]


def test_the_best_ranked_wins_by_each_figure_and_their_places(client):
    rng = Random(3)
    games = [
        game._replace(bbbv=rng.randrange(3, 7), solved_bbbv=rng.randrange(1, 4), no_flag=rng.random() < 0.4)
        for game in ended(size="9x9/10")
    ]
    client.put_summaries(rng.sample(games, len(games)))
    ranked = [game for game in games if game.ranked and game.rule_set == "safe"]
    wins = [game for game in ranked if game.result == "won"]
    by_time = sorted(wins, key=lambda win: win.time_ms)
    at_bbbv = [[win for win in by_time if win.bbbv == bbbv] for bbbv in sorted({win.bbbv for win in wins})]
    no_flag = [win for win in by_time if win.no_flag]
    assert client.query(lambda summaries: summaries.best_wins("9x9/10", "safe")) == BestWins(
        [BbbvBest(each[0].bbbv, len(each), each[0].time_ms, each[0].id) for each in at_bbbv],
        max((win for win in wins if win.time_ms), key=lambda win: win.solved_bbbv / win.time_ms),
        max(wins, key=lambda win: win.solved_bbbv / (win.left_clicks + win.right_clicks + win.chords)),
        no_flag[0],
        len(no_flag),
    )
    assert client.query(lambda summaries: summaries.best_wins("9x9/10", IMPORTED)) == (
        [],
        None,
        None,
        None,
        0,
    )
    places = client.query(lambda summaries: [summaries.place(win) for win in by_time])
    assert places == list(range(1, len(wins) + 1))


def test_ranked_games_come_in_the_order_played(filled):
    games = ended(size="9x9/10", rule_set="safe", ranked=True)
    results = filled.query(lambda summaries: summaries.ranked_results("9x9/10", "safe"))
    assert results == "".join(game.result[0] for game in games)
    assert filled.query(lambda summaries: summaries.ranked_game("9x9/10", "safe", 5)) == games[5]
    assert filled.query(lambda summaries: summaries.ranked_results("9x9/10", IMPORTED)) == ""


def test_a_daily_streak_ends_today_or_yesterday(client):
    rng, days = (
        Random(1),
        [(1, "won"), (2, "lost"), (3, "won"), (4, "won"), (4, "won"), (5, "won"), (9, "won")],
    )
    client.put_summaries(
        [MODEL._replace(id=game_id(rng), daily=f"2025-01-0{day}", result=result) for day, result in days]
    )
    streaks = client.query(
        lambda summaries: [summaries.daily_streak(f"2025-01-0{day}") for day in range(1, 10)]
    )
    assert streaks == [1, 1, 1, 2, 3, 3, 0, 0, 1]


def test_a_late_win_is_among_the_daily_wins_but_makes_no_streak(client):
    rng, won = Random(1), MODEL._replace(result="won")
    days = [(1, "shared", 5), (2, "late", 9), (3, "shared", 7), (4, "shared", 1)]
    wins = [
        won._replace(id=game_id(rng), daily=f"2025-01-0{day}", origin=origin, time_ms=time)
        for day, origin, time in days
    ]
    client.put_summaries([*wins, wins[1]._replace(id=game_id(rng), result="lost")])
    assert client.query(lambda summaries: summaries.daily_wins("2025-01-02", "2025-01-03")) == [
        wins[2],
        wins[1],
    ]
    assert client.query(lambda summaries: summaries.daily_streak("2025-01-04")) == 2


@pytest.mark.parametrize("fields", [{}, {"result": "lost"}, {"size": "9x9/10", "rule_set": "safe"}], ids=str)
def test_ended_games_are_filtered_sorted_and_paged(filled, fields):
    figures = {
        Sort.DATE: lambda game: game.started_at,
        Sort.TIME: lambda game: game.time_ms,
        Sort.BBBV: lambda game: game.bbbv,
        Sort.SPEED: lambda game: game.solved_bbbv / game.time_ms,
        Sort.EFFICIENCY: lambda game: game.solved_bbbv / (game.left_clicks + game.right_clicks + game.chords),
    }

    def place(game, sort, descending):
        try:
            return False, figures[sort](game) * (-1 if descending else 1), -game.started_at
        except (TypeError, ZeroDivisionError):
            return True, 0, -game.started_at

    wanted, chosen, orders = Filter(**fields), ended(**fields), list(product(Sort, (False, True)))
    assert filled.query(lambda summaries: summaries.count(wanted)) == len(chosen)
    pages = filled.query(
        lambda summaries: [
            summaries.games(wanted, sort, descending=descending, limit=100, offset=3)
            for sort, descending in orders
        ]
    )
    for order, page in zip(orders, pages, strict=True):
        assert page == sorted(chosen, key=lambda game, order=order: place(game, *order))[3:103], order


def test_paging_by_place_meets_each_ended_game_once_even_if_dates_tie(client):
    games = [game._replace(started_at=game.started_at // 10) for game in history()[:40]]
    client.put_summaries(games)
    found, place = [], (DATES.start, "")
    while page := client.query(lambda summaries, place=place: summaries.games_after(*place, 7)):
        found += page
        place = page[-1].started_at, page[-1].id
        client.write(lambda store, last=page[-1]: store.delete(last.id))
    assert found == sorted(
        (game for game in games if game.has_ended), key=lambda game: (game.started_at, game.id)
    )


def test_each_category_has_its_levels_tally_and_comparable_wins(filled):
    assert filled.query(lambda summaries: summaries.categories()) == sorted(CATEGORIES)
    for size, rules in [*CATEGORIES, ("30x16/99", "safe")]:
        games = ended(size=size, rule_set=rules)
        results = [game.result for game in games]
        streaks = [len(list(run)) * (result == "won") for result, run in groupby(results)] or [0]
        levels, tally, wins = filled.query(
            lambda summaries, category=(size, rules): (
                summaries.levels_played(*category),
                summaries.tally(*category),
                summaries.comparable_wins(*category),
            )
        )
        assert sorted(levels) == sorted({game.level for game in games})
        assert tally == Tally(*map(results.count, ("won", "lost", "abandoned")), streaks[-1], max(streaks))
        assert wins == [
            Win(game.started_at, game.time_ms, game.solved_bbbv)
            for game in games
            if game.result == "won" and (game.ranked or rules == IMPORTED)
        ]


def test_progress_is_kept_by_kind_and_outlasts_the_games(client):
    assert client.read(lambda store: store.progress("stars")) == {}
    for kind, table in [("stars", {"a": [1, 5]}), ("rating", {"": [900, 6]}), ("stars", {"b": [3, 7]})]:
        client.write(lambda store, kind=kind, table=table: store.put_progress(kind, table))

    def fail(store):
        store.put_progress("stars", {})
        raise DemineError("Refused.")

    with pytest.raises(DemineError):
        client.write(fail)
    client.write(lambda store: store.clear())
    found = client.read(lambda store: (store.progress("stars"), store.progress("rating")))
    assert found == ({"b": [3, 7]}, {"": [900, 6]})


def test_a_review_is_kept_for_as_long_as_its_game(client):
    games = [game for game in history() if game.has_ended][:4]
    ids = [game.id for game in games]
    client.put_summaries(games[:3])
    for moves in (1, 2):
        client.write(
            lambda store, moves=moves: [store.put_review(each, {"moves": moves}) for each in ids[1:]]
        )
    assert client.read(lambda store: store.reviews(ids)) == {each: {"moves": 2} for each in ids[1:3]}
    client.write(lambda store: store.delete(ids[1]))
    client.put_summaries(games)
    assert client.read(lambda store: store.reviews(ids)) == {ids[2]: {"moves": 2}}
    client.write(lambda store: store.clear())
    assert client.read(lambda store: store.reviews(ids)) == {}
