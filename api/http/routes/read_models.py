"""The read models: the lobby, the queue of disputes, players, standings, results and statistics."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from datetime import UTC, datetime
from functools import partial
from typing import Annotated, Literal, TypeVar

from litestar.response.streaming import ASGIStreamingResponse
from msgspec import Meta

from dungeonlog.api.http.context import RequestContext
from dungeonlog.api.http.operations import CSV, Operations
from dungeonlog.api.http.routes.player_paths import (
    PLAYER,
    has_player_in_path,
    player_in_path,
    require_unambiguous,
)
from dungeonlog.api.server.read_model_threads import in_read_model_thread
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.packs import Data
from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.table.commands.validation import NO_NUL, Name
from dungeonlog.core.table.model.table import Status
from dungeonlog.projections.models import disputes, lobby, players, results, stats
from dungeonlog.projections.models.results_csv import csv_heading, csv_rows
from dungeonlog.projections.store.entries import Projection
from dungeonlog.projections.store.interface import ReadModelStore
from dungeonlog.projections.store.queries import Progress, ReadModel, live_build, query_model

T = TypeVar("T")

operations: Operations[RequestContext] = Operations(
    "server", refuses=(Code.PROJECTION_UNAVAILABLE, Code.STORE_UNAVAILABLE)
)

WAIT_SECONDS = 5
CSV_PAGE = 500
CSV_HEADERS = {"Content-Disposition": 'attachment; filename="results.csv"'}

# It holds a label, so it is longer than one.
StandingsCursor = Annotated[str, Meta(min_length=1, max_length=100, pattern=NO_NUL)]


class WaitQuery(Data, frozen=True, kw_only=True):
    wait: Annotated[
        bool, Meta(description="Wait, 5 seconds at most, for every write acknowledged so far.")
    ] = False


class PlayerQuery(WaitQuery, frozen=True, kw_only=True):
    player: Annotated[Name, Meta(description="The player's label.")]


class Paging(WaitQuery, frozen=True, kw_only=True):
    cursor: Annotated[Name | None, Meta(description="The last page's `next`.")] = None
    limit: Annotated[int, Meta(ge=1, le=200, description="The most games on a page.")] = 50


class GamesQuery(Paging, frozen=True, kw_only=True):
    ruleset: Annotated[Name | None, Meta(description="Only this ruleset's games.")] = None
    status: Annotated[Status | None, Meta(description="Only games that stand so.")] = None
    player: Annotated[Name | None, Meta(description="Only games with this label at a seat.")] = None
    open: Annotated[bool, Meta(description="Only games with a seat to claim.")] = False
    awaiting: Annotated[
        Name | None, Meta(description="Only games that await this player's move, vote or check-in.")
    ] = None
    tag: Annotated[Name | None, Meta(description="Only games with this tag.")] = None


class StandingsQuery(WaitQuery, frozen=True, kw_only=True):
    ruleset: Annotated[Name | None, Meta(description="Count only this ruleset's games.")] = None
    tag: Annotated[Name | None, Meta(description="Count only games with this tag.")] = None
    cursor: Annotated[StandingsCursor | None, Meta(description="The last page's `next`.")] = None
    limit: Annotated[int, Meta(ge=1, le=200, description="The most players on a page.")] = 50


class ResultsQuery(WaitQuery, frozen=True, kw_only=True):
    ruleset: Annotated[Name | None, Meta(description="Only this ruleset's games.")] = None
    tag: Annotated[Name | None, Meta(description="Only games with this tag.")] = None
    since: Annotated[
        Name | None,
        Meta(description="Only games that ended at this ISO 8601 date or time, or later."),
    ] = None
    until: Annotated[
        Name | None, Meta(description="Only games that ended before this ISO 8601 date or time.")
    ] = None
    cursor: Annotated[Name | None, Meta(description="The last page's `next`.")] = None
    limit: Annotated[int, Meta(ge=1, le=200, description="The most rows on a page.")] = 50
    format: Annotated[
        Literal["json", "csv"], Meta(description="`csv` gives every page as one `text/csv` file.")
    ] = "json"


@operations.add(
    "GET",
    "/v1/games",
    takes=GamesQuery,
    answers=lobby.GameList,
    refuses=(Code.BAD_TOKEN, Code.UNKNOWN_RULESET),
)
async def list_games(context: RequestContext, query: GamesQuery) -> lobby.GameList:
    """List the public games or, for the operator, all.

    An app gets all its games, and a player token that player's and the app's public ones. A page
    can be short or empty before the last, so go on until `next` is null.
    """
    scope = _scope(context)
    ruleset = query.ruleset and find_ruleset(query.ruleset).id
    if query.open and query.status not in (None, "waiting"):
        raise Refusal(
            Code.MALFORMED_REQUEST, "Only a waiting game has open seats. Leave out `status`."
        )
    filters = lobby.Filters(
        ruleset=ruleset,
        status="waiting" if query.open else query.status,
        player=query.player,
        awaiting=query.awaiting,
        tag=query.tag,
        open=query.open,
    )
    return await _answer(
        context,
        lobby.GAMES,
        query,
        lambda m, read: lobby.list_games(m, read, scope, filters, query.cursor, query.limit),
    )


@operations.add(
    "GET",
    "/v1/disputes",
    takes=Paging,
    answers=disputes.DisputeQueue,
    refuses=(Code.BAD_TOKEN, Code.FORBIDDEN),
)
async def list_disputes(context: RequestContext, query: Paging) -> disputes.DisputeQueue:
    """List the open disputes of an app's games or, for the operator, of all."""
    app = context.caller.require_app_or_operator("read the queue of disputes")
    return await _answer(
        context,
        disputes.DISPUTES,
        query,
        lambda m, read: disputes.list_disputes(m, read, app, query.cursor, query.limit),
    )


@operations.add(
    "GET",
    "/v1/players",
    takes=StandingsQuery,
    answers=players.Standings,
    refuses=(Code.BAD_TOKEN, Code.FORBIDDEN, Code.UNKNOWN_RULESET),
)
async def list_standings(
    context: RequestContext, query: StandingsQuery
) -> players.Standings | players.PlayerPage:
    """List an app's players by their wins, as that app or one of its players."""
    if has_player_in_path(context):
        return await _page_in_path(context, query)
    app = context.caller.require_app_or_player("read standings").id
    ruleset = query.ruleset and find_ruleset(query.ruleset).id
    return await _answer(
        context,
        players.PLAYERS,
        query,
        lambda m, read: players.list_standings(
            m, read, app, ruleset=ruleset, tag=query.tag, cursor=query.cursor, limit=query.limit
        ),
    )


@operations.add(
    "GET",
    "/v1/results",
    takes=ResultsQuery,
    answers=results.Results,
    refuses=(Code.BAD_TOKEN, Code.FORBIDDEN, Code.UNKNOWN_RULESET),
)
async def list_results(
    context: RequestContext, query: ResultsQuery
) -> results.Results | ASGIStreamingResponse:
    """List each player's result in each game that counts, oldest first.

    An app and its players get that app's, and the operator all.
    """
    scope = _scope(context)
    if not (scope.app or scope.is_operator):
        detail = (
            "You cannot read results. That takes a player token, or an app's or the operator's key."
        )
        raise Refusal(Code.FORBIDDEN, detail)
    filters = results.ResultFilters(
        ruleset=query.ruleset and find_ruleset(query.ruleset).id,
        tag=query.tag,
        since=query.since and _time("since", query.since),
        until=query.until and _time("until", query.until),
    )

    async def page(waiting: WaitQuery, cursor: str | None, limit: int) -> results.Results:
        ask = partial(
            results.list_results, scope=scope, filters=filters, cursor=cursor, limit=limit
        )
        return await _answer(context, players.PLAYERS, waiting, ask)

    async def file(found: results.Results) -> AsyncIterator[bytes]:
        yield csv_heading() + csv_rows(found.results)
        while found.next:
            found = await page(WaitQuery(), found.next, CSV_PAGE)
            yield csv_rows(found.results)

    if query.format == "json":
        return await page(query, query.cursor, query.limit)
    # The first page is read, or refused, before the answer begins.
    chunks = file(await page(query, None, CSV_PAGE))
    return ASGIStreamingResponse(iterator=chunks, media_type=CSV, headers=CSV_HEADERS)


def _time(parameter: str, text: str) -> str:
    """As events write it, so that the two compare as text."""
    try:
        given = datetime.fromisoformat(text)
        in_utc = given.replace(tzinfo=given.tzinfo or UTC).astimezone(UTC)
    except (ValueError, OverflowError) as error:
        raise Refusal(
            Code.MALFORMED_REQUEST,
            f"`{parameter}` is not a date or a time. Write it as 2026-12-25 or "
            "2026-12-25T10:00:00Z, and a + as %2B.",
        ) from error
    return in_utc.isoformat(timespec="milliseconds").replace("+00:00", "Z")


@operations.add(
    "GET",
    PLAYER,
    takes=WaitQuery,
    answers=players.PlayerPage,
    refuses=(Code.BAD_TOKEN,),
)
async def get_player(context: RequestContext, query: WaitQuery) -> players.PlayerPage:
    """See a player's record and games.

    With an app's key or a player token, it is that app's player. Otherwise it is a label in games
    that have no app.
    """
    return await _page_in_path(context, query)


@operations.add(
    "GET",
    "/v1/player-page",
    takes=PlayerQuery,
    answers=players.PlayerPage,
    refuses=(Code.BAD_TOKEN,),
)
async def get_player_by_query(context: RequestContext, query: PlayerQuery) -> players.PlayerPage:
    """As `GET /v1/players/{player}`, with the label where no proxy rewrites it."""
    return await _player_page(context, query, query.player)


async def _page_in_path(context: RequestContext, query: WaitQuery) -> players.PlayerPage:
    player = player_in_path(context)
    await require_unambiguous(context, player)
    return await _player_page(context, query, player)


async def _player_page(
    context: RequestContext, query: WaitQuery, player: str
) -> players.PlayerPage:
    scope = _scope(context)
    end = await _end_of_log(context, query, players.PLAYERS, lobby.GAMES)

    def page(store: ReadModelStore) -> players.PlayerPage:
        record = query_model(
            store, players.PLAYERS, end, partial(players.show_record, scope=scope, player=player)
        )
        show = partial(players.show_player, scope=scope, player=player, record=record)
        return query_model(store, lobby.GAMES, end, show)

    return await in_read_model_thread(page, context.services.read_models)


@operations.add(
    "GET",
    "/v1/stats/{ruleset:str}",
    takes=WaitQuery,
    answers=stats.Stats,
    refuses=(Code.BAD_TOKEN, Code.UNKNOWN_RULESET),
)
async def get_stats(context: RequestContext, query: WaitQuery) -> stats.Stats:
    """See a ruleset's statistics, and whether its dice look fair.

    An app gets its own games', and the operator all. For anyone else, private games are left out.
    """
    # Not `caller`, as this route is open to all, behind a proxy that asks for a password too.
    caller = context.identified
    app = caller.app.id if caller.app else None
    scope = lobby.Scope(is_operator=caller.is_operator, app=app, player=caller.player)
    ruleset = find_ruleset(context.scope["path_params"]["ruleset"]).id
    return await _answer(
        context, stats.STATS, query, lambda m, read: stats.show_stats(m, read, ruleset, scope)
    )


def _scope(context: RequestContext) -> lobby.Scope:
    caller = context.caller.outside_games()
    app = caller.app.id if caller.app else None
    return lobby.Scope(is_operator=caller.is_operator, app=app, player=caller.player)


async def _answer(
    context: RequestContext,
    projection: Projection,
    query: WaitQuery,
    question: Callable[[ReadModel, Progress], T],
) -> T:
    end = await _end_of_log(context, query, projection)
    store = context.services.read_models
    return await in_read_model_thread(query_model, store, projection, end, question)


async def _end_of_log(context: RequestContext, query: WaitQuery, *projections: Projection) -> int:
    """With `wait`, once the projections have read that far."""
    store, until = context.services.read_models, time.monotonic() + WAIT_SECONDS
    end = await in_read_model_thread(context.services.log.offset)
    for projection in projections:
        while query.wait and time.monotonic() < until:
            build = await in_read_model_thread(live_build, store, projection)
            if build and ((build.position >= end and not build.must_purge) or build.stopped):
                break
            await asyncio.sleep(0.02)
    return end
