"""What an undo would do, before anyone asks for it."""

from msgspec import Struct

from dungeonlog.core.engine.viewers import Shown, Viewer
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Basis, Decided, Redraw
from dungeonlog.core.table.model.table import UndoTerms
from dungeonlog.core.table.views.disclosure import Revelation, is_harmless, revelations
from dungeonlog.core.table.views.fair_targets import suggested_version
from dungeonlog.core.table.views.game import show_event

MAX_DETAILED = 50


class UndoneStep(Struct, frozen=True):
    """An event that would be undone. A `harmless` action can be taken back by its player alone."""

    event: Shown
    drew: bool
    revealed: list[Revelation]
    harmless: bool


class UndoPreview(Struct, frozen=True, kw_only=True):
    """What the caller's undo would do. It applies at once if `consent` names no seat.

    `undone` and `restored` hold every version concerned, and `steps` the latest 50 undone in full.
    If `to_version` lies amid a round of secret picks, or between a report and the steps that settle
    it, `suggested_version` is the one before the first pick or the report. Otherwise it is equal.
    """

    version: int
    to_version: int
    suggested_version: int
    chance: Redraw
    basis: Basis
    consent: tuple[int, ...]
    undone: list[int]
    restored: list[int]
    steps: list[UndoneStep]


def preview(history: History, terms: UndoTerms, viewer: Viewer) -> UndoPreview:
    undone, restored = history.indexes.branches.way_to(terms.to_version)
    detailed = history.first_that_fit(undone[:MAX_DETAILED])
    return UndoPreview(
        version=history.table.version,
        to_version=terms.to_version,
        suggested_version=suggested_version(history, terms.to_version),
        chance=terms.chance,
        basis=terms.basis,
        consent=terms.awaiting,
        undone=undone[::-1],
        restored=restored,
        steps=[_step(history, version, viewer) for version in reversed(detailed)],
    )


def _step(history: History, version: int, viewer: Viewer) -> UndoneStep:
    event = history.event(version)
    return UndoneStep(
        event=show_event(history, event, history.table, viewer),
        drew=isinstance(event, Decided) and bool(event.draws),
        revealed=list(revelations(history, event, viewer)),
        harmless=is_harmless(history, event),
    )
