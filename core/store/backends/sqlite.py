"""The log in a SQLite file."""

import sqlite3
from collections.abc import Sequence
from itertools import chain
from pathlib import Path

from eventsourcing.persistence import OperationalError, StoredEvent
from eventsourcing.sqlite import SQLiteApplicationRecorder, SQLiteDatastore
from eventsourcing.utils import retry

from dungeonlog.core.store.event_log import APPEND_ONLY, FORMAT, require_known_format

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


class SqliteBackend:
    def __init__(self, path: Path, *, create: bool) -> None:
        uri = path.absolute().as_uri()
        self.recorder = SQLiteApplicationRecorder(SQLiteDatastore(uri, originator_id_type="text"))
        # One connection writes, as each of several would find its page cache spoilt by the others.
        self.writer = SQLiteDatastore(uri, pool_size=1, max_overflow=0, originator_id_type="text")
        self._set_up(create=create)
        with self.writer.get_connection(commit=True) as connection:
            # FULL is SQLite's default, but a build may have been given another.
            connection.cursor().execute("PRAGMA synchronous = FULL")
            connection.cursor().execute("PRAGMA temp_store = MEMORY")
        self.recorder.max_notification_id()

    def insert(self, events: Sequence[StoredEvent]) -> None:
        """Many rows to a statement, as this thread waits for the interpreter after each."""
        with self.writer.transaction(commit=True) as cursor:
            for start in range(0, len(events), _ROWS_AT_ONCE):
                some = events[start : start + _ROWS_AT_ONCE]
                rows = ((e.originator_id, e.originator_version, e.topic, e.state) for e in some)
                cursor.execute(
                    "INSERT INTO stored_events VALUES " + ",".join(["(?,?,?,?)"] * len(some)),
                    list(chain.from_iterable(rows)),
                )

    def close(self) -> None:
        self.writer.close()
        self.recorder.datastore.close()

    # Processes that set up one file together are told that it is locked, with no wait.
    @retry((OperationalError, sqlite3.OperationalError), max_attempts=10, wait=0.1)
    def _set_up(self, *, create: bool) -> None:
        with self.recorder.datastore.transaction(commit=False) as cursor:
            cursor.execute("PRAGMA user_version")
            require_known_format(found := cursor.fetchone()[0])
        if not create:
            return
        with self.writer.transaction(commit=True) as cursor:
            for statement in self.recorder.create_table_statements:
                cursor.execute(statement)
            for name, change in _GUARDS.items():
                cursor.execute(
                    f"CREATE TRIGGER IF NOT EXISTS {name} BEFORE {change} "
                    f"BEGIN SELECT RAISE(ABORT, '{APPEND_ONLY}'); END"
                )
            if not found:
                cursor.execute(f"PRAGMA user_version = {FORMAT}")
