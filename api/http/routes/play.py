"""Acting, resigning and aborting."""

from msgspec import UNSET, UnsetType

from dungeonlog.api.http.context import GameContext, Outcome
from dungeonlog.api.http.inputs import Labels, Name, Reason, SeatNumber, Version
from dungeonlog.api.http.operations import CHANGING, GAME, Operations
from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.errors import Code
from dungeonlog.core.engine.packs import Data
from dungeonlog.core.table.commands import play, seats
from dungeonlog.core.table.commands.commit import Commit

operations: Operations[GameContext] = Operations("playing", refuses=(*CHANGING, Code.GAME_FINISHED))

_BY_THE_RULES = (Code.GAME_WAITING, Code.GAME_FROZEN, Code.ILLEGAL_ACTION, Code.RULE_CRASHED)


class ActionRequest(Data, frozen=True):
    """One of the view's `actions`, with the `version` of that view.

    An official adds `seat` to act for one.
    """

    expected_version: Version
    action: Action
    seat: SeatNumber | None = None
    labels: Labels = False
    state: bool | UnsetType = UNSET
    """With false, the answer's view has a null `state`, for a client that keeps its own."""


class Leaving(Data, frozen=True):
    """Why the game is left or ended. Everyone who may see the game can read it."""

    reason: Reason | None = None


class Resignation(Leaving, frozen=True):
    """With `bot`, the seat plays on in that bot's hands, and your token can only watch."""

    bot: Name | None = None


@operations.add(
    "POST",
    f"{GAME}/actions",
    takes=ActionRequest,
    answers=Outcome,
    refuses=(Code.STALE_VERSION, Code.UNKNOWN_SEAT, *_BY_THE_RULES),
)
async def post_action(context: GameContext, body: ActionRequest) -> Outcome:
    """Play an action."""
    commit = await context.change(
        body, lambda c: play.act(c, body.expected_version, body.action, body.seat)
    )
    return await context.outcome_of(commit, labels=body.labels, with_state=body.state is not False)


@operations.add(
    "POST",
    f"{GAME}/resign",
    takes=Resignation,
    answers=Outcome,
    refuses=(Code.INVALID_SEATS, *_BY_THE_RULES),
)
async def resign(context: GameContext, body: Resignation) -> Outcome:
    """Leave the game, as a seat.

    Before the start this gives the seat up. An open one opens again; any other cancels the game.
    """
    if bot := body.bot:
        return await context.submit(body, lambda commit: play.hand_over(commit, bot, body.reason))

    def leave(commit: Commit) -> None:
        (seats.leave if commit.table.status == "waiting" else play.resign)(commit, body.reason)

    return await context.submit(body, leave)


@operations.add("POST", f"{GAME}/abort", takes=Leaving, answers=Outcome)
async def abort(context: GameContext, body: Leaving) -> Outcome:
    """End the game with no winner, as an official."""
    return await context.submit(body, lambda commit: play.abort(commit, body.reason))
