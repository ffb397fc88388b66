"""Opening, withdrawing and ruling on disputes."""

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.undo import rewind
from dungeonlog.core.table.commands.undo_policy import undo_terms
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import (
    Disputed,
    DisputeWithdrawn,
    Redraw,
    Ruled,
    RulingVerdict,
)
from dungeonlog.core.table.model.reducer import supplied
from dungeonlog.core.table.model.table import Dispute, UndoTerms

MAX_FAILED = 3
"""Disputes of one seat that may be rejected or withdrawn in a game."""


def dispute(commit: Commit, version: int, claim: str) -> None:
    table, seat = commit.table, commit.role.require_seat("open a dispute")
    table.require_started()
    commit.history.require(version)
    if any(other.seat == seat for other in table.disputes):
        detail = "You have a dispute open already. Wait for its ruling, or withdraw it."
        raise Refusal(Code.DISPUTE_PENDING, detail)
    if table.failed_claimants.count(seat) >= MAX_FAILED:
        raise Refusal(
            Code.TOO_MANY_DISPUTES,
            f"{MAX_FAILED} of your disputes were rejected or withdrawn, which is a game's limit. "
            "The referee or operator can still undo without one.",
        )
    commit.add(Disputed(**commit.stamp(), seat=seat, disputed_version=version, claim=claim))


def withdraw(commit: Commit, version: int) -> None:
    seat = commit.role.require_seat("withdraw a dispute")
    if open_dispute(commit.history, version).seat != seat:
        raise commit.role.may_not("withdraw another seat's dispute", "the claimant's token")
    commit.add(DisputeWithdrawn(**commit.stamp(), dispute=version))


def rule(
    commit: Commit,
    version: int,
    verdict: RulingVerdict,
    reason: str,
    *,
    to_version: int | None = None,
    chance: Redraw | None = None,
    entropy: str | None = None,
) -> None:
    commit.role.require_official("rule on a dispute")
    open_dispute(commit.history, version)
    if to_version is None and (chance or entropy is not None):
        detail = "`chance` and `entropy` belong to a rewind. Add `to_version`, or leave them out."
        raise Refusal(Code.MALFORMED_REQUEST, detail)
    if to_version is not None and verdict == "rejected":
        detail = "A rejected dispute rewinds nothing. Uphold it, or leave `to_version` out."
        raise Refusal(Code.MALFORMED_REQUEST, detail)
    commit.add(
        Ruled(
            **commit.stamp(), dispute=version, verdict=verdict, reason=reason, to_version=to_version
        )
    )
    if to_version is not None:
        chance = undo_terms(commit.history, commit.role, to_version, chance).chance
        rewind(commit, UndoTerms(to_version, chance, "ruling"), supplied(entropy), reason)


def open_dispute(history: History, version: int) -> Dispute:
    for candidate in history.table.disputes:
        if candidate.version == version:
            return candidate
    if history.holds(version, Disputed):
        detail = "That dispute was ruled on or withdrawn already; the events say how."
        raise Refusal(Code.DISPUTE_CLOSED, detail)
    detail = f"No dispute was opened at version {version}. The view's `disputes` has the open ones."
    raise Refusal(Code.UNKNOWN_DISPUTE, detail)
