"""Plays races in a `ClubApp`."""


def room_of(page, code):
    return page.ask("rooms.get_room", code=code)["room"]


def results(page, code, *fields):
    """Each racer's name and these fields, in the round's order."""
    racers = room_of(page, code)["round"]["racers"]
    return [tuple(racer[field] for field in ("name", *fields)) for racer in racers]


def safe_cells(page):
    """Those that are still covered in the page's game."""
    game = page.app.record(page.game).replay()
    return sorted(game.position.covered - game.layout.mine_cells)


def open_one(page):
    """A cell that opens no other."""
    layout = page.app.record(page.game).layout
    return page.move("open", *next(cell for cell in safe_cells(page) if layout.number(*cell)))


def finish(page):
    return page.win(0)


def hit_mine(page):
    game = page.app.record(page.game).replay()
    return page.move("open", *min(game.layout.mine_cells - game.position.flags))


def refusal(answer):
    assert (answer["type"], answer.get("cause")) == ("failure", "refused"), answer
    return answer["text"]
