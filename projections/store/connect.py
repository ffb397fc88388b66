"""Opens the read-model store that the settings name."""

from pathlib import Path

from dungeonlog.projections.store.interface import ReadModelStore
from dungeonlog.projections.store.sqlite import SqliteStore


def open_store(folder: Path, redis: str | None) -> ReadModelStore:
    if redis is None:
        return SqliteStore(folder)
    # Imported only here, as it slows the start of a server that does not use it.
    from dungeonlog.projections.store.redis import RedisStore

    return RedisStore(redis)


def check_store(redis: str | None) -> None:
    """For a command to call once, at its start."""
    if redis is not None:
        from dungeonlog.projections.store.redis_check import check_redis

        check_redis(redis)
