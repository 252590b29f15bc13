import asyncio
from concurrent.futures import ThreadPoolExecutor
from random import Random

from tests.support.crashes import play_through_crashes
from tests.support.server import Server


def test_a_killed_server_loses_and_repeats_no_move(tmp_path):
    # In a thread of its own, as a browser test on this worker may have left an event loop running.
    with Server(tmp_path) as server, ThreadPoolExecutor() as thread:
        sent, stored, _ = thread.submit(asyncio.run, play_through_crashes(server, Random(1), 5)).result()
    assert stored == sent
