"""Writes the log from a thread of its own, so that a reader who stops holds up nothing."""

import logging
import os
import select
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from queue import SimpleQueue

MAX_LINES = 10_000
ATOMIC_BYTES = 4096
"""Linux's PIPE_BUF: a pipe never mixes a write of this size with another process's."""
GAP_SECONDS = 0.01
FLUSH_SECONDS = 1
_STDERR = 2


class LogWriter(logging.Handler):
    """The standard QueueListener wakes for every line, and waits for ever at an exit."""

    def __init__(self) -> None:
        super().__init__()
        self._queue: SimpleQueue[bytes | threading.Event] = SimpleQueue()
        self._dropped = 0
        threading.Thread(target=self._work, name="log", daemon=True).start()

    def emit(self, record: logging.LogRecord) -> None:
        if self._queue.qsize() >= MAX_LINES:
            self._dropped += 1
            return
        try:
            self._queue.put(self._encode(record))
        except Exception:
            self.handleError(record)

    def flush(self) -> None:
        """`logging` calls this at an exit."""
        written = threading.Event()
        self._queue.put(written)
        written.wait(FLUSH_SECONDS)

    def _encode(self, record: logging.LogRecord) -> bytes:
        return f"{self.format(record)}\n".encode()

    def _work(self) -> None:
        reported = 0
        while True:
            batch = [self._queue.get()]
            batch += [self._queue.get() for _ in range(self._queue.qsize())]
            _write(b"".join(item for item in batch if isinstance(item, bytes)))
            if dropped := self._dropped - reported:
                reported += dropped
                _write(self._encode(_dropped_notice(dropped)))
            for item in batch:
                if isinstance(item, threading.Event):
                    item.set()
            # A busy server's lines gather meanwhile, and share one wake-up.
            time.sleep(GAP_SECONDS)


def _dropped_notice(lines: int) -> logging.LogRecord:
    message = "Log lines were dropped, as standard error was not being read."
    return logging.makeLogRecord(
        {"levelname": "WARNING", "msg": message, "fields": {"dropped": lines}}
    )


def _write(lines: bytes) -> None:
    # Not through sys.stderr, whose lock a blocked write would hold at an exit.
    with suppress(OSError):
        for piece in _whole_lines(lines):
            done = 0
            while done < len(piece):
                try:
                    done += os.write(_STDERR, piece[done:])
                except BlockingIOError:
                    select.select([], [_STDERR], [])


def _whole_lines(lines: bytes) -> Iterator[bytes]:
    start = 0
    while start < len(lines):
        end = lines.rfind(b"\n", start, start + ATOMIC_BYTES) + 1 or lines.index(b"\n", start) + 1
        yield lines[start:end]
        start = end
