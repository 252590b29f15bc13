from random import Random

from tests.support.crashes import play_through_crashes
from tests.support.server import Server
from tests.support.socket_page import run


def test_a_killed_server_loses_and_repeats_no_move(tmp_path):
    with Server(tmp_path) as server:
        sent, stored, _ = run(play_through_crashes(server, Random(1), 5))
    assert stored == sent
