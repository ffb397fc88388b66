"""What falls due without a request, when, and who then moves."""

from dungeonlog.core.table.commands.commit import MAX_EVENTS
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.clocks import clocks_of, deadlines
from dungeonlog.core.table.model.events import Rewound
from dungeonlog.core.table.model.roles import CLOCK, Role, bot_role
from dungeonlog.core.table.model.table import Table
from dungeonlog.core.table.model.timestamps import parse_timestamp

MAX_WAIT = 7 * 86_400_000
"""The milliseconds for which a game waits for its players, or stays frozen for a ruling."""
MAX_EXTENSION = 300
"""The most seconds by which a deadline is extended after an outage."""
PAUSES_FOR_A_VOTE = 6
"""A bot's move would make a request for an undo lapse, so it waits this many times longer."""


def earliest_due(table: Table) -> int | None:
    """A time before which the table surely needs nothing. None if it will not at all."""
    status = table.status
    if status == "waiting":
        return expires_at(table)
    if table.version >= MAX_EVENTS - 1:
        return None
    if status == "frozen":
        return freeze_ends_at(table)
    if seats_for_bots(table):
        return 0
    return parse_timestamp(table.deadline) if table.deadline else None


def next_due(history: History, pause: int) -> int | None:
    """When the next automatic move is due. Bots wait `pause` milliseconds after an undo."""
    table, due = history.table, earliest_due(history.table)
    if due != 0:
        return due
    moves_at = _bots_move_at(history, pause)
    return min(moves_at, parse_timestamp(table.deadline)) if table.deadline else moves_at


def _bots_move_at(history: History, pause: int) -> int:
    table, rewound = history.table, history.indexes.branches.last_rewind
    # Only for a seat's first request since the game moved on, or it could keep them waiting.
    if table.undo and table.undo_askers.count(table.undo.seat) == 1:
        return parse_timestamp(history.event(table.undo.version).at) + PAUSES_FOR_A_VOTE * pause
    if rewound >= history.indexes.branches.step_at(table.version) and history.holds(
        rewound, Rewound
    ):
        return parse_timestamp(history.event(rewound).at) + pause
    return 0


def expires_at(table: Table) -> int | None:
    """When the clock may cancel a game that waits for someone, and not only for its set-up."""
    created = table.created
    may_lapse = created.check_in or created.rematch_of or any(s.open for s in created.seats)
    if table.status == "waiting" and may_lapse and (table.open_seats or table.absent):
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
