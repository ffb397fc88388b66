"""The append-only log. It is read through one of eventsourcing's application recorders."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Protocol, TypeAlias

from eventsourcing.persistence import (
    ApplicationRecorder,
    IntegrityError,
    PersistenceError,
    StoredEvent,
)
from msgspec import Struct

from dungeonlog.core.engine.errors import Code, DungeonlogError, Refusal, UnusableInput
from dungeonlog.core.store.codec import decode_record, encode_record
from dungeonlog.core.table.log.history import DamagedLog
from dungeonlog.core.table.log.records import EventRecord

Append: TypeAlias = tuple[str, Sequence[EventRecord]]
"""A game's id and its next records."""

FORMAT = 1
"""Of the store. It rises with any change that an earlier dungeonlog would misread."""
PAGE = 1_000
REPORTS = "reports:"
"""The stream that lists bug reports, and how the id of each one's own stream begins."""
APPEND_ONLY = "the log is append-only: a stored event is never changed or removed"


class VersionConflict(DungeonlogError):
    """Another writer appended to the game first."""


class CommitNotice(Struct, frozen=True, gc=False):
    """A game has reached a version, and may need a bot's move or a time-out from `due` on."""

    game: str
    version: int
    due: int | None


def is_game(stream: str) -> bool:
    return not stream.startswith(REPORTS)


def require_known_format(found: int) -> None:
    if found > FORMAT:
        raise UnusableInput(
            f"The log is in store format {found}, and this dungeonlog reads up to {FORMAT}. "
            "Nothing was changed. Upgrade dungeonlog."
        )


class Backend(Protocol):
    """A database that holds the log. Its calls raise eventsourcing's `PersistenceError`."""

    @property
    def recorder(self) -> ApplicationRecorder: ...

    def insert(self, events: Sequence[StoredEvent]) -> None:
        """All in one transaction, or none."""

    def close(self) -> None: ...


class EventLog:
    """Its calls block. An append has reached the disk when it returns."""

    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self._recorder = backend.recorder

    def close(self) -> None:
        self.backend.close()

    def append(self, appends: Sequence[Append]) -> None:
        """Store all of them in one transaction, or none."""
        self.insert(
            [
                StoredEvent(game, record.version, record.type, encode_record(record))
                for game, records in appends
                for record in records
            ]
        )

    def insert(self, events: Sequence[StoredEvent]) -> None:
        try:
            try:
                self.backend.insert(events)
            except IntegrityError as error:
                # A backend that loses its connection tries again, and may meet its own commit.
                if not all(map(self._has, events)):
                    raise VersionConflict from error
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

    def read(self, game: str, after: int = 0, limit: int | None = None) -> list[EventRecord]:
        with _reading():
            events = self._recorder.select_events(game, gt=after, limit=limit)
        return [decode_record(e.originator_version, e.topic, e.state) for e in events]

    def last_version(self, stream: str) -> int:
        with _reading():
            last = self._recorder.select_events(stream, desc=True, limit=1)
        return last[0].originator_version if last else 0

    def notices_after(self, position: int) -> tuple[list[tuple[int, CommitNotice]], bool]:
        """A page of all events, reports' too, in the order stored, and whether more follow."""
        page = self._notices(position, PAGE)
        return page, len(page) == PAGE

    def holds(self, position: int, notice: CommitNotice | None) -> bool:
        """Whether a reader that stopped there was reading this very log."""
        return position == 0 or self._notices(position - 1, 1) == [(position, notice)]

    def position(self) -> int:
        """That of the last event stored."""
        with _reading():
            return self._recorder.max_notification_id() or 0

    def stored_events(self) -> Iterator[StoredEvent]:
        """All that was committed when the reading began, in the order stored, a page at a time."""
        start, stop = 1, self.position()
        with _reading():
            while page := self._recorder.select_notifications(start, PAGE, stop):
                for e in page:
                    yield StoredEvent(e.originator_id, e.originator_version, e.topic, e.state)
                start = page[-1].id + 1

    def game_ids(self) -> Iterator[str]:
        """Every game that has any event, oldest first."""
        streams = (str(event.originator_id) for event in self.stored_events())
        return iter(dict.fromkeys(filter(is_game, streams)))

    def _notices(self, after: int, limit: int) -> list[tuple[int, CommitNotice]]:
        with _reading():
            page = self._recorder.select_notifications(after + 1, limit)
        return [(event.id, _notice_of(event)) for event in page]


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except PersistenceError as error:
        detail = f"The log cannot be read ({error}). Try again shortly."
        raise Refusal(Code.STORE_UNAVAILABLE, detail) from error


def _notice_of(event: StoredEvent) -> CommitNotice:
    try:
        due = decode_record(event.originator_version, event.topic, event.state).private.due
    except DamagedLog:
        due = None
    return CommitNotice(str(event.originator_id), event.originator_version, due)
