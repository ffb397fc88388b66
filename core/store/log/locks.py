"""Locks for work that waits on the database."""

import asyncio
from copy import copy
from weakref import WeakValueDictionary

from dungeonlog.core.engine.errors import Code, Refusal


class FailFastLock:
    """If its holder finds the log unavailable, all who were waiting get the same refusal.

    Otherwise each would wait out the database's time-out in turn.
    """

    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._outage: Refusal | None = None

    async def __aenter__(self) -> None:
        before = self._outage
        await self._lock.acquire()
        if self._outage and self._outage is not before:
            self._lock.release()
            raise copy(self._outage)

    async def __aexit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        if isinstance(error, Refusal) and error.code == Code.STORE_UNAVAILABLE:
            self._outage = copy(error)
        self._lock.release()


class GameLocks:
    """A lock for each game, for as long as anyone holds it or waits for it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[str, FailFastLock] = WeakValueDictionary()

    def __getitem__(self, game: str) -> FailFastLock:
        if (lock := self._locks.get(game)) is None:
            lock = self._locks[game] = FailFastLock()
        return lock
