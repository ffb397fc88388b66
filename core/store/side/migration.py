"""Brings a store of an earlier format up to today's. The caller holds one transaction."""

from eventsourcing.persistence import StoredEvent

from dungeonlog.core.store.database.interface import Executor, select
from dungeonlog.core.store.side.feed_index import create_feed_index
from dungeonlog.core.store.side.players import index_if_rewritten, index_stored, rewritten_labels
from dungeonlog.core.store.side.tables import create_tables

_CREATED = """
SELECT originator_id, originator_version, topic, state FROM stored_events
WHERE originator_id > ? AND originator_version = 1 ORDER BY originator_id LIMIT 100
"""


def migrate(transaction: Executor, found: int) -> None:
    create_tables(transaction, found)
    if found < 2:
        create_feed_index(transaction)
        after = ""
        while rows := select(transaction, tuple[str, int, str, bytes], _CREATED, after):
            index_stored(transaction, (StoredEvent(*row) for row in rows))
            after = rows[-1][0]
    if found < 3:
        transaction.execute(
            "CREATE INDEX stored_events_retagged ON stored_events (originator_id) "
            "WHERE topic = 'retagged'"
        )
    if found == 2:
        for label in rewritten_labels(transaction):
            index_if_rewritten(transaction, *label)
