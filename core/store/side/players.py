"""Finds the games that a `player` label stands in, without storing the label again."""

import posixpath
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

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
_IN_GAMES = "SELECT id, game, text FROM player_games LEFT JOIN personal_texts ON digest = id WHERE"
_IN_TOKENS = "SELECT digest, app, player FROM player_tokens WHERE player IS NOT NULL AND"
PLAYERS_PATH = "/v1/players/"
_REWRITTEN = "(SELECT id FROM rewritten_labels WHERE bucket = ?)"


class _Row(NamedTuple):
    """Of `player_games`, with its game, or of `player_tokens`, with its app."""

    key: str
    owner: str
    label: bytes | None


class _Seat(Struct):
    seat: int | None
    player: str | Sealed | None = None


class _Created(Struct):
    seats: list[_Seat]
    app: App | None = None


def index_players(
    transaction: Executor, game: str, record: EventRecord, first: EventRecord
) -> None:
    """Those that a `created` or a `claimed` event brings.

    `first` is the first of the records that are being stored together, and are not in the log yet.
    A sealed label's row has its digest as id, and is deleted with it.
    """
    claim = (
        None if record.type == type_of(Created) else msgspec.json.decode(record.json, type=_Seat)
    )
    if claim and not claim.player:
        return
    if first.type == type_of(Created):
        created = msgspec.json.decode(first.json, type=_Created)
    else:
        created = _created(transaction, game)
    app = created.app.id if created.app else None
    for seat in [claim] if claim else created.seats:
        match seat.player:
            case str(text):
                label = text
            case Sealed(name) if name in record.texts:
                label = record.texts[name].text
            case _:
                continue
        key = label_key(game, seat.seat, seat.player)
        row = key, bucket_of(app, label), game
        transaction.execute("INSERT INTO player_games VALUES (?, ?, ?) ON CONFLICT DO NOTHING", row)
        index_if_rewritten(transaction, key, app, label)


def label_key(game: str, seat: int | None, player: str | Sealed) -> str:
    """The id of its row in `player_games`."""
    return player.sealed if isinstance(player, Sealed) else f"{game}:{seat}"


def index_stored(transaction: Executor, events: Iterable[StoredEvent]) -> None:
    """For events that are copied or migrated. A damaged one is left for `check` to report."""
    for event in events:
        if event.topic == type_of(Created):
            with suppress(DamagedLog, ValueError):
                record = decode_record(event.originator_version, event.topic, event.state)
                index_players(transaction, str(event.originator_id), record, record)


def candidate_games(database: Executor, app: str | None, player: str) -> list[str]:
    """All of the player's games, and a few others."""
    sql = "SELECT DISTINCT game FROM player_games WHERE bucket = ? ORDER BY game"
    return [game for (game,) in select(database, tuple[str], sql, bucket_of(app, player))]


def bucket_of(app: str | None, player: str) -> str:
    """Too short to confirm a guess at the label, should a deleted row stay in the file."""
    return digest(f"{app}\n{player}")[:4]


def has_player(database: Executor, app: str, player: str) -> bool:
    """Whether one of the app's games has that label."""
    sql = f"{_IN_GAMES} bucket = ? AND text = ? LIMIT 1"
    return bool(database.execute(sql, (bucket_of(app, player), player.encode())))


def is_ambiguous(database: Executor, app: str | None, player: str) -> bool:
    """Whether a proxy would turn another label that is in use into this one."""
    labels = (
        _label(database, row)
        for sql in (f"{_IN_GAMES} id IN {_REWRITTEN}", f"{_IN_TOKENS} digest IN {_REWRITTEN}")
        for row in select(database, _Row, sql, path_bucket(app, player))
    )
    return any(label and normalised(label) == player for label in labels)


def rewritten_labels(database: Executor) -> Iterator[tuple[str, str | None, str]]:
    """Each with its row's key and its app, as store format 2 did not index them."""
    for row in _paged(database, f"{_IN_GAMES} id > ?"):
        if (label := _label(database, row)) and normalised(label) != label:
            with suppress(DamagedLog, ValueError):
                app = _created(database, row.owner).app
                yield row.key, app.id if app else None, label
    for row in _paged(database, f"{_IN_TOKENS} digest > ?"):
        if (label := _label(database, row)) and normalised(label) != label:
            yield row.key, row.owner, label


def _paged(database: Executor, sql: str) -> Iterator[_Row]:
    after = ""
    while rows := select(database, _Row, f"{sql} ORDER BY 1 LIMIT 1000", after):
        yield from rows
        after = rows[-1].key


def _label(database: Executor, row: _Row) -> str | None:
    """A game that is not erasable has it in its first event."""
    if row.label is not None:
        return row.label.decode(errors="replace")
    with suppress(DamagedLog, ValueError):
        for seat in _created(database, row.owner).seats:
            if isinstance(label := seat.player, str) and row.key == label_key(
                row.owner, seat.seat, label
            ):
                return label
    return None


def _created(database: Executor, game: str) -> _Created:
    """Raises `ValueError` if the event is missing."""
    ((state,),) = select(database, tuple[bytes], _FIRST, game)
    return msgspec.json.decode(decode_record(1, "", state).json, type=_Created)


def normalised(player: str) -> str:
    """With slashes merged, and `.` and `..` resolved, as nginx does under a path prefix."""
    path = posixpath.normpath(PLAYERS_PATH + player)
    is_folder = player.rpartition("/")[2] in ("", ".", "..")
    return (path + "/" * is_folder).removeprefix(PLAYERS_PATH)


def path_bucket(app: str | None, player: str) -> str:
    """Too short to confirm a guess at the label."""
    return digest(f"{app}\n{normalised(player)}")[:4]


def index_if_rewritten(transaction: Executor, row: str, app: str | None, player: str) -> None:
    """By what a proxy makes of it in a path. `row` is its key in its own table."""
    if normalised(player) != player:
        sql = "INSERT INTO rewritten_labels VALUES (?, ?) ON CONFLICT DO NOTHING"
        transaction.execute(sql, (row, path_bucket(app, player)))
