"""What only an official does. The officials are the referee, the game's app and the operator."""

from dungeonlog.api.http.context import GameContext, Outcome
from dungeonlog.api.http.inputs import Nothing
from dungeonlog.api.http.operations import CHANGING, DRAWING, GAME, Operations
from dungeonlog.core.engine.errors import Code
from dungeonlog.core.table.commands.officials import (
    Adjudicate,
    Forfeit,
    GiveTime,
    LeaveNote,
    Pause,
    Resume,
    Retag,
)

operations: Operations[GameContext] = Operations("refereeing", refuses=CHANGING)

_OF_A_SEAT = (Code.GAME_FINISHED, Code.UNKNOWN_SEAT)


@operations.add(
    "POST",
    f"{GAME}/forfeits",
    takes=Forfeit,
    answers=Outcome,
    refuses=(*DRAWING, *_OF_A_SEAT, Code.ILLEGAL_ACTION, Code.RULE_CRASHED),
)
async def forfeit_seat(context: GameContext, body: Forfeit) -> Outcome:
    """Remove a seat as its resignation would, as an official. Only an official can undo that."""
    return await context.submit(body)


@operations.add(
    "POST",
    f"{GAME}/adjudication",
    takes=Adjudicate,
    answers=Outcome,
    refuses=(*_OF_A_SEAT, Code.ILLEGAL_ACTION),
)
async def adjudicate(context: GameContext, body: Adjudicate) -> Outcome:
    """End the game with these winners, as an official. Only an official can undo that."""
    return await context.submit(body)


@operations.add(
    "POST",
    f"{GAME}/pause",
    takes=Pause,
    answers=Outcome,
    refuses=(Code.GAME_FINISHED, Code.GAME_WAITING, Code.GAME_FROZEN),
)
async def pause_game(context: GameContext, body: Pause) -> Outcome:
    """Stop play and the clocks, as an official."""
    return await context.submit(body)


@operations.add(
    "POST", f"{GAME}/resume", answers=Outcome, refuses=(Code.NOT_PAUSED, Code.GAME_FINISHED)
)
async def resume_game(context: GameContext, body: Nothing) -> Outcome:
    """End a pause, as an official."""
    return await context.submit(Resume())


@operations.add(
    "POST",
    f"{GAME}/time",
    takes=GiveTime,
    answers=Outcome,
    refuses=(*_OF_A_SEAT, Code.GAME_WAITING, Code.NO_CLOCK),
)
async def give_time(context: GameContext, body: GiveTime) -> Outcome:
    """Give a seat time or take it, as an official.

    It goes to the seat's bank, unless the clock has none and the seat is awaited.
    """
    return await context.submit(body)


@operations.add(
    "POST", f"{GAME}/notes", takes=LeaveNote, answers=Outcome, refuses=(Code.UNKNOWN_VERSION,)
)
async def leave_note(context: GameContext, body: LeaveNote) -> Outcome:
    """Leave a note, as an official."""
    return await context.submit(body)


@operations.add("POST", f"{GAME}/tags", takes=Retag, answers=Outcome)
async def retag_game(context: GameContext, body: Retag) -> Outcome:
    """Replace the game's tags, as an official. Standings and results follow."""
    return await context.submit(body)
