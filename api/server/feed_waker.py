"""Wakes the readers of the feed whom a commit or a revocation concerns, and no others."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from dungeonlog.api.server.feed_reads import FeedReads
from dungeonlog.api.server.revocation_watch import RevocationWatch
from dungeonlog.api.server.streams import Streams, Subscription
from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.store.database.interface import Database, reading
from dungeonlog.core.store.feed.entries import Audience, Feed
from dungeonlog.core.store.log.event_log import CommitNotice, EventLog
from dungeonlog.core.store.side.feed_index import last_player_place, players_after

_TOPIC = "feed:"


class FeedWaker:
    def __init__(self, streams: Streams, database: Database) -> None:
        self.reads = FeedReads(Feed(EventLog(database)))
        self._streams, self._database = streams, database
        self._revocations = RevocationWatch(database)
        self._players: set[Subscription] = set()
        self._place = 0
        """Players have been woken for the changes up to this offset."""
        self._knows_place = False
        self._has_changed = asyncio.Event()

    @contextmanager
    def subscribe(
        self, audience: Audience, basis: str | None, address: str
    ) -> Iterator[Subscription]:
        with (
            self._streams.subscribe(_TOPIC + audience.key, address) as subscription,
            self._revocations.watching(subscription, basis),
        ):
            if audience.player:
                self._players.add(subscription)
                if not self._knows_place:
                    self._has_changed.set()
            try:
                yield subscription
            finally:
                self._players.discard(subscription)

    def on_commit(self, notice: CommitNotice) -> None:
        self._streams.wake(_TOPIC)
        if notice.app:
            self._streams.wake(_TOPIC + notice.app)
            if self._players:
                self._has_changed.set()
            else:
                self._knows_place = False

    def on_reset(self) -> None:
        """Offsets may now be used again. `Streams` wakes every reader."""
        self._knows_place = False

    async def work(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._revocations.work())
            while await self._has_changed.wait():
                self._has_changed.clear()
                try:
                    with reading():
                        await self._wake_players()
                except Refusal:
                    self.on_reset()
                    self._streams.on_reset()

    async def _wake_players(self) -> None:
        if self._knows_place:
            for key, place in await asyncio.to_thread(players_after, self._database, self._place):
                self._streams.wake(_TOPIC + key)
                self._place = place
            return
        self._knows_place = True
        self._place = await asyncio.to_thread(last_player_place, self._database)
        for subscription in self._players:
            subscription.woken.set()
