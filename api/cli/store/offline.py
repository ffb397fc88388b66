"""Changing stored games from a command, with or without a server running."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from dungeonlog.core.store.log.event_log import EventLog
from dungeonlog.core.store.repository.games import GameRepository
from dungeonlog.core.store.repository.limits import Limits

T = TypeVar("T")


def with_games(log: EventLog, work: Callable[[GameRepository], Awaitable[T]]) -> T:
    async def run() -> T:
        games = GameRepository(log, Limits(cache_events=1))
        try:
            return await work(games)
        finally:
            await games.close()

    return asyncio.run(run())
