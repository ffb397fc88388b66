"""Run as a program: folds a file of stored events, and prints each version's fingerprint."""

import hashlib
import sys
from pathlib import Path

import msgspec

from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.engine.viewers import Viewer
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.records import EventRecord
from dungeonlog.core.table.views.game import show_game


def fingerprint(table):
    view = show_game(table, Viewer(table.version % len(table.seats)))
    return hashlib.sha256(msgspec.json.encode([table.undoable, view])).hexdigest()


if __name__ == "__main__":
    for records in msgspec.json.decode(
        Path(sys.argv[1]).read_bytes(), type=list[list[EventRecord]]
    ):
        history = History.load(records[:1], find_ruleset)
        for record in records[1:]:
            history.extend([record])
            print(fingerprint(history.table))
