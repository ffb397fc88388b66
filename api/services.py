"""What a running server is made of."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from dungeonlog.api.attendant import Attendant
from dungeonlog.api.settings import Settings
from dungeonlog.api.streams import Streams
from dungeonlog.core.store.clerk import SystemClerk
from dungeonlog.core.store.feed import Feed
from dungeonlog.core.store.folder import ALARMS_FILE
from dungeonlog.core.store.games import Games
from dungeonlog.core.store.log import Log
from dungeonlog.core.table.keyring import digest
from dungeonlog.projections.catalogue import PROJECTIONS, open_shelf
from dungeonlog.projections.worker import Worker

STOP_SECONDS = 3
RESTART_SECONDS = 5

logger = logging.getLogger("dungeonlog")


async def lasting(work: Callable[[], Awaitable[None]], pause: float = RESTART_SECONDS) -> None:
    """Or an unforeseen error would stop every clock and stream, and nobody would be told."""
    while True:
        try:
            return await work()
        except Exception:
            logger.exception("Background work failed, and will be started again.")
            await asyncio.sleep(pause)


class Services:
    def __init__(self, settings: Settings, log: Log, operator_key: str) -> None:
        self.settings = settings
        self.log = log
        self.operator_credential = digest(operator_key)
        self.clerk = SystemClerk()
        self.feed = Feed(log, settings.data / ALARMS_FILE, settings.poll_seconds, settings.redis)
        self.games = Games(log, settings.cache_events, self.feed.announce)
        self.streams = Streams(settings.max_streams)
        self.attendant = Attendant(self.games, self.clerk, settings.bot_pause_seconds)
        self.shelf = open_shelf(settings.data, settings.redis)
        self.feed.listeners += [self.streams.wake, self.attendant.notice]

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        tasks = [asyncio.create_task(lasting(w)) for w in (self.feed.follow, self.attendant.work)]
        stop = threading.Event()
        worker = Worker(self.log, self.shelf, PROJECTIONS, self.games.hot.get)
        projecting = threading.Thread(
            target=worker.run, args=(stop,), name="projections", daemon=True
        )
        if not self.settings.no_projections:
            projecting.start()
        try:
            yield
        finally:
            stop.set()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await self.games.close()
            if projecting.is_alive():
                await asyncio.to_thread(projecting.join, STOP_SECONDS)
            self.shelf.close()
