"""Keeps a checkpoint of a SQLite file from meeting another connection's commit.

Before 3.51.3 that can corrupt the file (the WAL-reset bug). SQLite's own write lock does not
prevent it, as the checkpoint that follows a commit runs after that lock is given up.
"""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

WAIT_SECONDS = 5


class WriteLock:
    """Every thread and process holds it while it commits to the file or checkpoints it.

    It is a transaction on an empty database beside the file, so it works wherever SQLite does,
    and a process that is killed gives it up. The checkpoint of a closing connection needs no
    lock, as it runs only when there is no other connection.
    """

    def __init__(self, database: Path) -> None:
        self._path = database.with_name(f"{database.name}-lock")
        self._in_process = threading.Lock()
        self._connection: sqlite3.Connection | None = None

    @contextmanager
    def held(self) -> Iterator[None]:
        """Raises `sqlite3.OperationalError` if it cannot be had."""
        if not self._in_process.acquire(timeout=WAIT_SECONDS):
            raise sqlite3.OperationalError("database is locked")
        try:
            connection = self._connection = self._connection or self._connect()
            connection.execute("BEGIN IMMEDIATE")
            try:
                yield
            finally:
                connection.rollback()
        finally:
            self._in_process.release()

    def close(self) -> None:
        with self._in_process:
            if self._connection:
                self._connection.close()
            self._connection = None

    def _connect(self) -> sqlite3.Connection:
        try:
            if not self._path.exists():
                self._path.touch(mode=0o600)
        except OSError as error:
            raise sqlite3.OperationalError(f"{self._path.name}: {error.strerror}") from error
        connection = sqlite3.connect(
            self._path, timeout=WAIT_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            # On a file that it may only read, SQLite would begin the transaction with no lock.
            if not os.access(self._path, os.W_OK):
                raise sqlite3.OperationalError(f"{self._path.name} cannot be written")
            connection.execute("PRAGMA journal_mode = MEMORY")
        except sqlite3.Error:
            connection.close()
            raise
        return connection
