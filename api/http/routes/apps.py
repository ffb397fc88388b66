"""Apps, and the tokens of their players."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from dungeonlog.api.http.context import RequestContext, T
from dungeonlog.api.http.inputs import Nothing
from dungeonlog.api.http.operations import Operations
from dungeonlog.core.engine.errors import Code
from dungeonlog.core.engine.packs import Data
from dungeonlog.core.store.repository import app_removal
from dungeonlog.core.store.side.apps import KeyedApp
from dungeonlog.core.table.commands.validation import Name
from dungeonlog.core.table.model.events import App, Time
from dungeonlog.core.table.model.timestamps import format_timestamp, parse_timestamp

operations: Operations[RequestContext] = Operations(
    "server", refuses=(Code.BAD_TOKEN, Code.FORBIDDEN, Code.STORE_UNAVAILABLE)
)

_APP = "/v1/apps/{app:str}"
_DAY = 86_400


class NewApp(Data, frozen=True):
    """An app to admit. Everyone who sees one of its games sees its `name`."""

    name: Name


class AppList(Struct, frozen=True):
    """The server's apps, oldest first."""

    apps: list[App]


class NewPlayerToken(Data, frozen=True):
    """Whose token it is, and for how many `seconds`: 30 days by default, and a year at most."""

    player: Name
    seconds: Annotated[int, Meta(ge=1, le=366 * _DAY)] = 30 * _DAY


class PlayerToken(Struct, frozen=True):
    """It acts as that player's seat in each of the app's games. It is shown this once."""

    token: str
    expires: Time


class PlayerQuery(Data, frozen=True):
    player: Annotated[Name, Meta(description="Whose tokens to revoke.")]


class RevokedPlayer(Struct, frozen=True):
    """The player whose tokens no longer work."""

    player: str


@operations.add(
    "POST", "/v1/apps", takes=NewApp, answers=KeyedApp, status=201, refuses=(Code.KEY_REUSED,)
)
async def add_app(context: RequestContext, body: NewApp) -> KeyedApp:
    """Admit an app, as the operator."""
    context.caller.require_operator("add an app")
    return await asyncio.to_thread(context.services.apps.add, body.name, context.key(body))


@operations.add("GET", "/v1/apps", answers=AppList)
async def list_apps(context: RequestContext, query: Nothing) -> AppList:
    """List the apps, as the operator."""
    context.caller.require_operator("list the apps")
    return AppList(await asyncio.to_thread(context.services.apps.all))


@operations.add(
    "POST",
    f"{_APP}/keys",
    answers=KeyedApp,
    status=201,
    refuses=(Code.UNKNOWN_APP, Code.KEY_REUSED),
)
async def rotate_app_key(context: RequestContext, body: Nothing) -> KeyedApp:
    """Give an app a new key, as the operator. The old one stops working."""
    context.caller.require_operator("replace an app's key")
    rotate = partial(context.services.apps.rotate, key=context.key(body))
    return await _revoking(context, rotate, context.scope["path_params"]["app"])


@operations.add("DELETE", _APP, answers=App, refuses=(Code.UNKNOWN_APP,))
async def remove_app(context: RequestContext, query: Nothing) -> App:
    """Remove an app, as the operator. Its key, player tokens and webhooks stop.

    Its games stay, and those that cannot go on without it are aborted.
    """
    context.caller.require_operator("remove an app")
    services, app = context.services, context.scope["path_params"]["app"]
    removed = await app_removal.remove_app(services.games, services.log, services.environment, app)
    services.authenticator.forget()
    return removed


@operations.add(
    "POST",
    "/v1/player-tokens",
    takes=NewPlayerToken,
    answers=PlayerToken,
    status=201,
    refuses=(Code.KEY_REUSED,),
)
async def issue_player_token(context: RequestContext, body: NewPlayerToken) -> PlayerToken:
    """Get a token for one of your players, as an app."""
    app, services = context.caller.require_app("issue a player token"), context.services
    expires = parse_timestamp(services.environment.now()) + body.seconds * 1000
    key = context.key(replace(body, player=""))
    token = await asyncio.to_thread(services.apps.issue_token, app.id, body.player, expires, key)
    if key:
        expires = await asyncio.to_thread(services.apps.expiry_of, token)
    return PlayerToken(token, format_timestamp(expires))


@operations.add("DELETE", "/v1/player-tokens", takes=PlayerQuery, answers=RevokedPlayer)
async def revoke_player_tokens(context: RequestContext, query: PlayerQuery) -> RevokedPlayer:
    """Revoke all of a player's tokens, and the seats' tokens that they obtained, as an app."""
    app = context.caller.require_app("revoke player tokens")
    await _revoking(context, partial(context.services.apps.revoke_tokens, app.id), query.player)
    return RevokedPlayer(query.player)


async def _revoking(context: RequestContext, revoke: Callable[[str], T], name: str) -> T:
    done = await asyncio.to_thread(revoke, name)
    context.services.authenticator.forget()
    return done
