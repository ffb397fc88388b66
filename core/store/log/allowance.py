"""Bounds what games created with no key add to the store in any 24 hours."""

import math
import time
from collections.abc import Awaitable, Callable, Sequence
from enum import Enum

import msgspec

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.text.languages import N_, tr
from dungeonlog.core.store.log.event_log import Append
from dungeonlog.core.table.model.roles import OPERATOR
from dungeonlog.core.table.model.table import Table

DAY = 24 * 60 * 60
ROW_BYTES = 200
"""About what a row's keys and index entries take."""

_SLOT_SECONDS = 60
_NO_NEW_GAMES = N_(
    "This server has stored all that it allows in a day for games created with no key. Try again "
    "later, or ask its operator for a key."
)
_NO_PLAY = N_(
    "This server has stored all that it allows in a day for games created with no key. The game "
    "can go on later, and can still be resigned, aborted and erased."
)


class Ceiling(Enum):
    """How many times the allowance may have been used before a write is refused."""

    CREATION = 1
    PLAY = 2
    NONE = math.inf


def is_anonymous(table: Table) -> bool:
    """A rematch is too, outside an app, as a seat's token is enough to make any number of them."""
    return table.created.app is None and table.created.actor != OPERATOR.name


class Allowance:
    def __init__(self, bytes_per_day: int, clock: Callable[[], float] = time.time) -> None:
        self.play_resumes = 0.0
        """The time until which play was last refused."""
        self._limit = bytes_per_day
        self._clock = clock
        self._used = 0
        self._by_expiry: dict[int, int] = {}

    async def spend(
        self, appends: Sequence[Append], ceiling: Ceiling, store: Callable[..., Awaitable[bool]]
    ) -> bool:
        """Counts them before they are stored, so that writes that come together cannot all pass."""
        now = self._clock()
        self._expire(now)
        if ceiling is not Ceiling.NONE and self._used >= ceiling.value * self._limit:
            raise self._refusal(ceiling, now)
        size, expiry = _size_of(appends), math.ceil(now / _SLOT_SECONDS) * _SLOT_SECONDS + DAY
        self._count(expiry, size)
        stored = False
        try:
            stored = await store(*appends)
        finally:
            if not stored:
                self._count(expiry, -size)
        return stored

    def _count(self, expiry: int, size: int) -> None:
        self._by_expiry[expiry] = self._by_expiry.get(expiry, 0) + size
        self._used += size

    def _expire(self, now: float) -> None:
        while (oldest := next(iter(self._by_expiry), None)) is not None and oldest <= now:
            self._used -= self._by_expiry.pop(oldest)

    def _refusal(self, ceiling: Ceiling, now: float) -> Refusal:
        used, until = self._used, now + DAY
        for expiry, size in self._by_expiry.items():
            used -= size
            if used < ceiling.value * self._limit:
                until = expiry
                break
        if ceiling is Ceiling.PLAY:
            self.play_resumes = until
        detail = tr(_NO_PLAY if ceiling is Ceiling.PLAY else _NO_NEW_GAMES)
        return Refusal(Code.RATE_LIMITED, detail, retry_after=math.ceil(until - now))


def _size_of(appends: Sequence[Append]) -> int:
    return sum(
        record.size + len(msgspec.json.encode(record.private)) + ROW_BYTES * (1 + len(record.texts))
        for append in appends
        for record in append.records
    )
