"""Notices of every commit: this process's at once, and those of others by following the log."""

import asyncio
import logging
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.store.event_log import CommitNotice, EventLog, is_game

SAVE_SECONDS = 30

logger = logging.getLogger("dungeonlog")


class _Checkpoint(Struct):
    """The games that were waiting for the server once the log had been read up to `position`.

    It only spares a start the reading of the whole log, and may be deleted at any time.
    """

    position: int = 0
    last: CommitNotice | None = None
    waiting: dict[str, CommitNotice] = {}


class CommitFeed:
    """A listener may hear of a commit twice, and of an older one after a newer."""

    def __init__(
        self, log: EventLog, checkpoint_file: Path, poll_seconds: float, redis: str | None
    ) -> None:
        self._poll_seconds = poll_seconds
        self.listeners: list[Callable[[CommitNotice], None]] = []
        self._log = log
        self._file = checkpoint_file
        self._notified = asyncio.Event()
        self._unreadable = False
        self._notifier = None
        if redis is not None:
            # The client is slow to import, and most runs do without it.
            from dungeonlog.core.store.redis_notifier import RedisNotifier

            self._notifier = RedisNotifier(redis, self._notified)

    def announce(self, notice: CommitNotice) -> None:
        """Make known a commit of this process's own."""
        if self._notifier:
            self._notifier.notify()
        self._publish(notice)

    async def follow(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            if self._notifier:
                tasks.create_task(self._notifier.work())
            await self._follow()

    def _publish(self, notice: CommitNotice) -> None:
        for listener in self.listeners:
            listener(notice)

    async def _follow(self) -> None:
        checkpoint = await asyncio.to_thread(self._restore)
        for notice in checkpoint.waiting.values():
            self._publish(notice)
        saved = time.monotonic()
        try:
            while True:
                # Before the read, so that a message during it brings another.
                self._notified.clear()
                if not await self._read_page(checkpoint):
                    with suppress(TimeoutError):
                        async with asyncio.timeout(self._poll_seconds):
                            await self._notified.wait()
                if time.monotonic() > saved + SAVE_SECONDS:
                    saved = time.monotonic()
                    self._save(checkpoint)
        finally:
            self._save(checkpoint)

    async def _read_page(self, checkpoint: _Checkpoint) -> bool:
        """Take in one page, and say whether there is more."""
        try:
            page, more = await asyncio.to_thread(self._log.notices_after, checkpoint.position)
        except Refusal as refusal:
            if not self._unreadable:
                logger.warning("%s", refusal)
            self._unreadable = True
            return False
        self._unreadable = False
        latest = {}
        for checkpoint.position, checkpoint.last in page:
            if is_game(checkpoint.last.game):
                latest[checkpoint.last.game] = checkpoint.last
        for notice in latest.values():
            if notice.due is None:
                checkpoint.waiting.pop(notice.game, None)
            else:
                checkpoint.waiting[notice.game] = notice
            self._publish(notice)
        return more

    def _restore(self) -> _Checkpoint:
        with suppress(OSError, ValueError, OverflowError, Refusal):
            checkpoint = msgspec.json.decode(self._file.read_bytes(), type=_Checkpoint)
            # The log may have been put back from a backup since.
            if self._log.holds(checkpoint.position, checkpoint.last):
                return checkpoint
        return _Checkpoint()

    def _save(self, checkpoint: _Checkpoint) -> None:
        draft = self._file.with_suffix(f".{os.getpid()}")
        try:
            draft.touch(mode=0o600)
            draft.write_bytes(msgspec.json.encode(checkpoint))
            draft.replace(self._file)
        except OSError as error:
            logger.warning("%s cannot be saved, so the next start is slower: %s", self._file, error)
