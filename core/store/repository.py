"""Load, decide, append: the one way in which a stored game is read or changed."""

import asyncio
from collections.abc import Callable, Sequence
from weakref import WeakValueDictionary

from msgspec.structs import replace

from dungeonlog.core.engine.errors import Code, Refusal, RuleCrash
from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.store.cache import GameCache
from dungeonlog.core.store.event_log import CommitNotice, EventLog, VersionConflict
from dungeonlog.core.store.group_commit import GroupCommit
from dungeonlog.core.store.reports import ReportRepository
from dungeonlog.core.table.commands.automatic_moves import earliest_due
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.creation import Creation
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.records import EventRecord
from dungeonlog.core.table.model.table import Table

FOLDED_AT_ONCE = 100
YIELD_SECONDS = 0.001
"""A pause in long work. With none, the loop keeps the interpreter from the log's own threads."""


def stored_records(log: EventLog, game: str) -> list[EventRecord]:
    records = log.read(game) if game.isascii() and game.isalnum() else []
    if not records:
        raise Refusal(Code.UNKNOWN_GAME, "No game has that id. Use the `id` that creation gave.")
    return records


class GameRepository:
    """The cache is never trusted over the log, which other processes may write to as well."""

    def __init__(
        self,
        log: EventLog,
        cache_events: int,
        announce: Callable[[CommitNotice], None] = lambda notice: None,
    ) -> None:
        self._announce = announce
        self.cache = GameCache(cache_events)
        self.reports = ReportRepository(log)
        self._log = log
        self._writer = GroupCommit(log)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def create(self, creation: Creation) -> None:
        notice = await self._append(creation.history.table, creation.records)
        self.cache.keep(creation.history)
        self._announce(notice)

    async def read(self, game: str, at_least: int | None = None) -> History:
        """The game with every write that any process has acknowledged, or `at_least` so many."""
        if at_least and (cached := self.cache.get(game)) and cached.table.version >= at_least:
            return cached
        async with self._lock(game):
            return await self._latest(game)

    async def change(self, game: str, decide: Callable[[History], Commit]) -> Commit:
        """Store what `decide` makes of the game. It is asked again if the game moves meanwhile."""
        async with self._lock(game):
            # An append proves that the cached game was current. Any other outcome proves nothing.
            if cached := self.cache.get(game):
                try:
                    commit = decide(cached)
                except Refusal:
                    pass
                else:
                    if commit.records and await self._store(commit):
                        return commit
            while True:
                history = await self._latest(game)
                try:
                    commit = decide(history)
                except RuleCrash as crash:
                    await self.reports.file_crash(history, crash)
                    raise
                if not commit.records or await self._store(commit):
                    return commit

    async def close(self) -> None:
        await self._writer.close()

    def _lock(self, game: str) -> asyncio.Lock:
        if (lock := self._locks.get(game)) is None:
            lock = self._locks[game] = asyncio.Lock()
        return lock

    async def _latest(self, game: str) -> History:
        if history := self.cache.get(game):
            history.extend(await asyncio.to_thread(self._log.read, game, history.table.version))
        else:
            history = await self._load(game)
        self.cache.keep(history)
        return history

    async def _load(self, game: str) -> History:
        """A little at a time. A thread that folded it all would hog the interpreter."""
        records = await asyncio.to_thread(stored_records, self._log, game)
        history = History.load(records[:1], find_ruleset)
        for start in range(1, len(records), FOLDED_AT_ONCE):
            if start > 1:
                await asyncio.sleep(YIELD_SECONDS)
            history.extend(records[start : start + FOLDED_AT_ONCE])
        return history

    async def _store(self, commit: Commit) -> bool:
        try:
            notice = await self._append(commit.table, commit.records)
        except VersionConflict:
            return False
        commit.accept()
        self.cache.keep(commit.history)
        self._announce(notice)
        return True

    async def _append(self, table: Table, records: Sequence[EventRecord]) -> CommitNotice:
        *first, last = records
        if (due := earliest_due(table)) is not None:
            last = replace(last, private=replace(last.private, due=due))
        await self._writer.append(table.id, [*first, last])
        return CommitNotice(table.id, table.version, due)
