import subprocess
import sys

import pytest

from dungeonlog.core.engine.runtime.registry import find_ruleset, ruleset_ids
from dungeonlog.replays.format.file import encode_replay, replay_of
from tests.replays.fingerprints import fingerprints
from tests.support.server import ROOT, environment
from tests.support.sitting import random_game

ASCII_ONLY = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
MACHINES = {
    "ascii, far east": {"PYTHONHASHSEED": "3", "TZ": "LINT-14", **ASCII_ONLY},
    "utf-8, far west": {"PYTHONHASHSEED": "4", "TZ": "MART9:30", "LC_ALL": "C.UTF-8"},
}


@pytest.mark.parametrize("machine", MACHINES)
@pytest.mark.parametrize("name", ruleset_ids())
def test_a_replay_gives_the_same_states_on_another_machine(name, machine, tmp_path):
    history = random_game(find_ruleset(name), 0)[0].history
    path = tmp_path / "game.json"
    path.write_bytes(encode_replay(replay_of(history)))

    printed = subprocess.check_output(
        [sys.executable, "-m", "tests.replays.fingerprints", path],
        cwd=ROOT,
        env=environment(**MACHINES[machine]),
        text=True,
    ).splitlines()

    assert len(set(printed)) == history.table.version
    assert printed == list(fingerprints(history))
