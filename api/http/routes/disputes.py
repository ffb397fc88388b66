"""Disputes, rulings and the audit."""

from msgspec.structs import asdict

from dungeonlog.api.http.context import GameContext, Outcome
from dungeonlog.api.http.inputs import Nothing
from dungeonlog.api.http.operations import CHANGING, GAME, READING, REWINDING, Operations
from dungeonlog.core.engine.errors import Code
from dungeonlog.core.table.commands.disputes import OpenDispute, Rule, Ruling, Withdraw
from dungeonlog.core.table.views.audit import Audit, audit

operations: Operations[GameContext] = Operations("refereeing")

_DISPUTE = f"{GAME}/disputes/{{version:int}}"
_CLOSING = (*CHANGING, Code.UNKNOWN_DISPUTE, Code.DISPUTE_CLOSED)


@operations.add(
    "GET", f"{GAME}/audit/{{version:int}}", answers=Audit, refuses=(*READING, Code.UNKNOWN_VERSION)
)
async def get_audit(context: GameContext, query: Nothing) -> Audit:
    """See exactly what one event did, and under which rules."""
    return await context.show(lambda history, role: audit(history, context.version, role.viewer))


@operations.add(
    "POST",
    f"{GAME}/disputes",
    takes=OpenDispute,
    answers=Outcome,
    refuses=(
        *CHANGING,
        Code.UNKNOWN_VERSION,
        Code.GAME_WAITING,
        Code.DISPUTE_PENDING,
        Code.TOO_MANY_DISPUTES,
    ),
)
async def open_dispute(context: GameContext, body: OpenDispute) -> Outcome:
    """Contest an event, as a seat. In a game with a referee this freezes play."""
    return await context.submit(body)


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
    return await context.submit(Rule(**asdict(body), version=context.version), body)


@operations.add("POST", f"{_DISPUTE}/withdrawal", answers=Outcome, refuses=_CLOSING)
async def withdraw_dispute(context: GameContext, body: Nothing) -> Outcome:
    """Drop your own dispute."""
    return await context.submit(Withdraw(context.version), body)
