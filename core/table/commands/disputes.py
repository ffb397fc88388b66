"""Opening, withdrawing and ruling on disputes."""

from msgspec import UNSET, UnsetType

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.packs import Data
from dungeonlog.core.engine.text.languages import N_, tr
from dungeonlog.core.table.commands.command import Command, Events
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.erasure import finish_deferred
from dungeonlog.core.table.commands.staleness import require_current
from dungeonlog.core.table.commands.undo import rewind
from dungeonlog.core.table.commands.undo_policy import require_whole_rounds, undo_terms
from dungeonlog.core.table.commands.validation import Phrase, Reason, Version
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

MAX_FAILED_DISPUTES = 3
"""Disputes of one seat that may be rejected or withdrawn in a game."""


class OpenDispute(Command, frozen=True):
    """The event that you contest, and why. Everyone who may see the game can read the `claim`."""

    version: Version
    claim: Reason

    def decide(self, commit: Commit) -> Events:
        table, seat = (
            commit.table,
            commit.role.require_seat(N_("Only a player can open a dispute.")),
        )
        table.require_started()
        commit.history.require(self.version)
        if any(other.seat == seat for other in table.disputes):
            detail = tr("You have a dispute open already. Wait for its ruling, or withdraw it.")
            raise Refusal(Code.DISPUTE_PENDING, detail)
        if table.failed_claimants.count(seat) >= MAX_FAILED_DISPUTES:
            raise Refusal(
                Code.TOO_MANY_DISPUTES,
                tr(
                    "{limit} of your disputes were rejected or withdrawn, which is a game's limit. "
                    "An official can still undo without one.",
                    limit=MAX_FAILED_DISPUTES,
                ),
            )
        yield Disputed(**commit.stamp(), seat=seat, disputed_version=self.version, claim=self.claim)


class Withdraw(Command, frozen=True):
    version: int
    """That of the dispute."""

    def decide(self, commit: Commit) -> Events:
        seat = commit.role.require_seat(N_("Only a player can withdraw a dispute."))
        if seat != _open_dispute(commit.history, self.version).seat:
            raise commit.role.forbidden(N_("Only the player who opened a dispute can withdraw it."))
        yield DisputeWithdrawn(**commit.stamp(), dispute=self.version)
        yield from finish_deferred(commit)


class Ruling(Data, frozen=True):
    """A verdict. An upheld dispute may rewind the game to `to_version`, as an undo does."""

    verdict: RulingVerdict
    reason: Reason
    to_version: Version | None = None
    chance: Redraw | None = None
    entropy: Phrase | None = None
    expected_version: Version | UnsetType = UNSET
    """The version that you ruled from. If the game has moved on since, the ruling is refused."""
    exact: bool | UnsetType = UNSET
    """Insist on a target between the secret picks of a round that was revealed."""


class Rule(Ruling, Command, frozen=True, kw_only=True):
    version: int
    """That of the dispute."""

    def decide(self, commit: Commit) -> Events:
        history, target = commit.history, self.to_version
        commit.role.require_official(N_("Only an official can rule on a dispute."))
        _open_dispute(history, self.version)
        if target is not None and self.verdict == "rejected":
            detail = tr("A rejected dispute rewinds nothing. Uphold it, or leave `to_version` out.")
            raise Refusal(Code.MALFORMED_REQUEST, detail)
        if self.expected_version is not UNSET:
            require_current(history, self.expected_version)
        if target is None and (self.chance or self.entropy is not None):
            detail = tr(
                "`chance` and `entropy` belong to a rewind. Add `to_version`, or leave them out."
            )
            raise Refusal(Code.MALFORMED_REQUEST, detail)
        yield Ruled(
            **commit.stamp(),
            dispute=self.version,
            verdict=self.verdict,
            reason=self.reason,
            to_version=target,
        )
        if target is not None:
            chance = undo_terms(history, commit.role, target, self.chance).chance
            if commit.purpose == "play" and not self.exact:
                require_whole_rounds(history, target)
            terms = UndoTerms(target, chance, "ruling")
            yield rewind(commit, terms, supplied(self.entropy), self.reason)
        yield from finish_deferred(commit)


def _open_dispute(history: History, version: int) -> Dispute:
    for candidate in history.table.disputes:
        if candidate.version == version:
            return candidate
    if history.holds(version, Disputed):
        detail = tr("That dispute was ruled on or withdrawn already; the events say how.")
        raise Refusal(Code.DISPUTE_CLOSED, detail)
    detail = tr(
        "No dispute was opened at version {version}. Choose one of those that are open.",
        version=version,
    )
    raise Refusal(Code.UNKNOWN_DISPUTE, detail)
