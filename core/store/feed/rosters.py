"""Games' players and tags, read without loading the games, and so without what was erased."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

import msgspec
from msgspec import Struct

from dungeonlog.core.engine.actions import type_of
from dungeonlog.core.store.database.codec import decode_record
from dungeonlog.core.store.database.interface import Executor, in_batches, placeholders, select
from dungeonlog.core.store.side.texts import find_texts
from dungeonlog.core.table.log.history import DamagedLog
from dungeonlog.core.table.log.records import Texts
from dungeonlog.core.table.log.sealing import ERASED_TEXT, Sealed, may_name
from dungeonlog.core.table.model.events import Claimed, Left, Started

_FIRST = """
SELECT originator_id, state FROM stored_events WHERE originator_version = 1 AND originator_id IN {}
"""
_END = 2**31
# Seats change hands only before the start.
_SEATING = f"""
SELECT state FROM stored_events
WHERE originator_id = ? AND topic IN ('{type_of(Claimed)}', '{type_of(Left)}')
AND originator_version < coalesce((
    SELECT originator_version FROM stored_events
    WHERE originator_id = ? AND topic = '{type_of(Started)}' ORDER BY originator_version LIMIT 1
), {_END}) ORDER BY originator_version
"""


class _Seat(Struct):
    seat: int
    player: str | Sealed | None = None
    open: bool = False


class _Created(Struct):
    ruleset: str
    seats: list[_Seat]
    tags: tuple[str | Sealed, ...] = ()


class _Seating(Struct):
    """A `claimed` or a `left` event."""

    type: str
    version: int
    seat: int | None
    player: str | Sealed | None = None


class Tenure(NamedTuple):
    """A player had a seat from the `first` version to the `last`."""

    seat: int
    player: str | None
    first: int = 1
    last: int = _END


class Roster(NamedTuple):
    ruleset: str
    tags: tuple[str, ...]
    tenures: list[Tenure]

    def players_at(self, version: int) -> dict[int, str | None]:
        return {one.seat: one.player for one in self.tenures if one.first <= version <= one.last}


def read_rosters(database: Executor, games: Iterable[str]) -> dict[str, Roster]:
    """A damaged game has none."""
    found, digests = {}, list[str]()
    for game, state in _first_events(database, games):
        with suppress(DamagedLog, ValueError):
            json = decode_record(1, "", state).json
            created, later = msgspec.json.decode(json, type=_Created), []
            if any(seat.open for seat in created.seats):
                rows = select(database, tuple[bytes], _SEATING, game, game)
                later = [decode_record(0, "", row).json for (row,) in rows]
            found[game] = created, [msgspec.json.decode(one, type=_Seating) for one in later]
            digests += chain.from_iterable(map(may_name, [json, *later]))
    texts = find_texts(database, digests)
    return {game: _roster(created, seatings, texts) for game, (created, seatings) in found.items()}


def _first_events(database: Executor, games: Iterable[str]) -> Iterator[tuple[str, bytes]]:
    for some in in_batches(list(games)):
        sql = _FIRST.format(placeholders(1, len(some)))
        yield from select(database, tuple[str, bytes], sql, *some)


def _roster(created: _Created, seatings: list[_Seating], texts: Texts) -> Roster:
    def opened(text: str | Sealed | None) -> str | None:
        if isinstance(text, Sealed):
            return texts[text.sealed].text if text.sealed in texts else None
        return text

    held, ended = {seat.seat: Tenure(seat.seat, opened(seat.player)) for seat in created.seats}, []
    open_seats = [seat.seat for seat in created.seats if seat.open]
    for event in seatings:
        if (seat := event.seat) is None or seat not in open_seats:
            continue
        if event.type == type_of(Claimed):
            held[seat] = Tenure(seat, opened(event.player), event.version)
        elif seat in held:
            ended.append(held.pop(seat)._replace(last=event.version))
    tags = tuple(opened(tag) or ERASED_TEXT for tag in created.tags)
    return Roster(created.ruleset, tags, [*ended, *held.values()])
