"""The data folder: the operator's key, caches, and the log unless PostgreSQL has it."""

import os
import secrets
import sqlite3
from pathlib import Path

from eventsourcing.persistence import PersistenceError

from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.store.log import Log
from dungeonlog.core.store.sqlite import open_sqlite

LOG_FILE = "log.sqlite"
KEY_FILE = "operator-key"
ALARMS_FILE = "alarms.json"


def open_log(folder: Path, postgres: str | None = None, *, create: bool = False) -> Log:
    """The log in the database at that URL, or else the folder's own."""
    try:
        if create:
            # The log holds the secrets of live games, so only its owner may read it.
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if postgres is not None:
            return _open_postgres(postgres, create=create)
        path = folder / LOG_FILE
        if not create and not path.is_file():
            raise UnusableInput(f"{folder} holds no {LOG_FILE}. Name the server's folder: --data.")
        if not path.exists():
            path.touch(mode=0o600)
        elif create and not os.access(path, os.W_OK):
            raise PermissionError(f"{LOG_FILE} cannot be written")
        return open_sqlite(path, create=create)
    except (OSError, sqlite3.Error, PersistenceError) as error:
        raise _unusable(folder, error) from error


def _open_postgres(url: str, *, create: bool) -> Log:
    try:
        from dungeonlog.core.store.postgres import open_postgres
    except ImportError as error:
        raise UnusableInput(
            f"--postgres needs a driver ({error}). Install `psycopg[binary,pool]`."
        ) from error
    return open_postgres(url, create=create)


def operator_key(folder: Path) -> str:
    """The folder's key, which is made on first use."""
    path = folder / KEY_FILE
    try:
        if not path.exists():
            # Linked into place whole, so that two servers that start together share one key.
            draft = folder / f"{KEY_FILE}.{secrets.token_hex(8)}"
            draft.touch(mode=0o600)
            draft.write_text(secrets.token_hex(24) + "\n")
            try:
                path.hardlink_to(draft)
            except FileExistsError:
                pass
            finally:
                draft.unlink()
        key = path.read_text("utf-8-sig").strip()
    except (OSError, UnicodeError) as error:
        raise _unusable(folder, error) from error
    if not key:
        raise UnusableInput(f"{path} is empty. Delete it, and a new key will be made.")
    return key


def _unusable(folder: Path, error: Exception) -> UnusableInput:
    return UnusableInput(
        f"The data folder {folder} cannot be used: {getattr(error, 'strerror', None) or error}. "
        "Name a folder that you can write to with --data."
    )
