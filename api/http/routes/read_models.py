"""The read models: the lobby, the queue of disputes, players and statistics."""

import asyncio
import time
from collections.abc import Callable
from typing import Annotated, TypeVar
from urllib.parse import unquote_to_bytes

from msgspec import Meta

from dungeonlog.api.http.context import RequestContext
from dungeonlog.api.http.inputs import Name
from dungeonlog.api.http.operations import Operations
from dungeonlog.api.server.read_model_threads import in_read_model_thread
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.packs import Data
from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.table.model.table import Status
from dungeonlog.projections.models import disputes, lobby, players, stats
from dungeonlog.projections.store.entries import Projection
from dungeonlog.projections.store.queries import Progress, ReadModel, live_build, query_model

T = TypeVar("T")

operations: Operations[RequestContext] = Operations(
    "server", refuses=(Code.PROJECTION_UNAVAILABLE, Code.STORE_UNAVAILABLE)
)

WAIT_SECONDS = 5
_PLAYERS = "/v1/players/"
PLAYER = _PLAYERS + "{player:path}"


class WaitQuery(Data, frozen=True, kw_only=True):
    wait: Annotated[
        bool, Meta(description="Wait, 5 seconds at most, for every write acknowledged so far.")
    ] = False


class Paging(WaitQuery, frozen=True, kw_only=True):
    cursor: Annotated[Name | None, Meta(description="The last page's `next`.")] = None
    limit: Annotated[int, Meta(ge=1, le=200, description="The most games on a page.")] = 50


class GamesQuery(Paging, frozen=True, kw_only=True):
    ruleset: Annotated[Name | None, Meta(description="Only this ruleset's games.")] = None
    status: Annotated[Status | None, Meta(description="Only games that stand so.")] = None
    player: Annotated[Name | None, Meta(description="Only games with this label at a seat.")] = None
    open: Annotated[bool, Meta(description="Only games with a seat to claim.")] = False


@operations.add(
    "GET",
    "/v1/games",
    takes=GamesQuery,
    answers=lobby.GameList,
    refuses=(Code.BAD_TOKEN, Code.UNKNOWN_RULESET),
)
async def list_games(context: RequestContext, query: GamesQuery) -> lobby.GameList:
    """List the public games or, for the operator, all."""
    scope = _scope(context)
    ruleset = query.ruleset and find_ruleset(query.ruleset).id
    if query.open and query.status not in (None, "waiting"):
        raise Refusal(
            Code.MALFORMED_REQUEST, "Only a waiting game has open seats. Leave out `status`."
        )
    return await _answer(
        context,
        lobby.GAMES,
        query,
        lambda model, read: lobby.list_games(
            model,
            read,
            scope,
            ruleset=ruleset,
            status="waiting" if query.open else query.status,
            player=query.player,
            cursor=query.cursor,
            limit=query.limit,
        ),
    )


@operations.add(
    "GET",
    "/v1/disputes",
    takes=Paging,
    answers=disputes.DisputeQueue,
    refuses=(Code.BAD_TOKEN, Code.FORBIDDEN),
)
async def list_disputes(context: RequestContext, query: Paging) -> disputes.DisputeQueue:
    """List the open disputes of all games, as the operator."""
    context.caller.require_operator("read the queue of disputes")
    return await _answer(
        context,
        disputes.DISPUTES,
        query,
        lambda m, read: disputes.list_disputes(m, read, query.cursor, query.limit),
    )


@operations.add(
    "GET",
    PLAYER,
    takes=WaitQuery,
    answers=players.PlayerPage,
    refuses=(Code.BAD_TOKEN,),
)
async def get_player(context: RequestContext, query: WaitQuery) -> players.PlayerPage:
    """See a player's record and games.

    A player is a label that a game's creator chose. It is no login, and anyone can use any label.
    """
    scope = _scope(context)
    player = player_in_path(context)
    return await _answer(
        context, players.PLAYERS, query, lambda m, read: players.show_player(m, read, scope, player)
    )


@operations.add(
    "GET",
    "/v1/stats/{ruleset:str}",
    takes=WaitQuery,
    answers=stats.Stats,
    refuses=(Code.UNKNOWN_RULESET,),
)
async def get_stats(context: RequestContext, query: WaitQuery) -> stats.Stats:
    """See a ruleset's statistics, and whether its dice look fair."""
    ruleset = find_ruleset(context.scope["path_params"]["ruleset"]).id
    return await _answer(
        context, stats.STATS, query, lambda m, read: stats.show_stats(m, read, ruleset)
    )


def player_in_path(context: RequestContext) -> str:
    """From the raw path, as the router would tidy the slashes in a label."""
    path = unquote_to_bytes(context.scope["raw_path"]).decode(errors="replace")
    return path.partition(_PLAYERS)[2]


def _scope(context: RequestContext) -> lobby.Scope:
    return "all" if context.caller.outside_games().is_operator else "public"


async def _answer(
    context: RequestContext,
    projection: Projection,
    query: WaitQuery,
    question: Callable[[ReadModel, Progress], T],
) -> T:
    store, until = context.services.read_models, time.monotonic() + WAIT_SECONDS
    end = await in_read_model_thread(context.services.log.position)
    while query.wait and time.monotonic() < until:
        build = await in_read_model_thread(live_build, store, projection)
        if build and ((build.position >= end and not build.must_purge) or build.stopped):
            break
        await asyncio.sleep(0.02)
    return await in_read_model_thread(query_model, store, projection, end, question)
