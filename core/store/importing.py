"""Stores a finished game that was played elsewhere, with its own id and hashes."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import msgspec
from msgspec.structs import replace

from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.store.database.interface import (
    Transaction,
    in_batches,
    placeholders,
    reading,
    writing,
)
from dungeonlog.core.store.log.event_log import (
    Append,
    EventLog,
    VersionConflict,
    is_game_id,
    write_side_rows,
)
from dungeonlog.core.table.log.records import EventRecord, Private
from dungeonlog.core.table.log.sealing import may_name, with_first_texts
from dungeonlog.core.table.model.events import App
from dungeonlog.core.table.model.table import Table


def import_game(log: EventLog, table: Table, records: Sequence[EventRecord]) -> bool:
    """False if the store has it already. A later export of an imported game brings what is new."""
    if not is_game_id(table.id):
        raise UnusableInput("its id is not one that a server gives")
    while True:
        held = log.read(table.id)
        shared = min(len(held), len(records))
        if held and _hash(held[shared - 1]) != _hash(records[shared - 1]):
            raise UnusableInput(f"another game is stored under its id, {table.id}")
        brought_texts = (
            bool(held) and held[0].private.imported and _add_texts(log, table, held, records)
        )
        if shared == len(records):
            return brought_texts
        if held and not held[0].private.imported:
            raise UnusableInput(f"it goes on past the game that is stored as {table.id}")
        if app := table.created.app:
            with writing():
                log.database.write(partial(_note_app, app))
        new = _as_stored(log, records, shared)
        with suppress(VersionConflict):
            log.append([Append(table.id, new, held[-1].json if held else None)])
            return True


def _add_texts(
    log: EventLog, table: Table, held: Sequence[EventRecord], records: Sequence[EventRecord]
) -> bool:
    """Those that an earlier file withheld, as a stranger's download does. False if it has none."""
    settled = {digest for record in held for digest in (*record.texts, *record.erases)}
    lacking = [
        replace(record, texts={d: text for d, text in record.texts.items() if d not in settled})
        for record in with_first_texts(records[: len(held)])
        if record.texts.keys() - settled
    ]

    def store(transaction: Transaction) -> None:
        for record in lacking:
            write_side_rows(transaction, table.id, record, records[0])

    if lacking:
        _require_unstored(log, [digest for record in lacking for digest in record.texts])
        with writing():
            log.database.write(store)
    return bool(lacking)


def _hash(record: EventRecord) -> object:
    return msgspec.json.decode(record.json).get("hash")


def _as_stored(log: EventLog, records: Sequence[EventRecord], after: int) -> list[EventRecord]:
    new = with_first_texts(records)[after:]
    _require_unstored(log, list(_named(new) - _named(records[:after])))
    if not after:
        new[0] = replace(new[0], private=Private(pepper=secrets.token_hex(16), imported=True))
    return new


def _require_unstored(log: EventLog, digests: Sequence[str]) -> None:
    for some in in_batches(digests):
        sql = f"SELECT digest FROM personal_texts WHERE digest IN {placeholders(1, len(some))}"
        with reading():
            if log.database.execute(sql, some):
                raise UnusableInput("it names a personal text of another stored game")


def _named(records: Sequence[EventRecord]) -> set[str]:
    return {digest for record in records for digest in may_name(record.json)}


def _note_app(app: App, transaction: Transaction) -> None:
    """As a removed one, unless the store knows it, so that its players can be erased."""
    sql = "INSERT INTO apps VALUES (?, ?, NULL, 0) ON CONFLICT DO NOTHING"
    transaction.execute(sql, (app.id, app.name.encode()))
