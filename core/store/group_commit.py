"""Appends that arrive while the disk is busy share its next commit."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from dungeonlog.core.store.event_log import Append, EventLog, VersionConflict
from dungeonlog.core.table.log.records import EventRecord


class GroupCommit:
    def __init__(self, log: EventLog) -> None:
        self._log = log
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="log-writer")
        self._waiting: list[tuple[Append, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def append(self, game: str, records: Sequence[EventRecord]) -> None:
        """Return once the records are durable. Raises `VersionTaken` for the loser of a race."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append(((game, records), stored))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._drain())
        await stored

    async def close(self) -> None:
        if self._writer:
            await self._writer
        self._thread.shutdown()

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            errors = await loop.run_in_executor(self._thread, self._write, [a for a, _ in batch])
            for (_, stored), error in zip(batch, errors, strict=True):
                if stored.cancelled():
                    continue
                if error:
                    stored.set_exception(error)
                else:
                    stored.set_result(None)

    def _write(self, appends: Sequence[Append]) -> list[Exception | None]:
        """What went wrong for each append. One loser sinks a batch, so halve it to find it."""
        try:
            self._log.append(appends)
        except VersionConflict as taken:
            if len(appends) == 1:
                return [taken]
            half = len(appends) // 2
            return self._write(appends[:half]) + self._write(appends[half:])
        except Exception as error:
            return [error] * len(appends)
        return [None] * len(appends)
