"""The games that were used most recently."""

from collections import OrderedDict

from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.table import Table

EMPTY_GAME = 10
"""A game's seats, keys and state weigh about as much as so many events."""


class GameCache:
    """Bounded by events, not games, as that is what memory grows with. The newest always stays."""

    def __init__(self, max_events: int) -> None:
        self.events = 0
        self._max_events = max_events
        self._games: OrderedDict[str, tuple[History, int]] = OrderedDict()

    def get(self, game: str) -> History | None:
        kept = self._games.get(game)
        return kept[0] if kept else None

    def table(self, game: str) -> Table | None:
        """Unlike a history, a table never changes, so any thread may ask for it."""
        history = self.get(game)
        return history.table if history else None

    def keep(self, history: History) -> None:
        table = history.table
        _, weighed = self._games.get(table.id, (None, 0))
        self._games[table.id] = history, table.version
        self._games.move_to_end(table.id)
        self.events += table.version - weighed
        while self._is_too_heavy() and len(self._games) > 1:
            _, (_, weight) = self._games.popitem(last=False)
            self.events -= weight

    def _is_too_heavy(self) -> bool:
        return self.events + EMPTY_GAME * len(self._games) > self._max_events
