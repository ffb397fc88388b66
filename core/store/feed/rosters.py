"""Games' players and tags, read without loading the games, and so without what was erased."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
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
from dungeonlog.core.table.model.events import Claimed, Left, Retagged, Started

_FIRST = """
SELECT originator_id, state FROM stored_events WHERE originator_version = 1 AND originator_id IN {}
"""
_RETAGGED = f"""
SELECT originator_id, state FROM stored_events
WHERE topic = '{type_of(Retagged)}' AND originator_id IN {{}}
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
    rematch_of: str | None = None


class _Retagged(Struct):
    version: int
    tags: tuple[str | Sealed, ...]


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
    tags: dict[int, tuple[str, ...]]
    """By the version that gave them."""
    tenures: list[Tenure]

    def tags_at(self, version: int) -> tuple[str, ...]:
        return self.tags[max(given for given in self.tags if given <= version)]

    def players_at(self, version: int) -> dict[int, str | None]:
        return {one.seat: one.player for one in self.tenures if one.first <= version <= one.last}


def read_rosters(database: Executor, games: Collection[str]) -> dict[str, Roster]:
    """A damaged game has none."""
    found, digests, retagged = {}, list[str](), defaultdict(list)
    for game, state in _events(database, _RETAGGED, games):
        retagged[game].append(state)
    for game, state in _events(database, _FIRST, games):
        with suppress(DamagedLog, ValueError):
            json = decode_record(1, "", state).json
            created, later = msgspec.json.decode(json, type=_Created), []
            if created.rematch_of or any(seat.open for seat in created.seats):
                rows = select(database, tuple[bytes], _SEATING, game, game)
                later = [decode_record(0, "", row).json for (row,) in rows]
            retags = [decode_record(0, "", row).json for row in retagged[game]]
            found[game] = (
                created,
                [msgspec.json.decode(one, type=_Seating) for one in later],
                [msgspec.json.decode(one, type=_Retagged) for one in retags],
            )
            digests += chain.from_iterable(map(may_name, [json, *later, *retags]))
    texts = find_texts(database, digests)
    return {game: _roster(*events, texts) for game, events in found.items()}


def _events(database: Executor, query: str, games: Iterable[str]) -> Iterator[tuple[str, bytes]]:
    for some in in_batches(list(games)):
        sql = query.format(placeholders(1, len(some)))
        yield from select(database, tuple[str, bytes], sql, *some)


def _roster(
    created: _Created, seatings: list[_Seating], retags: list[_Retagged], texts: Texts
) -> Roster:
    def opened(text: str | Sealed | None) -> str | None:
        if isinstance(text, Sealed):
            return texts[text.sealed].text if text.sealed in texts else None
        return text

    held, ended = {seat.seat: Tenure(seat.seat, opened(seat.player)) for seat in created.seats}, []
    open_seats = [seat.seat for seat in created.seats if seat.open]
    for event in seatings:
        if (seat := event.seat) is None:
            continue
        if event.type == type_of(Claimed):
            # Only an open seat's claim, or a rematch's, brings a label.
            if event.player:
                held[seat] = Tenure(seat, opened(event.player), event.version)
        elif seat in open_seats and seat in held:
            ended.append(held.pop(seat)._replace(last=event.version))
    given = {1: created.tags} | {event.version: event.tags for event in retags}
    tags = {at: tuple(opened(tag) or ERASED_TEXT for tag in some) for at, some in given.items()}
    return Roster(created.ruleset, tags, [*ended, *held.values()])
