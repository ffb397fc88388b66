"""Runs bots' moves and time-outs when they are due.

Any number of processes may do so for one game. Each decides from the log and appends on condition
of its version, so a move or a time-out happens once.

Each game gets one move and then queues again. Games with people in them go first, then those that
someone watches. The rest have a queue of their own, which gets only a share of the processor.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from itertools import count

from dungeonlog.api.server.settings import Settings
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.store.log.event_log import CommitNotice
from dungeonlog.core.store.repository.games import GameRepository
from dungeonlog.core.table.commands.automatic_moves import RunDue
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.environment import Environment
from dungeonlog.core.table.commands.execution import execute
from dungeonlog.core.table.commands.schedule import next_due
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.roles import CLOCK
from dungeonlog.core.table.model.timestamps import parse_timestamp

WORKERS = 4
RETRY_SECONDS, OUTAGE_RETRY_SECONDS = 30, 2
LATE_SECONDS = 1
"""A timer that fires later than this shows that the process stood still."""
ABANDONED_AFTER = 100
"""A game counts as having no people once so many of its events in a row were automatic."""

logger = logging.getLogger("dungeonlog")


class Scheduler:
    def __init__(
        self,
        games: GameRepository,
        environment: Environment,
        settings: Settings,
        is_watched: Callable[[str], bool],
    ) -> None:
        self._games = games
        self._environment = environment
        self._pause = int(settings.bot_pause_seconds * 1000)
        self._share = settings.unwatched_bots_percent / 100
        self._is_watched = is_watched
        self._timers: dict[str, tuple[int, asyncio.TimerHandle]] = {}
        self._without_people: set[str] = set()
        self._foreground: asyncio.PriorityQueue[tuple[bool, int, str]] = asyncio.PriorityQueue()
        self._background: asyncio.Queue[str] = asyncio.Queue()
        self._queued: set[str] = set()
        self._arrivals = count()
        self._serving_since = self._now()

    def on_commit(self, notice: CommitNotice) -> None:
        """Set the game's one timer, unless a newer notice has set it."""
        if pending := self._timers.get(notice.game):
            if pending[0] > notice.version:
                return
            self._timers.pop(notice.game)[1].cancel()
        if notice.due is None:
            self._without_people.discard(notice.game)
        else:
            due = max(notice.due, now := self._now())
            loop = asyncio.get_running_loop()
            timer = loop.call_later((due - now) / 1000, self._enqueue, notice.game, due)
            self._timers[notice.game] = notice.version, timer

    def on_reset(self) -> None:
        """Any notice may now replace a timer. One that runs needlessly does no harm."""
        self._timers = {game: (0, timer) for game, (_, timer) in self._timers.items()}

    async def work(self) -> None:
        self._serving_since = self._now()
        await asyncio.gather(self._work_background(), *(self._work() for _ in range(WORKERS)))

    def _enqueue(self, game: str, due: int) -> None:
        del self._timers[game]
        if self._now() > due + LATE_SECONDS * 1000:
            self._serving_since = self._now()
        if game in self._queued:
            return
        self._queued.add(game)
        bots_only = game in self._without_people
        if bots_only and not self._is_watched(game):
            self._background.put_nowait(game)
        else:
            self._foreground.put_nowait((bots_only, next(self._arrivals), game))

    async def _work(self) -> None:
        while True:
            *_, game = await self._foreground.get()
            await self._run(game)

    async def _work_background(self) -> None:
        owed = 0.0
        while True:
            game = await self._background.get()
            began = time.process_time()
            await self._run(game)
            owed += (time.process_time() - began) * (1 / self._share - 1)
            if owed > 0.01:
                await asyncio.sleep(owed)
                owed = 0

    async def _run(self, game: str) -> None:
        self._queued.remove(game)
        try:
            history = (await self._games.change(game, self._decide)).history
            self._without_people.discard(game)
            if not _has_people(history):
                self._without_people.add(game)
            due = next_due(history, self._pause)
            self.on_commit(CommitNotice(game, history.table.version, due))
        except Exception as error:
            # A fail-over may have lost the game.
            if isinstance(error, Refusal) and error.code in (Code.UNKNOWN_GAME, Code.GAME_TOO_LONG):
                self._without_people.discard(game)
                return
            if isinstance(error, Refusal) and error.code == Code.RATE_LIMITED:
                self.on_commit(CommitNotice(game, 0, self._now() + error.retry_after * 1000))
                return
            logger.exception("A bot's move or a time-out failed, and will be tried again.")
            outage = isinstance(error, Refusal) and error.code == Code.STORE_UNAVAILABLE
            if outage:
                self._serving_since = self._now() + OUTAGE_RETRY_SECONDS * 1000
            wait = OUTAGE_RETRY_SECONDS if outage else RETRY_SECONDS
            self.on_commit(CommitNotice(game, 0, self._now() + wait * 1000))

    def _decide(self, history: History) -> Commit:
        return execute(history, CLOCK, RunDue(self._pause, self._serving_since), self._environment)

    def _now(self) -> int:
        return parse_timestamp(self._environment.now())


def _has_people(history: History) -> bool:
    table = history.table
    seated = any(not seat.bot and seat.seat not in table.undoable.resigned for seat in table.seats)
    return seated and table.version - history.indexes.last_by_a_person < ABANDONED_AFTER
