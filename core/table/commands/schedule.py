"""What falls due without a request, when, and who then moves. `verify` asks the same."""

from dungeonlog.core.table.model.clocks import clocks_of, deadlines
from dungeonlog.core.table.model.roles import CLOCK, Role, bot_role
from dungeonlog.core.table.model.table import Table
from dungeonlog.core.table.model.timestamps import parse_timestamp

MAX_WAIT = 7 * 86_400_000
"""The milliseconds for which a game waits for its players, or stays frozen for a ruling."""
MAX_EXTENSION = 300
"""The most seconds by which a deadline is extended after an outage."""


def expires_at(table: Table) -> int | None:
    """When the clock may cancel a game that still waits."""
    created = table.created
    may_lapse = created.check_in or created.rematch_of or any(s.open for s in created.seats)
    if table.status == "waiting" and may_lapse:
        return parse_timestamp(created.at) + MAX_WAIT
    return None


def freeze_ends_at(table: Table) -> int | None:
    """When the clock may let play go on, though a dispute is still open."""
    freeze = table.freeze
    return parse_timestamp(freeze.since) + MAX_WAIT if freeze and not table.result else None


def overdue_seats(table: Table, now: str) -> list[int]:
    """Those that the clock may time out."""
    late = [one.seat for one in deadlines(table) if one.at <= now]
    return [seat for seat in late if seat in table.deciding]


def extension_after_outage(table: Table) -> int:
    return min(table.created.clock.seconds, MAX_EXTENSION) if table.created.clock else 0


def role_after_time_out(table: Table, seat: int) -> Role | None:
    """Who moves for a seat that has timed out: the clock resigns, or a bot plays, or nobody."""
    clock = table.created.clock
    if clock is None or clock.on_expiry == "nothing":
        return None
    return Role(CLOCK.name, seat) if clock.on_expiry == "resign" else bot_role(seat)


def seats_for_bots(table: Table) -> list[int]:
    """The awaited seats that a bot plays now: its own, and those whose turn it finishes."""
    if table.status != "playing":
        return []
    seats = [seat.seat for seat in table.seats if seat.bot and seat.seat in table.deciding]
    if table.created.clock and table.created.clock.on_expiry == "bot_turn":
        seats += [one.seat for one in clocks_of(table) if one.expired]
    return seats
