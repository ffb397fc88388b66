"""Asking for an undo, voting on it, and rewinding."""

from typing import ClassVar

from msgspec import UNSET, UnsetType

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.packs import Data
from dungeonlog.core.engine.runtime.chance import commitment_to
from dungeonlog.core.engine.text.languages import N_, tr
from dungeonlog.core.engine.text.narrators import series
from dungeonlog.core.table.commands.clocks import taken_back
from dungeonlog.core.table.commands.command import Command, Events
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.staleness import require_current
from dungeonlog.core.table.commands.undo_policy import (
    require_a_part_in,
    require_whole_rounds,
    undo_terms,
    undoing_seat,
)
from dungeonlog.core.table.commands.validation import Phrase, Reason, Version
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.records import Private
from dungeonlog.core.table.model.events import (
    Redraw,
    Rewound,
    UndoRequested,
    Voted,
)
from dungeonlog.core.table.model.reducer import supplied
from dungeonlog.core.table.model.table import PendingUndo, Table, UndoTerms
from dungeonlog.core.table.model.timestamps import parse_timestamp

MAX_UNDO_TRIES = 20
"""Undos that a seat may take alone or ask for, until another seat plays or agrees to one."""


class Undo(Command, frozen=True):
    """Return the game to how it was after `to_version`, which may lie on an undone branch.

    With `keep` the same dice fall again, and with `fresh` new ones, mixed with `entropy`. The
    default is `keep`, unless that secret has been published.
    """

    slow: ClassVar = True

    expected_version: Version
    to_version: Version
    reason: Reason | None = None
    chance: Redraw | None = None
    entropy: Phrase | None = None
    exact: bool | UnsetType = UNSET
    """An official insists on a target between the secret picks of a round that was revealed."""

    def decide(self, commit: Commit) -> Events:
        history, table, seat = commit.history, commit.table, undoing_seat(commit.role)
        require_current(history, self.expected_version)
        if seat is not None:
            table.require_unfrozen()
            _require_tries_left(table, seat)
        terms = undo_terms(history, commit.role, self.to_version, self.chance)
        if commit.purpose == "play":
            require_a_part_in(history, commit.role, self.to_version)
        if terms.awaiting and table.undo:
            detail = tr("Another undo is waiting for votes. Vote on it first.")
            raise Refusal(Code.UNDO_PENDING, detail)
        if commit.purpose == "play" and not (self.exact and seat is None):
            require_whole_rounds(history, self.to_version)
        if terms.basis == "own" and seat is not None and commit.purpose != "verify":
            _require_time_left(commit, seat, self.to_version)
        if seat is None or not terms.awaiting:
            yield rewind(commit, terms, supplied(self.entropy), self.reason)
            return
        yield UndoRequested(
            **commit.stamp(),
            seat=seat,
            to_version=self.to_version,
            chance=terms.chance,
            awaiting=terms.awaiting,
            entropy=self.entropy,
            reason=self.reason,
        )


class Vote(Data, frozen=True):
    """Consent to an undo, or turn it down. `entropy` is mixed into fresh dice."""

    approve: bool
    entropy: Phrase | None = None


class CastVote(Vote, Command, frozen=True, kw_only=True):
    version: int
    """That of the undo's request."""

    def decide(self, commit: Commit) -> Events:
        """Only an awaited seat approves. Any seat that is party to the undo may call it off."""
        seat = commit.role.require_seat(N_("Only a player can vote."))
        undo = _pending_undo(commit.history, self.version)
        if seat not in (*undo.awaiting, *(() if self.approve else (undo.seat, *undo.approved))):
            voters = series(commit.table.names[voter] for voter in undo.awaiting)
            message = N_("This undo waits for {names} to vote, not for you.")
            raise commit.role.forbidden(message, names=voters)
        if self.approve:
            commit.table.require_unfrozen()
        yield Voted(
            **commit.stamp(),
            seat=seat,
            request=self.version,
            approve=self.approve,
            entropy=self.entropy,
        )
        if (agreed := commit.table.undo) and not agreed.awaiting:
            terms = UndoTerms(agreed.to_version, agreed.chance, "consent")
            yield rewind(commit, terms, agreed.entropy, agreed.reason)


def rewind(
    commit: Commit, terms: UndoTerms, entropy: tuple[str, ...], reason: str | None
) -> Rewound:
    fresh = terms.chance == "fresh"
    promised = commit.environment.random_hex(32) if fresh else None
    commit.private = Private(next_secret=promised)
    return Rewound(
        **commit.stamp(),
        to_version=terms.to_version,
        chance=terms.chance,
        basis=terms.basis,
        reason=reason,
        entropy=entropy if fresh else None,
        next_commitment=commitment_to(promised) if promised else None,
        secret=commit.history.indexes.credentials.next_secret if fresh else None,
    )


def _require_time_left(commit: Commit, seat: int, to_version: int) -> None:
    now = parse_timestamp(commit.environment.now())
    clock = taken_back(commit.table, commit.history.at(to_version), seat, now)
    if clock.left is not None and clock.left + clock.bank <= 0:
        raise Refusal(
            Code.CANNOT_UNDO,
            tr(
                "The time for that decision has run out, and an undo of your own gives none back. "
                "Ask the other players for an undo with fresh dice instead."
            ),
        )


def _require_tries_left(table: Table, seat: int) -> None:
    if table.has_company(seat) and table.undo_askers.count(seat) >= MAX_UNDO_TRIES:
        detail = tr(
            "You have tried {limit} undos in a row. Play on, or open a dispute.",
            limit=MAX_UNDO_TRIES,
        )
        raise Refusal(Code.TOO_MANY_UNDOS, detail)


def _pending_undo(history: History, request: int) -> PendingUndo:
    if (pending := history.table.undo) and pending.version == request:
        return pending
    if not history.holds(request, UndoRequested):
        detail = tr(
            "No undo was asked for at version {version}. Vote on the one that is open, if any.",
            version=request,
        )
        raise Refusal(Code.UNKNOWN_UNDO, detail)
    ended = request + 1
    while history.at(ended).undo:
        ended += 1
    raise Refusal(Code.UNDO_CLOSED, _why_closed(history, ended))


def _why_closed(history: History, version: int) -> str:
    match event := history.event(version):
        case Voted():
            return tr(
                "Nothing was undone by this vote: {name} turned the request down in line "
                "{line}. Ask again if it is still wanted.",
                name=history.table.names[event.seat],
                line=version,
            )
        case Rewound(basis="consent"):
            return tr(
                "Nothing was undone by this vote: the request was already carried out in line "
                "{line}.",
                line=version,
            )
    return tr(
        "Nothing was undone by this vote: the request lapsed when the game moved on, in line "
        "{line}. Ask again if it is still wanted.",
        line=version,
    )
