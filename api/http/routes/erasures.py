"""Erasing personal text: from one game, or a player's from all."""

import asyncio
from typing import Literal

from msgspec import Struct

from dungeonlog.api.http.context import GameContext, RequestContext
from dungeonlog.api.http.inputs import Nothing, SeatNumber, Version
from dungeonlog.api.http.operations import CHANGING, GAME, Operations
from dungeonlog.api.http.routes.read_models import PLAYER, player_in_path
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.languages import tr
from dungeonlog.core.engine.packs import Data
from dungeonlog.core.engine.viewers import Shown
from dungeonlog.core.store import erasure as store_erasure
from dungeonlog.core.table.commands import erasure
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.model.roles import APP, MEMBER, OPERATOR, OPERATORS, holder_of
from dungeonlog.core.table.views.game import GameView

operations: Operations[GameContext] = Operations("erasures")
across_games: Operations[RequestContext] = Operations("server")


class ErasureRequest(Data, frozen=True):
    """With no field, your own name and all that you wrote in this game.

    An official may instead name a `seat`, or the `version` of one event, whose names then stay.
    """

    seat: SeatNumber | Literal["referee"] | None = None
    version: Version | None = None


class Erasure(Struct, frozen=True):
    """The `erased` event, which is null if the game's events had no such text left."""

    event: Shown | None
    game: GameView


@operations.add(
    "POST",
    f"{GAME}/erasures",
    takes=ErasureRequest,
    answers=Erasure,
    refuses=(*CHANGING, Code.NOT_ERASABLE, Code.UNKNOWN_SEAT, Code.UNKNOWN_VERSION),
)
async def erase(context: GameContext, body: ErasureRequest) -> Erasure:
    """Erase personal text from an erasable game. Every receipt still holds, and play goes on."""
    if body.seat is not None and body.version is not None:
        raise Refusal(Code.MALFORMED_REQUEST, "Name a `seat` or a `version`, not both.")
    role = context.caller.standing_in(await context.history())
    person = role if body.seat is None else holder_of(None if body.seat == "referee" else body.seat)
    if person in OPERATORS and body.version is None:
        raise Refusal(
            Code.FORBIDDEN, tr("You have no name in this game. Add a `seat` or a `version`.")
        )

    def command(commit: Commit) -> None:
        commit.role = context.caller.standing_in(commit.history)
        if body.version is None:
            erasure.erase_person(commit, person)
        else:
            erasure.erase_event(commit, body.version)

    commit = await context.change(body, command)
    games = context.services.games
    if body.version is None:
        await asyncio.to_thread(games.reports.erase, context.game, person.name)
    # Also for a repeat, in case the first request was cut short.
    await games.purge()
    outcome = await context.outcome_of(commit)
    return Erasure(outcome.event if commit.records or commit.is_repeat else None, outcome.game)


@across_games.add(
    "DELETE",
    PLAYER,
    answers=store_erasure.ErasedPlayer,
    refuses=(Code.BAD_TOKEN, Code.FORBIDDEN, Code.STORE_UNAVAILABLE),
)
async def erase_player(context: RequestContext, query: Nothing) -> store_erasure.ErasedPlayer:
    """Erase a player's label, record, names, texts and player tokens from all their games.

    An app erases its own players, and a player token its own player. The operator erases labels
    that no app owns. If the answer is lost, send it again: it carries on with what is left.
    """
    caller, services, player = context.caller, context.services, player_in_path(context)
    if caller.player != player:
        caller.require_app_or_operator("erase that player")
    role = OPERATOR if caller.is_operator else APP if caller.is_app else MEMBER
    app = caller.app.id if caller.app else None
    erased = await store_erasure.erase_player(services.games, services.log, role, app, player)
    services.authenticator.forget()
    return erased
