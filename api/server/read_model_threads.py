"""Threads for the read models alone, so that a store that hangs takes none that a game needs."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Args = TypeVarTuple("Args")

_threads = ThreadPoolExecutor(4, thread_name_prefix="read-models")


async def in_read_model_thread(call: Callable[[*Args], T], *args: *Args) -> T:
    context = copy_context()
    return await asyncio.wrap_future(_threads.submit(lambda: context.run(call, *args)))
