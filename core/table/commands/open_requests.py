"""Finds an open undo request or dispute by its version, or says why there is none."""

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Disputed, Rewound, UndoRequested, Voted
from dungeonlog.core.table.model.table import Dispute, PendingUndo


def pending_undo(history: History, request: int) -> PendingUndo:
    if (pending := history.table.undo) and pending.version == request:
        return pending
    if not history.holds(request, UndoRequested):
        detail = tr(
            "No undo was asked for at version {version}. Vote on the one that is open, if any.",
            version=request,
        )
        raise Refusal(Code.UNKNOWN_UNDO, detail)
    ended = request + 1
    while history.at(ended).undo:
        ended += 1
    raise Refusal(Code.UNDO_CLOSED, _why_closed(history, ended))


def _why_closed(history: History, version: int) -> str:
    match event := history.event(version):
        case Voted():
            return tr(
                "Nothing was undone by this vote: {name} turned the request down at version "
                "{version}. Ask again if it is still wanted.",
                name=history.table.names[event.seat],
                version=version,
            )
        case Rewound(basis="consent"):
            return tr(
                "Nothing was undone by this vote: the request was already carried out at version "
                "{version}.",
                version=version,
            )
    return tr(
        "Nothing was undone by this vote: the request lapsed when the game moved on, at version "
        "{version}. Ask again if it is still wanted.",
        version=version,
    )


def open_dispute(history: History, version: int) -> Dispute:
    for candidate in history.table.disputes:
        if candidate.version == version:
            return candidate
    if history.holds(version, Disputed):
        detail = tr("That dispute was ruled on or withdrawn already; the events say how.")
        raise Refusal(Code.DISPUTE_CLOSED, detail)
    detail = tr(
        "No dispute was opened at version {version}. Choose one of those that are open.",
        version=version,
    )
    raise Refusal(Code.UNKNOWN_DISPUTE, detail)
