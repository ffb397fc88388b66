"""The data folder: the operator's key, caches, and the log unless PostgreSQL has it."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from dungeonlog.core.engine.errors import UnusableInput

LOG_FILE = "log.sqlite"
KEY_FILE = "operator-key"
CHECKPOINT_FILE = "alarms.json"
BACKUP_FILE = "is-backup"
POSTGRES_FILE = "uses-postgres"


def is_backup(folder: Path) -> bool:
    return os.access(folder / BACKUP_FILE, os.F_OK)


def uses_postgres(folder: Path) -> bool:
    return os.access(folder / POSTGRES_FILE, os.F_OK)


def was_served(folder: Path) -> bool:
    return any(
        os.access(folder / name, os.F_OK) for name in (CHECKPOINT_FILE, "read-models.sqlite")
    )


def mark(folder: Path, name: str) -> None:
    try:
        if not (folder / name).exists():
            (folder / name).touch(mode=0o600)
    except OSError as error:
        raise unusable_folder(folder, error) from error


def operator_key(folder: Path) -> str:
    """The folder's key, which is made on first use."""
    while (key := stored_key(folder)) is None:
        store_key(folder, secrets.token_hex(24), replace=False)
    return key


def stored_key(folder: Path) -> str | None:
    path = folder / KEY_FILE
    try:
        if not os.path.lexists(path):
            return None
        key = path.read_text("utf-8-sig").strip()
    except (OSError, UnicodeError) as error:
        raise unusable_folder(folder, error) from error
    if not key:
        raise UnusableInput(f"{path} is empty. Delete it, and a new key will be made.")
    return key


def store_key(folder: Path, key: str, *, replace: bool) -> None:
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
        raise unusable_folder(folder, error) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def unusable_folder(folder: Path, error: Exception, flag: str = "--data") -> UnusableInput:
    return UnusableInput(
        f"The data folder {folder} cannot be used: {getattr(error, 'strerror', None) or error}. "
        f"Name a folder that you can write to with {flag}."
    )
