"""The `player` label that a request names. A proxy may have rewritten one that is in the path."""

import asyncio
from urllib.parse import unquote_to_bytes

from dungeonlog.api.http.context import RequestContext
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.store.database.interface import reading
from dungeonlog.core.store.side.players import PLAYERS_PATH, is_ambiguous, normalised

PLAYER = PLAYERS_PATH + "{player:path}"
_REMEDY = (
    "Send the label in the query: GET /v1/player-page?player=LABEL, or DELETE "
    "/v1/players?player=LABEL."
)


def has_player_in_path(context: RequestContext) -> bool:
    """The router takes a label such as `/` for no label at all."""
    return PLAYERS_PATH.encode() in context.scope["raw_path"]


def player_in_path(context: RequestContext) -> str:
    """From the raw path, as the router would tidy the slashes in a label."""
    try:
        player = unquote_to_bytes(context.scope["raw_path"]).decode().partition(PLAYERS_PATH)[2]
    except UnicodeError as error:
        raise Refusal(Code.MALFORMED_REQUEST, "Percent-encode the label as UTF-8.") from error
    if not player:
        detail = f"The request names no player. A proxy may have dropped the label. {_REMEDY}"
        raise Refusal(Code.MALFORMED_REQUEST, detail)
    return player


async def require_unambiguous(context: RequestContext, player: str) -> None:
    """To guess would be to show or erase the wrong person, or nobody."""
    # A proxy that normalises paths leaves neither of these.
    if b"%2f" in context.scope["raw_path"].lower() or normalised(player) != player:
        return
    app = context.caller.app.id if context.caller.app else None
    with reading():
        if await asyncio.to_thread(is_ambiguous, context.services.log.database, app, player):
            raise Refusal(
                Code.MALFORMED_REQUEST,
                "This path may mean another label, whose slashes or dots a proxy has rewritten, so "
                f"nothing was done. {_REMEDY}",
            )
