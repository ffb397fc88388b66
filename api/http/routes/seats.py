"""Creating a game, and who sits where."""

from functools import partial
from typing import Annotated, Literal

from msgspec import Meta, Struct

from dungeonlog.api.http.context import GameContext, Outcome
from dungeonlog.api.http.inputs import Name, Phrase, Reason, SeatNumber
from dungeonlog.api.http.operations import CHANGING, GAME, Operations
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.packs import Data, Pack
from dungeonlog.core.engine.viewers import SPECTATOR
from dungeonlog.core.table.commands import seats as seats_commands
from dungeonlog.core.table.commands.creation import GamePlan, create_and_start
from dungeonlog.core.table.model.events import Clock, Referee, Seat, Visibility
from dungeonlog.core.table.model.roles import ANONYMOUS, OPERATOR
from dungeonlog.core.table.views.game import GameView, show_game

operations: Operations[GameContext] = Operations("seating")


class NewSeat(Data, frozen=True):
    """A seat to lay. `player` is any label that you choose, and no login.

    With `invite` you get an invite to pass on, and never see the seat's token. With `bot` the
    server plays it.
    """

    name: Name
    player: Name | None = None
    bot: Name | None = None
    invite: bool = False

    def __post_init__(self) -> None:
        """Lets other threads run: msgspec keeps the GIL, and counts the seats only at their end."""


class NewReferee(Data, frozen=True):
    """A referee to appoint. Every view names the referee, who sees all hidden cards."""

    name: Name
    invite: bool = False


class NewGame(Data, frozen=True):
    """A game to create. `content` is a built-in pack's id, or a whole pack.

    Anyone who knows the `seed` can foresee the dice, so use one only for tests.
    """

    seats: Annotated[tuple[NewSeat, ...], Meta(max_length=64)]
    options: Data | None = None
    content: Name | Pack | None = None
    seed: Phrase | None = None
    referee: NewReferee | None = None
    visibility: Visibility = "unlisted"
    clock: Clock | None = None
    erasable: bool = False
    """Names and other personal text are kept beside the log, so that they can be erased."""


class SeatKey(Struct, frozen=True, omit_defaults=True):
    """What to hand to a seat's player: its token, or the invite to claim one with."""

    seat: int
    token: str | None = None
    invite: str | None = None


class CreatedGame(Struct, frozen=True, omit_defaults=True):
    """The new game as a spectator sees it, and its tokens, which are shown this once."""

    game: GameView
    seats: list[SeatKey]
    referee_token: str | None = None
    referee_invite: str | None = None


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
    "/games",
    takes=NewGame,
    answers=CreatedGame,
    status=201,
    refuses=(
        Code.BAD_TOKEN,
        Code.INVALID_SEATS,
        Code.INVALID_OPTIONS,
        Code.INVALID_CONTENT,
        Code.RULE_CRASHED,
        Code.STORE_UNAVAILABLE,
    ),
)
async def create_game(context: GameContext, body: NewGame) -> CreatedGame:
    """Create a game. It starts at once, or when its last seat is claimed."""
    if context.services.settings.closed and not context.is_operator(context.credential):
        raise Refusal(Code.BAD_TOKEN, "This server is closed: send its operator's key to create.")
    plan = GamePlan(
        seats=tuple(Seat(n, s.name, s.invite, s.player, s.bot) for n, s in enumerate(body.seats)),
        options=body.options,
        content=body.content,
        seed=body.seed,
        referee=Referee(body.referee.name, body.referee.invite) if body.referee else None,
        visibility=body.visibility,
        clock=body.clock,
        erasable=body.erasable,
        creator=ANONYMOUS
        if body.erasable and not context.is_operator(context.credential)
        else OPERATOR,
    )
    games = context.services.games
    create = partial(create_and_start, context.ruleset, plan, context.services.environment)
    is_custom = isinstance(body.content, Pack)
    creation = await games.offloader.in_thread(create, custom=True) if is_custom else create()
    game = await games.offloader.run(creation.history, lambda h: show_game(h.table, SPECTATOR))
    await games.create(creation)
    tokens, invites = creation.tokens, creation.invites
    seats = [SeatKey(n, tokens.get(n), invites.get(n)) for n in range(len(plan.seats))]
    return CreatedGame(game, seats, tokens.get(None), invites.get(None))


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
        lambda c: seats_commands.claim(c, token(c), body.name, body.entropy),
        invite=body.invite,
    )
    outcome = await context.outcome_of(commit)
    return ClaimedPlace(outcome.game, commit.role.seat, token(commit))


@operations.add(
    "POST",
    f"{GAME}/tokens",
    takes=Replacement,
    answers=ReplacedToken,
    refuses=(*CHANGING, Code.UNKNOWN_SEAT),
)
async def replace_token(context: GameContext, body: Replacement) -> ReplacedToken:
    """Revoke a lost or leaked token and issue another, as the referee or operator."""
    seat = None if body.seat == "referee" else body.seat
    token = context.token_maker(context.token or "")
    commit = await context.change(
        body, lambda c: seats_commands.replace_token(c, seat, token(c), body.reason)
    )
    outcome = await context.outcome_of(commit)
    if seat in commit.table.unclaimed:
        return ReplacedToken(outcome.event, outcome.game, invite=token(commit))
    return ReplacedToken(outcome.event, outcome.game, token=token(commit))
