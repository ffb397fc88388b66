"""The packs that an app or the operator stores, to create games with."""

import asyncio
from functools import partial

from msgspec import Struct

from dungeonlog.api.http.context import GameContext
from dungeonlog.api.http.inputs import Nothing
from dungeonlog.api.http.operations import Operations
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.packs import Pack
from dungeonlog.core.engine.runtime.pack_faults import rule_faults
from dungeonlog.core.store.side import packs
from dungeonlog.core.store.side.packs import ListedPack
from dungeonlog.core.table.model.roles import OPERATOR

operations: Operations[GameContext] = Operations(
    "creation",
    refuses=(Code.BAD_TOKEN, Code.FORBIDDEN, Code.STORE_UNAVAILABLE),
)


class StoredPack(Struct, frozen=True):
    """What to give as `content`. It is the pack's own id, unless that names another pack."""

    id: str


class PackList(Struct, frozen=True):
    """Your stored packs of this ruleset, by id."""

    packs: list[ListedPack]


@operations.add(
    "POST",
    "/packs",
    takes=Pack,
    answers=StoredPack,
    status=201,
    refuses=(Code.INVALID_CONTENT, Code.KEY_REUSED, Code.RULE_CRASHED),
)
async def store_pack(context: GameContext, body: Pack) -> StoredPack:
    """Store a pack for your own games, as an app or the operator. It never changes afterwards."""
    owner = context.caller.require_app_or_operator("store a pack") or OPERATOR.name
    services, ruleset = context.services, context.ruleset
    check = partial(rule_faults, ruleset, body)
    if faults := await services.games.offloader.in_thread(check, custom=True):
        path, detail, rule = faults[0]
        raise Refusal(Code.INVALID_CONTENT, f"{detail} - at `{path}`", rule=rule)
    store = partial(packs.store_pack, services.log.database, owner, ruleset, body)
    return StoredPack(await context.once(body, str, store))


@operations.add("GET", "/packs", answers=PackList)
async def list_packs(context: GameContext, query: Nothing) -> PackList:
    """List the packs that you have stored, as an app or the operator."""
    owner = context.caller.require_app_or_operator("list stored packs") or OPERATOR.name
    database = context.services.log.database
    return PackList(await asyncio.to_thread(packs.list_packs, database, owner, context.ruleset))


@operations.add("DELETE", "/packs/{pack:str}", answers=ListedPack, refuses=(Code.UNKNOWN_PACK,))
async def delete_pack(context: GameContext, query: Nothing) -> ListedPack:
    """Delete a pack that you have stored. The games that were created with it keep their copy."""
    owner = context.caller.require_app_or_operator("delete a pack") or OPERATOR.name
    database, name = context.services.log.database, context.scope["path_params"]["pack"]
    return await asyncio.to_thread(packs.delete_pack, database, owner, context.ruleset, name)
