"""The log in a SQLite file."""

import logging
import os
import shutil
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from eventsourcing.persistence import OperationalError, StoredEvent
from eventsourcing.sqlite import SQLiteApplicationRecorder, SQLiteCursor, SQLiteDatastore
from eventsourcing.utils import retry

from dungeonlog.core.store.database.interface import APPEND_ONLY
from dungeonlog.core.store.database.interface import FORMAT
from dungeonlog.core.store.database.interface import T
from dungeonlog.core.store.database.interface import Transaction
from dungeonlog.core.store.database.interface import in_batches
from dungeonlog.core.store.database.interface import placeholders
from dungeonlog.core.store.database.interface import require_known_format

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


_WAL_RESET_FIXED = (3, 51, 3)
# More than an ordinary append writes, so that it does not fit where that would not.
_CHECK_BYTES = 32 * 1024

logger = logging.getLogger("dungeonlog")


class _Transaction:
    def __init__(self, cursor: SQLiteCursor) -> None:
        self._cursor = cursor

    def execute(self, sql: str, parameters: Sequence[object] = ()) -> list[tuple[object, ...]]:
        self._cursor.execute(sql, parameters)
        return list(map(tuple, self._cursor.fetchall()))

    def insert_events(self, events: Sequence[StoredEvent]) -> None:
        """Many rows to a statement, as this thread waits for the interpreter after each."""
        for some in in_batches(events):
            rows = ((e.originator_id, e.originator_version, e.topic, e.state) for e in some)
            sql = f"INSERT INTO stored_events VALUES {placeholders(len(some), 4)}"
            self.execute(sql, list(chain.from_iterable(rows)))


class SqliteDatabase:
    def __init__(self, path: Path, *, create: bool) -> None:
        self._resources = ExitStack()
        uri = path.absolute().as_uri() if create else self._readable(path.absolute())
        self.recorder = SQLiteApplicationRecorder(SQLiteDatastore(uri, originator_id_type="text"))
        # One connection writes, as each of several would find its page cache spoilt by the others.
        self._writer = SQLiteDatastore(uri, pool_size=1, max_overflow=0, originator_id_type="text")
        self._resources.callback(self.recorder.datastore.close)
        self._resources.callback(self._writer.close)
        self._set_up(create=create)
        self.recorder.max_notification_id()

    def write(self, work: Callable[[Transaction], T]) -> T:
        with self._writer.transaction(commit=True) as cursor:
            # Only a transaction that begins with a write waits for the lock.
            cursor.execute("INSERT INTO stored_events SELECT * FROM stored_events WHERE 0")
            return work(_Transaction(cursor))

    def check_writable(self) -> None:
        sql = f"REPLACE INTO write_check (rowid, filler) VALUES (1, randomblob({_CHECK_BYTES}))"
        self.write(lambda transaction: transaction.execute(sql))

    def instance(self) -> object:
        return None

    def close(self) -> None:
        self._resources.close()

    def _readable(self, path: Path) -> str:
        """Reading a file in WAL mode needs a `-shm` file, which read-only storage lacks."""
        wal, shm = (path.with_name(path.name + suffix) for suffix in ("-wal", "-shm"))
        if os.access(path.parent, os.W_OK) or (wal.exists() and shm.exists()):
            return path.as_uri()
        if not wal.exists():
            return f"{path.as_uri()}?immutable=1"
        scratch = Path(self._resources.enter_context(TemporaryDirectory()))
        for file in (path, wal):
            shutil.copyfile(file, scratch / file.name)
        return (scratch / path.name).as_uri()

    # Processes that set up one file together are told that it is locked, with no wait.
    @retry((OperationalError, sqlite3.OperationalError), max_attempts=10, wait=0.1)
    def _set_up(self, *, create: bool) -> None:
        with self.recorder.datastore.transaction(commit=False) as cursor:
            cursor.execute("PRAGMA user_version")
            require_known_format(found := cursor.fetchone()[0])
        if not create:
            return
        with self._writer.get_connection(commit=True) as connection:
            # A build's default may not be FULL. On macOS only `fullfsync` reaches the disk.
            for setting in ("synchronous = FULL", "fullfsync = ON", "temp_store = MEMORY"):
                connection.cursor().execute(f"PRAGMA {setting}")
        with self._writer.transaction(commit=True) as cursor:
            for statement in self.recorder.create_table_statements:
                cursor.execute(statement)
            cursor.execute("CREATE TABLE IF NOT EXISTS write_check (filler BLOB)")
            for name, change in _GUARDS.items():
                cursor.execute(
                    f"CREATE TRIGGER IF NOT EXISTS {name} BEFORE {change} "
                    f"BEGIN SELECT RAISE(ABORT, '{APPEND_ONLY}'); END"
                )
            if not found:
                cursor.execute(f"PRAGMA user_version = {FORMAT}")


def warn_if_unsafe_to_share() -> None:
    """For a start that lets several processes write to SQLite."""
    if sqlite3.sqlite_version_info < _WAL_RESET_FIXED:
        logger.warning(
            "SQLite %s can, very rarely, corrupt a file that several processes write to (its "
            "WAL-reset bug). Use SQLite 3.51.3 or later, one process, or --postgres.",
            sqlite3.sqlite_version,
        )
