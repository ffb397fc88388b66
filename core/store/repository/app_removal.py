"""Removes an app, and ends those of its games that cannot go on without it."""

import asyncio

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.store.database.interface import reading
from dungeonlog.core.store.log.event_log import EventLog
from dungeonlog.core.store.repository.games import GameRepository
from dungeonlog.core.store.side.apps import Apps
from dungeonlog.core.store.side.feed_index import last_changes
from dungeonlog.core.table.commands.absence import AbortIfStuck
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.environment import Environment
from dungeonlog.core.table.commands.execution import execute
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import App
from dungeonlog.core.table.model.roles import OPERATOR


async def remove_app(
    games: GameRepository, log: EventLog, environment: Environment, app: str
) -> App:
    """The games come first as well, so that a repeat can finish a removal that was cut short."""

    def decide(history: History) -> Commit:
        return execute(history, OPERATOR, AbortIfStuck(), environment)

    async def end_stuck_games() -> None:
        for game in await asyncio.to_thread(_unfinished_games, log, app):
            try:
                await games.change(game, decide)
            except Refusal as refusal:
                if refusal.code == Code.STORE_UNAVAILABLE:
                    raise

    apps = Apps(log.database)
    await asyncio.to_thread(apps.find, app)
    await end_stuck_games()
    removed = await asyncio.to_thread(apps.remove, app)
    await end_stuck_games()
    return removed


def _unfinished_games(log: EventLog, app: str) -> list[str]:
    with reading():
        latest = last_changes(log.database, app)
    return [
        game
        for game, version in latest
        for record in log.read(game, version - 1, 1)
        if record.private.change and record.private.change.status != "finished"
    ]
