"""Wins at a club with no server, in which the test says what each of the two clocks reads."""

from uuid import uuid4

from demine.app.club.ranks.categories import LEAST_BBBV

HOUR_MS = 3_600_000
DAY_MS = 24 * HOUR_MS


def begin(page, level="beginner", **wish):
    """Opens a board on which a win can be ranked, and which the first click does not win."""
    while True:
        page.new(level=level, **wish)
        page.answer("move", game=page.game, intent="open", row=4, col=4, time_ms=0)
        game = page.app.record(page.game).replay()
        if game.layout.bbbv >= LEAST_BBBV[level] and not game.is_over:
            return game
        wish.pop("game", None)


def finish(page, server_ms, page_ms=None):
    """Opens the rest after this much of the server's time. Gives the last update."""
    page.app.club.now += server_ms
    return page.win(server_ms if page_ms is None else page_ms)


def win(page, time_ms, level="beginner", **wish):
    """Gives the game's id."""
    begin(page, level, **wish)
    assert finish(page, time_ms)["status"]["state"] == "won"
    return page.game


def lose(page):
    """Gives the last update."""
    game = page.app.record(page.game).replay()
    return page.move("open", *min(game.layout.mine_cells - game.position.flags), 5)


def verdict(page):
    return page.ask("ranks.get_verdict", game=page.game)


def listed(page, level="beginner", **wish):
    """The names and times of a table."""
    entries = page.ask("ranks.get_table", level=level, **wish)["entries"]
    return [(entry["player"], entry["time_ms"]) for entry in entries]


def change_player(page, **columns):
    database = page.app.club.database
    update = f"UPDATE players SET {', '.join(f'{name} = ?' for name in columns)} WHERE id = ?"
    database.run(lambda: database.send(update, (*columns.values(), page.app.id)), write=True)


def new_id():
    return str(uuid4())
