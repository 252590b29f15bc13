"""Past daily boards."""

TODAY = "2027-03-03"


def calendar(page):
    reply = page.ask("history.get_calendar", first="2027-03-01", last="2027-03-31", today=TODAY)
    return [(win["date"][-1], win["time_ms"], win["is_late"]) for win in reply["wins"]], reply["streak"]


def win(page, date, today, time_ms):
    snapshot = page.new(daily=date, today=today)
    assert snapshot["is_late"] == (date != today)
    page.win(time_ms)
    return snapshot["faces"]


def test_a_late_win_gets_a_tick_but_neither_mends_nor_spoils_a_streak(page):
    on_its_day = win(page, "2027-03-01", "2027-03-01", 9000)
    win(page, TODAY, TODAY, 7000)
    win(page, "2027-03-02", TODAY, 8000)
    assert win(page, "2027-03-01", TODAY, 5000) == on_its_day
    assert calendar(page) == ([("1", 5000, False), ("2", 8000, True), ("3", 7000, False)], 1)


def test_a_win_after_a_retry_gets_no_tick(page):
    page.new(daily="2027-03-02", today=TODAY)
    assert page.new(retry=True)["is_late"]
    page.win(1000)
    assert calendar(page) == ([], 0)


def test_the_future_is_closed(page):
    assert (
        page.new(daily="2027-03-04", today=TODAY)["text"]
        == "That day has not come yet, so its board is closed."
    )
    assert page.ask("history.get_calendar", first="March", last=TODAY, today=TODAY)["cause"] == "refused"
