"""The append-only log, on any of eventsourcing's application recorders."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import starmap
from typing import TypeAlias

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


class EventLog:
    """Its calls block. An append has reached the disk when it returns."""

    def __init__(self, recorder: ApplicationRecorder, close: Callable[[], None]) -> None:
        self._recorder = recorder
        self.close = close
        # What this process wrote last, which its own followers then need not read back.
        self._written: deque[tuple[int, CommitNotice]] = deque(maxlen=PAGE)

    def append(self, appends: Sequence[Append]) -> None:
        """Store all of them in one transaction, or none."""
        records = [(game, record) for game, records in appends for record in records]
        positions = self.insert(
            [StoredEvent(g, r.version, r.type, encode_record(r)) for g, r in records]
        )
        notice = [
            CommitNotice(game, record.version, record.private.due) for game, record in records
        ]
        self._written.extend(list(zip(positions, notice, strict=False)))

    def insert(self, events: Sequence[StoredEvent]) -> Sequence[int]:
        """Their positions, where these are known."""
        try:
            try:
                return self._recorder.insert_events(events) or ()
            except IntegrityError as error:
                # A recorder that loses its connection tries again, and may meet its own commit.
                if not all(map(self._has, events)):
                    raise VersionConflict from error
                return ()
        except PersistenceError as error:
            self._written.clear()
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
        try:
            return list(starmap(decode_record, self._rows(game, after, limit)))
        except PersistenceError as error:
            raise self._unreadable(error) from error

    def _rows(self, game: str, after: int, limit: int | None) -> list[tuple[int, str, bytes]]:
        events = self._recorder.select_events(game, gt=after, limit=limit)
        return [(event.originator_version, event.topic, event.state) for event in events]

    def last_version(self, stream: str) -> int:
        try:
            last = self._recorder.select_events(stream, desc=True, limit=1)
        except PersistenceError as error:
            raise self._unreadable(error) from error
        return last[0].originator_version if last else 0

    def notices_after(self, position: int) -> tuple[list[tuple[int, CommitNotice]], bool]:
        """A page of all events, reports' too, in the order stored, and whether more follow."""
        end = self.position()
        if 0 <= end - position < PAGE:
            own = [written for written in self._written.copy() if position < written[0] <= end]
            if len(own) == end - position:
                return sorted(own), False
        page = self._stored_notices(position, PAGE)
        return page, len(page) == PAGE

    def holds(self, position: int, notice: CommitNotice | None) -> bool:
        """Whether a reader that stopped there was reading this very log."""
        return position == 0 or self._stored_notices(position - 1, 1) == [(position, notice)]

    def position(self) -> int:
        """That of the last event stored."""
        try:
            return self._recorder.max_notification_id() or 0
        except PersistenceError as error:
            raise self._unreadable(error) from error

    def stored_events(self) -> Iterator[StoredEvent]:
        """All that was committed when the reading began, in the order stored, a page at a time."""
        start, stop = 1, self.position()
        try:
            while page := self._recorder.select_notifications(start, PAGE, stop):
                for e in page:
                    yield StoredEvent(e.originator_id, e.originator_version, e.topic, e.state)
                start = page[-1].id + 1
        except PersistenceError as error:
            raise self._unreadable(error) from error

    def game_ids(self) -> Iterator[str]:
        """Every game that has any event, oldest first."""
        streams = (str(event.originator_id) for event in self.stored_events())
        return iter(dict.fromkeys(filter(is_game, streams)))

    def _stored_notices(self, after: int, limit: int) -> list[tuple[int, CommitNotice]]:
        try:
            page = self._recorder.select_notifications(after + 1, limit)
        except PersistenceError as error:
            raise self._unreadable(error) from error
        return [(event.id, _notice_of(event)) for event in page]

    def _unreadable(self, error: PersistenceError) -> Refusal:
        # A database that comes back may have been put back from a backup.
        self._written.clear()
        detail = f"The log cannot be read ({error}). Try again shortly."
        return Refusal(Code.STORE_UNAVAILABLE, detail)


def _notice_of(event: StoredEvent) -> CommitNotice:
    try:
        due = decode_record(event.originator_version, event.topic, event.state).private.due
    except DamagedLog:
        due = None
    return CommitNotice(str(event.originator_id), event.originator_version, due)
