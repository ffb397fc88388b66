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
from dungeonlog.core.table.model.events import App, Created

_FIRST = "SELECT state FROM stored_events WHERE originator_id = ? AND originator_version = 1"


class _Seat(Struct):
    seat: int | None
    player: str | Sealed | None = None


class _Created(Struct):
    seats: list[_Seat]
    app: App | None = None


def index_players(transaction: Executor, game: str, record: EventRecord) -> None:
    """Those that a `created` or a `claimed` event brings.

    A sealed label's row has its digest as id, and is deleted with it.
    """
    if record.type == type_of(Created):
        created = msgspec.json.decode(record.json, type=_Created)
        seats = created.seats
    elif (joined := msgspec.json.decode(record.json, type=_Seat)).player:
        ((state,),) = select(transaction, tuple[bytes], _FIRST, game)
        created, seats = (
            msgspec.json.decode(decode_record(1, "", state).json, type=_Created),
            [joined],
        )
    else:
        return
    app = created.app.id if created.app else None
    for seat in seats:
        match seat.player:
            case str(label):
                row = f"{game}:{seat.seat}", bucket_of(app, label), game
            case Sealed(name) if name in record.texts:
                row = name, bucket_of(app, record.texts[name].text), game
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


def candidate_games(database: Executor, app: str | None, player: str) -> list[str]:
    """All of the player's games, and a few others."""
    sql = "SELECT DISTINCT game FROM player_games WHERE bucket = ? ORDER BY game"
    return [game for (game,) in select(database, tuple[str], sql, bucket_of(app, player))]


def bucket_of(app: str | None, player: str) -> str:
    """Too short to confirm a guess at the label, should a deleted row stay in the file."""
    return digest(f"{app}\n{player}")[:4]
