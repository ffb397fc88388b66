"""Plays the bots and rings the clocks.

Any number of processes may attend to one game. Each decides from the log and appends on condition
of its version, so a move or a time-out happens once.
"""

import asyncio
import logging

from dungeonlog.core.store.games import Games
from dungeonlog.core.store.log import News
from dungeonlog.core.table import duties
from dungeonlog.core.table.commit import Clerk, Commit
from dungeonlog.core.table.history import History
from dungeonlog.core.table.moments import milliseconds
from dungeonlog.core.table.roles import CLOCK

# Each game gets one move and then queues again, so neither games nor requests are starved.
WORKERS = 4
RETRY_SECONDS = 30

logger = logging.getLogger("dungeonlog")


class Attendant:
    def __init__(self, games: Games, clerk: Clerk, bot_pause_seconds: float) -> None:
        self._games = games
        self._clerk = clerk
        self._pause = int(bot_pause_seconds * 1000)
        self._alarms: dict[str, tuple[int, asyncio.TimerHandle]] = {}
        self._queue: asyncio.Queue[str] = asyncio.Queue()
        self._queued: set[str] = set()

    def notice(self, news: News) -> None:
        """Set the game's one alarm, unless newer news has set it."""
        if alarm := self._alarms.get(news.game):
            if alarm[0] > news.version:
                return
            self._alarms.pop(news.game)[1].cancel()
        if news.due is not None:
            delay = max(0, news.due - milliseconds(self._clerk.now())) / 1000
            timer = asyncio.get_running_loop().call_later(delay, self._ring, news.game)
            self._alarms[news.game] = news.version, timer

    async def work(self) -> None:
        await asyncio.gather(*(self._work() for _ in range(WORKERS)))

    def _ring(self, game: str) -> None:
        del self._alarms[game]
        if game not in self._queued:
            self._queued.add(game)
            self._queue.put_nowait(game)

    async def _work(self) -> None:
        while True:
            game = await self._queue.get()
            self._queued.remove(game)
            try:
                commit = await self._games.change(game, self._decide)
                due = duties.next_due(commit.history, self._pause)
                self.notice(News(game, commit.history.table.version, due))
            except Exception:
                logger.exception("A bot's move or a time-out failed, and will be tried again.")
                self.notice(News(game, 0, milliseconds(self._clerk.now()) + RETRY_SECONDS * 1000))

    def _decide(self, history: History) -> Commit:
        commit = Commit(history, CLOCK, self._clerk)
        duties.attend(commit, self._pause)
        return commit
