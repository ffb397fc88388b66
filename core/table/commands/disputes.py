"""Opening, withdrawing and ruling on disputes."""

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.table.commands.authorisation import (
    allow_dispute,
    allow_ruling,
    allow_withdrawal,
)
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.erasure import finish_deferred
from dungeonlog.core.table.commands.staleness import require_current
from dungeonlog.core.table.commands.undo import rewind
from dungeonlog.core.table.commands.undo_policy import require_whole_rounds, undo_terms
from dungeonlog.core.table.model.events import (
    Disputed,
    DisputeWithdrawn,
    Redraw,
    Ruled,
    RulingVerdict,
)
from dungeonlog.core.table.model.reducer import supplied
from dungeonlog.core.table.model.table import UndoTerms


def dispute(commit: Commit, version: int, claim: str) -> None:
    seat = allow_dispute(commit.history, commit.role, version)
    commit.add(Disputed(**commit.stamp(), seat=seat, disputed_version=version, claim=claim))


def withdraw(commit: Commit, version: int) -> None:
    allow_withdrawal(commit.history, commit.role, version)
    commit.add(DisputeWithdrawn(**commit.stamp(), dispute=version))
    finish_deferred(commit)


def rule(
    commit: Commit,
    version: int,
    verdict: RulingVerdict,
    reason: str,
    *,
    to_version: int | None = None,
    chance: Redraw | None = None,
    entropy: str | None = None,
    expected_version: int | None = None,
    exact: bool = False,
) -> None:
    allow_ruling(commit.history, commit.role, version, verdict, to_version)
    if expected_version is not None:
        require_current(commit.history, expected_version)
    if to_version is None and (chance or entropy is not None):
        detail = tr(
            "`chance` and `entropy` belong to a rewind. Add `to_version`, or leave them out."
        )
        raise Refusal(Code.MALFORMED_REQUEST, detail)
    commit.add(
        Ruled(
            **commit.stamp(), dispute=version, verdict=verdict, reason=reason, to_version=to_version
        )
    )
    if to_version is not None:
        chance = undo_terms(commit.history, commit.role, to_version, chance).chance
        if not exact:
            require_whole_rounds(commit.history, to_version)
        rewind(commit, UndoTerms(to_version, chance, "ruling"), supplied(entropy), reason)
    finish_deferred(commit)
