"""Checks that each recorded event was its actor's to make, at the table as it then stood."""

from collections.abc import Iterator

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.table.commands import clocks
from dungeonlog.core.table.commands.disputes import open_dispute
from dungeonlog.core.table.commands.play import acting_seat
from dungeonlog.core.table.commands.undo import check_vote
from dungeonlog.core.table.commands.undo_policy import undo_terms
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import (
    Aborted,
    Claimed,
    Disputed,
    DisputeWithdrawn,
    Event,
    HandedOver,
    Played,
    Resigned,
    Rewound,
    Ruled,
    Started,
    TimedOut,
    TokenReplaced,
    UndoRequested,
    Voted,
)
from dungeonlog.core.table.model.roles import (
    CLOCK,
    OPERATOR,
    REFEREE,
    Role,
    bot_role,
    holder_of,
    seat_role,
)
from dungeonlog.core.table.model.table import UndoTerms

_MOVES = (Played, Resigned)


def check_actor(history: History, event: Event) -> None:
    """Raises the refusal that the event should have met."""
    table = history.table
    role = _actor(history, event)
    match event:
        case Played():
            table.require_playing()
            table.require_seat(acting_seat(role, event.seat))
            _require(event.attested == event.action.attested, "only a report is `attested`")
        case Resigned():
            table.require_playing()
            _require(role.seat == event.seat, "a seat resigns only for itself")
            _require(event.seat not in table.position.resigned, "the seat has resigned already")
        case Started():
            ready = table.status == "waiting" and not table.open_seats
            _require(ready, "a game starts once, when every seat is claimed")
        case Aborted():
            role.require_official("abort a game")
            table.require_unfinished()
        case Claimed():
            invited = role == holder_of(event.seat) and event.seat in table.unclaimed
            _require(invited, "only an open invite can be claimed")
        case TokenReplaced():
            role.require_official("replace a token")
        case HandedOver():
            _require(role.seat == event.seat, "a player hands over only their own seat")
        case TimedOut():
            late = table.deadline is not None and table.deadline <= event.at
            awaited = event.seat in clocks.awaited(table, bots=False)
            _require(role == CLOCK and late and awaited, "the seat's time had not run out")
        case UndoRequested():
            terms = undo_terms(history, role, event.to_version, event.chance)
            _require(role.seat == event.seat and not table.undo, "the seat could not ask")
            _require(event.awaiting == terms.awaiting != (), "it asks the wrong seats' consent")
        case Voted():
            _require(role.seat == event.seat, "a seat votes only for itself")
            check_vote(history, event.seat, event.request, approve=event.approve)
        case Rewound():
            _check_rewind(history, role, event)
        case Disputed():
            _require(role.seat == event.seat, "a seat disputes only for itself")
        case DisputeWithdrawn():
            claimant = open_dispute(history, event.dispute).seat
            _require(role.seat == claimant, "only the claimant withdraws a dispute")
        case Ruled():
            role.require_official("rule on a dispute")
            open_dispute(history, event.dispute)


def _check_rewind(history: History, role: Role, event: Rewound) -> None:
    if event.basis == "consent":
        undo = history.table.undo
        agreed = undo and not undo.awaiting and (undo.to_version, undo.chance)
        _require(agreed == (event.to_version, event.chance), "the seats did not agree to it")
        supplied = undo.entropy if undo and event.chance == "fresh" else None
        _require(event.entropy == supplied, "its entropy is not what the seats supplied")
        return
    basis = event.basis
    if basis == "ruling":
        ruling, basis = history.event(event.version - 1), "referee"
        ordered = isinstance(ruling, Ruled) and ruling.to_version == event.to_version
        _require(ordered, "no ruling ordered it")
    terms = undo_terms(history, role, event.to_version, event.chance)
    _require(
        terms == UndoTerms(event.to_version, event.chance, basis), "it lacks the consent it needs"
    )


def _actor(history: History, event: Event) -> Role:
    if isinstance(event, _MOVES):
        history.table.require_seat(event.seat)
    for role in _roles(history, event):
        if role.name == event.actor:
            return role
    raise Refusal(Code.FORBIDDEN, f"{event.actor} has no such place at this table.")


def _roles(history: History, event: Event) -> Iterator[Role]:
    """Those that could have made it."""
    table = history.table
    for seat in table.seats:
        if not seat.bot:
            yield seat_role(seat.seat)
    if isinstance(event, _MOVES):
        if table.seats[event.seat].bot:
            yield bot_role(event.seat)
        last, clock = history.event(table.version), table.created.clock
        if clock and isinstance(last, TimedOut) and last.seat == event.seat:
            resigns = clock.on_expiry == "resign"
            if resigns == isinstance(event, Resigned):
                yield Role(CLOCK.name, event.seat) if resigns else bot_role(event.seat)
    yield OPERATOR
    if table.referee:
        yield REFEREE
    if isinstance(event, TimedOut):
        yield CLOCK


def _require(condition: bool, otherwise: str) -> None:
    if not condition:
        raise Refusal(Code.FORBIDDEN, f"{otherwise}.")
