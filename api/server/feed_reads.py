"""Reads the feed for any number of callers at once, and leaves the threads to other requests."""

import asyncio
from typing import NamedTuple

from dungeonlog.api.server.callers import Authenticator, Caller
from dungeonlog.core.store.feed.entries import Audience, Feed, Page
from dungeonlog.core.store.log.locks import FailFastLock, GameLocks

_THREADS = 2


class PageQuery(NamedTuple):
    audience: Audience
    after: str
    limit: int
    types: frozenset[str]


class FeedReads:
    """Those who ask for the same page before its read begins share it, so it is never stale."""

    def __init__(self, feed: Feed) -> None:
        self._feed = feed
        self._queued: dict[PageQuery, asyncio.Task[Page]] = {}
        self._turns, self._threads = GameLocks(), asyncio.Semaphore(_THREADS)
        self._checking = FailFastLock()

    async def check(self, authenticator: Authenticator, caller: Caller) -> None:
        """One at a time, as a crowd that is woken together may all have to be looked up."""
        async with self._checking:
            await authenticator.resume(caller.credential, caller.basis)

    async def page(self, query: PageQuery) -> Page:
        if (read := self._queued.get(query)) is None:
            read = self._queued[query] = asyncio.create_task(self._read(query))
            # Its callers may all have left by the time that it fails.
            read.add_done_callback(lambda done: done.cancelled() or done.exception())
        return await asyncio.shield(read)

    async def _read(self, query: PageQuery) -> Page:
        """Audiences take turns at the threads."""
        try:
            async with self._turns[query.audience.key], self._threads:
                del self._queued[query]
                return await asyncio.to_thread(self._feed.page, *query)
        finally:
            if self._queued.get(query) is asyncio.current_task():
                del self._queued[query]
