"""Wakes the readers of the feed whom a commit concerns, and no others."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from dungeonlog.api.server.streams import Streams, Subscription
from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.store.database.interface import Database, reading
from dungeonlog.core.store.feed.entries import Audience
from dungeonlog.core.store.log.event_log import CommitNotice
from dungeonlog.core.store.side.feed_index import buckets_in

_TOPIC = "feed:"


class FeedWaker:
    def __init__(self, streams: Streams, database: Database) -> None:
        self._streams, self._database = streams, database
        self._players = 0
        self._changed: dict[str, str] = {}
        """The games whose players are yet to be woken, each with its app."""
        self._has_changed = asyncio.Event()

    @contextmanager
    def subscribe(self, audience: Audience, address: str) -> Iterator[Subscription]:
        with self._streams.subscribe(_TOPIC + audience.key, address) as subscription:
            self._players += bool(audience.player)
            try:
                yield subscription
            finally:
                self._players -= bool(audience.player)

    def on_commit(self, notice: CommitNotice) -> None:
        self._streams.wake(_TOPIC)
        if notice.app:
            self._streams.wake(_TOPIC + notice.app)
            if self._players:
                self._changed[notice.game] = notice.app
                self._has_changed.set()

    def on_reset(self) -> None:
        """Nothing, as `Streams` then wakes every reader."""

    async def work(self) -> None:
        while await self._has_changed.wait():
            self._has_changed.clear()
            changed, self._changed = self._changed, {}
            try:
                with reading():
                    seated = await asyncio.to_thread(buckets_in, self._database, list(changed))
            except Refusal:
                self._streams.on_reset()
            else:
                for game, bucket in seated:
                    self._streams.wake(_TOPIC + changed[game] + bucket)
