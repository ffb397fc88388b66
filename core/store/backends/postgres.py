"""The log in a PostgreSQL database, which any number of processes may share.

Nothing here outlives a transaction, so that it works behind a pooler such as PgBouncer.
"""

import re
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from eventsourcing.persistence import OperationalError, PersistenceError, StoredEvent
from eventsourcing.postgres import PostgresApplicationRecorder
from eventsourcing.utils import retry
from psycopg import Connection
from psycopg.rows import DictRow, tuple_row
from psycopg.sql import SQL, Identifier

from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.store.backends.postgres_connections import Datastore
from dungeonlog.core.store.database.interface import APPEND_ONLY
from dungeonlog.core.store.database.interface import FORMAT
from dungeonlog.core.store.database.interface import T
from dungeonlog.core.store.database.interface import Transaction
from dungeonlog.core.store.database.interface import require_known_format

LOCK_SECONDS = 4

_FORMAT_IS = "dungeonlog store format "
_GUARD = f"""
CREATE OR REPLACE FUNCTION refuse_to_change_events() RETURNS trigger LANGUAGE plpgsql AS
$$ BEGIN RAISE EXCEPTION '{APPEND_ONLY}'; END $$;
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON stored_events
FOR EACH STATEMENT EXECUTE FUNCTION refuse_to_change_events();
ALTER TABLE stored_events ENABLE ALWAYS TRIGGER append_only;
COMMENT ON TABLE stored_events IS '{_FORMAT_IS}{FORMAT}'
"""
_FIND_LOG = """
SELECT coalesce(nspname, current_schema) AS schema, log,
    obj_description(log, 'pg_class') AS comment, to_regclass('write_check') AS is_set_up
FROM to_regclass('stored_events') AS log
LEFT JOIN pg_class ON pg_class.oid = log LEFT JOIN pg_namespace ON pg_namespace.oid = relnamespace
"""
_IS_GUARDED = """
SELECT FROM pg_trigger WHERE tgrelid = to_regclass('stored_events') AND tgname = 'append_only'
"""
# Writers take turns, so that positions are in commit order. An advisory lock does that without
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


class _Transaction:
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
    def __init__(self, url: str, *, create: bool) -> None:
        self._datastore = Datastore(url)
        try:
            self._find_log(create=create)
            self.recorder = PostgresApplicationRecorder(self._datastore)
            if create:
                self._set_up()
            self.recorder.max_notification_id()
        except PersistenceError as error:
            self.close()
            raise unusable_database(error) from error

    @retry(OperationalError, max_attempts=3, wait=0.2)
    def write(self, work: Callable[[Transaction], T]) -> T:
        with self._transaction() as transaction:
            return work(transaction)

    def check_writable(self) -> None:
        sql = """
        INSERT INTO stored_events SELECT * FROM stored_events WHERE false;
        DELETE FROM write_check; INSERT INTO write_check VALUES (now())
        """
        self.write(lambda transaction: transaction.execute(sql))

    @retry(OperationalError, max_attempts=3, wait=0.2)
    def instance(self) -> object:
        with self._datastore.cursor() as cursor:
            return cursor.execute("SELECT pg_postmaster_start_time()").fetchone()

    def close(self) -> None:
        self._datastore.close()

    @contextmanager
    def _transaction(self) -> Iterator[_Transaction]:
        schema = self._datastore.schema
        begin = _BEGIN.format(
            schema=Identifier(schema),
            wait=LOCK_SECONDS * 1000,
            stall=(LOCK_SECONDS - 1) * 1000,
            lock=zlib.crc32(f"dungeonlog {schema}".encode()),
        )
        with self._datastore.get_connection() as connection, connection.transaction():
            connection.execute(begin)
            yield _Transaction(connection)

    def _find_log(self, *, create: bool) -> None:
        with self._datastore.cursor() as cursor:
            for row in cursor.execute(_FIND_LOG):
                self._datastore.schema = row["schema"] or self._datastore.schema
                self._is_set_up = row["is_set_up"]
                if stated := re.match(rf"{_FORMAT_IS}(\d+)", row["comment"] or ""):
                    require_known_format(int(stated[1]))
                if not create and not row["log"]:
                    raise UnusableInput(
                        "That PostgreSQL database holds no log. Name the server's with --postgres."
                    )

    def _set_up(self) -> None:
        """Under the writers' lock, as `IF NOT EXISTS` races. Later starts change nothing."""
        if self._is_set_up:
            return
        with self._transaction() as transaction:
            if not transaction.execute(_IS_GUARDED):
                # Its table and index. The type and function that follow serve only its own inserts.
                for statement in self.recorder.sql_create_statements:
                    if (sql := statement.as_string()).startswith(("CREATE TABLE", "CREATE UNIQUE")):
                        transaction.execute(sql)
                transaction.execute(_GUARD)
            transaction.execute(
                "CREATE TABLE IF NOT EXISTS write_check (at timestamptz PRIMARY KEY)"
            )


def unusable_database(error: PersistenceError) -> UnusableInput:
    why = " ".join(str(error.__cause__ or error).split())
    return UnusableInput(
        f"PostgreSQL cannot be used ({why}). Check that it runs, and that --postgres names a "
        "primary server and a role that may create tables and write to them."
    )
