"""The log in a PostgreSQL database, which any number of processes may share."""

import re
from collections.abc import Sequence

from eventsourcing.persistence import PersistenceError, StoredEvent
from eventsourcing.postgres import PostgresApplicationRecorder

from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.store.backends.postgres_connections import Datastore
from dungeonlog.core.store.event_log import APPEND_ONLY, FORMAT, require_known_format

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
SELECT current_schema, to_regclass('stored_events') AS log,
    obj_description(to_regclass('stored_events'), 'pg_class') AS comment
"""
_IS_GUARDED = """
SELECT FROM pg_trigger WHERE tgrelid = to_regclass('stored_events') AND tgname = 'append_only'
"""


class PostgresBackend:
    def __init__(self, url: str, *, create: bool) -> None:
        datastore = Datastore(url)
        try:
            with datastore.cursor() as cursor:
                for row in cursor.execute(_FIND_LOG):
                    datastore.schema = row["current_schema"] or datastore.schema
                    if stated := re.match(rf"{_FORMAT_IS}(\d+)", row["comment"] or ""):
                        require_known_format(int(stated[1]))
                    if not create and not row["log"]:
                        raise UnusableInput(
                            "That PostgreSQL database holds no log. "
                            "Name the server's with --postgres."
                        )
            self.recorder = recorder = PostgresApplicationRecorder(datastore)
            if create:
                _create_table(recorder)
            recorder.max_notification_id()
        except PersistenceError as error:
            why = " ".join(str(error.__cause__ or error).split())
            raise UnusableInput(
                f"PostgreSQL cannot be used ({why}). Check that it runs, and the URL in --postgres."
            ) from error

    def insert(self, events: Sequence[StoredEvent]) -> None:
        self.recorder.insert_events(events)

    def close(self) -> None:
        self.recorder.datastore.close()


def _create_table(recorder: PostgresApplicationRecorder) -> None:
    """One process at a time, as `IF NOT EXISTS` races. Later starts change and lock no table."""
    with recorder.datastore.transaction(commit=True) as cursor:
        cursor.execute("SET LOCAL idle_in_transaction_session_timeout = '60s'")
        cursor.execute("SELECT pg_advisory_xact_lock(hashtext('dungeonlog'))")
        with recorder.datastore.cursor() as afresh:
            guarded = afresh.execute(_IS_GUARDED).rowcount
        if not guarded:
            recorder.create_table()
            cursor.execute(_GUARD)
    recorder.datastore.register_type_adapters()
