"""What one commit did to a game, as the feed tells it. A spectator may know all of it."""

from collections.abc import Collection

from dungeonlog.core.engine.actions import type_of
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.records import ChangeType, CommitSummary
from dungeonlog.core.table.model.events import (
    Erased,
    Event,
    Played,
    Resigned,
    Rewound,
    Ruled,
    Started,
    TimedOut,
    UndoRequested,
    Voted,
)
from dungeonlog.core.table.model.roles import AUTOMATIC_ACTORS
from dungeonlog.core.table.model.table import Table

_ERASED, _TIMED_OUT = type_of(Erased), type_of(TimedOut)
# Not told from the tables, as a move that makes a pending undo lapse is no undo.
_OF_UNDO = frozenset({type_of(UndoRequested), type_of(Voted), type_of(Rewound)})


def change_of(before: Table | None, events: Collection[str], after: Table) -> CommitSummary:
    """`events` are the types of those that lie between the tables."""
    to_act, app = after.awaited, after.created.app
    kind = _type_of(before, events, after, to_act) if before else "created"
    return CommitSummary(
        kind,
        after.status,
        to_act,
        app.id if app else None,
        after.deadline,
        after.result,
        after.to_vote,
    )


def inferred_change(history: History, version: int) -> CommitSummary | None:
    """For an event that was stored with none. None if it was not the last of its commit."""
    event = history.event
    if version < history.table.version and share_a_commit(event(version), event(version + 1)):
        return None
    first = version
    while first > 1 and share_a_commit(event(first - 1), event(first)):
        first -= 1
    events = [type_of(event(one)) for one in range(first, version + 1)]
    return change_of(history.at(first - 1) if first > 1 else None, events, history.at(version))


def share_a_commit(event: Event, following: Event) -> bool:
    """Told from the events alone, as a replay does not say."""
    if isinstance(event, TimedOut) and isinstance(following, Played | Resigned):
        return following.actor in AUTOMATIC_ACTORS and following.seat == event.seat
    return (
        (isinstance(following, Erased) and following.request is not None)
        or (isinstance(event, Ruled) and event.to_version is not None)
        or isinstance(following, Started)
        or (isinstance(following, Rewound) and following.basis == "consent")
    )


def _type_of(
    before: Table, events: Collection[str], after: Table, to_act: tuple[int, ...]
) -> ChangeType:
    if _ERASED in events:
        return "erased"
    if after.result and after.result != before.result:
        return "finished"
    if _TIMED_OUT in events:
        return "timed_out"
    if after.disputes != before.disputes:
        return "dispute"
    if not _OF_UNDO.isdisjoint(events):
        return "undo"
    starts = after.undoable.started and not before.undoable.started
    return "turn" if starts or (to_act and to_act != before.awaited) else "changed"
