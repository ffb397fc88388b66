"""Finds the games that a `player` label stands in, without storing the label again."""

from collections.abc import Iterable
from contextlib import suppress

import msgspec
from eventsourcing.persistence import StoredEvent
from msgspec import Struct

from dungeonlog.core.engine.actions import type_of
from dungeonlog.core.store.database.codec import decode_record
from dungeonlog.core.store.database.interface import Executor, select
from dungeonlog.core.table.log.credentials import digest
from dungeonlog.core.table.log.history import DamagedLog
from dungeonlog.core.table.log.records import EventRecord
from dungeonlog.core.table.log.sealing import Sealed
from dungeonlog.core.table.model.events import Created


class _Seat(Struct):
    seat: int
    player: str | Sealed | None = None


class _Created(Struct):
    seats: list[_Seat]


def index_players(transaction: Executor, game: str, created: EventRecord) -> None:
    """A sealed label's row has its digest as id, and is deleted with it."""
    for seat in msgspec.json.decode(created.json, type=_Created).seats:
        match seat.player:
            case str(label):
                row = f"{game}:{seat.seat}", _bucket(label), game
            case Sealed(name) if name in created.texts:
                row = name, _bucket(created.texts[name].text), game
            case _:
                continue
        transaction.execute("INSERT INTO player_games VALUES (?, ?, ?) ON CONFLICT DO NOTHING", row)


def index_stored(transaction: Executor, events: Iterable[StoredEvent]) -> None:
    """For events that are copied or migrated. A damaged one is left for `check` to report."""
    for event in events:
        if event.topic == type_of(Created):
            with suppress(DamagedLog, ValueError):
                record = decode_record(event.originator_version, event.topic, event.state)
                index_players(transaction, str(event.originator_id), record)


def candidate_games(database: Executor, player: str) -> list[str]:
    """All of the player's games, and a few others."""
    sql = "SELECT DISTINCT game FROM player_games WHERE bucket = ? ORDER BY game"
    return [game for (game,) in select(database, tuple[str], sql, _bucket(player))]


def _bucket(player: str) -> str:
    """Too short to confirm a guess at the label, should a deleted row stay in the file."""
    return digest(player)[:4]
