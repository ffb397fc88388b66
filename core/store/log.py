"""The append-only log, on any of eventsourcing's application recorders."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

import msgspec
from eventsourcing.persistence import (
    ApplicationRecorder,
    IntegrityError,
    PersistenceError,
    StoredEvent,
)
from msgspec import Raw, Struct

from dungeonlog.core.engine.errors import Code, DungeonlogError, Refusal
from dungeonlog.core.table.history import DamagedLog
from dungeonlog.core.table.records import NOTHING_PRIVATE, Private, Record

Append: TypeAlias = tuple[str, Sequence[Record]]
"""A game's id and its next records."""

PAGE = 1_000
REPORTS = "reports:"
"""The stream that lists bug reports, and how the id of each one's own stream begins."""
APPEND_ONLY = "the log is append-only: a stored event is never changed or removed"


class VersionTaken(DungeonlogError):
    """Another writer appended to the game first."""


class News(Struct, frozen=True):
    """A game has reached a version, and may need a bot's move or a time-out from `due` on."""

    game: str
    version: int
    due: int | None


class _Due(Struct):
    due: int | None = None


class _OnlyDue(Struct):
    private: _Due = msgspec.field(default_factory=_Due)


class _Stored(Struct, omit_defaults=True):
    event: Raw
    private: Private = NOTHING_PRIVATE


_decode = msgspec.json.Decoder(_Stored).decode
_decode_due = msgspec.json.Decoder(_OnlyDue).decode


def is_game(stream: str) -> bool:
    return not stream.startswith(REPORTS)


class Log:
    """Its calls block. An append has reached the disk when it returns."""

    def __init__(self, recorder: ApplicationRecorder, close: Callable[[], None]) -> None:
        self._recorder = recorder
        self.close = close

    def append(self, appends: Sequence[Append]) -> None:
        """Store all of them in one transaction, or none."""
        self.insert([_to_stored(game, record) for game, records in appends for record in records])

    def insert(self, events: Sequence[StoredEvent]) -> None:
        try:
            try:
                self._recorder.insert_events(events)
            except IntegrityError as error:
                # A recorder that loses its connection tries again, and may meet its own commit.
                if not all(map(self._has, events)):
                    raise VersionTaken from error
        except PersistenceError as error:
            raise Refusal(
                Code.STORE_UNAVAILABLE,
                f"The log did not confirm the write ({error}). Send the request again with the "
                "same Idempotency-Key, which settles whether it was stored.",
            ) from error

    def _has(self, event: StoredEvent) -> bool:
        """Each event is salted, so no other writer has made the same bytes."""
        version = event.originator_version
        found = self._recorder.select_events(event.originator_id, gt=version - 1, lte=version)
        return [stored.state for stored in found] == [event.state]

    def read(self, game: str, after: int = 0, limit: int | None = None) -> list[Record]:
        try:
            events = self._recorder.select_events(game, gt=after, limit=limit)
        except PersistenceError as error:
            raise _unreadable(error) from error
        return [_from_stored(event) for event in events]

    def last_version(self, stream: str) -> int:
        try:
            last = self._recorder.select_events(stream, desc=True, limit=1)
        except PersistenceError as error:
            raise _unreadable(error) from error
        return last[0].originator_version if last else 0

    def news_after(self, position: int) -> tuple[list[tuple[int, News]], bool]:
        """A page of all events, reports' too, in the order stored, and whether more follow."""
        try:
            page = self._recorder.select_notifications(position + 1, PAGE)
        except PersistenceError as error:
            raise _unreadable(error) from error
        return [(event.id, _news_of(event)) for event in page], len(page) == PAGE

    def holds(self, position: int, news: News | None) -> bool:
        """Whether a reader that stopped there was reading this very log."""
        return position == 0 or self.news_after(position - 1)[0][:1] == [(position, news)]

    def position(self) -> int:
        """That of the last event stored."""
        try:
            return self._recorder.max_notification_id() or 0
        except PersistenceError as error:
            raise _unreadable(error) from error

    def stored_events(self) -> Iterator[StoredEvent]:
        """All that was committed when the reading began, in the order stored, a page at a time."""
        start, stop = 1, self.position()
        try:
            while page := self._recorder.select_notifications(start, PAGE, stop):
                for e in page:
                    yield StoredEvent(e.originator_id, e.originator_version, e.topic, e.state)
                start = page[-1].id + 1
        except PersistenceError as error:
            raise _unreadable(error) from error

    def game_ids(self) -> Iterator[str]:
        """Every game that has any event, oldest first."""
        streams = (str(event.originator_id) for event in self.stored_events())
        return iter(dict.fromkeys(filter(is_game, streams)))


def _news_of(event: StoredEvent) -> News:
    try:
        due = _decode_due(event.state).private.due
    except (ValueError, TypeError):
        due = None
    return News(str(event.originator_id), event.originator_version, due)


def _unreadable(error: PersistenceError) -> Refusal:
    return Refusal(Code.STORE_UNAVAILABLE, f"The log cannot be read ({error}). Try again shortly.")


def _to_stored(game: str, record: Record) -> StoredEvent:
    state = msgspec.json.encode(_Stored(Raw(record.json), record.private))
    return StoredEvent(game, record.version, record.type, state)


def _from_stored(event: StoredEvent) -> Record:
    try:
        stored = _decode(event.state)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise DamagedLog(event.originator_version, error) from error
    return Record(event.originator_version, event.topic, bytes(stored.event), stored.private)
