"""Runs the asynchronous classes in a thread, for programs that are not asynchronous."""

import asyncio
import logging
import threading
import weakref
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from typing import Any, Generic, Self, TypeVar

from dungeonlog_client._client import UntypedClient
from dungeonlog_client._fixture import Fixture
from dungeonlog_client._refusal import Refusal
from dungeonlog_client._shapes import (
    Action,
    AsyncDraw,
    Draw,
    DrawValue,
    Event,
    Json,
    Question,
    Update,
    View,
)
from dungeonlog_client._table import AsyncTable

T = TypeVar("T")


class LoopThread:
    """An event loop that serves one client, until it is stopped or nothing refers to it."""

    def __init__(self, client: UntypedClient) -> None:
        loop, stopping = asyncio.new_event_loop(), asyncio.Event()

        def serve() -> None:
            with asyncio.Runner(loop_factory=lambda: loop) as runner:
                runner.run(stopping.wait())
                runner.run(client.close())

        self._loop, self._lock = loop, threading.Lock()
        self._thread = threading.Thread(target=serve, name="dungeonlog-client", daemon=True)
        self._stop = weakref.finalize(self, loop.call_soon_threadsafe, stopping.set)
        self._stop.atexit = False
        self._thread.start()

    def run(self, call: Coroutine[Any, Any, T]) -> T:
        with self._running(call) as future:
            return future.result()

    def run_drawing(
        self, call: Callable[[AsyncDraw | None], Coroutine[Any, Any, T]], draw: Draw | None
    ) -> T:
        """`draw` runs in the caller's thread, so it may wait for a person or call the table."""
        if draw is None:
            return self.run(call(None))
        asked: SimpleQueue[tuple[Question, list[Json], Future[DrawValue]] | None] = SimpleQueue()

        async def ask(question: Question, facts: list[Json]) -> DrawValue:
            answer: Future[DrawValue] = Future()
            asked.put((question, facts, answer))
            return await asyncio.wrap_future(answer)

        with self._running(call(ask)) as future:
            future.add_done_callback(lambda _: asked.put(None))
            while one := asked.get():
                question, facts, answer = one
                value = draw(question, facts)
                if answer.set_running_or_notify_cancel():
                    answer.set_result(value)
            return future.result()

    @contextmanager
    def _running(self, call: Coroutine[Any, Any, T]) -> Iterator[Future[T]]:
        with self._lock:
            if not self._stop.alive:
                call.close()
                raise _closed()
            future = asyncio.run_coroutine_threadsafe(call, self._loop)
        try:
            yield future
        except CancelledError:
            raise _closed() from None
        finally:
            future.cancel()  # Ctrl-C must not leave the call running.

    def iterate(self, items: AsyncIterator[T]) -> Iterator[T]:
        async def take() -> list[T]:
            async for item in items:
                return [item]
            return []

        while taken := self.run(take()):
            yield taken[0]

    def stop(self) -> None:
        with self._lock:
            self._stop()
        self._thread.join()


def _closed() -> Refusal:
    return Refusal.of("closed", "This client is closed. Make another.")


def _tell(listener: Callable[[T], object], news: T) -> None:
    try:
        listener(news)
    except Exception:
        logging.getLogger("dungeonlog_client").exception("A table's listener failed")


class BlockingTable(Generic[View, Event, Action]):
    """Each listener has a thread of its own, so it may call the table."""

    def __init__(self, table: AsyncTable[View, Event, Action], loop: LoopThread) -> None:
        self._async, self._loop = table, loop
        self._subscribers: list[threading.Thread] = []

    def subscribe(
        self, listener: Callable[[Update[View, Event]], object], *, after: int | None = None
    ) -> Callable[[], object]:
        """Call `listener` with what `follow` gives. Call the result to stop."""
        updates, stopped = self._loop.iterate(self._async._updates(after)), threading.Event()

        def tell() -> None:
            with suppress(Refusal):
                for update in updates:
                    if stopped.is_set():
                        return
                    _tell(listener, update)

        thread = threading.Thread(target=tell, daemon=True)
        self._subscribers.append(thread)
        thread.start()
        return stopped.set

    def on_status(self, listener: Callable[[bool], object]) -> Callable[[], object]:
        """Call `listener` with `connected` whenever that changes. Call the result to stop."""
        thread = ThreadPoolExecutor(1)
        return self._async.on_status(lambda connected: thread.submit(_tell, listener, connected))

    def close(self) -> None:
        """Stop following. Subscribers first get the updates that have arrived."""
        with suppress(Refusal):
            self._loop.run(self._async.close())
        if threading.current_thread() not in self._subscribers:
            for thread in self._subscribers:
                thread.join()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class BlockingClient:
    def __init__(self, client: UntypedClient) -> None:
        self._async, self._loop = client, LoopThread(client)

    @classmethod
    def replaying(cls, fixture: Fixture) -> Self:
        """A client with no network. `fixture` is a path, a fixture's text, or its messages."""
        client = cls.__new__(cls)
        BlockingClient.__init__(client, UntypedClient.replaying(fixture))
        return client

    def close(self) -> None:
        """Close every table and connection."""
        self._loop.stop()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
