"""Feeds the log to the projections.

Any number of workers may run. Each write is conditional on the build state that it started from,
so of two workers that did the same work only one is counted.
"""

import logging
import threading
import time
from collections.abc import Sequence
from functools import partial

import msgspec
from msgspec.structs import replace

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.store.log import event_log
from dungeonlog.core.store.log.event_log import CommitNotice, Cursor, EventLog, is_game
from dungeonlog.core.store.repository.cache import GameCache, RecentCommits
from dungeonlog.core.store.repository.games import stored_records
from dungeonlog.core.table.log.history import DamagedLog, History
from dungeonlog.projections.store.builds import Build, BuildState, decode_build_state
from dungeonlog.projections.store.entries import Changes, GameEntry, Projection, decode_entry
from dungeonlog.projections.store.interface import ReadModelStore
from dungeonlog.projections.store.rankings import update_rankings

POLL_SECONDS = 0.2
RETRY_SECONDS = 30
CACHE_EVENTS, CACHE_BYTES = 10_000, 40 * 2**20
HEALTH, DAMAGED, DEFERRED = "health", "damaged_games", "deferred_games"

logger = logging.getLogger("dungeonlog")

_OUTAGES = (Code.STORE_UNAVAILABLE, Code.PROJECTION_UNAVAILABLE)


class Worker:
    """`recent` holds what a server in this process has at hand."""

    def __init__(
        self,
        log: EventLog,
        store: ReadModelStore,
        projections: Sequence[Projection],
        recent: RecentCommits | None = None,
    ) -> None:
        self._recent = recent or RecentCommits(0)
        self._pages: dict[Cursor, list[Cursor] | None] = {}
        self._last_versions: dict[str, int] = {}
        self._log = log
        self._store = store
        self._projections = projections
        self._games = GameCache(CACHE_EVENTS, CACHE_BYTES)
        self._retry_at: dict[str, float] = {}
        self._to_purge: dict[Projection, tuple[bytes, Build]] = {}
        self._purge_at = 0.0

    def run(self, stop: threading.Event) -> None:
        """Until it is stopped, through any outage of the log or the store."""
        last_error = None
        while not stop.is_set():
            try:
                busy, last_error = self.step(), None
            except Exception as error:
                why = error.detail if isinstance(error, Refusal) else type(error).__name__
                if why != last_error:
                    logger.exception("The projections are waiting: %s", why)
                busy, last_error = False, why
            if not busy:
                stop.wait(POLL_SECONDS)

    def step(self) -> bool:
        """Give each projection one page of the log, and say whether there is more to do."""
        end = self._log.offset()
        self._pages.clear()
        self._last_versions.clear()
        self._to_purge.clear()
        more = sum(self._advance(projection, end) for projection in self._projections) > 0
        if self._to_purge and time.monotonic() >= self._purge_at:
            self._purge()
        return more

    def _purge(self) -> None:
        """It takes as long as the store is large, so it gets a tenth of the time at most."""
        began = time.monotonic()
        self._store.purge()
        self._purge_at = began + 10 * (time.monotonic() - began)
        for projection, (stored, build) in self._to_purge.items():
            purged = decode_build_state(stored).with_build(replace(build, must_purge=False))
            self._write(projection, stored, purged)

    def catch_up(self) -> None:
        while self.step() or self._to_purge:
            time.sleep(max(0, self._purge_at - time.monotonic()) if self._to_purge else 0)

    def start_over(self, projection: Projection) -> None:
        while True:
            stored = self._store.build_state(projection.name)
            if self._write(
                projection, stored, decode_build_state(stored).starting_over(projection)
            ):
                return

    def _advance(self, projection: Projection, end: int) -> bool:
        stored = self._store.build_state(projection.name)
        state = decode_build_state(stored)
        newest = state.next or state.live
        if newest and newest.code_version > projection.version:
            # A newer dungeonlog has taken this projection over.
            return False
        if (
            not newest
            or newest.code_version < projection.version
            or self._page_after(newest) is None
        ):
            if newest and newest.code_version == projection.version:
                # What was read from another log must not answer for this one.
                state = BuildState(
                    None, state.next, state.retired + ((state.live.id,) if state.live else ())
                )
            self._write(projection, stored, state.starting_over(projection))
            return True
        if state.retired:
            for build_id in state.retired:
                self._store.drop(build_id)
            self._write(projection, stored, replace(state, retired=()))
            return True
        if state.next and state.next.position >= end:
            if not self._store.counts(state.next.id, HEALTH).get(DEFERRED):
                self._write(projection, stored, state.promoting(state.next))
            elif state.next.position >= self._log.offset():
                # The log has lost the event that a game was deferred to.
                self._write(projection, stored, state.starting_over(projection))
            return True
        more = False
        for build in (state.live, state.next):
            if build and build.code_version == projection.version and self._is_due(build, end):
                more |= (
                    self._feed(projection, build, is_live=build is state.live)
                    or build is state.next
                )
        stored = self._store.build_state(projection.name)
        if stored and (live := decode_build_state(stored).live) and live.must_purge:
            self._to_purge[projection] = stored, live
        return more

    def _page_after(self, build: Build) -> list[Cursor] | None:
        """Projections mostly stand at the same place, and so share a page."""
        if build.cursor not in self._pages:
            self._pages[build.cursor] = self._log.page_after(build.cursor)
        return self._pages[build.cursor]

    def _is_due(self, build: Build, end: int) -> bool:
        return build.position < end and time.monotonic() >= self._retry_at.get(build.id, 0)

    def _feed(self, projection: Projection, build: Build, *, is_live: bool) -> bool:
        page = [(one.offset, one.last) for one in self._page_after(build) or () if one.last]
        latest = {notice.game: notice for _, notice in page if is_game(notice.game)}
        entries = self._store.entries(build.id, list(latest)) if latest else []
        stored = zip(latest, entries, strict=True)
        pending = {game: decode_entry(entry) if entry else None for game, entry in stored}
        changes, reached, more = (
            Changes(),
            replace(build, stopped=None),
            len(page) == event_log.PAGE,
        )
        if more and not is_live:
            self._defer(changes, latest, pending)
        for offset, notice in page:
            if notice.game in pending:
                try:
                    self._refresh(
                        projection, changes, latest[notice.game], pending.pop(notice.game)
                    )
                except Exception as error:
                    if isinstance(error, Refusal) and error.code in _OUTAGES:
                        raise
                    reached, more = self._stop(projection, reached, offset, notice, error), False
                    break
            must_purge = reached.must_purge or notice.erases
            reached = replace(reached, position=offset, last=notice, must_purge=must_purge)
        update_rankings(self._store, build.id, changes)
        # Another worker may have moved the other build, which does not spoil this work.
        current = self._store.build_state(projection.name)
        state = decode_build_state(current)
        if build in (state.live, state.next):
            self._write(projection, current, state.with_build(reached), build.id, changes)
        return more

    def _defer(
        self,
        changes: Changes,
        latest: dict[str, CommitNotice],
        pending: dict[str, GameEntry | None],
    ) -> None:
        """A rebuild leaves each game until its last event.

        Otherwise games that overlap, and do not fit in the cache, would be loaded for every page.
        """
        for game, notice in latest.items():
            if game not in self._last_versions:
                self._last_versions[game] = self._log.last_version(game)
            if notice.version < self._last_versions[game]:
                changes.replace(game, pending.pop(game), GameEntry(counts={HEALTH: {DEFERRED: 1}}))

    def _refresh(
        self, projection: Projection, changes: Changes, notice: CommitNotice, old: GameEntry | None
    ) -> None:
        """From the very event that was read. A later one might yet be lost in a fail-over."""
        if old and old.version >= notice.version:
            return
        load = partial(self._history, notice)
        try:
            table = self._recent.table(notice.hash) or load().at(notice.version)
            entry = GameEntry() if table.imported else projection.entry_of(table, load)
        except DamagedLog as damage:
            # The log cannot be repaired, so waiting for this game would stop everything for ever.
            logger.error(
                "%s leaves out a game whose event %s is damaged.", projection.name, damage.version
            )
            entry = GameEntry(counts={HEALTH: {DAMAGED: 1}})
        changes.replace(notice.game, old, replace(entry, version=notice.version))

    def _history(self, notice: CommitNotice) -> History:
        if history := self._recent.history(notice.hash):
            return history
        history = self._games.get(notice.game)
        if history and history.table.version < notice.version:
            newer = self._log.read(notice.game, history.table.version - 1)
            if history.continues_with(newer):
                history.extend(newer)
        if not (history and _holds(history, notice)):
            history = History.load(stored_records(self._log, notice.game), find_ruleset)
        if not _holds(history, notice):
            raise Refusal(Code.STORE_UNAVAILABLE, "The log changed while it was being read.")
        self._games.keep(history)
        return history

    def _stop(
        self,
        projection: Projection,
        build: Build,
        offset: int,
        notice: CommitNotice,
        error: Exception,
    ) -> Build:
        logger.error(
            "The projection %s has stopped before position %s.",
            projection.name,
            offset,
            exc_info=error,
        )
        self._retry_at[build.id] = time.monotonic() + RETRY_SECONDS
        return replace(build, stopped=f"game {notice.game} raises {type(error).__name__}: {error}")

    def _write(
        self,
        projection: Projection,
        expected: bytes | None,
        state: BuildState,
        build: str = "",
        changes: Changes | None = None,
    ) -> bool:
        encoded = msgspec.json.encode(state)
        return self._store.write(projection.name, expected, encoded, build, changes or Changes())


def _holds(history: History, notice: CommitNotice) -> bool:
    version = notice.version
    return version <= history.table.version and history.event(version).hash == notice.hash
