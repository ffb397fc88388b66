"""Undo: the preview, the request and the votes."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict

from dungeonlog.api.http.context import GameContext, Outcome
from dungeonlog.api.http.operations import CHANGING, GAME, READING, REWINDING, Operations
from dungeonlog.core.engine.errors import Code
from dungeonlog.core.engine.packs import Data
from dungeonlog.core.table.commands.undo import CastVote, Undo, Vote
from dungeonlog.core.table.commands.undo_policy import require_a_part_in, undo_terms
from dungeonlog.core.table.commands.validation import Version
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Redraw
from dungeonlog.core.table.model.roles import Role
from dungeonlog.core.table.views.undo_preview import UndoPreview, preview

operations: Operations[GameContext] = Operations("undoing")


class PreviewQuery(Data, frozen=True):
    to_version: Annotated[Version, Meta(description="The version to return to.")]
    chance: Annotated[Redraw | None, Meta(description="As in the undo itself.")] = None


@operations.add(
    "GET",
    f"{GAME}/undos/preview",
    takes=PreviewQuery,
    answers=UndoPreview,
    refuses=(*READING, Code.FORBIDDEN, *REWINDING),
)
async def preview_undo(context: GameContext, query: PreviewQuery) -> UndoPreview:
    """See what an undo would take back, what that revealed, and whose consent it needs."""

    def build(history: History, role: Role) -> UndoPreview:
        terms = undo_terms(history, role, query.to_version, query.chance)
        require_a_part_in(history, role, query.to_version)
        return preview(history, terms, role.viewer)

    return await context.show(build, slow=True)


@operations.add(
    "POST",
    f"{GAME}/undos",
    takes=Undo,
    answers=Outcome,
    refuses=(
        *CHANGING,
        *REWINDING,
        Code.STALE_VERSION,
        Code.GAME_FROZEN,
        Code.UNDO_PENDING,
        Code.TOO_MANY_UNDOS,
    ),
)
async def request_undo(context: GameContext, body: Undo) -> Outcome:
    """Undo, or ask the other seats to.

    The event is `rewound` if it applied at once, and otherwise `undo_requested`.
    """
    return await context.submit(body)


@operations.add(
    "POST",
    f"{GAME}/undos/{{version:int}}/votes",
    takes=Vote,
    answers=Outcome,
    refuses=(*CHANGING, Code.UNKNOWN_UNDO, Code.UNDO_CLOSED, Code.GAME_FROZEN),
)
async def vote_on_undo(context: GameContext, body: Vote) -> Outcome:
    """Vote on the undo that was asked for at this version.

    The event is `rewound` after the last approval, and otherwise `voted`.
    """
    return await context.submit(CastVote(**asdict(body), version=context.version), body)
