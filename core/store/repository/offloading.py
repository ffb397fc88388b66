"""Keeps work that may take long off the event loop, where it would hold up every other game."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from typing import TypeVar

from dungeonlog.core.store.log.locks import GameLocks
from dungeonlog.core.table.log.history import History

T = TypeVar("T")


class Offloader:
    """A custom pack can make any step of the rules slow, so its games have threads of their own.

    More threads would not finish sooner, and each would take the interpreter from the loop.
    """

    def __init__(self) -> None:
        self._built_in = ThreadPoolExecutor(1, thread_name_prefix="slow-requests")
        self._custom = ThreadPoolExecutor(2, thread_name_prefix="custom-packs")
        self._turns = GameLocks()

    async def run(self, history: History, work: Callable[[History], T], *, slow: bool = False) -> T:
        """`slow` is for work that looks at many versions. Games take turns at the threads."""
        custom = not isinstance(history.table.created.content, str)
        if not (slow or custom):
            return work(history)
        async with self._turns[history.table.id]:
            return await self.in_thread(partial(work, history.snapshot()), custom=custom)

    async def in_thread(self, work: Callable[[], T], *, custom: bool) -> T:
        threads = self._custom if custom else self._built_in
        return await asyncio.get_running_loop().run_in_executor(threads, copy_context().run, work)

    def close(self) -> None:
        for threads in (self._built_in, self._custom):
            threads.shutdown(wait=False, cancel_futures=True)
