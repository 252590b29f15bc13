import numpy as np
import pytest

import demine
from demine import DemineError, Position


def test_a_position_is_an_array_in_which_a_flag_is_covered():
    position = Position.from_rows(["0123.", "F8765"], 3)
    array = np.asarray(position)
    assert (array.dtype, array.tolist()) == (np.int8, [[0, 1, 2, 3, -1], [-1, 8, 7, 6, 5]])
    assert np.array([position, position], np.float32).shape == (2, 2, 5)
    array[0, 0] = 4
    assert np.asarray(position)[0, 0] == 0


@pytest.mark.parametrize(
    "convert", [np.asarray, np.float32, np.asfortranarray, lambda it: np.array(it).tolist()]
)
def test_an_array_is_a_position(convert):
    game = demine.Game("expert", seed=1)
    game.open(8, 8)
    array = convert(np.asarray(game.position))
    assert Position.from_array(array, np.int64(99)) == game.position
    assert Position.from_array(array).mines is None


@pytest.mark.parametrize(
    ("array", "message"),
    [
        ([1, 2], "two dimensions"),
        (np.zeros((2, 2, 2)), "two dimensions"),
        (np.int8(1), "two dimensions"),
        ([[0, 9]], "not '9'"),
        ([[-2]], "not '-2'"),
        ([[0.5]], r"not '0\.5'"),
        ([[np.nan]], "not 'nan'"),
        ([[0, 1], [0]], "equally long"),
        ([], "width"),
        (np.zeros((1, 256)), "width"),
    ],
)
def test_any_other_array_is_refused(array, message):
    with pytest.raises(DemineError, match=message):
        Position.from_array(array)
