"""Disputes, rulings and the audit."""

from msgspec import UNSET, UnsetType

from dungeonlog.api.http.context import GameContext, Outcome
from dungeonlog.api.http.inputs import Nothing, Phrase, Reason, Version
from dungeonlog.api.http.operations import CHANGING, GAME, READING, REWINDING, Operations
from dungeonlog.core.engine.errors import Code
from dungeonlog.core.engine.packs import Data
from dungeonlog.core.table.commands import disputes
from dungeonlog.core.table.model.events import Redraw, RulingVerdict
from dungeonlog.core.table.views.audit import Audit, audit

operations: Operations[GameContext] = Operations("refereeing")

_DISPUTE = f"{GAME}/disputes/{{version:int}}"
_CLOSING = (*CHANGING, Code.UNKNOWN_DISPUTE, Code.DISPUTE_CLOSED)


class NewDispute(Data, frozen=True):
    """The event that you contest, and why. Everyone who may see the game can read the `claim`."""

    version: Version
    claim: Reason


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


@operations.add(
    "GET", f"{GAME}/audit/{{version:int}}", answers=Audit, refuses=(*READING, Code.UNKNOWN_VERSION)
)
async def get_audit(context: GameContext, query: Nothing) -> Audit:
    """See exactly what one event did, and under which rules."""
    return await context.show(lambda history, role: audit(history, context.version, role.viewer))


@operations.add(
    "POST",
    f"{GAME}/disputes",
    takes=NewDispute,
    answers=Outcome,
    refuses=(
        *CHANGING,
        Code.UNKNOWN_VERSION,
        Code.GAME_WAITING,
        Code.DISPUTE_PENDING,
        Code.TOO_MANY_DISPUTES,
    ),
)
async def open_dispute(context: GameContext, body: NewDispute) -> Outcome:
    """Contest an event, as a seat. In a game with a referee this freezes play."""
    return await context.submit(body, lambda c: disputes.dispute(c, body.version, body.claim))


@operations.add(
    "POST",
    f"{_DISPUTE}/ruling",
    takes=Ruling,
    answers=Outcome,
    refuses=(*_CLOSING, *REWINDING, Code.STALE_VERSION),
)
async def rule_on_dispute(context: GameContext, body: Ruling) -> Outcome:
    """Settle a dispute, as an official.

    The event is `rewound` if the ruling rewinds, and otherwise `ruled`.
    """
    return await context.submit(
        body,
        lambda commit: disputes.rule(
            commit,
            context.version,
            body.verdict,
            body.reason,
            to_version=body.to_version,
            chance=body.chance,
            entropy=body.entropy,
            expected_version=None if body.expected_version is UNSET else body.expected_version,
            exact=bool(body.exact),
        ),
    )


@operations.add("POST", f"{_DISPUTE}/withdrawal", answers=Outcome, refuses=_CLOSING)
async def withdraw_dispute(context: GameContext, body: Nothing) -> Outcome:
    """Drop your own dispute."""
    return await context.submit(body, lambda commit: disputes.withdraw(commit, context.version))
