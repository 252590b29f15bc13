"""Practice on the player's own mistakes."""

from tests.app.test_coach import ONE_TWO_ONE


def test_the_one_mistake_among_many_games_is_found_every_time(page):
    page.load(ONE_TWO_ONE, start=(2, 2))
    page.move("open", 0, 1)
    for _ in range(28):
        page.load("*..", start=(0, 2))
    assert all(page.answer("coach.get_puzzle", topic="mistakes")["mistake"] == [0, 1] for _ in range(10))


def test_the_puzzle_shows_where_the_mistake_was_made(app, page):
    page.new(board="16x16:8,8,m2e371040ebb8ebe95610257a2ad3e81006390bd3d60546c6ddc879d9e39007d9")
    before = app.record(page.game).replay().picture()
    page.move("open", 15, 4)
    page.new(level="beginner")
    puzzle = page.answer("coach.get_puzzle", topic="mistakes")
    (row, col), position = puzzle["mistake"], puzzle["position"]
    assert row == position["height"] - 1
    around = position["faces"][(row - 1) * position["width"] + col - 1 :][:3]
    assert around == before[14][3:6]


def test_a_provable_mine_is_a_puzzle_even_when_no_cell_was_safe(page):
    page.new(board="8x5:7,4,m73a8e6cc39")
    page.move("open", 2, 2)
    puzzle = page.answer("coach.get_puzzle", topic="mistakes")
    (row, col), position = puzzle["mistake"], puzzle["position"]
    assert (puzzle["safe"], position["faces"][row * position["width"] + col]) == ([], ".")
