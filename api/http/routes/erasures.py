"""Erasing personal text: from one game, or a player's from all."""

import asyncio
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from dungeonlog.api.http.context import GameContext, RequestContext
from dungeonlog.api.http.inputs import Nothing
from dungeonlog.api.http.operations import CHANGING, GAME, Operations
from dungeonlog.api.http.routes.player_paths import (
    PLAYER,
    player_in_path,
    require_unambiguous,
)
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.packs import Data
from dungeonlog.core.engine.viewers import Shown
from dungeonlog.core.store.database.interface import Database, reading
from dungeonlog.core.store.repository import erasure as store_erasure
from dungeonlog.core.store.side.apps import Apps
from dungeonlog.core.store.side.players import has_player
from dungeonlog.core.table.commands.erasure import Erase
from dungeonlog.core.table.commands.validation import Name
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.identity import Identity
from dungeonlog.core.table.model.roles import APP, MEMBER, OPERATOR, Role
from dungeonlog.core.table.views.game import GameView

operations: Operations[GameContext] = Operations("erasures")
across_games: Operations[RequestContext] = Operations("server")


class PlayerToErase(Data, frozen=True):
    player: Annotated[Name | None, Meta(description="The player's label.")] = None


class Erasure(Struct, frozen=True):
    """The `erased` event, which is null if the game's events had no such text left.

    `not_erasable` lists the linked games that keep the text, as an older release made them.
    """

    event: Shown | None
    game: GameView
    not_erasable: list[str] | UnsetType = UNSET


@operations.add(
    "POST",
    f"{GAME}/erasures",
    takes=Erase,
    answers=Erasure,
    refuses=(*CHANGING, Code.NOT_ERASABLE, Code.UNKNOWN_SEAT, Code.UNKNOWN_VERSION),
)
async def erase(context: GameContext, body: Erase) -> Erasure:
    """Erase personal text from a game. Every receipt still holds, and play goes on.

    A person's texts also go from the games that rematches link to this one.
    """
    commit, services = await context.execute(body, context.key(body)), context.services
    # Also for a repeat, in case the first request was cut short.
    eraser = store_erasure.Eraser(services.games, services.environment, commit.role)
    await eraser.complete(commit.history, body.people(commit))
    commit.role = _role_now(context.caller, commit.history)
    outcome = await context.outcome_of(commit)
    event = outcome.event if commit.records or commit.is_repeat else None
    return Erasure(event, outcome.game, eraser.not_erasable or UNSET)


def _role_now(caller: Identity, history: History) -> Role:
    """Whoever erases what they left at a seat sees nothing of the seat's present player."""
    if caller.credential in history.indexes.credentials.given_up:
        return history.table.watcher
    return caller.role_in(history)


@across_games.add(
    "DELETE",
    PLAYER,
    answers=store_erasure.ErasedPlayer,
    refuses=(Code.BAD_TOKEN, Code.FORBIDDEN, Code.STORE_UNAVAILABLE),
)
async def erase_player(context: RequestContext, query: Nothing) -> store_erasure.ErasedPlayer:
    """Erase a player's names and texts from all their games.

    An app also erases its player's label, record and player tokens, and the operator does so for
    labels that no app owns. A player token erases only its own player's names and texts. If the
    answer is lost, send it again: it carries on with what is left.
    """
    return await _erase_player(context, None)


# The router also brings a label such as `/` here.
@across_games.add(
    "DELETE",
    "/v1/players",
    takes=PlayerToErase,
    answers=store_erasure.ErasedPlayer,
    refuses=(Code.BAD_TOKEN, Code.FORBIDDEN, Code.STORE_UNAVAILABLE),
)
async def erase_player_by_query(
    context: RequestContext, query: PlayerToErase
) -> store_erasure.ErasedPlayer:
    """As `DELETE /v1/players/{player}`, with the label where no proxy rewrites it."""
    return await _erase_player(context, query.player)


async def _erase_player(
    context: RequestContext, in_query: str | None
) -> store_erasure.ErasedPlayer:
    caller, services, player = context.caller, context.services, in_query or player_in_path(context)
    if caller.player != player:
        caller.require_app_or_operator("erase that player")
        if not in_query:
            await require_unambiguous(context, player)
    role = OPERATOR if caller.is_operator else APP if caller.is_app else MEMBER
    app = caller.app.id if caller.app else None
    eraser = store_erasure.Eraser(services.games, services.environment, role)
    erased = await eraser.erase_player(services.log.database, app, player)
    services.authenticator.forget()
    if caller.is_operator and not (erased.games or erased.not_erasable):
        await asyncio.to_thread(_require_in_no_app, services.log.database, player)
    return erased


def _require_in_no_app(database: Database, player: str) -> None:
    """The operator must have meant that app's player, who is still there."""
    with reading():
        for app in Apps(database).all(even_if_removed=True):
            if has_player(database, app.id, player):
                raise Refusal(
                    Code.MALFORMED_REQUEST,
                    f"Nothing was erased, as that label is a player of the app {app.id}. Send that "
                    f"app's key, or run `dungeonlog erase --app {app.id}`.",
                )
