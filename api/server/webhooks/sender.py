"""Delivers each webhook's entries in order, in a task of its own.

Any number of senders may run. One leases a webhook while it sends, and stores the cursor after
each delivery, so that a sender that is killed leaves one entry at most to be sent again.
"""

import asyncio
import logging
import secrets
import threading
from collections.abc import Awaitable, Iterator, Sequence
from contextlib import aclosing, contextmanager, suppress
from typing import TypeVar

from cachetools import LRUCache
from msgspec.structs import replace

from dungeonlog.api.server.webhooks.addresses import Addresses
from dungeonlog.api.server.webhooks.retries import CannotSend, Failure, after_failure
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.store.feed.entries import START, Audience, Feed, Page
from dungeonlog.core.store.log.event_log import EventLog
from dungeonlog.core.store.side.webhooks import Webhook, Webhooks, now_ms

POLL_SECONDS = 0.2
LEASE_SECONDS, RENEW_SECONDS = 6, 2
FAULT_SECONDS = 5
STOP_SECONDS = 2

T = TypeVar("T")

logger = logging.getLogger("dungeonlog")


@contextmanager
def sending_webhooks(log: EventLog, networks: Sequence[str]) -> Iterator[None]:
    """In a thread, where no game waits for it."""
    stop = threading.Event()
    thread = threading.Thread(
        target=lambda: asyncio.run(Sender(log, networks).run(stop)), name="webhooks", daemon=True
    )
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(STOP_SECONDS)


def surviving_cursor(webhook: Webhook, webhooks: Webhooks, feed: Feed) -> str:
    """Its cursor, or else the latest earlier one whose entry the log has not lost."""
    return next(filter(feed.knows, webhooks.cursors(webhook)), START)


class _LeaseLost(Exception):
    """The webhook was deleted, or another sender has it."""


class Sender:
    def __init__(self, log: EventLog, networks: Sequence[str]) -> None:
        self._id = secrets.token_hex(8)
        self._log, self._networks = log, networks
        self._feed, self._webhooks = Feed(log), Webhooks(log.database)
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._idle: dict[str, tuple[str, int]] = {}
        """By webhook: its cursor and its owner's last offset, when it had nothing to send."""
        self._addresses = LRUCache[str, Addresses](10_000)

    async def run(self, stop: threading.Event) -> None:
        """Until it is stopped, through any outage of the log."""
        was_working = True
        while not stop.is_set():
            try:
                due, was_working = await asyncio.to_thread(self._due), True
            except Exception:
                if was_working:
                    logger.exception("Webhooks are waiting for the log.")
                due, was_working = [], False
            for webhook, latest in due:
                if webhook.id not in self._tasks:
                    self._tasks[webhook.id] = asyncio.create_task(self._attend(webhook, latest))
            await asyncio.sleep(POLL_SECONDS)

    def _due(self) -> list[tuple[Webhook, int]]:
        if not (webhooks := self._webhooks.due(self._id, now_ms())):
            return []
        latest = self._webhooks.latest_offsets() | {"": self._log.offset()}
        self._idle = {one.id: idle for one in webhooks if (idle := self._idle.get(one.id))}
        due = ((one, latest.get(one.app, 0)) for one in webhooks)
        return [(one, end) for one, end in due if self._idle.get(one.id) != (one.reached, end)]

    async def _attend(self, webhook: Webhook, latest: int) -> None:
        try:
            if cursor := await self._catch_up(webhook):
                self._idle[webhook.id] = cursor, latest
        except _LeaseLost:
            pass
        except Exception as error:
            logger.exception("Webhook %s is held up, and will be tried again.", webhook.id)
            await self._note_fault(webhook, error)
        finally:
            del self._tasks[webhook.id]

    async def _note_fault(self, webhook: Webhook, error: Exception) -> None:
        """For its owner's list, if the log can take it."""
        cause = f"it met an unforeseen {type(error).__name__}"
        if isinstance(error, CannotSend):
            cause = str(error)
        elif isinstance(error, Refusal) and error.code == Code.STORE_UNAVAILABLE:
            cause = "its database was unavailable"
        failure = Failure(f"The server could not send: {cause}. Its operator's log has more.")
        try:
            for current in await asyncio.to_thread(self._webhooks.of, webhook.app):
                if current.id == webhook.id:
                    with suppress(_LeaseLost):
                        await self._fail(current, failure)
        except Refusal:
            await asyncio.sleep(FAULT_SECONDS)

    async def _catch_up(self, webhook: Webhook) -> str | None:
        """Gives the cursor at the end of its feed, unless a delivery failed."""
        page = await self._next(webhook)
        if page.next == webhook.reached:
            return page.next
        # The client is slow to import, and most runs do without it.
        from dungeonlog.api.server.webhooks.endpoint import Endpoint

        await self._lease(webhook)
        addresses = self._addresses.setdefault(webhook.id, Addresses())
        async with aclosing(Endpoint(webhook, self._networks, addresses)) as endpoint:
            while page.next != webhook.reached:
                for entry in page.entries:
                    posting = endpoint.post(entry, await self._secrets(webhook))
                    if failure := await self._while_leased(webhook, posting):
                        await self._fail(webhook, failure)
                        return None
                webhook = replace(webhook, reached=page.next, failures=0, failing_since=None)
                await self._save(webhook)
                page = await self._while_leased(webhook, self._next(webhook))
        return page.next

    async def _next(self, webhook: Webhook) -> Page:
        """One entry, read just before it is sent, so that it holds nothing that was erased."""
        audience, types = Audience(webhook.app or None), webhook.types.split()
        try:
            return await asyncio.to_thread(self._feed.page, audience, webhook.reached, 1, types)
        except Refusal as refusal:
            if refusal.code != Code.UNKNOWN_CURSOR:
                raise
        logger.warning("The log lacks webhook %s's last entry, so it goes back.", webhook.id)
        cursor = await asyncio.to_thread(surviving_cursor, webhook, self._webhooks, self._feed)
        await asyncio.to_thread(self._webhooks.move, webhook, cursor)
        raise _LeaseLost

    async def _secrets(self, webhook: Webhook) -> list[str]:
        """Read for each entry, so that a new one holds in the middle of a backlog."""
        if found := await asyncio.to_thread(self._webhooks.signing_secrets, webhook.id, now_ms()):
            return found
        raise _LeaseLost

    async def _while_leased(self, webhook: Webhook, work: Awaitable[T]) -> T:
        task = asyncio.ensure_future(work)
        try:
            while not (await asyncio.wait([task], timeout=RENEW_SECONDS))[0]:
                async with asyncio.timeout(LEASE_SECONDS - 2 * RENEW_SECONDS):
                    await self._lease(webhook)
            return task.result()
        finally:
            task.cancel()

    async def _lease(self, webhook: Webhook) -> None:
        now = now_ms()
        until = now + LEASE_SECONDS * 1000
        if not await asyncio.to_thread(self._webhooks.lease, webhook, self._id, now, until):
            raise _LeaseLost

    async def _save(self, webhook: Webhook) -> None:
        until = now_ms() + LEASE_SECONDS * 1000
        if not await asyncio.to_thread(self._webhooks.save, webhook, self._id, until):
            raise _LeaseLost

    async def _fail(self, webhook: Webhook, failure: Failure) -> None:
        # The lease is lost if it has been resumed meanwhile, so its failures are counted afresh.
        await self._lease(webhook)
        await self._save(failed := after_failure(webhook, failure, now_ms()))
        if failed.retry_at is None:
            logger.warning("Webhook %s is suspended. %s", webhook.id, failure.reason)
