"""Opens the log in the database that the settings name."""

import os
import sqlite3
from pathlib import Path

from eventsourcing.persistence import PersistenceError

from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.store.backends.sqlite import SqliteDatabase
from dungeonlog.core.store.data_folder import LOG_FILE, unusable_folder
from dungeonlog.core.store.log.event_log import EventLog


def open_log(
    folder: Path, postgres: str | None = None, *, create: bool = False, flag: str = "--data"
) -> EventLog:
    """The log in the database at that URL, or else the folder's own. `flag` named the folder."""
    try:
        if create:
            # The log holds the secrets of live games, so only its owner may read it.
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if postgres is not None:
            # The driver is slow to import, and most runs do without it.
            from dungeonlog.core.store.backends.postgres import PostgresDatabase

            return EventLog(PostgresDatabase(postgres, create=create))
        path = folder / LOG_FILE
        if not create and not path.is_file():
            raise UnusableInput(f"{folder} holds no {LOG_FILE}. Name the server's folder: {flag}.")
        if not path.exists():
            path.touch(mode=0o600)
        elif create and not os.access(path, os.W_OK):
            raise PermissionError(f"{LOG_FILE} cannot be written")
        return EventLog(SqliteDatabase(path, create=create))
    except (OSError, sqlite3.Error, PersistenceError) as error:
        raise unusable_folder(folder, error, flag) from error


def open_existing_log(folder: Path, postgres: str | None) -> EventLog:
    """To be written to. A mistyped name must not make a new, empty log."""
    open_log(folder, postgres).close()
    return open_log(folder, postgres, create=True)


def require_writable(log: EventLog) -> None:
    try:
        log.database.check_writable()
    except PersistenceError as error:
        raise UnusableInput(
            f"The log cannot be written to ({error}). With --postgres, name a primary server "
            "and a role that may write."
        ) from error
