"""Asking for an undo, voting on it, and rewinding."""

from dungeonlog.core.engine.actions import type_of
from dungeonlog.core.engine.chance import commitment_to
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.staleness import require_current
from dungeonlog.core.table.commands.undo_policy import undo_terms
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.records import Private
from dungeonlog.core.table.model.events import Redraw, Rewound, UndoRequested, Voted
from dungeonlog.core.table.model.reducer import supplied
from dungeonlog.core.table.model.table import PendingUndo, Table, UndoTerms

MAX_TRIES = 20
"""Undos that a seat may take alone or ask for, until another seat plays or agrees to one."""


def undo(
    commit: Commit,
    expected_version: int,
    to_version: int,
    *,
    chance: Redraw | None = None,
    entropy: str | None = None,
    reason: str | None = None,
) -> None:
    table, role = commit.table, commit.role
    seat = None if role.officiates else role.require_seat("undo")
    require_current(commit.history, expected_version)
    if seat is not None:
        table.require_unfrozen()
        _require_tries_left(table, seat)
    terms = undo_terms(commit.history, role, to_version, chance)
    if terms.basis == "own":
        _require_time_left(commit, to_version)
    if seat is None or not terms.awaiting:
        rewind(commit, terms, supplied(entropy), reason)
        return
    if table.undo:
        detail = f"The undo asked for at version {table.undo.version} is open. Vote on it first."
        raise Refusal(Code.UNDO_PENDING, detail)
    commit.add(
        UndoRequested(
            **commit.stamp(),
            seat=seat,
            to_version=to_version,
            chance=terms.chance,
            awaiting=terms.awaiting,
            entropy=entropy,
            reason=reason,
        )
    )


def vote(commit: Commit, request: int, *, approve: bool, entropy: str | None = None) -> None:
    seat = commit.role.require_seat("vote")
    check_vote(commit.history, seat, request, approve=approve)
    commit.add(
        Voted(**commit.stamp(), seat=seat, request=request, approve=approve, entropy=entropy)
    )
    if (agreed := commit.table.undo) and not agreed.awaiting:
        terms = UndoTerms(agreed.to_version, agreed.chance, "consent")
        rewind(commit, terms, agreed.entropy, agreed.reason)


def check_vote(history: History, seat: int, request: int, *, approve: bool) -> None:
    """Only an awaited seat approves. Any seat that is party to it may still call it off."""
    pending = _pending(history, request)
    parties = pending.awaiting if approve else (pending.seat, *pending.awaiting, *pending.approved)
    if seat not in parties:
        awaited = ", ".join(map(str, pending.awaiting))
        raise Refusal(Code.FORBIDDEN, f"This undo awaits the vote of seat {awaited}, not yours.")


def rewind(commit: Commit, terms: UndoTerms, entropy: tuple[str, ...], reason: str | None) -> None:
    fresh = terms.chance == "fresh"
    promised = commit.environment.random_hex(32) if fresh else None
    rewound = Rewound(
        **commit.stamp(),
        to_version=terms.to_version,
        chance=terms.chance,
        basis=terms.basis,
        reason=reason,
        entropy=entropy if fresh else None,
        next_commitment=commitment_to(promised) if promised else None,
        secret=commit.history.credentials.next_secret if fresh else None,
    )
    commit.add(rewound, Private(next_secret=promised))


def _require_time_left(commit: Commit, to_version: int) -> None:
    deadline = commit.history.at(to_version).deadline
    if deadline and deadline <= commit.environment.now():
        raise Refusal(
            Code.CANNOT_UNDO,
            "The time for that decision has run out, and an undo of your own gives none back. "
            'Ask the other seats instead, with "chance":"fresh".',
        )


def _require_tries_left(table: Table, seat: int) -> None:
    has_company = any(other.seat != seat and not other.bot for other in table.seats)
    if has_company and table.undo_askers.count(seat) >= MAX_TRIES:
        raise Refusal(
            Code.TOO_MANY_UNDOS,
            f"You have tried {MAX_TRIES} undos in a row. Play on, or open a dispute.",
        )


def _pending(history: History, request: int) -> PendingUndo:
    if (pending := history.table.undo) and pending.version == request:
        return pending
    if not history.holds(request, UndoRequested):
        detail = (
            f"No undo was asked for at version {request}. The view's `undo` names the open one."
        )
        raise Refusal(Code.UNKNOWN_UNDO, detail)
    ended = request + 1
    while history.at(ended).undo:
        ended += 1
    raise Refusal(
        Code.UNDO_CLOSED,
        f"Nothing was undone by this vote: the request {_fate(history, ended)} at version {ended}. "
        "Ask again if it is still wanted.",
    )


def _fate(history: History, version: int) -> str:
    match event := history.event(version):
        case Voted():
            return f"was turned down by seat {event.seat}"
        case Rewound(basis="consent"):
            return "was already carried out"
    return f"lapsed when {event.actor} {type_of(event)}"
