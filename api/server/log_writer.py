"""Writes the log from a thread of its own, so that a reader who stops holds up nothing."""

import logging
import os
import select
import threading
import time
from contextlib import suppress
from logging.handlers import QueueHandler, QueueListener
from queue import SimpleQueue

MAX_LINES = 10_000
ATOMIC_BYTES = 4096
"""Linux's PIPE_BUF: a pipe never mixes a write of this size with another process's."""
GAP_SECONDS = 0.01
FLUSH_SECONDS = 1
_STDERR = 2


class LogWriter(QueueHandler):
    def __init__(self) -> None:
        self._queue = SimpleQueue[logging.LogRecord]()
        super().__init__(self._queue)
        self.dropped = 0
        _Listener(self._queue, self).start()

    def enqueue(self, record: logging.LogRecord) -> None:
        if self._queue.qsize() < MAX_LINES:
            super().enqueue(record)
        else:
            self.dropped += 1

    def flush(self) -> None:
        """`logging` calls this at an exit, where `QueueListener.stop` could wait for ever."""
        written = threading.Event()
        self._queue.put(logging.makeLogRecord({"written": written}))
        written.wait(FLUSH_SECONDS)


class _Listener(QueueListener):
    def __init__(self, queue: SimpleQueue[logging.LogRecord], writer: LogWriter) -> None:
        super().__init__(queue)
        self._queue, self._writer, self._lines, self._reported = queue, writer, b"", 0

    def handle(self, record: logging.LogRecord) -> None:
        if dropped := self._writer.dropped - self._reported:
            self._reported += dropped
            self._add(self._writer.format(_dropped_notice(dropped)))
        if written := getattr(record, "written", None):
            self._write()
            written.set()
            return
        self._add(record.msg)
        if self._queue.empty():
            self._write()
            # A busy server's lines gather meanwhile, and share one wake-up.
            time.sleep(GAP_SECONDS)

    def _add(self, text: str) -> None:
        line = f"{text}\n".encode()
        if len(self._lines) + len(line) > ATOMIC_BYTES:
            self._write()
        self._lines += line

    def _write(self) -> None:
        rest, self._lines = self._lines, b""
        # Not through sys.stderr, whose lock a blocked write would hold at an exit.
        with suppress(OSError):
            while rest:
                try:
                    rest = rest[os.write(_STDERR, rest) :]
                except BlockingIOError:
                    select.select([], [_STDERR], [])


def _dropped_notice(lines: int) -> logging.LogRecord:
    message = "Log lines were dropped, as standard error was not being read."
    return logging.makeLogRecord(
        {"levelname": "WARNING", "msg": message, "fields": {"dropped": lines}}
    )
