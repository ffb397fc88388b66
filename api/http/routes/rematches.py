"""Offering, accepting and turning down a rematch."""

import asyncio
from functools import partial

from dungeonlog.api.http.context import GameContext, Outcome
from dungeonlog.api.http.inputs import Nothing
from dungeonlog.api.http.operations import CHANGING, GAME, READING, Operations
from dungeonlog.api.http.routes.creation import created_from
from dungeonlog.api.http.routes.seats import ClaimedPlace, claimed_place
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.packs import Data
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.store.repository.rematches import Rematches, RematchTerms
from dungeonlog.core.table.commands.validation import Phrase
from dungeonlog.core.table.model.events import App

operations: Operations[GameContext] = Operations("seating")


class RematchCall(Data, frozen=True):
    """`entropy` is any text, and is mixed into the new game's dice."""

    entropy: Phrase = ""


@operations.add(
    "GET",
    f"{GAME}/rematch",
    answers=RematchTerms,
    refuses=(*READING, Code.FORBIDDEN, Code.GAME_UNFINISHED),
)
async def read_rematch_terms(context: GameContext, query: Nothing) -> RematchTerms:
    """Read the commitment to a rematch's dice, before you call for it with your entropy."""
    return await (await _rematches(context)).terms()


@operations.add(
    "POST",
    f"{GAME}/rematch",
    takes=RematchCall,
    answers=ClaimedPlace,
    refuses=(
        *READING,
        Code.FORBIDDEN,
        Code.KEY_REUSED,
        Code.GAME_TOO_LONG,
        Code.GAME_UNFINISHED,
        Code.GAME_FINISHED,
        Code.CANNOT_REMATCH,
        Code.INVITE_CLAIMED,
        Code.TOO_MANY_DEVICES,
        Code.RULE_CRASHED,
    ),
)
async def call_for_rematch(context: GameContext, body: RematchCall) -> ClaimedPlace:
    """Take your seat in a rematch of a finished game. It starts when every person has called.

    Calling again gets the same token, and a call from your second device gets one of its own.
    Under the same `Idempotency-Key`, it makes no new offer if this one has been turned down.
    """
    rematches, key = await _rematches(context), context.key(body)
    if not (offered := await rematches.accepted_under(key)):
        await _require_a_host(context, (await context.history()).table.created.app)
        offered = await rematches.offer(partial(created_from, context))
    token = offered.indexes.credentials.derive_token(context.token or "", "rematch")
    token = context.caller.token_prefix + token
    commit = await rematches.accept(offered.table.id, token, body.entropy, key)
    return await claimed_place(context, commit, token)


@operations.add(
    "POST", f"{GAME}/rematch/refusal", answers=Outcome, refuses=(*CHANGING, Code.CANNOT_REMATCH)
)
async def refuse_rematch(context: GameContext, body: Nothing) -> Outcome:
    """Decline a rematch or withdraw your call, with this game's token. Another may be offered."""
    return await context.outcome_of(await (await _rematches(context)).refuse(context.key(body)))


async def _rematches(context: GameContext) -> Rematches:
    services, (_, role) = context.services, await context.read()
    return Rematches(services.games, services.environment, context.game, role)


async def _require_a_host(context: GameContext, app: App | None) -> None:
    services = context.services
    if app is None and services.settings.closed:
        detail = tr("This server is closed, so ask its operator for a new game.")
        raise Refusal(Code.FORBIDDEN, detail)
    if app and all(one.id != app.id for one in await asyncio.to_thread(services.apps.all)):
        detail = tr("This game's app has been removed, so ask the operator for a new game.")
        raise Refusal(Code.FORBIDDEN, detail)
