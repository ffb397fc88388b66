"""`play` and a signal."""

import signal
import subprocess

import dungeonlog
from tests.support.server import DUNGEONLOG, environment


def test_ctrl_c_saves_the_game(tmp_path):
    with subprocess.Popen(
        [DUNGEONLOG, "play", "showdown", "--out", "new/game.json"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        cwd=tmp_path,
        env=environment(),
        # A test run in the background would pass on that the signal is ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        next(line for line in process.stdout if line.startswith("  1. "))
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130

    assert dungeonlog.verify(tmp_path / "new/game.json")["ok"]
