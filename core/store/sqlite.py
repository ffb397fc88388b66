"""The log in a SQLite file."""

import sqlite3
from pathlib import Path

from eventsourcing.persistence import OperationalError
from eventsourcing.sqlite import SQLiteApplicationRecorder, SQLiteDatastore
from eventsourcing.utils import retry

from dungeonlog.core.store.log import APPEND_ONLY, Log

_GUARDS = {
    "no_update": "UPDATE ON stored_events",
    "no_delete": "DELETE ON stored_events",
    # INSERT OR REPLACE deletes the row in its way without firing the trigger above.
    "no_replace": """INSERT ON stored_events
        WHEN EXISTS (SELECT 1 FROM stored_events WHERE rowid = NEW.rowid)
        OR EXISTS (SELECT 1 FROM stored_events
            WHERE originator_id = NEW.originator_id AND originator_version = NEW.originator_version)
    """,
}


def open_sqlite(path: Path, *, create: bool) -> Log:
    datastore = SQLiteDatastore(path.absolute().as_uri(), originator_id_type="text")
    recorder = SQLiteApplicationRecorder(datastore)
    if create:
        recorder.create_table_statements += [
            f"CREATE TRIGGER IF NOT EXISTS {name} BEFORE {change} "
            f"BEGIN SELECT RAISE(ABORT, '{APPEND_ONLY}'); END"
            for name, change in _GUARDS.items()
        ]
        # Processes that set up one file together are told that it is locked, with no wait.
        locked = (OperationalError, sqlite3.OperationalError)
        retry(locked, max_attempts=10, wait=0.1)(recorder.create_table)()
    recorder.max_notification_id()
    return Log(recorder, datastore.close)
