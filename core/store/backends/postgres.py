"""The log in a PostgreSQL database, which any number of processes may share.

Nothing here outlives a transaction, so that it works behind a pooler such as PgBouncer.
"""

import re
import time
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager

from eventsourcing.persistence import OperationalError, PersistenceError, StoredEvent
from eventsourcing.postgres import PostgresApplicationRecorder
from eventsourcing.utils import retry
from psycopg import Connection
from psycopg.rows import DictRow, tuple_row
from psycopg.sql import SQL, Identifier

from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.store.backends.postgres_connections import Datastore
from dungeonlog.core.store.database.interface import (
    APPEND_ONLY,
    FORMAT,
    Executor,
    T,
    Transaction,
    require_known_format,
    select,
)
from dungeonlog.core.store.side.migration import migrate
from dungeonlog.core.store.side.tables import TABLES

LOCK_SECONDS = 4

_FORMAT_IS = "dungeonlog store format "
_GUARD = f"""
CREATE OR REPLACE FUNCTION refuse_to_change_events() RETURNS trigger LANGUAGE plpgsql AS
$$ BEGIN RAISE EXCEPTION '{APPEND_ONLY}'; END $$;
DROP TRIGGER IF EXISTS append_only ON stored_events;
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON stored_events
FOR EACH STATEMENT EXECUTE FUNCTION refuse_to_change_events();
ALTER TABLE stored_events ENABLE ALWAYS TRIGGER append_only
"""
_FIND_LOG = """
SELECT coalesce(nspname, current_schema) AS schema, log IS NOT NULL
FROM to_regclass('stored_events') AS log
LEFT JOIN pg_class ON pg_class.oid = log LEFT JOIN pg_namespace ON pg_namespace.oid = relnamespace
"""
# Not by `to_regclass`, whose cache misses a table that was made while we waited for the lock.
_COMMENT = """
SELECT max(obj_description(oid, 'pg_class')) FROM pg_class
WHERE relname = 'stored_events' AND pg_table_is_visible(oid)
"""
# Writers take turns, so that offsets are in commit order. An advisory lock does that without
# blocking vacuum, as a table lock would. A writer that stalls is cut off before the others give up.
_BEGIN = SQL("""
SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
SET LOCAL search_path = {schema};
SET LOCAL lock_timeout = {wait};
SET LOCAL idle_in_transaction_session_timeout = {stall};
SELECT set_config('synchronous_commit', 'on', true)
WHERE current_setting('synchronous_commit') = 'off';
SELECT pg_advisory_xact_lock({lock})
""")
# Not from the column's sequence, which logical replication does not copy.
_INSERT = """
INSERT INTO stored_events (originator_id, originator_version, topic, state, notification_id)
SELECT id, version, topic, state, n + (SELECT coalesce(max(notification_id), 0) FROM stored_events)
FROM unnest(?::text[], ?::bigint[], ?::text[], %b::bytea[])
WITH ORDINALITY AS new (id, version, topic, state, n)
"""
_SNAPSHOT = """
SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY;
SET LOCAL idle_in_transaction_session_timeout = 60000
"""
# A server keeps polling, while a pooler's connection may lie idle under its last client's name.
_OTHER_CLIENTS = """
SELECT 1 FROM pg_stat_activity
WHERE datname = current_database() AND pid <> pg_backend_pid()
AND application_name = current_setting('application_name')
AND coalesce(state_change > now() - interval '30 seconds', true)
AND EXISTS (SELECT 1 FROM signing_keys)
"""


class _Transaction:
    offset_column = "notification_id"

    def __init__(self, connection: Connection[DictRow]) -> None:
        self._cursor = connection.cursor(row_factory=tuple_row)

    def execute(self, sql: str, parameters: Sequence[object] = ()) -> list[tuple[object, ...]]:
        self._cursor.execute(sql.replace("?", "%s").encode(), parameters or None)
        return [] if self._cursor.description is None else self._cursor.fetchall()

    def insert_events(self, events: Sequence[StoredEvent]) -> None:
        rows = ((e.originator_id, e.originator_version, e.topic, e.state) for e in events)
        if events:
            self.execute(_INSERT, list(map(list, zip(*rows, strict=True))))


class PostgresDatabase:
    offset_column = _Transaction.offset_column

    def __init__(self, url: str, *, create: bool) -> None:
        self._datastore = Datastore(url)
        try:
            self._find_log(create=create)
            self.recorder = PostgresApplicationRecorder(self._datastore)
            self.format = _format_of(self)
            if create and self.format < FORMAT:
                self._set_up()
                self.format = FORMAT
            self.recorder.max_notification_id()
        except PersistenceError as error:
            self.close()
            raise unusable_database(error) from error

    @retry(OperationalError, max_attempts=3, wait=0.2)
    def write(self, work: Callable[[Transaction], T]) -> T:
        with self._transaction() as transaction:
            return work(transaction)

    def long_write(self) -> AbstractContextManager[Transaction]:
        return self._transaction(may_take_long=True)

    @contextmanager
    def snapshot(self) -> Iterator[Executor]:
        with (
            self._datastore.get_connection(may_take_long=True) as connection,
            connection.transaction(),
        ):
            connection.execute(_SNAPSHOT)
            yield _Transaction(connection)

    def has_other_clients(self) -> bool:
        # A connection is still listed for a moment after it is closed.
        for _ in range(10):
            if not self.execute(_OTHER_CLIENTS):
                return False
            time.sleep(0.1)
        return True

    def check_writable(self) -> None:
        sql = """
        INSERT INTO stored_events SELECT * FROM stored_events WHERE false;
        DELETE FROM write_check; INSERT INTO write_check VALUES (now())
        """
        self.write(lambda transaction: transaction.execute(sql))

    @retry(OperationalError, max_attempts=3, wait=0.2)
    def execute(self, sql: str, parameters: Sequence[object] = ()) -> list[tuple[object, ...]]:
        with self._datastore.get_connection() as connection:
            return _Transaction(connection).execute(sql, parameters)

    def purge(self) -> None:
        """Dead rows and the WAL are PostgreSQL's own to reuse."""

    def instance(self) -> object:
        return self.execute("SELECT pg_postmaster_start_time()")

    def close(self) -> None:
        self._datastore.close()

    @contextmanager
    def _transaction(self, *, may_take_long: bool = False) -> Iterator[_Transaction]:
        schema = self._datastore.schema
        begin = _BEGIN.format(
            schema=Identifier(schema),
            wait=0 if may_take_long else LOCK_SECONDS * 1000,
            stall=60_000 if may_take_long else (LOCK_SECONDS - 1) * 1000,
            lock=zlib.crc32(f"dungeonlog {schema}".encode()),
        )
        with self._datastore.get_connection(may_take_long) as connection, connection.transaction():
            connection.execute(begin)
            yield _Transaction(connection)

    def _find_log(self, *, create: bool) -> None:
        for schema, exists in select(self, tuple[str | None, bool], _FIND_LOG):
            self._datastore.schema = schema or self._datastore.schema
            if not create and not exists:
                raise UnusableInput(
                    "That PostgreSQL database holds no log. Name the server's with --postgres."
                )

    def _set_up(self) -> None:
        """Under the writers' lock, which a second server waits for however long this takes."""
        with self._transaction(may_take_long=True) as transaction:
            if (found := _format_of(transaction)) == FORMAT:
                return
            if not found:
                # Its table and index. The type and function that follow serve only its own inserts.
                for statement in self.recorder.sql_create_statements:
                    if (sql := statement.as_string()).startswith(("CREATE TABLE", "CREATE UNIQUE")):
                        transaction.execute(sql)
                transaction.execute(_GUARD)
            transaction.execute(
                "CREATE TABLE IF NOT EXISTS write_check (at timestamptz PRIMARY KEY)"
            )
            migrate(transaction, found)
            _keep_no_statistics(transaction)
            transaction.execute(f"COMMENT ON TABLE stored_events IS '{_FORMAT_IS}{FORMAT}'")


def _keep_no_statistics(transaction: Executor) -> None:
    """`ANALYZE` copies values into `pg_stats`, where they would outlive an erasure.

    Only indexed columns need statistics. To set a column's type, even to the one that it has, is
    how a table's owner drops those that were gathered. It rewrites nothing.
    """
    for table in TABLES:
        changes = ", ".join(
            f"ALTER {column} TYPE {kind}, ALTER {column} SET STATISTICS 0"
            for column, kind in table.columns.items()
            if column not in (table.key, *table.indexed)
        )
        if changes:
            transaction.execute(f"ALTER TABLE {table.name} {changes}")


def _format_of(database: Executor) -> int:
    stated = re.match(rf"{_FORMAT_IS}(\d+)", str(database.execute(_COMMENT)[0][0]))
    require_known_format(found := int(stated[1]) if stated else 0)
    return found


def unusable_database(error: PersistenceError) -> UnusableInput:
    why = " ".join(str(error.__cause__ or error).split())
    return UnusableInput(
        f"PostgreSQL cannot be used ({why}). Check that it runs, and that --postgres names a "
        "primary server and a role that may create tables and write to them."
    )
