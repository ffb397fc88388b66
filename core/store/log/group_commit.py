"""Appends that arrive while the disk is busy share its next commit."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, compress

from dungeonlog.core.store.log.event_log import Append, EventLog, VersionConflict


class GroupCommit:
    def __init__(self, log: EventLog) -> None:
        self._log = log
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="log-writer")
        self._waiting: list[tuple[Sequence[Append], asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def append(self, *appends: Append) -> bool:
        """True once they are durable. If one of them conflicts, none is stored."""
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((appends, stored))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._drain())
        return await stored

    async def close(self) -> None:
        if self._writer:
            await self._writer
        self._thread.shutdown()

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            groups = [appends for appends, _ in batch]
            try:
                outcomes = await loop.run_in_executor(self._thread, self._write, groups)
            except Exception as error:
                # Those who came meanwhile would only wait as long again for the same answer.
                batch, self._waiting = batch + self._waiting, []
                for _, stored in batch:
                    if not stored.cancelled():
                        stored.set_exception(error)
            else:
                for (_, stored), outcome in zip(batch, outcomes, strict=True):
                    if not stored.cancelled():
                        stored.set_result(outcome)

    def _write(self, groups: Sequence[Sequence[Append]]) -> list[bool]:
        """Whether each group was stored. After a conflict, the others are tried again."""
        streams = [{append.stream for append in group} for group in groups]
        stored, taken = [], set[str]()
        for own in streams:
            stored.append(taken.isdisjoint(own))
            taken |= own
        while appends := list(chain.from_iterable(compress(groups, stored))):
            try:
                self._log.append(appends)
                break
            except VersionConflict as conflict:
                stored = [
                    kept and conflict.streams.isdisjoint(own)
                    for kept, own in zip(stored, streams, strict=True)
                ]
        return stored
