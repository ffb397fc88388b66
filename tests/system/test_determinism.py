import subprocess
import sys

import msgspec
import pytest

from tests.conformance import fold_elsewhere
from tests.conformance.games import games
from tests.support.server import environment


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_another_process_folds_the_same_states(ruleset, hash_seed, tmp_path):
    stored = tmp_path / "records.json"
    stored.write_bytes(msgspec.json.encode([s.records for s, _ in games(ruleset)], enc_hook=dict))

    printed = subprocess.check_output(
        [sys.executable, fold_elsewhere.__file__, stored],
        env=environment(PYTHONHASHSEED=hash_seed),
        text=True,
    )

    live = [fold_elsewhere.fingerprint(table) for _, tables in games(ruleset) for table in tables]
    assert printed.split() == live
