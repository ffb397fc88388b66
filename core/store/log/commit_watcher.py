"""Notices of every commit: this process's at once, and those of others by following the log."""

import asyncio
import logging
import os
import time
from collections import deque
from contextlib import suppress
from pathlib import Path
from typing import Protocol

import msgspec
from msgspec import Struct

from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.store.database.interface import reading
from dungeonlog.core.store.log.event_log import PAGE, CommitNotice, Cursor, EventLog, is_game

SAVE_SECONDS = 30
_UNKNOWN = object()

logger = logging.getLogger("dungeonlog")


class _Checkpoint(Struct):
    """The games that were waiting for the server once the log had been read up to the cursor.

    It only spares the reading of the whole log, and may be deleted at any time.
    """

    cursor: Cursor
    waiting: dict[str, CommitNotice]


class Listener(Protocol):
    def on_commit(self, notice: CommitNotice) -> None:
        """It may hear of a commit twice, and of an older one after a newer."""

    def on_reset(self) -> None:
        """The log may have lost events. The games that wait for the server are announced anew."""


class CommitWatcher:
    def __init__(
        self, log: EventLog, checkpoint_file: Path, poll_seconds: float, redis: str | None
    ) -> None:
        self.listeners: list[Listener] = []
        self._poll_seconds = poll_seconds
        self._log = log
        self._file = checkpoint_file
        self._checkpoint = _Checkpoint(Cursor(), {})
        self._earlier: deque[bytes] = deque(maxlen=2)
        """Checkpoints to go back to, if the log turns out to have lost the latest events."""
        self._instance = _UNKNOWN
        self._notified = asyncio.Event()
        self._notifier = None
        if redis is not None:
            # The client is slow to import, and most runs do without it.
            from dungeonlog.core.store.log.redis_notifier import RedisNotifier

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
            with suppress(OSError):
                self._earlier.append(await asyncio.to_thread(self._file.read_bytes))
            self._go_back()
            try:
                await self._follow()
            finally:
                self._save()

    async def _follow(self) -> None:
        saved, was_readable = time.monotonic(), True
        while True:
            # Before the read, so that a message during it brings another.
            self._notified.clear()
            try:
                more, was_readable = await self._read_page(), True
            except Refusal as refusal:
                if was_readable:
                    logger.warning("%s", refusal)
                more = was_readable = False
            if not more:
                with suppress(TimeoutError):
                    async with asyncio.timeout(self._poll_seconds):
                        await self._notified.wait()
            if time.monotonic() > saved + SAVE_SECONDS:
                saved = time.monotonic()
                self._save()

    async def _read_page(self) -> bool:
        """Take in one page, and say whether there is more."""
        checkpoint = self._checkpoint
        page, instance = await asyncio.to_thread(self._read, checkpoint.cursor)
        if page is None:
            logger.warning(
                "The log lacks events that it once held, as after a fail-over or a restore."
            )
            self._go_back()
            return True
        if instance != self._instance:
            # It may have lost commits of our own that were not yet read back.
            self._instance = instance
            self._reset()
        latest = {one.last.game: one.last for one in page if one.last and is_game(one.last.game)}
        for notice in [
            *(one.last for one in page if one.last and one.last.erases),
            *latest.values(),
        ]:
            if notice.due is None:
                checkpoint.waiting.pop(notice.game, None)
            else:
                checkpoint.waiting[notice.game] = notice
            self._publish(notice)
        checkpoint.cursor = page[-1] if page else checkpoint.cursor
        return len(page) == PAGE

    def _read(self, cursor: Cursor) -> tuple[list[Cursor] | None, object]:
        with reading():
            return self._log.page_after(cursor), self._log.database.instance()

    def _go_back(self) -> None:
        """To the latest checkpoint that has not been tried, or else to the start of the log."""
        self._checkpoint, self._instance = _Checkpoint(Cursor(), {}), _UNKNOWN
        with suppress(IndexError, ValueError):
            self._checkpoint = msgspec.json.decode(self._earlier.pop(), type=_Checkpoint)

    def _reset(self) -> None:
        for listener in self.listeners:
            listener.on_reset()
        for notice in self._checkpoint.waiting.values():
            self._publish(notice)

    def _publish(self, notice: CommitNotice) -> None:
        for listener in self.listeners:
            listener.on_commit(notice)

    def _save(self) -> None:
        self._earlier.append(msgspec.json.encode(self._checkpoint))
        draft = self._file.with_suffix(f".{os.getpid()}")
        try:
            draft.touch(mode=0o600)
            draft.write_bytes(self._earlier[-1])
            draft.replace(self._file)
        except OSError as error:
            logger.warning("%s cannot be saved, so the next start is slower: %s", self._file, error)
