"""Asking for an undo, voting on it, and rewinding."""

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.runtime.chance import commitment_to
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.table.commands.authorisation import allow_undo, allow_vote
from dungeonlog.core.table.commands.clocks import taken_back
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.staleness import require_current
from dungeonlog.core.table.commands.undo_policy import require_whole_rounds, undoing_seat
from dungeonlog.core.table.log.records import Private
from dungeonlog.core.table.model.events import Redraw, Rewound, UndoRequested, Voted
from dungeonlog.core.table.model.reducer import supplied
from dungeonlog.core.table.model.table import UndoTerms
from dungeonlog.core.table.model.timestamps import parse_timestamp


def undo(
    commit: Commit,
    expected_version: int,
    to_version: int,
    *,
    chance: Redraw | None = None,
    entropy: str | None = None,
    reason: str | None = None,
    exact: bool = False,
) -> None:
    seat = undoing_seat(commit.role)
    require_current(commit.history, expected_version)
    terms = allow_undo(commit.history, commit.role, to_version, chance)
    if not exact:
        require_whole_rounds(commit.history, to_version)
    if terms.basis == "own" and seat is not None:
        _require_time_left(commit, seat, to_version)
    if seat is None or not terms.awaiting:
        rewind(commit, terms, supplied(entropy), reason)
        return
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
    seat = allow_vote(commit.history, commit.role, request, approve=approve)
    commit.add(
        Voted(**commit.stamp(), seat=seat, request=request, approve=approve, entropy=entropy)
    )
    if (agreed := commit.table.undo) and not agreed.awaiting:
        terms = UndoTerms(agreed.to_version, agreed.chance, "consent")
        rewind(commit, terms, agreed.entropy, agreed.reason)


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
