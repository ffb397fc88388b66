"""Disputes, rulings and the audit."""

from dungeonlog.api.calls import Call, Outcome
from dungeonlog.api.inputs import Nothing, Phrase, Reason, Version
from dungeonlog.api.operations import CHANGING, GAME, READING, REWINDING, Operations
from dungeonlog.core.engine.errors import Code
from dungeonlog.core.engine.packs import Data
from dungeonlog.core.table import disputing
from dungeonlog.core.table.audit import Audit, audit
from dungeonlog.core.table.events import Redraw, Verdict

operations: Operations[Call] = Operations("refereeing")

_DISPUTE = f"{GAME}/disputes/{{version:int}}"
_CLOSING = (*CHANGING, Code.UNKNOWN_DISPUTE, Code.DISPUTE_CLOSED)


class NewDispute(Data, frozen=True):
    """The event that you contest, and why. Everyone who may see the game can read the `claim`."""

    version: Version
    claim: Reason


class Ruling(Data, frozen=True):
    """A verdict. An upheld dispute may rewind the game to `to_version`, as an undo does."""

    verdict: Verdict
    reason: Reason
    to_version: Version | None = None
    chance: Redraw | None = None
    entropy: Phrase | None = None


@operations.add(
    "GET", f"{GAME}/audit/{{version:int}}", answers=Audit, refuses=(*READING, Code.UNKNOWN_VERSION)
)
async def get_audit(call: Call, query: Nothing) -> Audit:
    """See exactly what one event did, and under which rules."""
    history, role = await call.read()
    return audit(history, call.version, role.viewer)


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
async def open_dispute(call: Call, body: NewDispute) -> Outcome:
    """Contest an event, as a seat. In a game with a referee this freezes play."""
    return await call.submit(body, lambda c: disputing.dispute(c, body.version, body.claim))


@operations.add(
    "POST", f"{_DISPUTE}/ruling", takes=Ruling, answers=Outcome, refuses=(*_CLOSING, *REWINDING)
)
async def rule_on_dispute(call: Call, body: Ruling) -> Outcome:
    """Settle a dispute, as the referee or operator.

    The event is `rewound` if the ruling rewinds, and otherwise `ruled`.
    """
    return await call.submit(
        body,
        lambda commit: disputing.rule(
            commit,
            call.version,
            body.verdict,
            body.reason,
            to_version=body.to_version,
            chance=body.chance,
            entropy=body.entropy,
        ),
    )


@operations.add("POST", f"{_DISPUTE}/withdrawal", answers=Outcome, refuses=_CLOSING)
async def withdraw_dispute(call: Call, body: Nothing) -> Outcome:
    """Drop your own dispute."""
    return await call.submit(body, lambda commit: disputing.withdraw(commit, call.version))
