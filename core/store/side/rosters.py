"""Each game's players and tags at any version, found without reading its past.

A row is written with each event that changes them. It holds texts as the event does, sealed, so
an erasure need not touch it.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from dungeonlog.core.engine.actions import type_of
from dungeonlog.core.store.database.interface import Executor, in_batches, placeholders, select
from dungeonlog.core.table.log.records import EventRecord
from dungeonlog.core.table.log.sealing import Sealed
from dungeonlog.core.table.model.events import Claimed, Created, Left, Retagged

CHANGED_BY = frozenset({type_of(Created), type_of(Claimed), type_of(Left), type_of(Retagged)})

_IN_FORCE = """
SELECT column1, column2, (
    SELECT roster FROM rosters WHERE game = column1 AND since <= column2 ORDER BY since DESC LIMIT 1
) FROM (VALUES {}) AS wanted
"""
_STORE = """
INSERT INTO rosters VALUES {} ON CONFLICT (game, since) DO UPDATE SET roster = excluded.roster
"""


class Roster(Struct, frozen=True, array_like=True):
    ruleset: str
    tags: tuple[str | Sealed, ...]
    players: dict[int, str | Sealed]
    open_seats: tuple[int, ...]
    """Those that were open at first, and so open again when they are left."""

    @property
    def digests(self) -> list[str]:
        texts = (*self.tags, *self.players.values())
        return [text.sealed for text in texts if isinstance(text, Sealed)]


class _Seat(Struct):
    """One of a `created` event's, or a `claimed` or a `left` event."""

    seat: int | None
    player: str | Sealed | None = None
    open: bool = False


class _Tagged(Struct, kw_only=True):
    tags: tuple[str | Sealed, ...] = ()


class _Created(_Tagged):
    ruleset: str
    seats: list[_Seat]


_decode_roster = msgspec.json.Decoder(Roster).decode


def create_rosters(transaction: Executor) -> None:
    transaction.execute(
        "CREATE TABLE rosters (game TEXT, since BIGINT, roster BYTEA, PRIMARY KEY (game, since))"
    )


def find_rosters(
    database: Executor, events: Iterable[tuple[str, int]]
) -> dict[tuple[str, int], Roster]:
    """By game and version. An imported game has none, nor one whose first event is damaged."""
    return {
        (game, version): _decode_roster(roster)
        for some in in_batches(list(events))
        for game, version, roster in select(
            database,
            tuple[str, int, bytes | None],
            _IN_FORCE.format(placeholders(len(some), 2)),
            *(part for event in some for part in event),
        )
        if roster
    }


def index_rosters(
    transaction: Executor, stored: Sequence[tuple[str, EventRecord]]
) -> list[tuple[str, EventRecord, Roster]]:
    """For new records, in order. Gives those of games with a roster, with the one in force."""
    firsts = {game: record.version for game, record in reversed(stored)}
    earlier = find_rosters(transaction, (first for first in firsts.items() if first[1] > 1))
    latest = {game: roster for (game, _), roster in earlier.items()}
    found, rows = [], dict[tuple[str, int], Roster]()
    for game, record in stored:
        before = latest.get(game)
        if (after := _after(before, record)) is None:
            continue
        # Whoever leaves still hears of that.
        leaves = record.type == type_of(Left)
        found.append((game, record, before if before and leaves else after))
        if after != before:
            latest[game] = rows[game, record.version + leaves] = after
    for some in in_batches(list(rows.items())):
        values = [part for key, roster in some for part in (*key, msgspec.json.encode(roster))]
        transaction.execute(_STORE.format(placeholders(len(some), 3)), values)
    return found


def _after(roster: Roster | None, record: EventRecord) -> Roster | None:
    """A damaged event changes nothing, and is left for `check` to report."""
    with suppress(ValueError):
        if roster is None:
            begins = record.type == type_of(Created) and not record.private.imported
            return _first(msgspec.json.decode(record.json, type=_Created)) if begins else None
        if record.type == type_of(Retagged):
            return replace(roster, tags=msgspec.json.decode(record.json, type=_Tagged).tags)
        if record.type == type_of(Claimed):
            claim = msgspec.json.decode(record.json, type=_Seat)
            # Only an open seat's claim, or a rematch's, brings a label.
            if claim.player and claim.seat is not None:
                return replace(roster, players=roster.players | {claim.seat: claim.player})
        if record.type == type_of(Left):
            left = msgspec.json.decode(record.json, type=_Seat).seat
            if left in roster.open_seats:
                others = {seat: one for seat, one in roster.players.items() if seat != left}
                return replace(roster, players=others)
    return roster


def _first(created: _Created) -> Roster:
    seats = dict(enumerate(created.seats))
    return Roster(
        created.ruleset,
        created.tags,
        {number: seat.player for number, seat in seats.items() if seat.player},
        tuple(number for number, seat in seats.items() if seat.open),
    )
