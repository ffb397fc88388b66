"""The data folder: a SQLite log and the operator's key."""

import os
import secrets
import sqlite3
from pathlib import Path

from eventsourcing.persistence import PersistenceError
from eventsourcing.sqlite import SQLiteApplicationRecorder, SQLiteDatastore

from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.store.log import Log

LOG_FILE = "log.sqlite"
KEY_FILE = "operator-key"
ALARMS_FILE = "alarms.json"


def open_log(folder: Path, postgres: str | None = None, *, create: bool = False) -> Log:
    path = folder.absolute() / LOG_FILE
    try:
        if create:
            # The log holds the secrets of live games, so only its owner may read it.
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)
            elif not os.access(path, os.W_OK):
                raise PermissionError(f"{LOG_FILE} cannot be written")
        elif not path.is_file():
            raise UnusableInput(f"{folder} holds no {LOG_FILE}. Name the server's folder: --data.")
        datastore = SQLiteDatastore(path.as_uri(), originator_id_type="text")
        recorder = SQLiteApplicationRecorder(datastore)
        if create:
            recorder.create_table()
        recorder.max_notification_id()
    except (OSError, sqlite3.Error, PersistenceError) as error:
        raise _unusable(folder, error) from error
    return Log(recorder, datastore.close)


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
