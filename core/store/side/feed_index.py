"""Where in the log each app's changes are, and each of its players'.

Offsets differ from log to log, so this table is never copied: it is written with the events.
"""

from collections.abc import Iterable, Sequence

from dungeonlog.core.store.database.interface import (
    Database,
    Executor,
    Transaction,
    in_batches,
    placeholders,
    select,
)
from dungeonlog.core.table.log.records import EventRecord

_LABEL = 16
"""So much of a label's digest marks its rows, for erasure to find them."""

_INSERT = """
INSERT INTO feed_index
WITH changes AS (
    SELECT column1 AS changed, column3 AS app, stored_events.{offset} AS place
    FROM (VALUES {values}) AS wanted CROSS JOIN stored_events
    WHERE originator_id = column1 AND originator_version = column2
)
SELECT app, place, '' FROM changes
UNION ALL
SELECT app || bucket, place, substr(id, 1, {label}) FROM changes CROSS JOIN player_games
WHERE game = changed
"""


def create_feed_index(transaction: Executor) -> None:
    """An audience is an app's id, and for a player their bucket after it."""
    transaction.execute(
        "CREATE TABLE feed_index "
        "(audience TEXT, place BIGINT, label TEXT, PRIMARY KEY (audience, place, label))"
    )
    transaction.execute("CREATE INDEX feed_index_label ON feed_index (label) WHERE label <> ''")


def index_changes(transaction: Transaction, stored: Iterable[tuple[str, EventRecord]]) -> None:
    """For records, each with its game, that this transaction has inserted."""
    changes, erased = [], list[str]()
    for game, record in stored:
        if (change := record.private.change) and change.app:
            changes.append((game, record.version, change.app))
        erased += record.erases
    for some in in_batches(changes):
        values = placeholders(len(some), 3)
        transaction.execute(
            _INSERT.format(offset=transaction.offset_column, values=values, label=_LABEL),
            [part for change in some for part in change],
        )
    for digests in in_batches(erased):
        among = placeholders(1, len(digests))
        transaction.execute(
            f"DELETE FROM feed_index WHERE label <> '' AND label IN {among}",
            [digest[:_LABEL] for digest in digests],
        )


def buckets_in(database: Executor, games: Sequence[str]) -> list[tuple[str, str]]:
    """Each of the games with the bucket of each of its players."""
    sql = "SELECT game, bucket FROM player_games WHERE game IN {}"
    return [
        row
        for some in in_batches(games)
        for row in select(database, tuple[str, str], sql.format(placeholders(1, len(some))), *some)
    ]


def last_changes(database: Database, app: str) -> list[tuple[str, int]]:
    """Each of the app's games, with the version of its last change."""
    sql = (
        "SELECT originator_id, max(originator_version) FROM feed_index JOIN stored_events "
        f"ON stored_events.{database.offset_column} = place WHERE audience = ? GROUP BY 1"
    )
    return select(database, tuple[str, int], sql, app)
