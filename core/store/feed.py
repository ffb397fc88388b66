"""News of every commit, this process's at once and those of others by following the log."""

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
from dungeonlog.core.store.log import Log, News

SAVE_SECONDS = 30

logger = logging.getLogger("dungeonlog")


class _Alarms(Struct):
    """The games that were waiting for the server once the log had been read up to `position`.

    It only spares a start the reading of the whole log, and may be deleted at any time.
    """

    position: int = 0
    last: News | None = None
    waiting: dict[str, News] = {}


class Feed:
    """A listener may hear of a commit twice, and of an older one after a newer."""

    def __init__(self, log: Log, alarms_file: Path, poll_seconds: float, redis: str | None) -> None:
        self._poll_seconds = poll_seconds
        self.listeners: list[Callable[[News], None]] = []
        self._log = log
        self._file = alarms_file

    def announce(self, news: News) -> None:
        for listener in self.listeners:
            listener(news)

    async def follow(self) -> None:
        alarms = await asyncio.to_thread(self._restore)
        for news in alarms.waiting.values():
            self.announce(news)
        saved = time.monotonic()
        try:
            while True:
                if not await self._read_on(alarms):
                    await asyncio.sleep(self._poll_seconds)
                if time.monotonic() > saved + SAVE_SECONDS:
                    saved = time.monotonic()
                    self._save(alarms)
        finally:
            self._save(alarms)

    async def _read_on(self, alarms: _Alarms) -> bool:
        """Take in one page, and say whether there is more."""
        try:
            page, more = await asyncio.to_thread(self._log.news_after, alarms.position)
        except Refusal as refusal:
            logger.warning("%s", refusal)
            return False
        latest = {}
        for alarms.position, alarms.last in page:
            latest[alarms.last.game] = alarms.last
        for news in latest.values():
            if news.due is None:
                alarms.waiting.pop(news.game, None)
            else:
                alarms.waiting[news.game] = news
            self.announce(news)
        return more

    def _restore(self) -> _Alarms:
        with suppress(OSError, ValueError, OverflowError, Refusal):
            alarms = msgspec.json.decode(self._file.read_bytes(), type=_Alarms)
            # The log may have been put back from a backup since.
            if self._log.holds(alarms.position, alarms.last):
                return alarms
        return _Alarms()

    def _save(self, alarms: _Alarms) -> None:
        draft = self._file.with_suffix(f".{os.getpid()}")
        try:
            draft.touch(mode=0o600)
            draft.write_bytes(msgspec.json.encode(alarms))
            draft.replace(self._file)
        except OSError as error:
            logger.warning("%s cannot be saved, so the next start is slower: %s", self._file, error)
