"""Tells other processes through Redis that the log has grown. A message may be lost."""

import asyncio
import logging

from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from dungeonlog.core.store.log.redis_url import KEY_PREFIX, client_url

CHANNEL = "dungeonlog:commits"
GAP_SECONDS = 0.01
RETRY_SECONDS = 1
TIMEOUT_SECONDS = 5

logger = logging.getLogger("dungeonlog")


class RedisNotifier:
    """A message is empty, so Redis learns nothing from it and can put nothing into a game."""

    def __init__(self, url: str, heard: asyncio.Event) -> None:
        # The client's own time-outs can swallow a cancellation on Python 3.11.
        self._redis = Redis.from_url(
            client_url(url), socket_timeout=None, retry=Retry(NoBackoff(), 0)
        )
        self._heard = heard
        self._wanted = asyncio.Event()
        self._down = False

    def notify(self) -> None:
        """Never waits. Calls that come close together are sent as one."""
        self._wanted.set()

    async def work(self) -> None:
        while True:
            try:
                await self._connect()
            except* Exception as errors:
                if not self._down:
                    # Only its kind, as an error's text may quote the URL.
                    logger.warning(
                        "Wake-ups through Redis have stopped (%s). Polling stands in for them.",
                        type(errors.exceptions[0]).__name__,
                    )
                self._down = True
            await asyncio.sleep(RETRY_SECONDS)

    async def _connect(self) -> None:
        async with self._redis, self._redis.pubsub() as pubsub:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await pubsub.subscribe(CHANNEL)
                await pubsub.get_message(timeout=None)
                # Everyone hears this, we too, which makes up for messages that were lost meanwhile.
                await self._publish()
            if self._down:
                logger.info("Wake-ups through Redis work again.")
            self._down = False
            async with asyncio.TaskGroup() as both:
                both.create_task(self._send())
                both.create_task(self._listen(pubsub))

    async def _send(self) -> None:
        while True:
            await self._wanted.wait()
            self._wanted.clear()
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await self._publish()
            await asyncio.sleep(GAP_SECONDS)

    async def _publish(self) -> None:
        # A replica accepts a message but passes it to no other node. It refuses a write, even one
        # that changes nothing, and that makes us reconnect after a fail-over.
        async with self._redis.pipeline(transaction=False) as batch:
            batch.unlink(f"{KEY_PREFIX}:none")
            batch.publish(CHANNEL, b"")
            await batch.execute()

    async def _listen(self, pubsub: PubSub) -> None:
        while True:
            # A connection that died without a word leaves the ping unanswered.
            async with asyncio.timeout(2 * TIMEOUT_SECONDS):
                while not (message := await pubsub.get_message(timeout=1.5 * TIMEOUT_SECONDS)):
                    await pubsub.ping()
            if message["type"] in ("message", "subscribe"):
                self._heard.set()
