"""Bringing one log up to another, which may be live, for a backup or a restore."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from eventsourcing.persistence import IntegrityError, StoredEvent
from msgspec import Struct

from dungeonlog.core.engine.errors import DungeonlogError
from dungeonlog.core.store.database.interface import writing
from dungeonlog.core.store.event_log import PAGE, EventLog, is_game


class OtherEvents(DungeonlogError):
    """The target is not the beginning of the source."""


class Copied(Struct, frozen=True):
    added: int
    events: int


def copy_log(source: EventLog, target: EventLog) -> Copied:
    """Positions differ from log to log, so what the target holds is compared event by event."""
    events, held, added = source.stored_events(), 0, 0
    for event in target.stored_events():
        if event != next(events, None):
            raise OtherEvents
        held += 1
    for batch in _batches(events):
        insert_unchecked(target, batch)
        added += len(batch)
    return Copied(added, held + added)


def insert_unchecked(target: EventLog, events: Sequence[StoredEvent]) -> None:
    """As they are, so that even a damaged game is copied."""
    with writing():
        try:
            target.database.write(lambda transaction: transaction.insert_events(events))
        except IntegrityError as error:
            raise OtherEvents from error


def _writer_of(event: StoredEvent) -> str | None:
    """Its game. Reports count as one, as each is stored together with its place in their list."""
    stream = str(event.originator_id)
    return stream if is_game(stream) else None


def _batches(events: Iterable[StoredEvent]) -> Iterator[list[StoredEvent]]:
    """Each ends where the game changes, so an interrupted copy holds no half of a request."""
    batch: list[StoredEvent] = []
    for _, run in groupby(events, _writer_of):
        batch += run
        if len(batch) >= PAGE:
            yield batch
            batch = []
    if batch:
        yield batch
