"""The database itself keeps a stored event from anyone's slip of the hand."""

import sqlite3
from contextlib import closing

import pytest
from showdown import RULESET

from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.data_folder import LOG_FILE
from dungeonlog.core.store.log.event_log import Append
from tests.support.sitting import Sitting

CHANGES = [
    "UPDATE stored_events SET state = 'x'",
    "DELETE FROM stored_events WHERE originator_version = 2",
    "DELETE FROM stored_events",
    "INSERT INTO stored_events SELECT * FROM stored_events WHERE true "
    "ON CONFLICT (originator_id, originator_version) DO UPDATE SET topic = 'x'",
]


def attempt(change, folder, url, database):
    sitting = Sitting(RULESET)
    with closing(open_log(folder, url, create=True)) as log:
        log.append([Append(sitting.table.id, sitting.records)])

        with closing(database()) as connection, pytest.raises(Exception, match="append-only"):
            connection.execute(change)

        assert log.read(sitting.table.id) == sitting.records


@pytest.mark.parametrize(
    "change",
    [
        *CHANGES,
        "INSERT OR REPLACE INTO stored_events SELECT * FROM stored_events",
        "REPLACE INTO stored_events (rowid, originator_id, originator_version) VALUES (1, 'x', 1)",
    ],
)
def test_sqlite_refuses(tmp_path, change):
    attempt(change, tmp_path, None, lambda: sqlite3.connect(tmp_path / LOG_FILE))
