"""Bringing one log up to another, which may be live, for a backup or a restore."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from eventsourcing.persistence import IntegrityError, Notification, StoredEvent
from msgspec import Struct

from dungeonlog.core.engine.errors import DungeonlogError
from dungeonlog.core.store.database.codec import decode_record
from dungeonlog.core.store.database.interface import Transaction, select, writing
from dungeonlog.core.store.feed.entries import Feed
from dungeonlog.core.store.log.event_log import EventLog
from dungeonlog.core.store.side.copying import copy_side_store
from dungeonlog.core.store.side.feed_index import index_changes
from dungeonlog.core.store.side.inferred_changes import summarise_old_games
from dungeonlog.core.store.side.players import index_if_rewritten, index_stored, rewritten_labels
from dungeonlog.core.store.side.tables import last_changed
from dungeonlog.core.store.side.webhooks import Webhooks, suspend_webhooks
from dungeonlog.core.table.log.history import DamagedLog
from dungeonlog.core.table.log.records import EventRecord

_EVENTS_AT_ONCE = 100

Progress = Callable[[Iterable[Notification], int], Iterable[Notification]]
"""Passes on events, of which it is told about how many will come."""


class OtherEvents(DungeonlogError):
    """The target is not the beginning of the source."""


class NewerSideStore(DungeonlogError):
    """The copy would take back a change in the target's side store, such as an erasure."""


class Copied(Struct, frozen=True):
    added: int
    events: int


class LogCopy:
    """Making one checks that the target may be brought up to the source, and changes nothing."""

    def __init__(self, source: EventLog, target: EventLog, progress: Progress) -> None:
        self._source, self._target, self._progress = source, target, progress
        self._held = self._reached = 0
        with writing():
            # Offsets differ from log to log, so the two are compared event by event.
            originals, end = _events(source, 0, source.offset()), target.offset()
            for event in progress(_events(target, 0, end), end):
                original = next(originals, None)
                if original is None or _stored(original) != _stored(event):
                    raise OtherEvents
                self._held, self._reached = self._held + 1, original.id
            if last_changed(target.database) > last_changed(source.database):
                raise NewerSideStore

    def run(self, *, is_restore: bool = False) -> Copied:
        """The target becomes one moment of the source, or else stays as it was."""
        with writing():
            try:
                with self._target.database.long_write() as transaction:
                    added = self._copy(transaction)
                    if is_restore:
                        suspend_webhooks(transaction, "the store was restored from a copy")
            except IntegrityError as error:
                raise OtherEvents from error
            self._target.database.purge()
        _hold_back_webhooks(self._target)
        return Copied(added, self._held + added)

    def _copy(self, transaction: Transaction) -> int:
        database, added = self._source.database, 0
        last = f"SELECT coalesce(max({database.offset_column}), 0) FROM stored_events"
        # Events never change, so they are read after the snapshot, which holds up erasures.
        with database.snapshot() as moment:
            ((end,),) = select(moment, tuple[int], last)
            copy_side_store(moment, database.format, transaction)
        new = self._progress(_events(self._source, self._reached, end), end - self._reached)
        events = map(_stored, new)
        while batch := list(islice(events, _EVENTS_AT_ONCE)):
            insert_unchecked(transaction, batch)
            added += len(batch)
        summarise_old_games(transaction)
        if database.format == 2:
            for label in list(rewritten_labels(transaction)):
                index_if_rewritten(transaction, *label)
        return added


def _events(log: EventLog, after: int, end: int) -> Iterator[Notification]:
    read = log.database.recorder.select_notifications
    while after < end and (page := read(after + 1, _EVENTS_AT_ONCE, end)):
        yield from page
        after = page[-1].id


def _stored(event: Notification) -> StoredEvent:
    return StoredEvent(event.originator_id, event.originator_version, event.topic, event.state)


def _hold_back_webhooks(log: EventLog) -> None:
    """In a backup made by 0.2.0, they may have gone on past its last event."""
    feed, webhooks = Feed(log), Webhooks(log.database)
    for webhook in webhooks.all():
        if not feed.knows(webhook.reached):
            webhooks.move(webhook, feed.end(webhook.app))


def insert_unchecked(transaction: Transaction, events: Sequence[StoredEvent]) -> None:
    """As they are, so that even a damaged game is copied."""
    transaction.insert_events(events)
    index_stored(transaction, events)
    index_changes(transaction, _readable(events))


def _readable(events: Iterable[StoredEvent]) -> Iterator[tuple[str, EventRecord]]:
    for e in events:
        with suppress(DamagedLog):
            yield str(e.originator_id), decode_record(e.originator_version, e.topic, e.state)
