"""What a running server is made of."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from dungeonlog.api.attendant import Attendant
from dungeonlog.api.settings import Settings
from dungeonlog.api.streams import Streams
from dungeonlog.core.store.clerk import SystemClerk
from dungeonlog.core.store.feed import Feed
from dungeonlog.core.store.folder import ALARMS_FILE
from dungeonlog.core.store.games import Games
from dungeonlog.core.store.log import Log


class Services:
    def __init__(self, settings: Settings, log: Log, operator_key: str) -> None:
        self.settings = settings
        self.log = log
        self.operator_key = operator_key
        self.clerk = SystemClerk()
        self.feed = Feed(log, settings.data / ALARMS_FILE, settings.poll_seconds, settings.redis)
        self.games = Games(log, settings.cache_events, self.feed.announce)
        self.streams = Streams(settings.max_streams)
        self.attendant = Attendant(self.games, self.clerk, settings.bot_pause_seconds)
        self.feed.listeners += [self.streams.wake, self.attendant.notice]

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        tasks = [asyncio.create_task(work) for work in (self.feed.follow(), self.attendant.work())]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await self.games.close()
