"""Who sits where: claims, check-ins, open seats, more devices and lost tokens."""

from functools import partial

from msgspec import Struct

from dungeonlog.api.http.context import GameContext, Outcome
from dungeonlog.api.http.idempotency import idempotency_key, require_recent, require_unguessable
from dungeonlog.api.http.inputs import Nothing
from dungeonlog.api.http.operations import CHANGING, GAME, READING, Operations
from dungeonlog.core.engine.errors import Code
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.device_links import DeviceLink, new_link
from dungeonlog.core.table.commands.seats import CheckIn, Claim, Join, ReplaceToken, joiners_token
from dungeonlog.core.table.log.credentials import digest
from dungeonlog.core.table.views.game import GameView

operations: Operations[GameContext] = Operations("seating")


class ClaimedPlace(Struct, frozen=True):
    """The token of a seat, or of the referee if `seat` is null."""

    game: GameView
    seat: int | None
    token: str


class ReplacedToken(Outcome, frozen=True, omit_defaults=True):
    """The new token, or the new invite if the place is still unclaimed."""

    token: str | None = None
    invite: str | None = None


@operations.add(
    "POST",
    f"{GAME}/claims",
    takes=Claim,
    answers=ClaimedPlace,
    refuses=(
        *CHANGING,
        Code.INVITE_CLAIMED,
        Code.GAME_FINISHED,
        Code.TOO_MANY_DEVICES,
        Code.RULE_CRASHED,
    ),
)
async def claim_invite(context: GameContext, body: Claim) -> ClaimedPlace:
    """Take up an invite or a device link, once.

    Read the game's `commitment` first, with the invite as your token, and then choose your entropy.
    """
    commit = await context.execute(body, idempotency_key(context.scope, body.invite, body))
    return await claimed_place(context, commit, body.token(commit))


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
    return await context.submit(body)


@operations.add(
    "POST",
    f"{GAME}/tokens",
    takes=ReplaceToken,
    answers=ReplacedToken,
    refuses=(*CHANGING, Code.UNKNOWN_SEAT),
)
async def replace_token(context: GameContext, body: ReplaceToken) -> ReplacedToken:
    """Revoke a lost or leaked token and issue another, as an official.

    This also gives a seat that a bot took over back to a person.
    """
    commit = await context.execute(body, context.key(body))
    outcome = await context.outcome_of(commit)
    if body.place in commit.table.unclaimed:
        return ReplacedToken(outcome.event, outcome.game, invite=commit.token)
    return ReplacedToken(outcome.event, outcome.game, token=commit.token)


@operations.add(
    "POST",
    f"{GAME}/join",
    takes=Join,
    answers=ClaimedPlace,
    refuses=(
        *CHANGING,
        Code.NO_OPEN_SEAT,
        Code.ALREADY_SEATED,
        Code.GAME_FINISHED,
        Code.RULE_CRASHED,
    ),
)
async def join_game(context: GameContext, body: Join) -> ClaimedPlace:
    """Take the first open seat. An app's game needs one of its player tokens."""
    require_unguessable(key := context.key(body))
    commit = await context.execute(body, key)
    history, token = commit.history, joiners_token(commit)
    if commit.is_repeat:
        if context.token is None:
            first = history.event(commit.table.version)
            require_recent(first.at, context.services.environment.now())
        commit.role = history.indexes.credentials.role_of(digest(token))
    return await claimed_place(context, commit, token)


@operations.add(
    "POST",
    f"{GAME}/device-links",
    answers=DeviceLink,
    refuses=(*READING, Code.FORBIDDEN, Code.KEY_REUSED, Code.GAME_WAITING, Code.TOO_MANY_DEVICES),
)
async def link_device(context: GameContext, body: Nothing) -> DeviceLink:
    """Get a code that gives one more token for your place. Your own token goes on working."""
    history, _ = await context.read()
    link = partial(new_link, history, context.caller, context.services.environment)
    return await context.once(body, DeviceLink, link, context.game)


async def claimed_place(context: GameContext, commit: Commit, token: str) -> ClaimedPlace:
    return ClaimedPlace((await context.outcome_of(commit)).game, commit.role.seat, token)
