"""The data folder: the operator's key, caches, and the log unless PostgreSQL has it."""

import os
import secrets
import sqlite3
from contextlib import suppress
from pathlib import Path

from eventsourcing.persistence import PersistenceError

from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.store.log import Log
from dungeonlog.core.store.sqlite import open_sqlite

LOG_FILE = "log.sqlite"
KEY_FILE = "operator-key"
ALARMS_FILE = "alarms.json"


def open_log(
    folder: Path, postgres: str | None = None, *, create: bool = False, flag: str = "--data"
) -> Log:
    """The log in the database at that URL, or else the folder's own. `flag` named the folder."""
    try:
        if create:
            # The log holds the secrets of live games, so only its owner may read it.
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if postgres is not None:
            # The driver is slow to import, and most runs do without it.
            from dungeonlog.core.store.postgres import open_postgres

            return open_postgres(postgres, create=create)
        path = folder / LOG_FILE
        if not create and not path.is_file():
            raise UnusableInput(f"{folder} holds no {LOG_FILE}. Name the server's folder: {flag}.")
        if not path.exists():
            path.touch(mode=0o600)
        elif create and not os.access(path, os.W_OK):
            raise PermissionError(f"{LOG_FILE} cannot be written")
        return open_sqlite(path, create=create)
    except (OSError, sqlite3.Error, PersistenceError) as error:
        raise _unusable(folder, error, flag) from error


def operator_key(folder: Path) -> str:
    """The folder's key, which is made on first use."""
    while (key := stored_key(folder)) is None:
        _store_key(folder, secrets.token_hex(24), replace=False)
    return key


def stored_key(folder: Path) -> str | None:
    path = folder / KEY_FILE
    try:
        if not os.path.lexists(path):
            return None
        key = path.read_text("utf-8-sig").strip()
    except (OSError, UnicodeError) as error:
        raise _unusable(folder, error) from error
    if not key:
        raise UnusableInput(f"{path} is empty. Delete it, and a new key will be made.")
    return key


def copy_key(source: Path, target: Path, *, replace: bool) -> None:
    if key := stored_key(source):
        _store_key(target, key, replace=replace)


def _store_key(folder: Path, key: str, *, replace: bool) -> None:
    """It is put into place whole, so that two servers that start together share one key."""
    path, draft = folder / KEY_FILE, folder / f"{KEY_FILE}.{secrets.token_hex(8)}"
    try:
        draft.touch(mode=0o600)
        with draft.open("w", encoding="utf-8") as file:
            print(key, file=file, flush=True)
            os.fsync(file.fileno())
        with suppress(FileExistsError):
            (os.replace if replace else os.link)(draft, path)
    except OSError as error:
        raise _unusable(folder, error) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _unusable(folder: Path, error: Exception, flag: str = "--data") -> UnusableInput:
    return UnusableInput(
        f"The data folder {folder} cannot be used: {getattr(error, 'strerror', None) or error}. "
        f"Name a folder that you can write to with {flag}."
    )
