"""Executes the command behind a recorded event: was it allowed, and does it lead there?"""

from collections.abc import Iterator
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from dungeonlog.core.engine.actions import type_of
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.table.commands import erasure_policy, schedule
from dungeonlog.core.table.commands.execution import execute
from dungeonlog.core.table.commands.recorded import command_behind
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.sealing import WRITTEN
from dungeonlog.core.table.model import roles
from dungeonlog.core.table.model.events import (
    CalledOff,
    Claimed,
    DeadlineExtended,
    Erased,
    Event,
    Expired,
    FreezeEnded,
    Left,
    Played,
    RematchEnded,
    Resigned,
    Rewound,
    Ruled,
    Started,
    TimedOut,
)
from dungeonlog.core.table.model.roles import (
    ANONYMOUS,
    APP,
    CLOCK,
    OPERATOR,
    REFEREE,
    Role,
    bot_role,
    seat_role,
)
from dungeonlog.core.table.model.table import DeferredErasure, Table

_MOVES = (Played, Resigned)
# Other checks see to these, or they are the sender's own.
_NOT_COMPARED = frozenset(
    {"version", "at", "salt", "hash", "deadline", "clocks", "rules_version", "facts", "draws"}
    | {"secret", "next_commitment", "entropy", "name", "tags", *WRITTEN}
)


class _Then(Struct):
    """The environment in which a recorded event was decided, but for its randomness."""

    at: str

    def now(self) -> str:
        return self.at

    def random_hex(self, size: int) -> str:
        return "00" * size


def check_actor(history: History, event: Event) -> None:
    """Raises the refusal that the event should have met."""
    table, role = history.table, _actor(history, event)
    match event:
        case Erased():
            return _check_erasure(history, role, event)
        case Rewound(basis="consent"):
            return _check_consent(table, event)
        case Rewound(basis="ruling"):
            ruling = history.event(event.version - 1)
            ordered = isinstance(ruling, Ruled) and ruling.to_version == event.to_version
            _require(ordered, "no ruling ordered it")
            event = replace(event, basis="referee")
        case Claimed(seat=int(seat)) if _brings_a_label(table, seat):
            event = replace(event, player=None)
        case Played(actor=roles.BOT, attested=True) if event.action.attested:
            # Release 0.1.0 let a bot attest.
            event = replace(event, attested=False)
    if (command := command_behind(event, table)) is None:
        raise Refusal(Code.FORBIDDEN, f"nobody may add a `{type_of(event)}` event to a game.")
    due = execute(history, role, command, _Then(event.at), purpose="verify").events
    _require(bool(due) and type_of(due[0]) == type_of(event), "its request leads to no such event")
    for name in _compared(type(due[0])):
        if getattr(event, name) != getattr(due[0], name):
            raise Refusal(Code.FORBIDDEN, f"its `{name}` is not what its request leads to.")
    return None


def _brings_a_label(table: Table, seat: int) -> bool:
    """Whoever joins does, and whoever accepts a rematch."""
    return seat in table.open_seats and bool(table.seats[seat].open or table.created.rematch_of)


@cache
def _compared(kind: type[Event]) -> list[str]:
    return [name for name in kind.__struct_fields__ if name not in _NOT_COMPARED]


def _check_consent(table: Table, event: Rewound) -> None:
    undo = table.undo
    agreed = undo and not undo.awaiting and (undo.to_version, undo.chance)
    _require(agreed == (event.to_version, event.chance), "the seats did not agree to it")
    supplied = undo.entropy if undo and event.chance == "fresh" else None
    _require(event.entropy == supplied, "its entropy is not what the seats supplied")


def _check_erasure(history: History, role: Role, event: Erased) -> None:
    table, texts = history.table, history.indexes.texts
    named = {*event.digests, *event.deferred}
    _require(bool(named) and named <= texts.uses.keys() - texts.erased, "it names no stored text")
    kept = erasure_policy.kept_from(role, table, texts)
    _require(kept.isdisjoint(event.digests), "an open dispute needs that text")
    _require(kept.issuperset(event.deferred), "no open dispute needs that text")
    if event.request is not None:
        asked = {DeferredErasure(digest, event.actor, event.request) for digest in named}
        _require(asked <= set(table.deferred_erasures), "that erasure was not asked for")
        # It was allowed when it was asked for, and a place may have been claimed since.
        return
    own = [role, *(erasure_policy.never_came(table) if role == ANONYMOUS else ())]
    for key, (owner, _) in (texts.uses[digest] for digest in named):
        is_own = any(owner == one.name for one in own)
        erasure_policy.allow_erasure(table, role, role if is_own else None)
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
    if isinstance(event, Started | CalledOff | Erased) and table.created.actor == ANONYMOUS.name:
        yield ANONYMOUS
    if table.referee and (None not in table.unclaimed or _precedes_arrival(table, event)):
        yield REFEREE
    if isinstance(event, TimedOut | Expired | DeadlineExtended | FreezeEnded | RematchEnded):
        yield CLOCK


def _precedes_arrival(table: Table, event: Event) -> bool:
    """What a referee can do with an invite, or from a game that a rematch links to this one."""
    if isinstance(event, Left):
        return table.created.rematch_of is not None
    return isinstance(event, Claimed | Erased | RematchEnded)


def _require(condition: bool, otherwise: str) -> None:
    if not condition:
        raise Refusal(Code.FORBIDDEN, f"{otherwise}.")
