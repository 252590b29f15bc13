import json
import os
import select
import signal
import socket
import subprocess
import sys

import pytest

from demine.bots import simulate
from tests.support.command import demine_in_process as demine
from tests.support.command import refusal


def test_json_is_what_the_function_gives():
    arguments = ("--level", "9x9/18", "--games", 90, "--seed", 3, "--first-click", "opening", "--json")
    status, output, error = demine("simulate", *arguments)
    report, result = json.loads(output), simulate("9x9/18", 90, seed=3, first_click="opening", jobs=1)
    assert (status, error) == (0, "")
    assert report.pop("ms_per_game") > 0
    assert report == {
        "games": 90,
        "wins": result.wins,
        "win_rate": result.win_rate,
        "interval": [*result.interval],
    }


def test_the_summary_names_the_rule_in_force():
    status, output, _ = demine("simulate", "--level", "evil", "--games", 2, "--jobs", 1)
    assert status == 0
    assert output.startswith("30x20/130, first click an opening, seed 0\nWon 2 of 2 games: 100.00% (95% int")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--games", 0), "--games"),
        (("--jobs", 0), "--jobs"),
        (("--level", "3x3/9"), "at most 8 mines"),
        (("--first-click", "lucky"), "safe, opening"),
        (("--dask", " "), "scheduler's address"),
        (("--dask", " ", "--jobs", 2), "--jobs does not apply"),
    ],
)
def test_bad_options_are_refused(arguments, message):
    assert message in refusal("simulate", *arguments)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal and process groups")
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_prints_what_was_finished(jobs):
    screen, terminal = os.openpty()
    arguments = f"simulate --level beginner --games 100000000 --jobs {jobs} --json".split()
    process = subprocess.Popen(
        [sys.executable, "-m", "demine", *arguments],
        stdout=subprocess.PIPE,
        stderr=terminal,
        start_new_session=True,
        env=os.environ | {"TERM": "xterm"},
        # A test run in the background inherits a deafness to Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        shown = b""
        while b"Playing" not in shown:
            assert select.select([screen], [], [], 60)[0], shown
            shown += os.read(screen, 4096)
        os.killpg(process.pid, signal.SIGINT)
        report = json.loads(process.communicate(timeout=60)[0])
        while select.select([screen], [], [], 0)[0]:
            shown += os.read(screen, 4096)
    finally:
        process.kill()
        os.close(screen)
        os.close(terminal)
    assert process.returncode == 130
    assert f"stopped after {report['games']:,} of".encode() in shown
    assert b"Traceback" not in shown
    assert report["wins"] == simulate("beginner", report["games"], jobs=1).wins


def test_a_missing_scheduler_is_named(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(sys.modules["demine.cli.cluster"], "_CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        assert f"No Dask scheduler answers at '{address}'" in refusal("simulate", "--dask", address)


def test_a_dask_cluster_gives_the_same_result(tmp_path, monkeypatch):
    distributed = pytest.importorskip("distributed")
    monkeypatch.setattr(sys.modules["demine.cli.cluster"], "_CONNECT_SECONDS", 300)
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        processes=False,
        protocol="tcp",
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    ) as cluster:
        arguments = ("--level", "9x9/18", "--games", 70, "--dask", cluster.scheduler_address, "--json")
        status, output, error = demine("simulate", *arguments)
        assert status == 0, error
        assert sum(worker.state.executed_count for worker in cluster.workers.values()) == 70
        writing = ("dataset", tmp_path / "cluster", "--games", 3, "--dask", cluster.scheduler_address)
        assert demine(*writing)[0] == demine("dataset", tmp_path / "here", "--games", 3)[0] == 0
        assert sum(worker.state.executed_count for worker in cluster.workers.values()) == 71
    assert len({path.read_bytes() for path in tmp_path.glob("*/*.npz")}) == 1
    assert json.loads(output)["wins"] == simulate("9x9/18", 70, jobs=1).wins
