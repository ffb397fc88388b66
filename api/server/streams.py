"""The open streams of one process, each waiting for its game to move."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.text.languages import language, tr
from dungeonlog.core.store.log.event_log import CommitNotice
from dungeonlog.core.table.model.table import Table
from dungeonlog.core.table.views.messages import Messages

_LATEST_EVENTS = 4


class Subscription:
    """A stream holds no queue of events, only the latest version that it has heard of."""

    __slots__ = ("latest", "must_check", "woken")

    def __init__(self) -> None:
        self.latest = 0
        self.must_check = True
        """Whether the cached game may be other than the log's."""
        self.woken = asyncio.Event()

    async def wait(self, seconds: float) -> bool:
        """False if nothing happened in that time."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self.woken.wait()
        woken = self.woken.is_set()
        self.woken.clear()
        return woken


class _Shared:
    """The messages of a game's latest events, for all of its streams."""

    def __init__(self, head: str) -> None:
        self.head = head
        self.messages: dict[tuple[int, str], Messages] = {}


class Streams:
    def __init__(self, limit: int, address_limit: int) -> None:
        self.open = 0
        self.closed = False
        self._limit, self._address_limit = limit, address_limit
        self._by_address: Counter[str] = Counter()
        self._subscriptions: dict[str, set[Subscription]] = {}
        self._shared: dict[str, _Shared] = {}

    @contextmanager
    def subscribe(self, game: str, address: str) -> Iterator[Subscription]:
        if self.open >= self._limit:
            detail = tr(
                "This server has its limit of {limit} open streams. Try again shortly.",
                limit=self._limit,
            )
            raise Refusal(Code.TOO_MANY_STREAMS, detail)
        if self._by_address[address] >= self._address_limit:
            detail = tr(
                "Your address has its limit of {limit} open streams. Close one, or try again "
                "shortly.",
                limit=self._address_limit,
            )
            raise Refusal(Code.TOO_MANY_STREAMS, detail)
        subscription = Subscription()
        self._subscriptions.setdefault(game, set()).add(subscription)
        self.open += 1
        self._by_address[address] += 1
        try:
            yield subscription
        finally:
            self.open -= 1
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]
            self._subscriptions[game].remove(subscription)
            if not self._subscriptions[game]:
                del self._subscriptions[game]
                self._shared.pop(game, None)

    def messages(self, table: Table, version: int) -> Messages:
        """For a subscriber to the game that stands as `table`, in the language that it reads."""
        shared = self._shared.get(table.id)
        # Any event may change how earlier ones read, as an undo or an erasure does.
        if shared is None or shared.head != table.head:
            shared = self._shared[table.id] = _Shared(table.head)
        if version <= table.version - _LATEST_EVENTS:
            return Messages(version)
        if (key := (version, language.get())) not in shared.messages:
            shared.messages[key] = Messages(version)
        return shared.messages[key]

    def is_watched(self, game: str) -> bool:
        return game in self._subscriptions

    def wake(self, topic: str) -> None:
        """For readers of the feed, who subscribe to a topic in place of a game."""
        for subscription in self._subscriptions.get(topic, ()):
            subscription.woken.set()

    def on_commit(self, notice: CommitNotice) -> None:
        for subscription in self._subscriptions.get(notice.game, ()):
            if notice.version > subscription.latest:
                subscription.latest = notice.version
                subscription.woken.set()

    def on_reset(self) -> None:
        for subscription in chain.from_iterable(self._subscriptions.values()):
            subscription.latest, subscription.must_check = 0, True
            subscription.woken.set()

    def close(self) -> None:
        self.closed = True
        self.on_reset()
