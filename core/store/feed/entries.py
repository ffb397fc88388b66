"""The feed: an entry for each change to a caller's games, read from the log itself."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import NamedTuple

import msgspec
from msgspec import Struct

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.ruleset import Result
from dungeonlog.core.store.database.codec import decode_record
from dungeonlog.core.store.database.interface import reading, select
from dungeonlog.core.store.log.event_log import REPORTS, EventLog
from dungeonlog.core.store.side.inferred_changes import find_changes, lacks_summary
from dungeonlog.core.store.side.players import bucket_of
from dungeonlog.core.store.side.rosters import Roster, find_rosters
from dungeonlog.core.store.side.texts import find_texts
from dungeonlog.core.table.log.history import DamagedLog
from dungeonlog.core.table.log.records import ChangeType, CommitSummary, Private, Texts
from dungeonlog.core.table.log.sealing import ERASED_TEXT, Sealed
from dungeonlog.core.table.model.events import Time
from dungeonlog.core.table.model.table import Status

START = "0"
"""The cursor before every entry."""
MAX_PAGE = 1_000

_CURSOR = re.compile(r"([0-9A-Za-z]+)-([1-9][0-9]{0,8})-[0-9a-f]+")
_EVENTS = "SELECT {0}, originator_id, originator_version, state FROM stored_events WHERE "
_INDEXED = "{0} IN (SELECT place FROM feed_index WHERE audience = ? "


class Audience(NamedTuple):
    """One of an app's players, or an app, or with neither the operator, who has every game."""

    app: str | None = None
    player: str | None = None

    @property
    def key(self) -> str:
        """As the index has it. A few players may share one."""
        return (self.app or "") + (bucket_of(self.app, self.player) if self.player else "")


class AwaitedSeat(Struct, frozen=True):
    """A seat that is to act or vote. Its `player` is null if it has none, or that was erased."""

    seat: int
    player: str | None


class FeedEntry(Struct, frozen=True, kw_only=True):
    """One change to a game, and how the game stood after its last event, which is `version`."""

    cursor: str
    game: str
    ruleset: str
    version: int
    at: Time
    type: ChangeType
    status: Status
    to_act: list[AwaitedSeat]
    to_vote: list[AwaitedSeat]
    deadline: Time | None
    result: Result | None
    tags: tuple[str, ...]


class Page(NamedTuple):
    entries: list[FeedEntry]
    next: str
    more: bool
    """Whether the reading stopped before the end."""


class _Stamp(Struct):
    at: str
    hash: str


class _Event(NamedTuple):
    offset: int
    game: str
    version: int
    at: str
    cursor: str
    """It names the event and not its offset, which a restore may change."""
    private: Private

    @property
    def key(self) -> tuple[str, int]:
        return self.game, self.version


_Row = tuple[int, str, int, bytes]
_decode_stamp = msgspec.json.Decoder(_Stamp).decode


class Feed:
    """Its calls block."""

    def __init__(self, log: EventLog) -> None:
        self._log = log

    def page(self, audience: Audience, after: str, limit: int, types: Collection[str] = ()) -> Page:
        """It may be short, or empty, if `types` leaves out much. Its `next` has then moved on."""
        entries: list[FeedEntry] = []
        with reading():
            offset, cursor, scanned = self.offset_of(after), after, 0
            while scanned < MAX_PAGE or cursor == after:
                size = max(limit - len(entries), min(scanned, 100))
                rows = self._rows_after(audience, offset, size)
                for cursor_after, entry in self._entries(list(_decoded(rows)), audience.player):
                    cursor = cursor_after
                    if entry and (not types or entry.type in types):
                        entries.append(entry)
                        if len(entries) == limit:
                            return Page(entries, cursor, more=True)
                if len(rows) < size:
                    return Page(entries, cursor, more=False)
                offset, scanned = rows[-1][0], scanned + size
        return Page(entries, cursor, more=True)

    def end(self, app: str | None) -> str:
        """The cursor after all that an app, or the operator, has so far."""
        with reading():
            if app:
                rows = self._select(_INDEXED + "ORDER BY place DESC LIMIT 1)", app)
            else:
                condition = "originator_id NOT LIKE ? ORDER BY {0} DESC LIMIT 1"
                rows = self._select(condition, f"{REPORTS}%")
        return next((event.cursor for event in _decoded(rows)), START)

    def knows(self, cursor: str) -> bool:
        return self._find(cursor) is not None

    def offset_of(self, cursor: str) -> int:
        if (offset := self._find(cursor)) is None:
            raise Refusal(
                Code.UNKNOWN_CURSOR,
                "That cursor is not from this log: it is mistyped, or another server's, or its "
                "event was lost in a restore. Send an earlier one, or none to begin again.",
            )
        return offset

    def _find(self, cursor: str) -> int | None:
        if not (named := _CURSOR.fullmatch(cursor)):
            return 0 if cursor == START else None
        with reading():
            condition = "originator_id = ? AND originator_version = ?"
            rows = self._select(condition, named[1], int(named[2]))
        return next((event.offset for event in _decoded(rows) if event.cursor == cursor), None)

    def _rows_after(self, audience: Audience, offset: int, size: int) -> list[_Row]:
        if audience.app is None:
            condition = "{0} > ? AND originator_id NOT LIKE ? ORDER BY {0} LIMIT ?"
            return self._select(condition, offset, f"{REPORTS}%", size)
        condition = _INDEXED + "AND place > ? GROUP BY place ORDER BY place LIMIT ?) ORDER BY {0}"
        return self._select(condition, audience.key, offset, size)

    def _select(self, condition: str, *values: object) -> list[_Row]:
        """`{0}` stands for an event's offset."""
        database = self._log.database
        sql = (_EVENTS + condition).format(database.offset_column)
        return select(database, tuple[int, str, int, bytes], sql, *values)

    def _entries(
        self, events: list[_Event], player: str | None
    ) -> Iterator[tuple[str, FeedEntry | None]]:
        """The cursor of each event that the reader may pass, with its entry if it has one."""
        database = self._log.database
        rosters = find_rosters(database, (event.key for event in events))
        texts = find_texts(database, {one for roster in rosters.values() for one in roster.digests})
        old = (one.key for one in events if one.key in rosters and lacks_summary(one.private))
        inferred = find_changes(database, old)
        for event in events:
            roster = rosters.get(event.key)
            labels = roster.players.values() if roster else ()
            if player is None or any(_opened(label, texts) == player for label in labels):
                change = event.private.change or inferred.get(event.key)
                entry = _entry(event, change, roster, texts) if change and roster else None
                yield event.cursor, entry


def _decoded(rows: list[_Row]) -> Iterator[_Event]:
    """Without damaged events, which must not stop the feed for ever."""
    for offset, game, version, state in rows:
        with suppress(DamagedLog, ValueError):
            record = decode_record(version, "", state)
            stamp = _decode_stamp(record.json)
            cursor = f"{game}-{version}-{stamp.hash[:12]}"
            yield _Event(offset, game, version, stamp.at, cursor, record.private)


def _opened(text: str | Sealed, texts: Texts) -> str | None:
    if isinstance(text, Sealed):
        return texts[text.sealed].text if text.sealed in texts else None
    return text


def _entry(event: _Event, change: CommitSummary, roster: Roster, texts: Texts) -> FeedEntry:
    players = {seat: _opened(label, texts) for seat, label in roster.players.items()}
    return FeedEntry(
        cursor=event.cursor,
        game=event.game,
        ruleset=roster.ruleset,
        version=event.version,
        at=event.at,
        type=change.type,
        status=change.status,
        to_act=[AwaitedSeat(seat, players.get(seat)) for seat in change.to_act],
        to_vote=[AwaitedSeat(seat, players.get(seat)) for seat in change.to_vote],
        deadline=change.deadline,
        result=change.result,
        tags=tuple(_opened(tag, texts) or ERASED_TEXT for tag in roster.tags),
    )
