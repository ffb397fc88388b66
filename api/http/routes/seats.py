"""Who sits where: claims, check-ins, open seats, rematches and lost tokens."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from msgspec import Struct

from dungeonlog.api.http.context import GameContext, Outcome
from dungeonlog.api.http.idempotency import require_recent, require_unguessable_key
from dungeonlog.api.http.inputs import Name, Phrase, Reason, SeatNumber
from dungeonlog.api.http.operations import CHANGING, GAME, READING, Operations
from dungeonlog.api.http.routes.creation import created_from
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.packs import Data
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.table.commands import rematch, seats
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.log.credentials import digest
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.roles import Role
from dungeonlog.core.table.model.table import Table
from dungeonlog.core.table.views.game import GameView

operations: Operations[GameContext] = Operations("seating")


class Claim(Data, frozen=True):
    """An invite to take up. A seat's `entropy` is any text, and is mixed into the dice."""

    invite: Phrase
    name: Name | None = None
    entropy: Phrase = ""


class ClaimedPlace(Struct, frozen=True):
    """The token of a seat, or of the referee if `seat` is null."""

    game: GameView
    seat: int | None
    token: str


class CheckIn(Data, frozen=True):
    """`entropy` is any text, and is mixed into the dice. An official adds `seat`."""

    entropy: Phrase = ""
    seat: SeatNumber | None = None


class Joining(Data, frozen=True):
    """The name to play under. `entropy` is any text, and is mixed into the dice."""

    name: Name
    entropy: Phrase = ""


class RematchCall(Data, frozen=True):
    """`entropy` is any text, and is mixed into the new game's dice."""

    entropy: Phrase = ""


class Replacement(Data, frozen=True):
    """Whose token or invite to revoke: a seat's, or the referee's."""

    seat: SeatNumber | Literal["referee"]
    reason: Reason | None = None


class ReplacedToken(Outcome, frozen=True, omit_defaults=True):
    """The new token, or the new invite if the place is still unclaimed."""

    token: str | None = None
    invite: str | None = None


@operations.add(
    "POST",
    f"{GAME}/claims",
    takes=Claim,
    answers=ClaimedPlace,
    refuses=(*CHANGING, Code.INVITE_CLAIMED, Code.GAME_FINISHED, Code.RULE_CRASHED),
)
async def claim_invite(context: GameContext, body: Claim) -> ClaimedPlace:
    """Take up an invite, once.

    Read the game's `commitment` first, with the invite as your token, and then choose your entropy.
    """
    token = context.token_maker(body.invite)
    commit = await context.change(
        body,
        lambda c: seats.claim(c, token(c), body.name, body.entropy),
        invite=body.invite,
    )
    outcome = await context.outcome_of(commit)
    return ClaimedPlace(outcome.game, commit.role.seat, token(commit))


@operations.add(
    "POST",
    f"{GAME}/check-in",
    takes=CheckIn,
    answers=Outcome,
    refuses=(
        *CHANGING,
        Code.UNKNOWN_SEAT,
        Code.INVITE_CLAIMED,
        Code.GAME_WAITING,
        Code.GAME_FINISHED,
        Code.RULE_CRASHED,
    ),
)
async def check_in(context: GameContext, body: CheckIn) -> Outcome:
    """Say that you are there, in a game with `check_in`. The last check-in starts it.

    Read the game's `commitment` first, and then choose your entropy.
    """
    return await context.submit(body, lambda c: seats.check_in(c, body.entropy, body.seat))


@operations.add(
    "POST",
    f"{GAME}/tokens",
    takes=Replacement,
    answers=ReplacedToken,
    refuses=(*CHANGING, Code.UNKNOWN_SEAT),
)
async def replace_token(context: GameContext, body: Replacement) -> ReplacedToken:
    """Revoke a lost or leaked token and issue another, as an official.

    This also gives a seat that a bot took over back to a person.
    """
    seat = None if body.seat == "referee" else body.seat
    token = context.token_maker(context.token)
    commit = await context.change(
        body, lambda c: seats.replace_token(c, seat, token(c), body.reason)
    )
    outcome = await context.outcome_of(commit)
    if seat in commit.table.unclaimed:
        return ReplacedToken(outcome.event, outcome.game, invite=token(commit))
    return ReplacedToken(outcome.event, outcome.game, token=token(commit))


@operations.add(
    "POST",
    f"{GAME}/join",
    takes=Joining,
    answers=ClaimedPlace,
    refuses=(
        *CHANGING,
        Code.NO_OPEN_SEAT,
        Code.ALREADY_SEATED,
        Code.GAME_FINISHED,
        Code.RULE_CRASHED,
    ),
)
async def join_game(context: GameContext, body: Joining) -> ClaimedPlace:
    """Take the first open seat. An app's game needs one of its player tokens."""
    caller, make_token = context.caller, context.token_maker(context.token)
    if caller.credential is None:
        require_unguessable_key(context.scope)
    if caller.is_app and (await context.history()).table.created.app == caller.app:
        detail = "An app's key takes no seat. Join with a token from /v1/player-tokens."
        raise Refusal(Code.FORBIDDEN, detail)

    def player_in(table: Table) -> str | None:
        return caller.player if caller.app and table.created.app == caller.app else None

    def token(commit: Commit) -> str:
        return (caller.token_prefix if player_in(commit.table) else "") + make_token(commit)

    commit = await context.change(
        body, lambda c: seats.join(c, token(c), body.name, player_in(c.table), body.entropy)
    )
    if commit.is_repeat:
        if caller.credential is None:
            require_recent(
                commit.history.event(commit.table.version).at, context.services.environment.now()
            )
        commit.role = commit.history.credentials.role_of(digest(token(commit)))
    return ClaimedPlace((await context.outcome_of(commit)).game, commit.role.seat, token(commit))


@operations.add(
    "POST",
    f"{GAME}/rematch",
    takes=RematchCall,
    answers=ClaimedPlace,
    refuses=(
        *READING,
        Code.FORBIDDEN,
        Code.GAME_TOO_LONG,
        Code.GAME_UNFINISHED,
        Code.GAME_FINISHED,
        Code.INVITE_CLAIMED,
        Code.RULE_CRASHED,
    ),
)
async def call_for_rematch(context: GameContext, body: RematchCall) -> ClaimedPlace:
    """Take your seat in a rematch of a finished game. It starts when every person has called.

    A repeat gets the same token, and needs no `Idempotency-Key`.
    """
    (history, role), games = await context.read(), context.services.games
    plan = rematch.rematch_plan(history, role)
    if context.services.settings.closed and plan.app is None:
        raise Refusal(
            Code.FORBIDDEN, tr("This server is closed, so ask its operator for a new game.")
        )
    # Each step can be repeated, so a call that is cut short is completed by the next.
    game = history.table.rematch or plan.id or ""
    if history.table.rematch is None:
        await games.create(await created_from(context, plan))
        await games.change(
            context.game, partial(_as, context, role, lambda c: rematch.note_rematch(c, game))
        )

    def token(commit: Commit) -> str:
        derived = commit.history.credentials.derive_token(context.token or "", "rematch")
        return context.caller.token_prefix + derived

    def take_seat(commit: Commit) -> None:
        held = commit.history.credentials.grant_of(role.seat)
        if not (held and held.digest == digest(token(commit))):
            seats.claim(commit, token(commit), None, body.entropy)

    commit = await games.change(game, partial(_as, context, role, take_seat))
    return ClaimedPlace((await context.outcome_of(commit)).game, role.seat, token(commit))


def _as(
    context: GameContext, role: Role, command: Callable[[Commit], None], history: History
) -> Commit:
    commit = Commit(history, role, context.services.environment)
    command(commit)
    return commit
