"""The games that were used most recently."""

from collections import OrderedDict

from dungeonlog.core.table.log.history import CHECKPOINT_EVERY, History
from dungeonlog.core.table.model.table import Table

EMPTY_GAME = 10
"""A game's seats, credentials and state count as so many events."""


class GameCache:
    """Bounded by events and by estimated bytes. The newest game always stays."""

    def __init__(self, max_events: int, max_bytes: int) -> None:
        self.events = self.bytes = 0
        self._max_events, self._max_bytes = max_events, max_bytes
        self._games: OrderedDict[str, tuple[History, int, int]] = OrderedDict()

    def get(self, game: str) -> History | None:
        kept = self._games.get(game)
        return kept[0] if kept else None

    def keep(self, history: History) -> None:
        table, size = history.table, memory_of(history)
        self.drop(table.id)
        self._games[table.id] = history, table.version, size
        self.events += table.version
        self.bytes += size
        while self._is_too_large() and len(self._games) > 1:
            self.drop(next(iter(self._games)))

    def drop(self, game: str) -> None:
        _, events, size = self._games.pop(game, (None, 0, 0))
        self.events -= events
        self.bytes -= size

    def _is_too_large(self) -> bool:
        events = self.events + EMPTY_GAME * len(self._games)
        return events > self._max_events or self.bytes > self._max_bytes


class RecentCommits:
    """How the latest commits left their games, by hash, to spare the projections loading them.

    Only one thread adds to it. Any may read it, as neither a table nor a snapshot changes.
    """

    def __init__(self, max_bytes: int) -> None:
        self._free = max_bytes
        self._kept: OrderedDict[str, tuple[Table, History | None, int]] = OrderedDict()

    def table(self, head: str) -> Table | None:
        kept = self._kept.get(head)
        return kept[0] if kept else None

    def history(self, head: str) -> History | None:
        """Of a game that has just ended, which is when the projections read all of it."""
        kept = self._kept.get(head)
        return kept[1] if kept else None

    def add(self, history: History) -> None:
        whole = history.snapshot() if history.table.result else None
        size = memory_of(history) if whole else _table_memory(history)
        self._kept[history.table.head] = history.table, whole, size
        self._free -= size
        while self._free < 0:
            self._free += self._kept.popitem(last=False)[1][2]


def memory_of(history: History) -> int:
    """An estimate, from measurements of the three games: the events, and the tables kept."""
    tables = history.table.version // CHECKPOINT_EVERY + len(history.branches.rewinds)
    return _table_memory(history) + history.size + 400 * history.table.version + 4_000 * tables


def _table_memory(history: History) -> int:
    """A custom pack stands in the first event, and is larger once it is decoded."""
    return 10_000 + 10 * len(history.json[0])
