"""The queues of open disputes: the operator's, and each app's."""

from collections.abc import Callable

from msgspec import Struct

from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Referee, Time
from dungeonlog.core.table.model.table import Dispute, Table
from dungeonlog.projections.store.entries import GameEntry, Projection, key, row_of
from dungeonlog.projections.store.queries import Progress, ReadModel

_QUEUE = "open"


class QueuedDispute(Struct, frozen=True):
    """An open dispute. In a game with no `referee`, only its app or the operator can rule on it."""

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
    if not queued:
        return GameEntry()
    queues = (_QUEUE, key(app.id)) if (app := table.created.app) else (_QUEUE,)
    return GameEntry(row_of(queued), queues, queued[0].opened)


DISPUTES = Projection("disputes", 3, _entry)


def list_disputes(
    model: ReadModel, read: Progress, app: str | None, cursor: str | None, limit: int
) -> DisputeQueue:
    queue = key(app) if app else _QUEUE
    games, following = model.page({queue}, list[QueuedDispute], cursor, limit, descending=False)
    return DisputeQueue([dispute for game in games for dispute in game], following, read)
