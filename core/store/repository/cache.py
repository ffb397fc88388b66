"""The games that were used most recently."""

import math
from operator import itemgetter
from threading import Lock

from cachetools import FIFOCache

from dungeonlog.core.table.log.history import CHECKPOINT_EVERY, History
from dungeonlog.core.table.model.table import Table

EMPTY_GAME = 10
"""A game's seats, credentials and state count as so many events."""


class GameCache:
    """Bounded by events and by estimated bytes. The newest game always stays."""

    def __init__(self, max_events: int, max_bytes: int) -> None:
        self.events = 0
        self._max_events, self._max_bytes = max_events, max_bytes
        # Only `keep` counts as a use, so that a look at a game does not make it recent.
        self._games = FIFOCache[str, tuple[History, int, int]](math.inf, itemgetter(2))

    @property
    def bytes(self) -> int:
        return int(self._games.currsize)

    def get(self, game: str) -> History | None:
        kept = self._games.get(game)
        return kept[0] if kept else None

    def keep(self, history: History) -> None:
        table = history.table
        self.drop(table.id)
        self._games[table.id] = history, table.version, memory_of(history)
        self.events += table.version
        while self._is_too_large() and len(self._games) > 1:
            _, (_, events, _) = self._games.popitem()
            self.events -= events

    def drop(self, game: str) -> None:
        _, events, _ = self._games.pop(game, (None, 0, 0))
        self.events -= events

    def _is_too_large(self) -> bool:
        events = self.events + EMPTY_GAME * len(self._games)
        return events > self._max_events or self.bytes > self._max_bytes


class RecentCommits:
    """How the latest commits left their games, by hash, to spare the projections loading them."""

    def __init__(self, max_bytes: int) -> None:
        self._kept = FIFOCache[str, tuple[Table, History | None, int]](max_bytes, itemgetter(2))
        self._lock = Lock()

    def table(self, head: str) -> Table | None:
        with self._lock:
            return self._kept[head][0] if head in self._kept else None

    def history(self, head: str) -> History | None:
        """Of a game that has just ended, which is when the projections read all of it."""
        with self._lock:
            return self._kept[head][1] if head in self._kept else None

    def add(self, history: History) -> None:
        whole = history.snapshot() if history.table.result else None
        size = memory_of(history) if whole else _table_memory(history)
        if size <= self._kept.maxsize:
            with self._lock:
                self._kept[history.table.head] = history.table, whole, size


def memory_of(history: History) -> int:
    """An estimate, from measurements of the three games: the events, and the tables kept."""
    tables = history.table.version // CHECKPOINT_EVERY + len(history.indexes.branches.rewinds)
    return (
        _table_memory(history) + history.indexes.size + 400 * history.table.version + 4_000 * tables
    )


def _table_memory(history: History) -> int:
    """A custom pack stands in the first event, and is larger once it is decoded."""
    return 10_000 + 10 * len(history.json[0])
