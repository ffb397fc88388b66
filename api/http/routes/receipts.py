"""Signed receipts, and the keys that check them."""

import asyncio
from typing import Annotated

from msgspec import Meta, Struct

from dungeonlog.api.http.context import GameContext, RequestContext
from dungeonlog.api.http.inputs import Nothing
from dungeonlog.api.http.operations import GAME, READING, Operations
from dungeonlog.core.engine.errors import Code
from dungeonlog.core.engine.packs import Data
from dungeonlog.core.store.side.signing_keys import PublicKey, public_keys, sign
from dungeonlog.core.table.commands.validation import Version
from dungeonlog.core.table.log.chain import Receipt

operations: Operations[GameContext] = Operations("receipts", refuses=READING)
across_games: Operations[RequestContext] = Operations("server", refuses=(Code.STORE_UNAVAILABLE,))


class ReceiptQuery(Data, frozen=True):
    version: Annotated[Version | None, Meta(description="By default, the latest.")] = None


class SignedReceipt(Struct, frozen=True):
    """A compact JWS, signed with Ed25519, over `{game, ruleset, version, hash}`."""

    receipt: str


class PublicKeys(Struct, frozen=True):
    """A JSON Web Key Set, with the newest key first. Retired keys stay."""

    keys: list[PublicKey]


@operations.add(
    "GET",
    f"{GAME}/receipt",
    takes=ReceiptQuery,
    answers=SignedReceipt,
    refuses=(Code.UNKNOWN_VERSION,),
)
async def get_receipt(context: GameContext, query: ReceiptQuery) -> SignedReceipt:
    """Get the server's signature on the game up to a version, which you can show to anyone."""
    history, _ = await context.read()
    event = history.event(query.version or history.table.version)
    receipt = Receipt(history.table.id, history.ruleset.id, event.version, event.hash)
    return SignedReceipt(await asyncio.to_thread(sign, context.services.log.database, receipt))


@across_games.add("GET", "/.well-known/jwks.json", answers=PublicKeys)
async def list_public_keys(context: RequestContext, query: Nothing) -> PublicKeys:
    """List the public keys that check this server's receipts."""
    return PublicKeys(await asyncio.to_thread(public_keys, context.services.log.database))
