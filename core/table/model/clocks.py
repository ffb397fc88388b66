"""Reads a timed game's clocks: who has how long."""

from msgspec import Struct
from msgspec.structs import replace

from dungeonlog.core.table.model.events import SeatClock, Time
from dungeonlog.core.table.model.table import Table
from dungeonlog.core.table.model.timestamps import format_timestamp, parse_timestamp


class Deadline(Struct, frozen=True):
    """When an awaited seat's time runs out, its bank included."""

    seat: int
    """The awaited seat, from 0."""
    at: Time
    """When its time runs out, in UTC by the server's clock."""


def clocks_of(table: Table) -> list[SeatClock]:
    """By seat, as they stood at the last event."""
    clock, timing, seats = table.created.clock, table.timing, range(len(table.seats))
    if timing and timing.clocks is not None:
        recorded = {one.seat: one for one in timing.clocks}
        return [recorded.get(seat, SeatClock(seat)) for seat in seats]
    if timing and (table.deadline or table.status == "frozen"):
        # An event of release 0.1.0 has one deadline for every awaited person, unless it is frozen.
        left = parse_timestamp(table.deadline) - timing.at if table.deadline else timing.left
        people = table.people_deciding
        return [SeatClock(seat, left if seat in people else None) for seat in seats]
    return [SeatClock(seat, bank=clock.bank * 1000 if clock else 0) for seat in seats]


def clocks_at(table: Table, now: int) -> list[SeatClock]:
    """As they have run since the last event."""
    is_running = table.timing and table.status == "playing"
    spent = max(0, now - table.timing.at) if table.timing and is_running else 0
    return [charged(one, spent) for one in clocks_of(table)]


def charged(clock: SeatClock, spent: int) -> SeatClock:
    """The decision's time goes first, and then the bank. Past both, `left` is below zero."""
    if clock.left is None or clock.expired:
        return clock
    from_bank = min(clock.bank, max(0, spent - clock.left))
    return replace(clock, left=clock.left - spent + from_bank, bank=clock.bank - from_bank)


def deadlines(table: Table) -> tuple[Deadline, ...]:
    if table.timing is None or table.status != "playing":
        return ()
    return tuple(
        Deadline(one.seat, format_timestamp(table.timing.at + one.left + one.bank))
        for one in clocks_of(table)
        if one.left is not None and not one.expired
    )


def banks(table: Table) -> list[int] | None:
    """In seconds. Time that a seat owes is not shown here, as its next decision pays it."""
    return [max(0, one.bank) // 1000 for one in clocks_of(table)] if table.created.clock else None
