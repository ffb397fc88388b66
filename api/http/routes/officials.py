"""What only an official does. The officials are the referee, the game's app and the operator."""

from typing import Annotated

from msgspec import Meta

from dungeonlog.api.http.context import GameContext, Outcome
from dungeonlog.api.http.inputs import Nothing, Reason, SeatNumber, Version
from dungeonlog.api.http.operations import CHANGING, GAME, Operations
from dungeonlog.core.engine.errors import Code
from dungeonlog.core.engine.packs import Data
from dungeonlog.core.table.commands import officials
from dungeonlog.core.table.model.events import Seconds

operations: Operations[GameContext] = Operations("refereeing", refuses=CHANGING)

_OF_A_SEAT = (Code.GAME_FINISHED, Code.UNKNOWN_SEAT)


class Forfeit(Data, frozen=True):
    """The seat to remove, and why. Everyone who may see the game can read the `reason`."""

    seat: SeatNumber
    reason: Reason


class Adjudication(Data, frozen=True):
    """The seats that win, which may be none, and why."""

    winners: Annotated[tuple[SeatNumber, ...], Meta(max_length=64)]
    reason: Reason


class Pause(Data, frozen=True):
    """Why play stops. Everyone who may see the game can read it."""

    reason: Reason | None = None


class TimeGift(Data, frozen=True):
    """The `seconds` to give to a seat, or to take if they are below zero."""

    seat: SeatNumber
    seconds: Seconds


class Note(Data, frozen=True):
    """A remark that all can read, on the game or on the event at `version`."""

    text: Reason
    version: Version | None = None


@operations.add(
    "POST",
    f"{GAME}/forfeits",
    takes=Forfeit,
    answers=Outcome,
    refuses=(*_OF_A_SEAT, Code.ILLEGAL_ACTION, Code.RULE_CRASHED),
)
async def forfeit_seat(context: GameContext, body: Forfeit) -> Outcome:
    """Remove a seat as its resignation would, as an official. Only an official can undo that."""
    return await context.submit(body, lambda c: officials.forfeit(c, body.seat, body.reason))


@operations.add(
    "POST", f"{GAME}/adjudication", takes=Adjudication, answers=Outcome, refuses=_OF_A_SEAT
)
async def adjudicate(context: GameContext, body: Adjudication) -> Outcome:
    """End the game with these winners, as an official. Only an official can undo that."""
    return await context.submit(body, lambda c: officials.adjudicate(c, body.winners, body.reason))


@operations.add(
    "POST",
    f"{GAME}/pause",
    takes=Pause,
    answers=Outcome,
    refuses=(Code.GAME_FINISHED, Code.GAME_WAITING, Code.GAME_FROZEN),
)
async def pause_game(context: GameContext, body: Pause) -> Outcome:
    """Stop play and the clocks, as an official."""
    return await context.submit(body, lambda commit: officials.pause(commit, body.reason))


@operations.add("POST", f"{GAME}/resume", answers=Outcome, refuses=(Code.NOT_PAUSED,))
async def resume_game(context: GameContext, body: Nothing) -> Outcome:
    """End a pause, as an official."""
    return await context.submit(body, officials.resume)


@operations.add(
    "POST",
    f"{GAME}/time",
    takes=TimeGift,
    answers=Outcome,
    refuses=(*_OF_A_SEAT, Code.GAME_WAITING, Code.NO_CLOCK),
)
async def give_time(context: GameContext, body: TimeGift) -> Outcome:
    """Give a seat time or take it, as an official.

    It goes to the seat's bank, unless the clock has none and the seat is awaited.
    """
    return await context.submit(body, lambda c: officials.give_time(c, body.seat, body.seconds))


@operations.add(
    "POST", f"{GAME}/notes", takes=Note, answers=Outcome, refuses=(Code.UNKNOWN_VERSION,)
)
async def leave_note(context: GameContext, body: Note) -> Outcome:
    """Leave a note, as an official."""
    return await context.submit(body, lambda c: officials.note(c, body.text, body.version))
