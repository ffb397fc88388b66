"""Finds an open undo request or dispute by its version, or says why there is none."""

from dungeonlog.core.engine.actions import type_of
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Disputed, Rewound, UndoRequested, Voted
from dungeonlog.core.table.model.table import Dispute, PendingUndo


def pending_undo(history: History, request: int) -> PendingUndo:
    if (pending := history.table.undo) and pending.version == request:
        return pending
    if not history.holds(request, UndoRequested):
        detail = (
            f"No undo was asked for at version {request}. The view's `undo` names the open one."
        )
        raise Refusal(Code.UNKNOWN_UNDO, detail)
    ended = request + 1
    while history.at(ended).undo:
        ended += 1
    raise Refusal(
        Code.UNDO_CLOSED,
        f"Nothing was undone by this vote: the request {_how_it_ended(history, ended)} "
        f"at version {ended}. Ask again if it is still wanted.",
    )


def _how_it_ended(history: History, version: int) -> str:
    match event := history.event(version):
        case Voted():
            return f"was turned down by seat {event.seat}"
        case Rewound(basis="consent"):
            return "was already carried out"
    return f"lapsed when {event.actor} {type_of(event)}"


def open_dispute(history: History, version: int) -> Dispute:
    for candidate in history.table.disputes:
        if candidate.version == version:
            return candidate
    if history.holds(version, Disputed):
        detail = "That dispute was ruled on or withdrawn already; the events say how."
        raise Refusal(Code.DISPUTE_CLOSED, detail)
    detail = f"No dispute was opened at version {version}. The view's `disputes` has the open ones."
    raise Refusal(Code.UNKNOWN_DISPUTE, detail)
