import re
import subprocess
import sys
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "examples" / "train.py"


def test_a_short_run_learns_to_beat_random_play(monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    command = [
        sys.executable,
        "-W",
        "error",
        EXAMPLE,
        "--games",
        "150",
        "--epochs",
        "4",
        "--test-games",
        "40",
    ]
    output = subprocess.check_output(command, text=True)
    wins = {name: int(count) for name, count in re.findall(r"^(.*): Won (\d+) of 40 games", output, re.M)}
    assert list(wins) == ["Random play", "The network", "The safest cell", "Demine's bot"]
    losses = [float(loss) for loss in re.findall(r"loss (.*)", output)]
    assert losses[-1] < 0.9 * losses[0]
    assert wins["Random play"] < wins["The network"], output
    assert min(wins["The safest cell"], wins["Demine's bot"]) > 30
