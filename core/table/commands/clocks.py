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
        match event:
            case DeadlineExtended() if event.seat == one.seat:
                yield replace(one, left=event.seconds * 1000, bank=0, expired=False)
            case TimeGiven() if event.seat == one.seat:
                yield _with_more(clock, one, event.seconds * 1000)
            case Rewound():
                then = history.at(event.to_version)
                yield _rewound(clock, one, before, then, event, is_awaited=one.seat in people)
            case _ if one.seat not in people:
                yield one if one.left is None else _decided(one)
            case _ if one.left is None:
                yield _afresh(clock, one)
            case TimedOut() if event.seat == one.seat:
                yield replace(one, left=0, bank=0, expired=True)
            case Played() if (
                event.seat == one.seat and one.expired and clock.on_expiry != "nothing"
            ):
                yield one if clock.on_expiry == "bot_turn" else _afresh(clock, _decided(one))
            case Played() if event.seat == one.seat:
                goes_on = _is_still_deciding(history, before, event, after)
                yield one if goes_on else _afresh(clock, _decided(one))
            case _:
                yield one


def _afresh(clock: Clock, mine: SeatClock) -> SeatClock:
    """A bank below zero is time that was taken while the seat had no decision to make."""
    usual = clock.seconds * 1000
    left = max(0, usual + mine.given + min(0, mine.bank))
    return replace(mine, left=left, bank=max(0, mine.bank), expired=False, given=left - usual)


def _decided(mine: SeatClock) -> SeatClock:
    return SeatClock(mine.seat, bank=mine.bank, lapsed=mine.lapsed + mine.given)


def _rewound(
    clock: Clock, mine: SeatClock, now: Table, then: Table, event: Rewound, *, is_awaited: bool
) -> SeatClock:
    """What officials gave to the undone decisions, or took, goes to the seat's next one."""
    old = clocks_of(then)[mine.seat]
    kept = replace(mine, given=mine.given + mine.lapsed - old.lapsed, lapsed=old.lapsed)
    if not is_awaited:
        return replace(kept, left=None, expired=False)
    if event.basis != "own":
        return _afresh(clock, kept)
    if old.left is not None and event.actor == seat_role(mine.seat).name:
        back = taken_back(now, then, mine.seat, parse_timestamp(event.at))
        return replace(back, given=kept.given + min(0, mine.bank), lapsed=kept.lapsed)
    if mine.left is not None:
        return mine
    if old.left is None:
        return _afresh(clock, kept)
    left = old.left + kept.given - old.given
    return replace(kept, left=left, bank=max(0, mine.bank), expired=old.expired)


def _with_more(clock: Clock, mine: SeatClock, more: int) -> SeatClock:
    """It goes to the bank, unless the game has none and the seat is deciding."""
    if mine.left is None:
        return replace(mine, bank=mine.bank + more)
    left = max(0, mine.left)
    to_bank = (more if clock.bank else 0) if more > 0 else max(more, -mine.bank)
    to_decision = max(more - to_bank, -left)
    return replace(
        mine,
        left=left + to_decision,
        bank=mine.bank + to_bank,
        expired=mine.expired and more <= 0,
        given=mine.given + to_decision,
    )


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
