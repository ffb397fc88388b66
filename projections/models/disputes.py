"""The operator's queue of open disputes."""

from collections.abc import Callable

from msgspec import Struct

from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Referee, Time
from dungeonlog.core.table.model.table import Dispute, Table
from dungeonlog.projections.store.entries import GameEntry, Projection, row_of
from dungeonlog.projections.store.queries import Progress, ReadModel

_QUEUE = "open"


class QueuedDispute(Struct, frozen=True):
    """An open dispute. In a game with no `referee`, only the operator can rule on it."""

    game: str
    ruleset: str
    opened: Time
    referee: Referee | None
    dispute: Dispute


class DisputeQueue(Struct, frozen=True):
    """Open disputes, game by game, the longest wait first. `next` is the following `cursor`."""

    disputes: list[QueuedDispute]
    next: str | None
    read: Progress


def _entry(table: Table, load: Callable[[], History]) -> GameEntry:
    queued = [
        QueuedDispute(table.id, table.ruleset.id, load().event(one.version).at, table.referee, one)
        for one in table.disputes
    ]
    return GameEntry(row_of(queued), (_QUEUE,), queued[0].opened) if queued else GameEntry()


DISPUTES = Projection("disputes", 2, _entry)


def list_disputes(model: ReadModel, read: Progress, cursor: str | None, limit: int) -> DisputeQueue:
    games, following = model.page(_QUEUE, list[QueuedDispute], cursor, limit, descending=False)
    return DisputeQueue([dispute for game in games for dispute in game], following, read)
