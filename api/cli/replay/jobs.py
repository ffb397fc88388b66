"""Work that is spread over the machine's cores, with its results in order."""

import os
import signal
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import TypeVar

from dungeonlog.api.server.gc_tuning import tune_gc
from dungeonlog.core.engine.errors import UnusableInput

T = TypeVar("T")
R = TypeVar("R")

ALONE_SECONDS = 0.3
"""About what starting the processes costs. Work that is done by then never needs them."""
BATCH_SECONDS = 0.05


def parallel_map(work: Callable[[T], R], items: Iterable[T], jobs: int | None) -> Iterator[R]:
    """As `map`. With no `jobs` it takes every core, once the work has proved long enough."""
    left, began = iter(items), time.monotonic()
    processes = jobs or _cores()
    for done, item in enumerate(left):
        spent = time.monotonic() - began
        if processes > 1 and (jobs or spent > ALONE_SECONDS):
            size = 1 + int(done * BATCH_SECONDS / max(spent, ALONE_SECONDS))
            yield from _in_processes(work, chain([item], left), processes, size)
            return
        yield work(item)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _in_processes(
    work: Callable[[T], R], items: Iterator[T], processes: int, size: int
) -> Iterator[R]:
    # These are slow to import, and most runs do without them.
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
    from multiprocessing import get_context

    pool = ProcessPoolExecutor(processes, get_context("spawn"), _begin)
    waiting: deque[Future[list[R]]] = deque()
    try:
        while batch := list(islice(items, size)):
            waiting.append(pool.submit(_do, work, batch))
            if len(waiting) > 4 * processes:
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()
    except BrokenExecutor as error:
        raise UnusableInput(
            "A worker process was stopped, most likely for lack of memory. "
            "Allow more, or try --jobs 1."
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _begin() -> None:
    # Ctrl-C is the parent's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tune_gc()


def _do(work: Callable[[T], R], batch: list[T]) -> list[R]:
    return list(map(work, batch))
