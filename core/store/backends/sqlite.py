"""The log in a SQLite file."""

import sqlite3
from collections.abc import Sequence
from pathlib import Path

from eventsourcing.persistence import OperationalError, StoredEvent
from eventsourcing.sqlite import SQLiteApplicationRecorder, SQLiteCursor, SQLiteDatastore
from eventsourcing.utils import retry

from dungeonlog.core.store.event_log import APPEND_ONLY, FORMAT, EventLog, require_known_format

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


_ROWS = """
SELECT originator_version, topic, state FROM stored_events
WHERE originator_id = ? AND originator_version > ? ORDER BY originator_version LIMIT ?
"""
# Older SQLites take 999 parameters.
_ROWS_AT_ONCE = 200


class _Recorder(SQLiteApplicationRecorder):
    """It writes through one connection, as each would find its cache spoilt by the others."""

    def __init__(self, uri: str) -> None:
        super().__init__(SQLiteDatastore(uri, originator_id_type="text"))
        self._writer = SQLiteDatastore(uri, pool_size=1, max_overflow=0, originator_id_type="text")

    def prepare_to_write(self) -> None:
        with self._writer.get_connection(commit=True) as connection:
            # FULL is SQLite's default, but a build may have been given another.
            connection.cursor().execute("PRAGMA synchronous = FULL")
            connection.cursor().execute("PRAGMA temp_store = MEMORY")

    def close(self) -> None:
        self._writer.close()
        self.datastore.close()

    def insert_events(self, stored_events: Sequence[StoredEvent], **_: object) -> Sequence[int]:
        with self._writer.transaction(commit=True) as cursor:
            return self._insert_events(cursor, stored_events)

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


class _SqliteLog(EventLog):
    def __init__(self, recorder: _Recorder) -> None:
        super().__init__(recorder, recorder.close)
        self._datastore = recorder.datastore

    def _rows(self, game: str, after: int, limit: int | None) -> list[tuple[int, str, bytes]]:
        """Making a `StoredEvent` of each would be a tenth of the time that a game takes to load."""
        with self._datastore.transaction(commit=False) as cursor:
            cursor.execute(_ROWS, (game, after, -1 if limit is None else limit))
            cursor.sqlite_cursor.row_factory = None
            return list(cursor.fetchall())


def open_sqlite(path: Path, *, create: bool) -> EventLog:
    recorder = _Recorder(path.absolute().as_uri())
    # Processes that set up one file together are told that it is locked, with no wait.
    patiently = retry((OperationalError, sqlite3.OperationalError), max_attempts=10, wait=0.1)
    require_known_format(found := patiently(_format_of)(recorder.datastore))
    if create:
        recorder.create_table_statements += [
            f"CREATE TRIGGER IF NOT EXISTS {name} BEFORE {change} "
            f"BEGIN SELECT RAISE(ABORT, '{APPEND_ONLY}'); END"
            for name, change in _GUARDS.items()
        ]
        if not found:
            recorder.create_table_statements.append(f"PRAGMA user_version = {FORMAT}")
        patiently(recorder.create_table)()
    recorder.prepare_to_write()
    recorder.max_notification_id()
    return _SqliteLog(recorder)


def _format_of(datastore: SQLiteDatastore) -> int:
    with datastore.transaction(commit=False) as cursor:
        cursor.execute("PRAGMA user_version")
        return int(cursor.fetchone()[0])
