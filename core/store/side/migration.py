"""Brings a store of an earlier format up to today's. The caller holds one transaction."""

from contextlib import suppress

from eventsourcing.persistence import StoredEvent

from dungeonlog.core.store.database.codec import decode_record
from dungeonlog.core.store.database.interface import Transaction, select
from dungeonlog.core.store.side.feed_index import create_feed_index, index_changes
from dungeonlog.core.store.side.inferred_changes import create_inferred_changes, summarise_old_games
from dungeonlog.core.store.side.players import index_if_rewritten, index_stored, rewritten_labels
from dungeonlog.core.store.side.rosters import create_rosters
from dungeonlog.core.store.side.tables import create_tables
from dungeonlog.core.table.log.history import DamagedLog

_CREATED = """
SELECT originator_id, originator_version, topic, state FROM stored_events
WHERE originator_id > ? AND originator_version = 1 ORDER BY originator_id LIMIT 100
"""
_EVENTS = """
SELECT {0}, originator_id, originator_version, topic, state FROM stored_events
WHERE {0} > ? ORDER BY {0} LIMIT 200
"""


def migrate(transaction: Transaction, found: int) -> None:
    create_tables(transaction, found)
    if found < 2:
        after = ""
        while rows := select(transaction, tuple[str, int, str, bytes], _CREATED, after):
            index_stored(transaction, (StoredEvent(*row) for row in rows))
            after = rows[-1][0]
    if found < 3:
        _index_feed(transaction)
    if found == 2:
        for label in rewritten_labels(transaction):
            index_if_rewritten(transaction, *label)


def _index_feed(transaction: Transaction) -> None:
    """Anew, as format 2 went on indexing a game for the players who had left it."""
    transaction.execute("DROP TABLE IF EXISTS feed_index")
    for create in (create_feed_index, create_rosters, create_inferred_changes):
        create(transaction)
    sql, after = _EVENTS.format(transaction.offset_column), 0
    while rows := select(transaction, tuple[int, str, int, str, bytes], sql, after):
        readable = []
        for _, game, version, topic, state in rows:
            with suppress(DamagedLog):
                readable.append((game, decode_record(version, topic, state)))
        index_changes(transaction, readable)
        after = rows[-1][0]
    summarise_old_games(transaction)
