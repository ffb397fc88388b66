"""The log in a SQLite file."""

import os
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from eventsourcing.persistence import OperationalError, PersistenceError, StoredEvent
from eventsourcing.sqlite import (
    SQLiteApplicationRecorder,
    SQLiteConnection,
    SQLiteCursor,
    SQLiteDatastore,
)
from eventsourcing.utils import retry

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.store.backends.sqlite_lock import WriteLock
from dungeonlog.core.store.database.interface import (
    APPEND_ONLY,
    FORMAT,
    Executor,
    T,
    Transaction,
    in_batches,
    placeholders,
    require_known_format,
)
from dungeonlog.core.store.side.migration import migrate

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


# More than an ordinary append writes, so that it does not fit where that would not.
_CHECK_BYTES = 32 * 1024
_SET_UP_SECONDS = 120


class _Transaction:
    offset_column = "rowid"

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
    offset_column = _Transaction.offset_column

    def __init__(self, path: Path, *, create: bool) -> None:
        self._resources = ExitStack()
        uri = path.absolute().as_uri() if create else self._readable(path.absolute())
        self.recorder = SQLiteApplicationRecorder(SQLiteDatastore(uri, originator_id_type="text"))
        # One connection writes, as each of several would find its page cache spoilt by the others.
        self._writer = SQLiteDatastore(uri, pool_size=1, max_overflow=0, originator_id_type="text")
        self._lock = WriteLock(path)
        self._resources.callback(self._lock.close)
        self._resources.callback(self.recorder.datastore.close)
        self._resources.callback(self._writer.close)
        self._set_up_in_turn(create=create)
        self.recorder.max_notification_id()

    def write(self, work: Callable[[Transaction], T]) -> T:
        with self.long_write() as transaction:
            return work(transaction)

    @contextmanager
    def long_write(self) -> Iterator[Transaction]:
        with self._writing() as connection, connection.transaction(commit=True) as cursor:
            # Only a transaction that begins with a write waits for the lock.
            cursor.execute("INSERT INTO stored_events SELECT * FROM stored_events WHERE 0")
            yield _Transaction(cursor)

    @contextmanager
    def snapshot(self) -> Iterator[Executor]:
        with self.recorder.datastore.transaction(commit=False) as cursor:
            yield _Transaction(cursor)

    def has_other_clients(self) -> bool:
        return False

    def execute(self, sql: str, parameters: Sequence[object] = ()) -> list[tuple[object, ...]]:
        with self.recorder.datastore.transaction(commit=False) as cursor:
            return _Transaction(cursor).execute(sql, parameters)

    @retry(OperationalError, max_attempts=50, wait=0.05)
    def purge(self) -> None:
        """Empties the WAL, which holds old pages. Appends go on between the tries."""
        with self._writing() as connection:
            pragma = _Transaction(connection.cursor()).execute
            ((usual_wait,),) = pragma("PRAGMA busy_timeout")
            pragma("PRAGMA busy_timeout = 50")
            try:
                ((is_busy, *_),) = pragma("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                pragma(f"PRAGMA busy_timeout = {usual_wait}")
        if is_busy:
            raise OperationalError("another process keeps erased text in the WAL by reading it")

    def check_writable(self) -> None:
        sql = f"REPLACE INTO write_check (rowid, filler) VALUES (1, randomblob({_CHECK_BYTES}))"
        self.write(lambda transaction: transaction.execute(sql))

    def instance(self) -> object:
        return None

    def close(self) -> None:
        self._resources.close()

    @contextmanager
    def _writing(self) -> Iterator[SQLiteConnection]:
        try:
            with self._writer.get_connection(commit=True) as connection, self._lock.held():
                yield connection
        except sqlite3.Error as error:
            raise PersistenceError(error) from error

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

    # While one process sets the file up, others are told that it is locked, with no wait.
    def _set_up_in_turn(self, *, create: bool) -> None:
        until = time.monotonic() + _SET_UP_SECONDS
        while True:
            try:
                return self._set_up(create=create)
            except (PersistenceError, sqlite3.OperationalError) as error:
                if "locked" not in str(error) or time.monotonic() > until:
                    raise
            time.sleep(0.1)

    def _set_up(self, *, create: bool) -> None:
        with self.recorder.datastore.transaction(commit=False) as cursor:
            self.format = _format_of(cursor)
        if not create:
            return
        with self._writing() as connection:
            # A build's default may not be FULL. On macOS only `fullfsync` reaches the disk.
            for setting in (
                "synchronous = FULL",
                "fullfsync = ON",
                "secure_delete = ON",
                "temp_store = MEMORY",
            ):
                connection.cursor().execute(f"PRAGMA {setting}")
        if self.format == FORMAT:
            return
        with self._writing() as connection, connection.transaction(commit=True) as cursor:
            # Another process may have migrated meanwhile.
            found = _format_of(cursor)
            for statement in self.recorder.create_table_statements:
                cursor.execute(statement)
            cursor.execute("CREATE TABLE IF NOT EXISTS write_check (filler BLOB)")
            for name, change in _GUARDS.items():
                cursor.execute(
                    f"CREATE TRIGGER IF NOT EXISTS {name} BEFORE {change} "
                    f"BEGIN SELECT RAISE(ABORT, '{APPEND_ONLY}'); END"
                )
            migrate(_Transaction(cursor), found)
            cursor.execute(f"PRAGMA user_version = {FORMAT}")
        self.format = FORMAT


class ReadOnlyDatabase(SqliteDatabase):
    """A backup that is being served. Every change of any kind ends here."""

    def write(self, work: Callable[[Transaction], T]) -> T:
        raise Refusal(
            Code.READ_ONLY,
            "This server shows a backup, which cannot be changed. To play on from it, its "
            "operator must run `dungeonlog restore`.",
        )

    def check_writable(self) -> None:
        """It is ready as long as it can be read."""
        self.recorder.max_notification_id()


def _format_of(cursor: SQLiteCursor) -> int:
    cursor.execute("PRAGMA user_version")
    require_known_format(found := int(cursor.fetchone()[0]))
    return found
