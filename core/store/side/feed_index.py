"""Where in the log each app's changes are, and each of its players'.

Offsets differ from log to log, so this table is never copied: it is written with the events.
"""

from collections.abc import Iterable, Iterator

from dungeonlog.core.store.database.interface import (
    Database,
    Executor,
    Transaction,
    in_batches,
    placeholders,
    select,
)
from dungeonlog.core.store.side.inferred_changes import lacks_summary, note_unsummarised
from dungeonlog.core.store.side.players import label_key
from dungeonlog.core.store.side.rosters import CHANGED_BY, Roster, index_rosters
from dungeonlog.core.table.log.records import EventRecord

_LABEL = 16
"""So much of a label's digest marks its rows, for erasure to find them."""

# An erased label has no row in `player_games`, and so gets none here.
_INSERT = """
INSERT INTO feed_index
SELECT column3 || coalesce(bucket, ''), stored_events.{offset}, substr(column4, 1, {label})
FROM (VALUES {values}) AS wanted CROSS JOIN stored_events
LEFT JOIN player_games ON player_games.id = column4
WHERE originator_id = column1 AND originator_version = column2
AND (column4 = '' OR bucket IS NOT NULL)
ON CONFLICT DO NOTHING
"""


def create_feed_index(transaction: Executor) -> None:
    """An audience is an app's id, and for a player their bucket after it."""
    transaction.execute(
        "CREATE TABLE feed_index "
        "(audience TEXT, place BIGINT, label TEXT, PRIMARY KEY (audience, place, label))"
    )
    for column in ("label", "place"):
        transaction.execute(
            f"CREATE INDEX feed_index_{column} ON feed_index ({column}) WHERE label <> ''"
        )


def index_changes(transaction: Transaction, stored: Iterable[tuple[str, EventRecord]]) -> None:
    """For records, each with its game and in order, that this transaction has inserted."""
    records = list(stored)
    changes = index_rosters(transaction, [one for one in records if _is_indexed(one[1])])
    note_unsummarised(transaction, {game for game, one, _ in changes if lacks_summary(one.private)})
    for some in in_batches([row for change in changes for row in _rows(*change)]):
        values = placeholders(len(some), 4)
        transaction.execute(
            _INSERT.format(offset=transaction.offset_column, values=values, label=_LABEL),
            [part for row in some for part in row],
        )
    for digests in in_batches([digest for _, record in records for digest in record.erases]):
        among = placeholders(1, len(digests))
        transaction.execute(
            f"DELETE FROM feed_index WHERE label <> '' AND label IN {among}",
            [digest[:_LABEL] for digest in digests],
        )


def _is_indexed(record: EventRecord) -> bool:
    """An ordinary move in a game of no app is not."""
    change = record.private.change
    return record.type in CHANGED_BY or lacks_summary(record.private) or bool(change and change.app)


def _rows(game: str, record: EventRecord, roster: Roster) -> Iterator[tuple[str, int, str, str]]:
    """One for the app, and one for each player who has a seat at the time."""
    if (change := record.private.change) and change.app:
        for label in ("", *(label_key(game, *seated) for seated in roster.players.items())):
            yield game, record.version, change.app, label


def players_after(database: Executor, place: int) -> list[tuple[str, int]]:
    """The audience and the offset of each later entry of any player, in order."""
    sql = "SELECT audience, place FROM feed_index WHERE label <> '' AND place > ? ORDER BY place"
    return select(database, tuple[str, int], sql, place)


def last_player_place(database: Executor) -> int:
    sql = "SELECT coalesce(max(place), 0) FROM feed_index WHERE label <> ''"
    return select(database, tuple[int], sql)[0][0]


def last_changes(database: Database, app: str) -> list[tuple[str, int]]:
    """Each of the app's games, with the version of its last change."""
    sql = (
        "SELECT originator_id, max(originator_version) FROM feed_index JOIN stored_events "
        f"ON stored_events.{database.offset_column} = place WHERE audience = ? GROUP BY 1"
    )
    return select(database, tuple[str, int], sql, app)
