"""Keeps a restore and a server from using one data folder at the same time.

Like `WriteLock`, it is a transaction on an empty database, so a killed process gives it up.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.store.data_folder import unusable_folder

LOCK_FILE = "server-lock"


@contextmanager
def shared_by_servers(folder: Path) -> Iterator[None]:
    busy = f"A copy is being made from or into {folder}. Start again when it has ended."
    with _locked(folder, "BEGIN", busy):
        yield


@contextmanager
def without_servers(folder: Path) -> Iterator[None]:
    if not os.access(folder, os.W_OK):
        # No server can run on it.
        yield
        return
    busy = f"A server or worker has {folder} open, or another copy has. Stop it first."
    with _locked(folder, "BEGIN EXCLUSIVE", busy):
        yield


@contextmanager
def _locked(folder: Path, begin: str, busy: str) -> Iterator[None]:
    path = folder / LOCK_FILE
    try:
        if not path.exists():
            path.touch(mode=0o600)
        connection = sqlite3.connect(path, timeout=0.5, isolation_level=None)
    except (OSError, sqlite3.Error) as error:
        raise unusable_folder(folder, error) from error
    with closing(connection):
        try:
            for sql in ("PRAGMA journal_mode = MEMORY", begin, "SELECT * FROM sqlite_master"):
                connection.execute(sql)
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise UnusableInput(busy) from error
            raise unusable_folder(folder, error) from error
        yield
