"""The projections that there are, and the shelf that they are kept on."""

from pathlib import Path

from dungeonlog.projections.disputes import DISPUTES
from dungeonlog.projections.lobby import GAMES
from dungeonlog.projections.players import PLAYERS
from dungeonlog.projections.shelf import Shelf
from dungeonlog.projections.sqlite_shelf import SqliteShelf
from dungeonlog.projections.stats import STATS

PROJECTIONS = (GAMES, DISPUTES, PLAYERS, STATS)


def open_shelf(folder: Path, redis: str | None) -> Shelf:
    if redis is None:
        return SqliteShelf(folder)
    # Imported only here, as it slows the start of a server that does not use it.
    from dungeonlog.projections.redis_shelf import RedisShelf

    return RedisShelf(redis)
