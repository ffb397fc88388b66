"""Opens the log in the database that the settings name."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from eventsourcing.persistence import PersistenceError

from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.store.backends.folder_lock import shared_by_servers
from dungeonlog.core.store.backends.sqlite import ReadOnlyDatabase, SqliteDatabase
from dungeonlog.core.store.data_folder import (
    LOG_FILE,
    POSTGRES_FILE,
    is_backup,
    mark,
    unusable_folder,
    uses_postgres,
)
from dungeonlog.core.store.database.interface import writing
from dungeonlog.core.store.log.event_log import EventLog
from dungeonlog.core.store.side.signing_keys import ensure_key


def open_log(
    folder: Path, postgres: str | None = None, *, create: bool = False, flag: str = "--data"
) -> EventLog:
    """The log in the database at that URL, or else the folder's own. `flag` named the folder."""
    if create:
        require_no_backup(folder)
    if postgres is None:
        require_own_log(folder)
    elif is_backup(folder):
        raise UnusableInput(
            f"{folder} is a backup, with a log of its own. To read that, add `--postgres none`. "
            f"To use the database, name another folder with {flag}."
        )
    return open_unchecked(folder, postgres, create=create, flag=flag)


def require_no_backup(folder: Path) -> None:
    if is_backup(folder):
        raise UnusableInput(
            f"{folder} is a backup, which only `backup` changes. To work on what it holds, run "
            f"`dungeonlog restore {folder} --data NEW_FOLDER`."
        )


def require_own_log(folder: Path) -> None:
    if uses_postgres(folder):
        raise UnusableInput(
            f"The log of {folder} is in PostgreSQL. Name the database with --postgres. To go back "
            f"to the folder's own log, without the later games, delete {folder / POSTGRES_FILE}."
        )


@contextmanager
def serving_log(folder: Path, postgres: str | None, *, create: bool = True) -> Iterator[EventLog]:
    """For a server or worker. While it is open, `restore` keeps away from the folder."""
    if is_backup(folder):
        with closing(open_unchecked(folder, None, create=True)) as log, writing():
            ensure_key(log.database)
        log = EventLog(ReadOnlyDatabase(folder / LOG_FILE, create=False))
    else:
        log = open_log(folder, postgres, create=create)
    with closing(log), shared_by_servers(folder):
        if postgres is not None:
            mark(folder, POSTGRES_FILE)
        yield log


def open_unchecked(
    folder: Path, postgres: str | None, *, create: bool = False, flag: str = "--data"
) -> EventLog:
    """Even if the folder is a backup, or its log has moved."""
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
