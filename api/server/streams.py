"""The open streams of one process, each waiting for its game to move."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.store.event_log import CommitNotice


class Subscription:
    """A stream holds no queue of events, only the latest version that it has heard of."""

    __slots__ = ("latest", "woken")

    def __init__(self) -> None:
        self.latest = 0
        self.woken = asyncio.Event()

    async def wait(self, seconds: float) -> bool:
        """False if nothing happened in that time."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self.woken.wait()
        woken = self.woken.is_set()
        self.woken.clear()
        return woken


class Streams:
    def __init__(self, limit: int) -> None:
        self.open = 0
        self.closed = False
        self._limit = limit
        self._subscriptions: dict[str, set[Subscription]] = {}

    @contextmanager
    def subscribe(self, game: str) -> Iterator[Subscription]:
        if self.open >= self._limit:
            raise Refusal(
                Code.TOO_MANY_STREAMS,
                f"This server has its limit of {self._limit} open streams. Try again shortly, or "
                "poll the game's events.",
            )
        subscription = Subscription()
        self._subscriptions.setdefault(game, set()).add(subscription)
        self.open += 1
        try:
            yield subscription
        finally:
            self.open -= 1
            self._subscriptions[game].remove(subscription)
            if not self._subscriptions[game]:
                del self._subscriptions[game]

    def wake(self, notice: CommitNotice) -> None:
        for subscription in self._subscriptions.get(notice.game, ()):
            if notice.version > subscription.latest:
                subscription.latest = notice.version
                subscription.woken.set()

    def close(self) -> None:
        self.closed = True
        for subscriptions in self._subscriptions.values():
            for subscription in subscriptions:
                subscription.woken.set()
