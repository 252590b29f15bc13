"""The counters that the page is told: during play, at the end, and along a replay."""


def clicks(reply):
    return tuple(reply["status"]["clicks"].values())


def test_live_clicks_agree_with_the_figures_at_every_move_and_after_a_reload(app, page):
    assert clicks(page.load("...*.*.*.", (0, 0))) == (0, 0, 0, None)
    moves = [("flag", 3), ("sweep", 2), ("open", 4), ("open", 4), ("flag", 5), ("open", 6)]
    live = [page.move(intent, 0, col, 500 * index) for index, (intent, col) in enumerate(moves)]
    page = app.page(game=page.game)
    assert clicks(page.greeting) == clicks(live[-1]) == (3, 2, 1, 2.4)
    live.append(page.move("open", 0, 8, 4000))

    figures = page.answer("coach.get_figures", game=page.game, with_steps=True)
    assert [made for made, _ in figures["steps"]] == list(range(1, 9))
    steps = [step for _, step in figures["steps"]]
    assert [step["solved_bbbv"] for step in steps] == [1, 1, 1, 2, 2, 2, 3, 4]
    for reply, step in zip(live, steps[1:], strict=True):
        assert reply["status"]["clicks"].items() <= step.items()
    assert figures["final"] == steps[-1]
    assert page.answer("coach.get_figures", game=page.game)["steps"] == []
