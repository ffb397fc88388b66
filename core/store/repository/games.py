"""Load, decide, append: the one way in which a stored game is read or changed."""

import asyncio
import time
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from dungeonlog.core.engine.errors import Code, Refusal, RuleCrash
from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.store.database.interface import writing
from dungeonlog.core.store.log.allowance import Allowance, Ceiling, is_anonymous
from dungeonlog.core.store.log.event_log import Append, CommitNotice, EventLog, is_game_id
from dungeonlog.core.store.log.group_commit import GroupCommit
from dungeonlog.core.store.log.locks import GameLocks
from dungeonlog.core.store.reports import ReportRepository
from dungeonlog.core.store.repository.cache import GameCache, RecentCommits
from dungeonlog.core.store.repository.limits import MIB, Limits
from dungeonlog.core.store.repository.offloading import Offloader
from dungeonlog.core.table.commands.commit import ALWAYS_ALLOWED, Commit
from dungeonlog.core.table.commands.creation import Creation
from dungeonlog.core.table.commands.execution import execute
from dungeonlog.core.table.commands.rematch import EndOffer
from dungeonlog.core.table.commands.schedule import earliest_due
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.records import EventRecord
from dungeonlog.core.table.model.events import Aborted, Adjudicated, Expired, Left
from dungeonlog.core.table.model.table import Table
from dungeonlog.core.table.views.changes import change_of

SLICE_SECONDS = 0.005
YIELD_SECONDS = 0.001
"""A pause in long work. With none, the loop keeps the interpreter from the log's own threads."""


def stored_records(log: EventLog, game: str) -> list[EventRecord]:
    records = log.read(game) if is_game_id(game) else []
    if not records:
        raise Refusal(
            Code.UNKNOWN_GAME,
            tr("No game has that id. Check the link or the id that you were given."),
        )
    return records


def append_of(
    table: Table, records: Sequence[EventRecord], history: History | None = None
) -> Append:
    """The last record notes what changed, and when the game next needs the server.

    `history` is the one that they were decided from, unless they begin a game.
    """
    *first, last = records
    version = records[0].version - 1
    before, previous = (history.at(version), history.json[version - 1]) if history else (None, None)
    types = [record.type for record in records]
    change = None if table.imported else change_of(before, types, table)
    first = [replace(one, private=replace(one.private, continued=True)) for one in first]
    last = replace(last, private=replace(last.private, due=earliest_due(table), change=change))
    return Append(table.id, [*first, last], previous)


class GameRepository:
    """The cache is never trusted over the log: others write to it, and it may lose events."""

    def __init__(
        self,
        log: EventLog,
        limits: Limits,
        announce: Callable[[CommitNotice], None] = lambda notice: None,
    ) -> None:
        self.cache = GameCache(limits.cache_events, limits.cache_mib * MIB)
        self.recent = RecentCommits(limits.cache_mib * MIB // 10)
        self.offloader = Offloader()
        self._writer = GroupCommit(log)
        self.allowance = Allowance(limits.anonymous_mib_per_day * MIB)
        self.reports = ReportRepository(log, self._writer, limits.max_reports, self.allowance)
        self._log = log
        self._limits = limits
        self._announce = announce
        # Apart, so that a write that waits for the database holds up no read.
        self._reading, self._changing = GameLocks(), GameLocks()

    async def create(self, creation: Creation) -> bool:
        """False if a game with its id is stored already."""
        table = creation.history.table
        try:
            stored = await self._append(table, creation.records, None, Ceiling.CREATION)
        except Refusal as refusal:
            # A repeat adds nothing, so it gets its first answer past the allowance too.
            if refusal.code == Code.RATE_LIMITED and await self._is_stored(table.id):
                return False
            raise
        if stored:
            self._stored(creation.history)
        return stored

    async def read(self, game: str, at_least: int | None = None) -> History:
        """The game with every write that any process has acknowledged, or `at_least` so many."""
        if at_least and (cached := self.cache.get(game)) and cached.table.version >= at_least:
            return cached
        async with self._reading[game]:
            history = await self._refreshed(game) or await self._load(game)
            self.cache.keep(history)
            return history

    async def find(self, game: str) -> History | None:
        """None if it is not stored, as a game that a fork or an import names may not be."""
        try:
            return await self.read(game)
        except Refusal as refusal:
            if refusal.code == Code.UNKNOWN_GAME:
                return None
            raise

    async def change(
        self, game: str, decide: Callable[[History], Commit], *, slow: bool = False
    ) -> Commit:
        """Store what `decide` makes of the game. It is asked again if the game moves meanwhile."""
        commit = await self.commit(game, decide, slow=slow)
        await self.end_offer(commit)
        if any(record.erases for record in commit.records):
            await self.purge()
            commit.history = await self.read(game)
            commit.table = commit.history.at(commit.table.version)
        return commit

    async def end_offer(self, commit: Commit) -> None:
        """If that commit ended a waiting rematch, the game before it can offer another."""
        table, before = commit.table, commit.table.created.rematch_of
        ends = any(isinstance(one, Left | Expired | Aborted | Adjudicated) for one in commit.events)
        if before and ends and table.never_started and await self._is_stored(before):
            ending = EndOffer(table.id)
            await self.commit(
                before, lambda old: execute(old, commit.role, ending, commit.environment)
            )

    async def purge(self) -> None:
        with writing():
            await asyncio.to_thread(self._log.database.purge)

    async def commit(
        self, game: str, decide: Callable[[History], Commit], *, slow: bool = False
    ) -> Commit:
        """As `change`, but what it erases stays in the commit and in the files until `purge`."""
        async with self._changing[game]:
            # An append proves that the cached game was current. Any other outcome proves nothing.
            if cached := self.cache.get(game):
                try:
                    commit = await self._decide(cached, decide, slow)
                except Refusal:
                    pass
                else:
                    try:
                        if commit.records and await self._store(commit):
                            return commit
                    except Refusal as refusal:
                        if refusal.code != Code.RATE_LIMITED:
                            raise
            while True:
                history = await self.read(game)
                try:
                    commit = await self._decide(history, decide, slow)
                except RuleCrash as crash:
                    await self.reports.file_crash(history, crash)
                    raise
                if not commit.records or await self._store(commit):
                    return commit

    def on_commit(self, notice: CommitNotice) -> None:
        """Text that another process erased does not stay in this one's cache."""
        cached = self.cache.get(notice.game) if notice.erases else None
        if cached and cached.table.version < notice.version:
            self.cache.drop(notice.game)

    def on_reset(self) -> None:
        """Nothing, as a cached game is checked against the log when it is used."""

    async def close(self) -> None:
        await self._writer.close()
        self.offloader.close()

    async def _is_stored(self, game: str) -> bool:
        return bool(await asyncio.to_thread(self._log.read, game, limit=1))

    async def _decide(
        self, history: History, decide: Callable[[History], Commit], slow: bool
    ) -> Commit:
        commit = await self.offloader.run(history, decide, slow=slow)
        commit.history = history
        self._limits.check(commit)
        return commit

    async def _refreshed(self, game: str) -> History | None:
        """The cached game brought up to the log, unless the log lacks its last event."""
        if (history := self.cache.get(game)) is None:
            return None
        records = await asyncio.to_thread(self._log.read, game, history.table.version - 1)
        if not history.continues_with(records):
            self.cache.drop(game)
            return None
        return await _extended(history, records)

    async def _load(self, game: str) -> History:
        def begin() -> tuple[History, list[EventRecord]]:
            records = stored_records(self._log, game)
            return History.load(records[:1], find_ruleset), records

        return await _extended(*await asyncio.to_thread(begin))

    async def _store(self, commit: Commit) -> bool:
        history = commit.history
        is_exempt = all(isinstance(event, ALWAYS_ALLOWED) for event in commit.events)
        ceiling = Ceiling.NONE if is_exempt else Ceiling.PLAY
        if not await self._append(commit.table, commit.records, history, ceiling):
            return False
        if any(record.erases for record in commit.records):
            self.cache.drop(commit.table.id)
        else:
            commit.accept()
            self._stored(history)
        return True

    async def _append(
        self,
        table: Table,
        records: Sequence[EventRecord],
        history: History | None,
        ceiling: Ceiling,
    ) -> bool:
        append = append_of(table, records, history)
        if is_anonymous(table):
            stored = await self.allowance.spend([append], ceiling, self._writer.append)
        else:
            stored = await self._writer.append(append)
        if stored:
            private = append.records[-1].private
            app = private.change.app if private.change else None
            self._announce(CommitNotice(table.id, table.version, private.due, table.head, app=app))
        return stored

    def _stored(self, history: History) -> None:
        self.cache.keep(history)
        self.recent.add(history)


async def _extended(history: History, records: Sequence[EventRecord]) -> History:
    """A little at a time, so that other games play on."""
    until = time.monotonic() + SLICE_SECONDS
    for record in records:
        history.extend([record])
        if time.monotonic() > until:
            await asyncio.sleep(YIELD_SECONDS)
            until = time.monotonic() + SLICE_SECONDS
    return history
