"""What each commit did in the games of release 0.1.0, which stored no summary with its events.

Working that out takes the whole game, so it is done once, when the events are migrated or copied.
"""

from collections.abc import Iterable
from typing import TypeAlias

import msgspec

from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.store.database.codec import decode_record
from dungeonlog.core.store.database.interface import (
    Executor,
    in_batches,
    placeholders,
    select,
)
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.records import CommitSummary, Private
from dungeonlog.core.table.views.changes import inferred_change

Changes: TypeAlias = dict[tuple[str, int], CommitSummary | None]
"""By game and version. An event that was not the last of its commit has None."""

_GAME = """
SELECT originator_version, topic, state FROM stored_events WHERE originator_id = ? ORDER BY 1
"""
_FIND = """
SELECT game, version, summary FROM (VALUES {}) AS wanted CROSS JOIN inferred_changes
WHERE game = column1 AND version = column2
"""
_UNSUMMARISED = "SELECT game FROM unsummarised_games WHERE game > ? ORDER BY game LIMIT 1"

_decode: msgspec.json.Decoder[CommitSummary | None] = msgspec.json.Decoder(CommitSummary | None)


def create_inferred_changes(transaction: Executor) -> None:
    transaction.execute(
        "CREATE TABLE inferred_changes "
        "(game TEXT, version BIGINT, summary BYTEA, PRIMARY KEY (game, version))"
    )
    transaction.execute("CREATE TABLE unsummarised_games (game TEXT PRIMARY KEY)")


def lacks_summary(private: Private) -> bool:
    return not (private.change or private.continued)


def note_unsummarised(transaction: Executor, games: Iterable[str]) -> None:
    for some in in_batches(list(games)):
        values = placeholders(len(some), 1)
        transaction.execute(
            f"INSERT INTO unsummarised_games VALUES {values} ON CONFLICT DO NOTHING", some
        )


def summarise_old_games(transaction: Executor) -> None:
    """Once all their events are stored."""
    game = ""
    while rows := select(transaction, tuple[str], _UNSUMMARISED, game):
        ((game,),) = rows
        if changes := _infer(transaction, game):
            _store(transaction, game, changes)


def find_changes(database: Executor, events: Iterable[tuple[str, int]]) -> Changes:
    """A game is loaded only if it could not be summarised, as when its ruleset was missing."""
    wanted = list(events)
    found: Changes = {
        (game, version): _decode.decode(summary)
        for some in in_batches(wanted)
        for game, version, summary in select(
            database,
            tuple[str, int, bytes],
            _FIND.format(placeholders(len(some), 2)),
            *(part for event in some for part in event),
        )
    }
    missing = {event for event in wanted if event not in found}
    for game in {game for game, _ in missing}:
        found |= _infer(database, game, missing)
    return found


def _infer(database: Executor, game: str, only: set[tuple[str, int]] | None = None) -> Changes:
    """Nothing, if the game cannot be loaded."""
    rows = select(database, tuple[int, str, bytes], _GAME, game)
    try:
        records = [decode_record(*row) for row in rows]
        history = History.load(records, find_ruleset)
    except Refusal:
        return {}
    events = ((game, record.version) for record in records if lacks_summary(record.private))
    return {one: inferred_change(history, one[1]) for one in events if only is None or one in only}


def _store(transaction: Executor, game: str, changes: Changes) -> None:
    for some in in_batches(list(changes.items())):
        transaction.execute(
            f"INSERT INTO inferred_changes VALUES {placeholders(len(some), 3)} "
            "ON CONFLICT (game, version) DO UPDATE SET summary = excluded.summary",
            [part for event, change in some for part in (*event, msgspec.json.encode(change))],
        )
    transaction.execute("DELETE FROM unsummarised_games WHERE game = ?", [game])
