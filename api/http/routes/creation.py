"""Creating a game."""

import asyncio
from functools import partial
from itertools import starmap
from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from dungeonlog.api.http.context import GameContext
from dungeonlog.api.http.idempotency import (
    require_recent,
    require_unguessable,
)
from dungeonlog.api.http.operations import Operations
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.packs import Data, Pack
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.store.side import packs
from dungeonlog.core.table.commands.creation import (
    Creation,
    GamePlan,
    create_and_start,
    repeat_of,
)
from dungeonlog.core.table.commands.validation import Name, Phrase, Tags
from dungeonlog.core.table.log.credentials import digest
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Clock, Policy, Referee, Seat, Started, Visibility
from dungeonlog.core.table.model.names import seat_name
from dungeonlog.core.table.model.roles import ANONYMOUS, APP, OPERATOR
from dungeonlog.core.table.views.game import GameView, show_game

operations: Operations[GameContext] = Operations(
    "creation",
    refuses=(Code.BAD_TOKEN, Code.FORBIDDEN, Code.INVALID_CONTENT, Code.STORE_UNAVAILABLE),
)


class NewSeat(Data, frozen=True):
    """A seat. `player` is a label for a record, which takes an app's key or the operator's.

    With `invite` you get an invite to pass on, and never see the seat's token. With `bot` the
    server plays it. An `open` seat has no other field, and every other seat has a `name`.
    """

    name: Name | None = None
    player: Name | None = None
    bot: Name | None = None
    invite: bool = False
    open: bool = False

    def __post_init__(self) -> None:
        """Lets other threads run: msgspec keeps the GIL, and counts the seats only at their end."""


class NewReferee(Data, frozen=True):
    """A referee to appoint. Every view names the referee, who sees all hidden cards."""

    name: Name
    invite: bool = False


class NewGame(Data, frozen=True):
    """A game to create. `content` is the id of a built-in or stored pack, or a whole pack.

    Anyone who knows the `seed` can foresee the dice, so use one only for tests.
    """

    seats: Annotated[tuple[NewSeat, ...], Meta(max_length=64)]
    options: Data | None = None
    content: Name | Pack | None = None
    seed: Phrase | None = None
    referee: NewReferee | None = None
    visibility: Visibility = "unlisted"
    clock: Clock | None = None
    policy: Policy = Policy()
    tags: Tags = ()
    erasable: bool = False
    """Every game is erasable, whatever this says."""
    check_in: bool | UnsetType = UNSET
    """Wait, with no clock running, until each person has checked in with their entropy."""
    chance: Literal["committed", "reported"] | UnsetType = UNSET
    """With `reported`, the draws are made at a real table and entered, from `start` on."""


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
    creator_token: str | None = None
    """For a creator with no key and no other token: it watches, and aborts before the start."""


@operations.add(
    "POST",
    "/games",
    takes=NewGame,
    answers=CreatedGame,
    status=201,
    refuses=(Code.INVALID_SEATS, Code.INVALID_OPTIONS, Code.KEY_REUSED, Code.RULE_CRASHED),
)
async def create_game(context: GameContext, body: NewGame) -> CreatedGame:
    """Create a game. It starts at once, or when its last seat is taken or checked in.

    A repeat under the same `Idempotency-Key` gets the same game and tokens.
    """
    caller, games = context.caller, context.services.games
    if caller.player:
        raise Refusal(
            Code.FORBIDDEN, tr("A player cannot create a game here. Ask the app for one.")
        )
    is_known = caller.is_operator or caller.is_app
    if caller.credential and not is_known:
        detail = tr("That is not an app's key or the operator's. Send a valid one, or none.")
        raise Refusal(Code.BAD_TOKEN, detail)
    if context.services.settings.closed and not is_known:
        detail = tr("This server is closed: only its operator and its apps can create a game.")
        raise Refusal(Code.BAD_TOKEN, detail)
    if not is_known and any(seat.player for seat in body.seats):
        detail = (
            "A seat with a `player` takes an app's key or the operator's. Send one, or no label."
        )
        raise Refusal(Code.FORBIDDEN, detail)
    # Stored digests were taken of a body that always had a `reopen`.
    policy = replace(body.policy, reopen=body.policy.reopen or "consent")
    require_unguessable(key := context.key(replace(body, policy=policy)))
    plan = GamePlan(
        id=digest(f"game\n{key.secret}")[:32] if key else None,
        seats=tuple(starmap(_seat, enumerate(body.seats))),
        options=body.options,
        content=await _content(context, body.content) if is_known else body.content,
        seed=body.seed,
        referee=Referee(body.referee.name, body.referee.invite) if body.referee else None,
        visibility=body.visibility,
        clock=body.clock,
        policy=body.policy,
        reported=body.chance == "reported",
        check_in=bool(body.check_in),
        creator=APP if caller.app else OPERATOR if is_known else ANONYMOUS,
        app=caller.app,
        tags=tuple(dict.fromkeys(body.tags)),
        key=key,
    )
    creation = await created_from(context, plan)
    if not await games.create(creation) and key:
        creation = repeat_of(await games.read(creation.history.table.id), key)
        if not is_known:
            require_recent(creation.history.table.created.at, context.services.environment.now())

    def first_view(history: History) -> GameView:
        table = history.at(2 if history.holds(2, Started) else 1)
        return show_game(table, table.watcher.viewer)

    game, tokens, invites = (
        await games.offloader.run(creation.history, first_view),
        creation.tokens,
        creation.invites,
    )
    seats = [SeatKey(n, tokens.get(n), invites.get(n)) for n in range(len(game.seats))]
    return CreatedGame(game, seats, tokens.get(None), invites.get(None), creation.creator_token)


async def created_from(context: GameContext, plan: GamePlan) -> Creation:
    create = partial(create_and_start, context.ruleset, plan, context.services.environment)
    if isinstance(plan.content, Pack):
        return await context.services.games.offloader.in_thread(create, custom=True)
    return create()


def _seat(number: int, asked: NewSeat) -> Seat:
    if asked == NewSeat(open=True):
        return Seat(number, seat_name(number), invited=True, open=True)
    if asked.open:
        raise Refusal(Code.INVALID_SEATS, f"Seat {number} is open, so leave its other fields out.")
    if asked.name is None:
        detail = f'Seat {number} needs a `name`, or else `"open": true`.'
        raise Refusal(Code.MALFORMED_REQUEST, detail)
    return Seat(number, asked.name, asked.invite, asked.player, asked.bot)


async def _content(context: GameContext, content: str | Pack | None) -> str | Pack | None:
    """A stored pack comes first, as a later release may ship a built-in one under its id."""
    if not isinstance(content, str):
        return content
    owner = app.id if (app := context.caller.app) else OPERATOR.name
    database = context.services.log.database
    if pack := await asyncio.to_thread(packs.find_pack, database, owner, context.ruleset, content):
        return pack
    if content in context.ruleset.packs:
        return content
    raise Refusal(
        Code.INVALID_CONTENT,
        f"You have stored no pack {content!r}. Post it to /v1/{context.ruleset.id}/packs, "
        f"name one of {', '.join(context.ruleset.packs)}, or send a whole pack.",
    )
