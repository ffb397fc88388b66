"""What a running server is made of."""

import asyncio
import logging
import sys
import threading
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import ExitStack, asynccontextmanager
from dataclasses import fields
from pathlib import Path
from tempfile import TemporaryDirectory

from dungeonlog.api.server.callers import Authenticator
from dungeonlog.api.server.feed_waker import FeedWaker
from dungeonlog.api.server.readiness import Readiness
from dungeonlog.api.server.scheduler import Scheduler
from dungeonlog.api.server.settings import Settings
from dungeonlog.api.server.streams import Streams
from dungeonlog.api.server.webhooks.sender import sending_webhooks
from dungeonlog.core.store.data_folder import CHECKPOINT_FILE, is_backup
from dungeonlog.core.store.environment import SystemEnvironment
from dungeonlog.core.store.feed.entries import Feed
from dungeonlog.core.store.log.commit_watcher import CommitWatcher
from dungeonlog.core.store.log.event_log import EventLog
from dungeonlog.core.store.repository.games import GameRepository
from dungeonlog.core.store.repository.limits import Limits
from dungeonlog.core.store.side.apps import Apps
from dungeonlog.core.store.side.webhooks import Webhooks
from dungeonlog.core.table.commands.environment import Environment
from dungeonlog.projections.models.registry import PROJECTIONS
from dungeonlog.projections.store.connect import open_store
from dungeonlog.projections.worker import Worker

STOP_SECONDS = 3
RESTART_SECONDS = 5

logger = logging.getLogger("dungeonlog")


async def restart_on_failure(
    work: Callable[[], Awaitable[None]], pause: float = RESTART_SECONDS
) -> None:
    """Otherwise an unforeseen error would stop every clock and stream, and nobody would be told."""
    while True:
        try:
            return await work()
        except Exception:
            logger.exception("Background work failed, and will be started again.")
            await asyncio.sleep(pause)


class Services:
    def __init__(
        self,
        settings: Settings,
        log: EventLog,
        operator_key: str,
        environment: Environment | None = None,
    ) -> None:
        self.settings = settings
        self.log = log
        self.apps = Apps(log.database)
        self.authenticator = Authenticator(self.apps, operator_key)
        self.environment = environment or SystemEnvironment()
        self._shows_backup = is_backup(settings.data)
        self._scratch, caches = ExitStack(), settings.data
        if self._shows_backup:
            # In the backup, read models would keep text that the next `backup` erases.
            caches = Path(self._scratch.enter_context(TemporaryDirectory(prefix="dungeonlog-")))
        self.commits = CommitWatcher(
            log, caches / CHECKPOINT_FILE, settings.poll_seconds, settings.redis
        )
        limits = Limits(**{field.name: getattr(settings, field.name) for field in fields(Limits)})
        self.games = GameRepository(log, limits, self.commits.announce)
        self.streams = Streams(settings.max_streams, settings.streams_per_address)
        self.readiness = Readiness(log.database)
        self.scheduler = Scheduler(self.games, self.environment, settings, self.streams.is_watched)
        self.read_models = open_store(caches, settings.redis)
        self.feed, self.webhooks = Feed(log), Webhooks(log.database)
        self.feed_waker = FeedWaker(self.streams, log.database)
        self.commits.listeners += [self.games, self.streams, self.scheduler, self.feed_waker]

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        work = [self.commits.follow, self.feed_waker.work]
        if not self._shows_backup:
            work.append(self.scheduler.work)
        tasks = [asyncio.create_task(restart_on_failure(one)) for one in work]
        # The loop waits this long for the interpreter each time that a busy thread has it.
        sys.setswitchinterval(0.001)
        stop = threading.Event()
        worker = Worker(self.log, self.read_models, PROJECTIONS, self.games.recent)
        projecting = threading.Thread(
            target=worker.run, args=(stop,), name="projections", daemon=True
        )
        sending = ExitStack()
        if not self.settings.no_projections:
            projecting.start()
            if not self._shows_backup:
                sending.enter_context(sending_webhooks(self.log, self.settings.webhook_networks))
        try:
            yield
        finally:
            stop.set()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await self.games.close()
            await asyncio.to_thread(sending.close)
            if projecting.is_alive():
                await asyncio.to_thread(projecting.join, STOP_SECONDS)
            self.read_models.close()
            self._scratch.close()
