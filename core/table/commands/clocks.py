"""What an event does to the clocks. Each event of a timed game records the answer.

A seat is charged only while it is awaited and the game is in play. It gets time only with a new
decision, or from an official.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.table.log.chain import E
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.clocks import clocks_at, clocks_of, deadlines
from dungeonlog.core.table.model.events import (
    Clock,
    DeadlineExtended,
    Event,
    Played,
    Rewound,
    SeatClock,
    TimedOut,
    TimeGiven,
)
from dungeonlog.core.table.model.roles import seat_role
from dungeonlog.core.table.model.table import Table
from dungeonlog.core.table.model.timestamps import parse_timestamp

MAX_TIMED_REPORTS = 50
"""A seat's own word could keep it at play for ever. Past so many reports its clock runs on."""


def with_clocks(history: History, before: Table, event: E, after: Table) -> tuple[E, Table]:
    """The event and the table that it folds to, both with the clocks as they now stand."""
    clock = before.created.clock
    if clock is None or after.timing is None or not after.undoable.started:
        return event, after
    every = _clocks_after(history, clock, before, event, after)
    clocks = tuple(one for one in every if one != SeatClock(one.seat))
    after = replace(after, timing=replace(after.timing, clocks=clocks, left=None))
    deadline = min((one.at for one in deadlines(after)), default=None)
    return replace(event, clocks=clocks, deadline=deadline), replace(after, deadline=deadline)


def taken_back(now: Table, then: Table, seat: int, at: int) -> SeatClock:
    """The seat's clock if it took back its own moves: as if it had been deciding all along."""
    mine, old = clocks_at(now, at)[seat], clocks_of(then)[seat]
    if old.left is None or now.timing is None or then.timing is None:
        return mine
    since = max(0, at - now.timing.at) + now.timing.running - then.timing.running
    given = now.timing.given[seat] - then.timing.given[seat]
    total = (0 if old.expired else old.left + old.bank) + given - since
    bank = max(0, min(mine.bank, total))
    return SeatClock(seat, total - bank, bank)


def _clocks_after(
    history: History, clock: Clock, before: Table, event: Event, after: Table
) -> Iterator[SeatClock]:
    now, people = parse_timestamp(event.at), after.people_deciding
    for one in clocks_at(before, now):
        # A bank below zero is time that was taken while the seat had no decision to make.
        afresh = SeatClock(
            one.seat, max(0, clock.seconds * 1000 + min(0, one.bank)), max(0, one.bank)
        )
        match event:
            case DeadlineExtended() if event.seat == one.seat:
                yield SeatClock(one.seat, event.seconds * 1000)
            case TimeGiven() if event.seat == one.seat:
                yield _with_more(clock, one, event.seconds * 1000)
            case _ if one.seat not in people:
                yield SeatClock(one.seat, bank=one.bank)
            case Rewound(basis="own"):
                then = history.at(event.to_version)
                if event.actor == seat_role(one.seat).name:
                    one = taken_back(before, then, one.seat, now)
                elif one.left is None:
                    one = replace(clocks_of(then)[one.seat], bank=max(0, one.bank))
                yield afresh if one.left is None else one
            case Rewound():
                yield afresh
            case _ if one.left is None:
                yield afresh
            case TimedOut() if event.seat == one.seat:
                yield SeatClock(one.seat, 0, expired=True)
            case Played() if (
                event.seat == one.seat and one.expired and clock.on_expiry != "nothing"
            ):
                yield one if clock.on_expiry == "bot_turn" else afresh
            case Played() if event.seat == one.seat:
                yield one if _is_still_deciding(history, before, event, after) else afresh
            case _:
                yield one


def _with_more(clock: Clock, mine: SeatClock, more: int) -> SeatClock:
    """It goes to the bank, unless the game has none and the seat is deciding."""
    if mine.left is None:
        return replace(mine, bank=mine.bank + more)
    left = max(0, mine.left)
    if more > 0:
        to_bank = more if clock.bank else 0
        return SeatClock(mine.seat, left + more - to_bank, mine.bank + to_bank)
    from_bank = min(mine.bank, -more)
    return replace(mine, bank=mine.bank - from_bank, left=max(0, left + more + from_bank))


def _is_still_deciding(history: History, before: Table, event: Played, after: Table) -> bool:
    """Whether the seat's action, after which it is still awaited, brought no new decision."""
    seat, old, new = event.seat, before.undoable.state, after.undoable.state
    if before.has_company(seat) and history.indexes.reports_in_a_row[seat] >= MAX_TIMED_REPORTS:
        return True
    others = set(before.people_deciding) & set(after.people_deciding) - {seat}
    if not (others or event.action.attested):
        return old == new and not event.draws
    offers = (runner.legal_actions(before.ruleset, state, seat) for state in (old, new))
    return next(offers) == next(offers)
