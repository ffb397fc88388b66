"""Bringing one log up to another, which may be live, for a backup or a restore."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, groupby, islice

from eventsourcing.persistence import IntegrityError, StoredEvent
from msgspec import Struct

from dungeonlog.core.engine.errors import DungeonlogError
from dungeonlog.core.store.database.codec import decode_record
from dungeonlog.core.store.database.interface import Transaction, in_batches, writing
from dungeonlog.core.store.feed.entries import Feed
from dungeonlog.core.store.log.event_log import PAGE, EventLog, is_game
from dungeonlog.core.store.side.copying import copy_side_store
from dungeonlog.core.store.side.feed_index import index_changes
from dungeonlog.core.store.side.players import index_if_rewritten, index_stored, rewritten_labels
from dungeonlog.core.store.side.tables import last_changed
from dungeonlog.core.store.side.webhooks import Webhooks
from dungeonlog.core.table.log.history import DamagedLog
from dungeonlog.core.table.log.records import EventRecord


class OtherEvents(DungeonlogError):
    """The target is not the beginning of the source."""


class NewerSideStore(DungeonlogError):
    """The copy would take back a change in the target's side store, such as an erasure."""


class Copied(Struct, frozen=True):
    added: int
    events: int


def copy_log(source: EventLog, target: EventLog) -> Copied:
    """Offsets differ from log to log, so what the target holds is compared event by event."""
    events, held, added = source.stored_events(), 0, 0
    # The reading begins now, so that the side store is copied with the players of all its games.
    events = chain(list(islice(events, 1)), events)
    for event in target.stored_events():
        if event != next(events, None):
            raise OtherEvents
        held += 1
    with writing():
        if last_changed(target.database) > last_changed(source.database):
            raise NewerSideStore
        # Before, so that an interrupted copy has its events' texts; after, for a live source's.
        copy_side_store(source.database, target.database)
        for batch in _batches(events):
            insert_unchecked(target, batch)
            added += len(batch)
        if added:
            copy_side_store(source.database, target.database)
        if source.database.format == 2:
            for labels in in_batches(list(rewritten_labels(target.database))):
                target.database.write(partial(_index, labels))
    _hold_back_webhooks(target)
    return Copied(added, held + added)


def _index(labels: Iterable[tuple[str, str | None, str]], transaction: Transaction) -> None:
    for label in labels:
        index_if_rewritten(transaction, *label)


def _hold_back_webhooks(log: EventLog) -> None:
    """Those of a live source may have gone on past the last event that was copied."""
    feed, webhooks = Feed(log), Webhooks(log.database)
    for webhook in webhooks.all():
        if not feed.knows(webhook.reached):
            webhooks.move(webhook, feed.end(webhook.app))


def insert_unchecked(target: EventLog, events: Sequence[StoredEvent]) -> None:
    """As they are, so that even a damaged game is copied."""

    def insert(transaction: Transaction) -> None:
        transaction.insert_events(events)
        index_stored(transaction, events)
        index_changes(transaction, _readable(events))

    try:
        target.database.write(insert)
    except IntegrityError as error:
        raise OtherEvents from error


def _readable(events: Iterable[StoredEvent]) -> Iterator[tuple[str, EventRecord]]:
    for e in events:
        with suppress(DamagedLog):
            yield str(e.originator_id), decode_record(e.originator_version, e.topic, e.state)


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
