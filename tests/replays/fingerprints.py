"""Prints the fingerprint of the state at each version of some replays, to compare machines.

python -m tests.replays.fingerprints FILE...
"""

import sys
from pathlib import Path

from dungeonlog.replays.format.file import read_replay
from dungeonlog.replays.format.loading import history_of
from tests.conformance.fold_elsewhere import fingerprint


def fingerprints(history):
    for table in map(history.at, range(1, history.table.version)):
        yield f"{table.version} {fingerprint(table)}"
    yield f"{history.table.version} {fingerprint(history.table)}"


if __name__ == "__main__":
    for name in sys.argv[1:]:
        print(*fingerprints(history_of(read_replay(Path(name)))), sep="\n")
