"""Creating a game, and who sits where."""

from msgspec import Struct

from dungeonlog.api.calls import Call
from dungeonlog.api.inputs import Name, Phrase
from dungeonlog.api.operations import Operations
from dungeonlog.core.engine.errors import Code
from dungeonlog.core.engine.packs import Data, Pack
from dungeonlog.core.engine.viewers import SPECTATOR
from dungeonlog.core.table.events import Referee, Seat, Visibility
from dungeonlog.core.table.opening import Plan, open_game
from dungeonlog.core.table.views import GameView, show_game

operations: Operations[Call] = Operations("seating")


class NewSeat(Data, frozen=True):
    """A seat to lay. `player` is any label that you choose, and no login."""

    name: Name
    player: Name | None = None


class NewReferee(Data, frozen=True):
    """A referee to appoint. Every view names the referee, who sees all hidden cards."""

    name: Name


class NewGame(Data, frozen=True):
    """A game to create. `content` is a built-in pack's id, or a whole pack.

    Anyone who knows the `seed` can foresee the dice, so use one only for tests.
    """

    seats: tuple[NewSeat, ...]
    options: Data | None = None
    content: Name | Pack | None = None
    seed: Phrase | None = None
    referee: NewReferee | None = None
    visibility: Visibility = "unlisted"


class SeatKey(Struct, frozen=True, omit_defaults=True):
    """What to hand to a seat's player."""

    seat: int
    token: str | None = None


class CreatedGame(Struct, frozen=True, omit_defaults=True):
    """The new game as a spectator sees it, and its tokens, which are shown this once."""

    game: GameView
    seats: list[SeatKey]
    referee_token: str | None = None


@operations.add(
    "POST",
    "/games",
    takes=NewGame,
    answers=CreatedGame,
    status=201,
    refuses=(
        Code.INVALID_SEATS,
        Code.INVALID_OPTIONS,
        Code.INVALID_CONTENT,
        Code.RULE_CRASHED,
        Code.STORE_UNAVAILABLE,
    ),
)
async def create_game(call: Call, body: NewGame) -> CreatedGame:
    """Create a game."""
    plan = Plan(
        seats=tuple(Seat(n, s.name, False, s.player) for n, s in enumerate(body.seats)),
        options=body.options,
        content=body.content,
        seed=body.seed,
        referee=Referee(body.referee.name, False) if body.referee else None,
        visibility=body.visibility,
    )
    opening = open_game(call.ruleset, plan, call.services.clerk)
    game = show_game(opening.history.table, SPECTATOR)
    await call.services.games.create(opening)
    seats = [SeatKey(seat.seat, opening.tokens[seat.seat]) for seat in plan.seats]
    return CreatedGame(game, seats, opening.tokens.get(None))
