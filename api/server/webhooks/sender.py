"""Delivers each webhook's entries in order, in a task of its own.

Any number of senders may run. One leases a webhook while it sends, and stores the cursor after
each delivery, so that a sender that is killed leaves one entry at most to be sent again.
"""

import asyncio
import logging
import secrets
import threading
import time
from collections.abc import Awaitable, Iterator, Sequence
from contextlib import aclosing, contextmanager
from typing import TypeVar

from msgspec.structs import replace

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.store.feed.entries import START, Audience, Feed, Page
from dungeonlog.core.store.log.event_log import EventLog
from dungeonlog.core.store.side.webhooks import Webhook, Webhooks

POLL_SECONDS = 0.2
LEASE_SECONDS, RENEW_SECONDS = 6, 2
LONGEST_PAUSE_SECONDS = 3_600
PATIENCE_SECONDS = 3 * 86_400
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


def after_failure(webhook: Webhook, why: str, now: int) -> Webhook:
    """The pause doubles from a second. The last try is when patience runs out."""
    since = now if webhook.failing_since is None else webhook.failing_since
    last_try = since + PATIENCE_SECONDS * 1000
    pause = min(2**webhook.failures, LONGEST_PAUSE_SECONDS) * 1000
    return replace(
        webhook,
        failures=webhook.failures + 1,
        failing_since=since,
        failed_at=now,
        failure=why,
        retry_at=min(now + pause, last_try) if now < last_try else None,
    )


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
        if not (webhooks := self._webhooks.due(self._id, _now())):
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
        except Exception:
            logger.exception("Webhook %s is held up, and will be tried again.", webhook.id)
            await asyncio.sleep(FAULT_SECONDS)
        finally:
            del self._tasks[webhook.id]

    async def _catch_up(self, webhook: Webhook) -> str | None:
        """Gives the cursor at the end of its feed, unless a delivery failed."""
        page = await self._next(webhook)
        if page.next == webhook.reached:
            return page.next
        # The client is slow to import, and most runs do without it.
        from dungeonlog.api.server.webhooks.endpoint import Endpoint

        await self._lease(webhook)
        async with aclosing(Endpoint(webhook, self._networks)) as endpoint:
            while page.next != webhook.reached:
                for entry in page.entries:
                    if why := await self._while_leased(webhook, endpoint.post(entry)):
                        await self._fail(webhook, why)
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
        logger.warning("The log lacks webhook %s's last entry, so it begins again.", webhook.id)
        await asyncio.to_thread(self._webhooks.move, webhook, START)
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
        now = _now()
        until = now + LEASE_SECONDS * 1000
        if not await asyncio.to_thread(self._webhooks.lease, webhook, self._id, now, until):
            raise _LeaseLost

    async def _save(self, webhook: Webhook) -> None:
        until = _now() + LEASE_SECONDS * 1000
        if not await asyncio.to_thread(self._webhooks.save, webhook, self._id, until):
            raise _LeaseLost

    async def _fail(self, webhook: Webhook, why: str) -> None:
        await self._save(failed := after_failure(webhook, why, _now()))
        if failed.retry_at is None:
            logger.warning("Webhook %s is suspended. %s", webhook.id, why)


def _now() -> int:
    return time.time_ns() // 1_000_000
