"""Asks of each recorded event what the server asks of a request: was its actor allowed to?"""

from collections.abc import Iterator

from dungeonlog.core.engine.actions import type_of
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.table.commands import authorisation, erasure_policy, schedule
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import (
    Aborted,
    Adjudicated,
    Claimed,
    DeadlineExtended,
    Disputed,
    DisputeWithdrawn,
    Erased,
    Event,
    Expired,
    Forfeited,
    FreezeEnded,
    HandedOver,
    Left,
    Noted,
    Paused,
    Played,
    RematchOffered,
    Resigned,
    Resumed,
    Rewound,
    Ruled,
    Started,
    TimedOut,
    TimeGiven,
    TokenReplaced,
    UndoRequested,
    Voted,
)
from dungeonlog.core.table.model.roles import (
    ANONYMOUS,
    APP,
    BOT,
    CLOCK,
    OPERATOR,
    REFEREE,
    Role,
    bot_role,
    seat_role,
)
from dungeonlog.core.table.model.table import DeferredErasure, Table, UndoTerms
from dungeonlog.core.table.model.timestamps import parse_timestamp

_MOVES = (Played, Resigned)


def check_actor(history: History, event: Event) -> None:
    """Raises the refusal that the event should have met."""
    table, role = history.table, _actor(history, event)
    match event:
        case Played():
            authorisation.allow_action(table, role, event.seat)
            # Release 0.1.0 let a bot attest.
            is_true = event.attested == event.action.attested or (
                role.name == BOT and not event.attested
            )
            _require(is_true, "a person's report, and nothing else, is `attested`")
        case Forfeited():
            authorisation.allow_forfeit(table, role, event.seat)
            table.require_started()
        case Adjudicated():
            authorisation.allow_adjudication(table, role, event.winners)
        case Paused():
            authorisation.allow_pause(table, role)
        case Resumed():
            authorisation.allow_resumption(table, role)
        case DeadlineExtended():
            late = event.seat in schedule.overdue_seats(table, event.at)
            _require(role == CLOCK and late, "the seat's time had not run out")
            is_due = event.seconds == schedule.extension_after_outage(table)
            _require(is_due, "an outage does not give that much time")
        case TimeGiven():
            authorisation.allow_giving_time(table, role, event.seat)
        case Noted():
            authorisation.allow_note(history, role, event.about)
        case FreezeEnded():
            _require(
                role == CLOCK and _has_waited(table, schedule.freeze_ends_at(table), event),
                "the dispute had not waited so long",
            )
            _require(
                bool(table.freeze and table.freeze.dispute == event.dispute),
                "it names another dispute than the oldest",
            )
        case Resigned():
            _require_own(event.seat, authorisation.allow_resignation(table, role))
        case HandedOver():
            _require_own(event.seat, authorisation.allow_hand_over(table, role, event.bot))
        case Started():
            ready = authorisation.is_ready_to_start(table)
            _require(ready, "a game starts once, when every seat is claimed")
        case Aborted():
            authorisation.allow_abort(table, role)
        case Claimed() if event.seat in table.absent:
            _require_own(event.seat, authorisation.allow_check_in(table, role, event.seat))
            _require(event.player is None, "only an open seat takes a `player`")
        case Claimed():
            _require_own(event.seat, authorisation.allow_claim(table, role))
            joins = event.seat is not None and table.seats[event.seat].open
            _require(joins or event.player is None, "only an open seat takes a `player`")
        case TokenReplaced():
            authorisation.allow_token_replacement(table, role, event.seat)
        case TimedOut():
            late = event.seat in schedule.overdue_seats(table, event.at)
            _require(role == CLOCK and late, "the seat's time had not run out")
        case UndoRequested():
            terms = authorisation.allow_undo(history, role, event.to_version, event.chance)
            _require_own(event.seat, role.seat)
            _require(event.awaiting == terms.awaiting != (), "it asks the wrong seats' consent")
        case Voted():
            seat = authorisation.allow_vote(history, role, event.request, approve=event.approve)
            _require_own(event.seat, seat)
        case Rewound():
            _check_rewind(history, role, event)
        case Disputed():
            seat = authorisation.allow_dispute(history, role, event.disputed_version)
            _require_own(event.seat, seat)
        case DisputeWithdrawn():
            authorisation.allow_withdrawal(history, role, event.dispute)
        case Ruled():
            authorisation.allow_ruling(
                history, role, event.dispute, event.verdict, event.to_version
            )
        case Left():
            allowed = authorisation.allow_leaving(
                table, role, event.seat if role.officiates else None
            )
            _require((event.seat, event.cancels) == allowed, "it is not what leaving did here")
        case Expired():
            late = _has_waited(table, schedule.expires_at(table), event)
            _require(role == CLOCK and late, "the game had not waited so long")
        case RematchOffered():
            _require_own(event.seat, authorisation.allow_rematch(table, role))
            _require(table.rematch is None, "the game has a rematch already")
        case Erased():
            _check_erasure(history, role, event)
        case _:
            raise Refusal(Code.FORBIDDEN, f"nobody may add a `{type_of(event)}` event to a game.")


def _has_waited(table: Table, due: int | None, event: Event) -> bool:
    """An anonymised game keeps only the order of its times."""
    return due is not None and bool(table.created.derived_from or due <= parse_timestamp(event.at))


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
    terms = authorisation.allow_undo(history, role, event.to_version, event.chance)
    _require(
        terms == UndoTerms(event.to_version, event.chance, basis), "it lacks the consent it needs"
    )


def _check_erasure(history: History, role: Role, event: Erased) -> None:
    table, texts = history.table, history.texts
    named = {*event.digests, *event.deferred}
    _require(bool(named) and named <= texts.uses.keys() - texts.erased, "it names no stored text")
    kept = erasure_policy.kept_from(role, table, texts)
    _require(kept.isdisjoint(event.digests), "an open dispute needs that text")
    _require(kept.issuperset(event.deferred), "no open dispute needs that text")
    if event.request is not None:
        asked = {DeferredErasure(digest, event.actor, event.request) for digest in named}
        _require(asked <= set(table.deferred_erasures), "that erasure was not asked for")
    for key, owner, _ in (texts.uses[digest] for digest in named):
        erasure_policy.allow_erasure(table, role, role if owner == role.name else None)
        allowed = erasure_policy.may_erase_label(table, role, owner) or table.created.derived_from
        _require(key != "player" or bool(allowed), "it may not erase a `player`")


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
        # Whoever handed their seat to a bot may still erase their name.
        if not seat.bot or isinstance(event, Erased):
            yield seat_role(seat.seat)
    if isinstance(event, _MOVES):
        if table.seats[event.seat].bot or (
            isinstance(event, Played) and event.seat in schedule.seats_for_bots(table)
        ):
            yield bot_role(event.seat)
        last = history.event(table.version)
        if isinstance(last, TimedOut) and last.seat == event.seat:
            stand_in = schedule.role_after_time_out(table, event.seat)
            if stand_in and isinstance(event, Played) == (stand_in == bot_role(event.seat)):
                yield stand_in
    yield OPERATOR
    if table.created.app:
        yield APP
    if isinstance(event, Started) and table.created.actor == ANONYMOUS.name:
        yield ANONYMOUS
    if table.referee and (None not in table.unclaimed or isinstance(event, Claimed)):
        yield REFEREE
    if isinstance(event, TimedOut | Expired | DeadlineExtended | FreezeEnded):
        yield CLOCK


def _require_own(recorded: int | None, actors: int | None) -> None:
    _require(recorded == actors, "it names another seat than its actor's")


def _require(condition: bool, otherwise: str) -> None:
    if not condition:
        raise Refusal(Code.FORBIDDEN, f"{otherwise}.")
