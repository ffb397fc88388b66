"""The log in a SQLite file."""

import sqlite3
from collections.abc import Sequence
from pathlib import Path

from eventsourcing.persistence import OperationalError, StoredEvent
from eventsourcing.sqlite import SQLiteApplicationRecorder, SQLiteCursor, SQLiteDatastore
from eventsourcing.utils import retry

from dungeonlog.core.store.log import APPEND_ONLY, FORMAT, Log, require_known_format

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


# Older SQLites take 999 parameters.
_ROWS_AT_ONCE = 200


class _Recorder(SQLiteApplicationRecorder):
    def _insert_events(
        self, c: SQLiteCursor, stored_events: Sequence[StoredEvent], **_: object
    ) -> Sequence[int]:
        """Many rows to a statement, as this thread waits for the interpreter after each."""
        for start in range(0, len(stored_events), _ROWS_AT_ONCE):
            some = stored_events[start : start + _ROWS_AT_ONCE]
            c.execute(
                self.insert_events_statement + ",(?,?,?,?)" * (len(some) - 1),
                [
                    v
                    for e in some
                    for v in (e.originator_id, e.originator_version, e.topic, e.state)
                ],
            )
        return range(c.lastrowid + 1 - len(stored_events), c.lastrowid + 1) if stored_events else ()


def open_sqlite(path: Path, *, create: bool) -> Log:
    datastore = SQLiteDatastore(path.absolute().as_uri(), originator_id_type="text")
    recorder = _Recorder(datastore)
    # Processes that set up one file together are told that it is locked, with no wait.
    patiently = retry((OperationalError, sqlite3.OperationalError), max_attempts=10, wait=0.1)
    require_known_format(found := patiently(_format_of)(datastore))
    if create:
        recorder.create_table_statements += [
            f"CREATE TRIGGER IF NOT EXISTS {name} BEFORE {change} "
            f"BEGIN SELECT RAISE(ABORT, '{APPEND_ONLY}'); END"
            for name, change in _GUARDS.items()
        ]
        if not found:
            recorder.create_table_statements.append(f"PRAGMA user_version = {FORMAT}")
        patiently(recorder.create_table)()
    recorder.max_notification_id()
    return Log(recorder, datastore.close)


def _format_of(datastore: SQLiteDatastore) -> int:
    with datastore.transaction(commit=False) as cursor:
        cursor.execute("PRAGMA user_version")
        return int(cursor.fetchone()[0])
