"""Runs bots' moves and time-outs when they are due.

Any number of processes may do so for one game. Each decides from the log and appends on condition
of its version, so a move or a time-out happens once.
"""

import asyncio
import logging

from dungeonlog.core.store.event_log import CommitNotice
from dungeonlog.core.store.repository import GameRepository
from dungeonlog.core.table.commands import automatic_moves
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.environment import Environment
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.roles import CLOCK
from dungeonlog.core.table.model.timestamps import parse_timestamp

# Each game gets one move and then queues again, so neither games nor requests are starved.
WORKERS = 4
RETRY_SECONDS = 30

logger = logging.getLogger("dungeonlog")


class Scheduler:
    def __init__(
        self, games: GameRepository, environment: Environment, bot_pause_seconds: float
    ) -> None:
        self._games = games
        self._environment = environment
        self._pause = int(bot_pause_seconds * 1000)
        self._timers: dict[str, tuple[int, asyncio.TimerHandle]] = {}
        self._queue: asyncio.Queue[str] = asyncio.Queue()
        self._queued: set[str] = set()

    def schedule(self, notice: CommitNotice) -> None:
        """Set the game's one timer, unless a newer notice has set it."""
        if pending := self._timers.get(notice.game):
            if pending[0] > notice.version:
                return
            self._timers.pop(notice.game)[1].cancel()
        if notice.due is not None:
            delay = max(0, notice.due - parse_timestamp(self._environment.now())) / 1000
            timer = asyncio.get_running_loop().call_later(delay, self._enqueue, notice.game)
            self._timers[notice.game] = notice.version, timer

    async def work(self) -> None:
        await asyncio.gather(*(self._work() for _ in range(WORKERS)))

    def _enqueue(self, game: str) -> None:
        del self._timers[game]
        if game not in self._queued:
            self._queued.add(game)
            self._queue.put_nowait(game)

    async def _work(self) -> None:
        while True:
            game = await self._queue.get()
            self._queued.remove(game)
            try:
                commit = await self._games.change(game, self._decide)
                due = automatic_moves.next_due(commit.history, self._pause)
                self.schedule(CommitNotice(game, commit.history.table.version, due))
            except Exception:
                logger.exception("A bot's move or a time-out failed, and will be tried again.")
                self.schedule(
                    CommitNotice(
                        game, 0, parse_timestamp(self._environment.now()) + RETRY_SECONDS * 1000
                    )
                )

    def _decide(self, history: History) -> Commit:
        commit = Commit(history, CLOCK, self._environment)
        automatic_moves.run_due(commit, self._pause)
        return commit
