"""Acting, resigning and aborting."""

from urllib.parse import parse_qsl

from litestar.response.base import ASGIResponse
from msgspec import UNSET, Struct, UnsetType, json

from dungeonlog.api.http.context import GameContext, Outcome
from dungeonlog.api.http.inputs import Frames, Labels
from dungeonlog.api.http.operations import CHANGING, DRAWING, GAME, JSON, Operations
from dungeonlog.core.engine.errors import Code
from dungeonlog.core.table.commands.corrections import Correct
from dungeonlog.core.table.commands.officials import Abort
from dungeonlog.core.table.commands.play import Act, Resign
from dungeonlog.core.table.commands.start import Start

operations: Operations[GameContext] = Operations("playing", refuses=(*CHANGING, Code.GAME_FINISHED))

_BY_THE_RULES = (
    Code.GAME_WAITING,
    Code.GAME_FROZEN,
    Code.ILLEGAL_ACTION,
    Code.RULE_CRASHED,
    *DRAWING,
)


class ActionRequest(Act, frozen=True):
    """One of the view's `actions`, with the `version` of that view.

    An official adds `seat` to act for one, and so may any seat of a reported game.
    """

    labels: Labels = False
    state: bool | UnsetType = UNSET
    """With false, the answer's view has a null `state`, for a client that keeps its own."""
    frames: Frames | UnsetType = UNSET
    minimal: bool | UnsetType = UNSET
    """With true, the answer is 201 with only `version` and `hash`, for a follower of the stream."""


class Acknowledgement(Struct, frozen=True):
    """The action is stored. Its event comes on the stream."""

    version: int
    """That of the event."""
    hash: str
    """That of the event, which tells it from one that took its place after a fail-over."""


@operations.add(
    "POST",
    f"{GAME}/actions",
    takes=ActionRequest,
    answers=Outcome,
    minimal_answer=Acknowledgement,
    refuses=(Code.STALE_VERSION, Code.UNKNOWN_SEAT, *_BY_THE_RULES),
)
async def post_action(context: GameContext, body: ActionRequest) -> Outcome | ASGIResponse:
    """Play an action. `frames` may also stand in the query, as it does for a stream."""
    commit = await context.execute(body, context.key(body))
    if body.minimal is True:
        stored = Acknowledgement(commit.table.version, commit.table.head)
        return ASGIResponse(body=json.encode(stored), status_code=201, media_type=JSON)
    query = parse_qsl(context.scope["query_string"].decode("latin-1"))
    frames = body.frames is True or ("frames", "true") in query
    return await context.outcome_of(
        commit, labels=body.labels, with_state=body.state is not False, frames=frames
    )


@operations.add(
    "POST",
    f"{GAME}/resign",
    takes=Resign,
    answers=Outcome,
    refuses=(Code.INVALID_SEATS, *_BY_THE_RULES),
)
async def resign(context: GameContext, body: Resign) -> Outcome:
    """Leave the game, as a seat.

    Before the start this gives the seat up. An open one opens again; any other cancels the game.
    """
    return await context.submit(body)


@operations.add("POST", f"{GAME}/start", takes=Start, answers=Outcome, refuses=_BY_THE_RULES)
async def start_game(context: GameContext, body: Start) -> Outcome:
    """Enter the set-up of a reported game, as a seat or an official."""
    return await context.submit(body)


@operations.add(
    "POST",
    f"{GAME}/corrections",
    takes=Correct,
    answers=Outcome,
    refuses=(Code.STALE_VERSION, *_BY_THE_RULES),
)
async def correct_game(context: GameContext, body: Correct) -> Outcome:
    """Put something right by hand, as an official, or as a seat of a reported game."""
    return await context.submit(body)


@operations.add("POST", f"{GAME}/abort", takes=Abort, answers=Outcome)
async def abort(context: GameContext, body: Abort) -> Outcome:
    """End the game with no winner, as an official."""
    return await context.submit(body)
