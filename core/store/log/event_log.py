"""The append-only log. It is read through one of eventsourcing's application recorders."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import Annotated, NamedTuple

import msgspec
from eventsourcing.persistence import StoredEvent
from msgspec import Meta, Struct, field
from msgspec.structs import replace

from dungeonlog.core.engine.actions import type_of
from dungeonlog.core.engine.errors import DungeonlogError
from dungeonlog.core.store.database.codec import decode_record, encode_record
from dungeonlog.core.store.database.interface import (
    Database,
    Transaction,
    in_batches,
    placeholders,
    reading,
    writing,
)
from dungeonlog.core.store.side.feed_index import index_changes
from dungeonlog.core.store.side.players import index_players
from dungeonlog.core.store.side.texts import erase_texts, find_texts, store_texts
from dungeonlog.core.table.log.history import DamagedLog
from dungeonlog.core.table.log.records import PLAYED, EventRecord
from dungeonlog.core.table.log.sealing import may_name
from dungeonlog.core.table.model.events import Claimed, Created

PAGE = 1_000
MAX_ID_LENGTH = 64
REPORTS = "reports:"
"""The stream that lists bug reports, and how the id of every other stream of theirs begins."""

_NEIGHBOURS = """
SELECT originator_id, originator_version, state
FROM (VALUES {}) AS wanted CROSS JOIN stored_events
WHERE originator_id = column1 AND originator_version BETWEEN column2 - 1 AND column2
"""


class Append(NamedTuple):
    """The next records of a game, or of another stream."""

    stream: str
    records: Sequence[EventRecord]
    previous: bytes | None = None
    """The JSON of the event that they were decided from. With None, any event there will do."""


class VersionConflict(DungeonlogError):
    """These streams do not end in the event that their appends were decided from."""

    def __init__(self, streams: Iterable[str]) -> None:
        super().__init__("Another writer came first. Try again.")
        self.streams = frozenset(streams)


class CommitNotice(Struct, frozen=True, gc=False):
    """A game has reached a version, and may need a bot's move or a time-out from `due` on."""

    game: str
    version: int
    due: int | None
    hash: str = ""
    erases: bool = False
    app: str | None = None


class Cursor(Struct, frozen=True, gc=False):
    """How far a reader has read, and the event there, by which it would notice another log."""

    offset: Annotated[int, Meta(ge=0, lt=2**62)] = field(default=0, name="position")
    last: CommitNotice | None = None


class _Identity(Struct, gc=False):
    """An event has a hash, and a report an id."""

    hash: str = ""
    id: str = ""


_decode_identity = msgspec.json.Decoder(_Identity).decode


def is_game(stream: str) -> bool:
    return not stream.startswith(REPORTS)


def is_game_id(text: str) -> bool:
    """Whether a game could be stored under it."""
    return text.isascii() and text.isalnum() and len(text) <= MAX_ID_LENGTH


class EventLog:
    """Its calls block. An append has reached the disk when it returns."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._recorder = database.recorder

    def close(self) -> None:
        self.database.close()

    def append(self, appends: Sequence[Append]) -> None:
        """Store all of them in one transaction, or none. No stream may come twice."""
        rows = [
            [StoredEvent(stream, r.version, r.type, encode_record(r)) for r in records]
            for stream, records, _ in appends
        ]
        with writing():
            self.database.write(partial(_append, appends, rows))

    def read(self, game: str, after: int = 0, limit: int | None = None) -> list[EventRecord]:
        with reading():
            events = self._recorder.select_events(game, gt=after, limit=limit)
            records = [decode_record(e.originator_version, e.topic, e.state) for e in events]
            return self._with_texts(records) if self.database.format >= 2 else records

    def _with_texts(self, records: list[EventRecord]) -> list[EventRecord]:
        named = {
            n: digests
            for n, one in enumerate(records)
            if one.type != PLAYED and (digests := may_name(one.json))
        }
        texts = find_texts(self.database, chain.from_iterable(named.values()))
        for n, digests in named.items():
            records[n] = replace(records[n], texts={d: texts[d] for d in digests if d in texts})
        return records

    def last_version(self, stream: str) -> int:
        with reading():
            last = self._recorder.select_events(stream, desc=True, limit=1)
        return last[0].originator_version if last else 0

    def page_after(self, cursor: Cursor) -> list[Cursor] | None:
        """The next `PAGE` events at most, reports' too, in the order stored.

        None if the log does not hold the cursor's event: it has lost events, or is another log.
        """
        overlap = [cursor] if cursor.offset else []
        with reading():
            events = self._recorder.select_notifications(cursor.offset, PAGE + len(overlap))
        page = [Cursor(event.id, _notice_of(event)) for event in events]
        return page[len(overlap) :] if page[: len(overlap)] == overlap else None

    def offset(self) -> int:
        """That of the last event stored."""
        with reading():
            return self._recorder.max_notification_id() or 0

    def stored_events(self) -> Iterator[StoredEvent]:
        """All that was committed when the reading began, in the order stored, a page at a time."""
        start, stop = 1, self.offset()
        with reading():
            while page := self._recorder.select_notifications(start, PAGE, stop):
                for e in page:
                    yield StoredEvent(e.originator_id, e.originator_version, e.topic, e.state)
                start = page[-1].id + 1

    def game_ids(self) -> Iterator[str]:
        """Every game that has any event, oldest first."""
        streams = (str(event.originator_id) for event in self.stored_events())
        return iter(dict.fromkeys(filter(is_game, streams)))


def _append(
    appends: Sequence[Append], rows: Sequence[Sequence[StoredEvent]], transaction: Transaction
) -> None:
    found: dict[tuple[str, int], bytes] = {}
    for some in in_batches(appends):
        places = [part for one in some for part in (one.stream, one.records[0].version)]
        neighbours = transaction.execute(_NEIGHBOURS.format(placeholders(len(some), 2)), places)
        for stream, version, state in msgspec.convert(neighbours, list[tuple[str, int, bytes]]):
            found[stream, version] = state
    new: list[StoredEvent] = []
    stored: list[tuple[str, EventRecord]] = []
    conflicts = []
    for append, events in zip(appends, rows, strict=True):
        version = append.records[0].version
        taken, before = found.get((append.stream, version)), found.get((append.stream, version - 1))
        if taken is None and (version == 1 or _is_previous(append, before)):
            new += events
            stored += ((append.stream, record) for record in append.records)
            for record in append.records:
                write_side_rows(transaction, append.stream, record, append.records[0])
        # Each event is salted, so the same bytes are our own, from a commit whose answer was lost.
        elif taken != events[0].state:
            conflicts.append(append.stream)
    if conflicts:
        raise VersionConflict(conflicts)
    transaction.insert_events(new)
    index_changes(transaction, stored)


def write_side_rows(
    transaction: Transaction, stream: str, record: EventRecord, first: EventRecord
) -> None:
    """`first` is the first of the records that are stored with it."""
    if record.texts:
        store_texts(transaction, record.texts)
    if record.type in (type_of(Created), type_of(Claimed)):
        index_players(transaction, stream, record, first)
    if digests := record.erases:
        erase_texts(transaction, digests)


def _is_previous(append: Append, state: bytes | None) -> bool:
    try:
        return state is not None and append.previous in (None, decode_record(0, "", state).json)
    except DamagedLog:
        return False


def _notice_of(event: StoredEvent) -> CommitNotice:
    game, version = str(event.originator_id), event.originator_version
    try:
        record = decode_record(version, event.topic, event.state)
        identity = _decode_identity(record.json)
    except (DamagedLog, ValueError):
        return CommitNotice(game, version, None)
    name, private = identity.hash or identity.id, record.private
    app = private.change.app if private.change else None
    return CommitNotice(game, version, private.due, name, bool(record.erases), app)
