"""What a viewer is shown of a table and of its events. Every output is built here."""

from collections.abc import Sequence

from msgspec import Struct

from dungeonlog.core.engine.actions import Action, type_of
from dungeonlog.core.engine.errors import RuleCrash
from dungeonlog.core.engine.forms import Form
from dungeonlog.core.engine.ruleset import Result
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.viewers import Shown, Viewer, show_action, show_fact
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import (
    Clock,
    Decided,
    Event,
    Played,
    Referee,
    Seat,
    Time,
    Visibility,
)
from dungeonlog.core.table.model.table import Dispute, PendingUndo, Status, Table
from dungeonlog.core.table.views.narration import narrate_event

# A field that is added to an event stays hidden until it is listed here.
ALWAYS_SHOWN = frozenset(
    {"version", "at", "actor", "hash", "deadline", "clock", "bot"}
    | {"game", "ruleset", "options", "content", "seats", "referee", "visibility", "seeded"}
    | {"commitment", "next_commitment", "chance", "derived_from"}
    | {"rules_version", "seat", "attested", "reason", "name", "entropy"}
    | {"to_version", "awaiting", "request", "approve", "basis"}
    | {"disputed_version", "claim", "dispute", "verdict"}
    | {"erasable", "digests", "deferred"}
)
SHOWN_AT_THE_END = frozenset({"salt", "draws", "secret"})


class GameView(Struct, frozen=True, kw_only=True):
    """A game as one caller may see it.

    `labels`, if asked for, are in the order of `actions`, and bring a `form` if a report is due.
    `dispute` is the oldest of the open `disputes`. `fault` is set if the rules failed to describe
    the game.
    """

    id: str
    ruleset: str
    version: int
    head: str
    status: Status
    visibility: Visibility
    seats: tuple[Seat, ...]
    open_seats: tuple[int, ...]
    referee: Referee | None
    commitment: str
    next_commitment: str
    seeded: bool
    exposed: bool
    erasable: bool
    derived_from: str | None
    viewer: Viewer
    to_act: tuple[int, ...]
    state: Struct | None
    actions: Sequence[Action]
    labels: list[str] | None
    form: Form | None
    undo: PendingUndo | None
    dispute: Dispute | None
    disputes: tuple[Dispute, ...]
    clock: Clock | None
    deadline: Time | None
    result: Result | None
    fault: str | None


def show_state(table: Table, viewer: Viewer) -> Struct | None:
    if not table.position.started:
        return None
    view: Struct = runner.guarded(table.ruleset.view, table.position.state, viewer)
    return view


def show_game(table: Table, viewer: Viewer, *, labels: bool = False) -> GameView:
    state, fault, words, form = None, None, None, None
    to_act: tuple[int, ...] = ()
    actions: Sequence[Action] = ()
    try:
        state = show_state(table, viewer)
        if table.status == "playing":
            to_act = runner.awaited(table.ruleset, table.position.state)
            if viewer.seat is not None:
                actions = runner.legal_actions(table.ruleset, table.position.state, viewer.seat)
        if labels:
            words = [runner.guarded(table.ruleset.label, state, action) for action in actions]
            if any(action.attested for action in actions):
                form = runner.guarded(table.ruleset.form, state)
    except RuleCrash as crash:
        fault = crash.detail
    return GameView(
        id=table.id,
        ruleset=table.ruleset.id,
        version=table.version,
        head=table.head,
        status=table.status,
        visibility=table.created.visibility,
        seats=table.seats,
        open_seats=table.open_seats,
        referee=table.referee,
        commitment=table.position.dice.commitment,
        next_commitment=table.next_commitment,
        seeded=table.created.seeded,
        exposed=table.exposed,
        erasable=table.created.erasable,
        derived_from=table.created.derived_from,
        viewer=viewer,
        to_act=to_act,
        state=state,
        actions=actions,
        labels=words,
        form=form,
        undo=table.undo,
        dispute=table.disputes[0] if table.disputes else None,
        disputes=table.disputes,
        clock=table.created.clock,
        deadline=table.deadline,
        result=table.result,
        fault=fault,
    )


def show_event(event: Event, table: Table, viewer: Viewer) -> Shown:
    """The event as it may be shown while the game stands as `table` does."""
    shown: Shown = {"version": event.version, "type": type_of(event)}
    for name in event.__struct_fields__:
        if name in ALWAYS_SHOWN or (name in SHOWN_AT_THE_END and table.result):
            shown[name] = getattr(event, name)
    names = table.names
    shown["text"] = narrate_event(event, names)
    if isinstance(event, Played):
        shown["action"] = show_action(event.action, event.seat, viewer)
    if isinstance(event, Decided):
        shown["facts"] = [told for fact in event.facts if (told := show_fact(fact, viewer, names))]
    return shown


def show_logged(history: History, version: int, viewer: Viewer) -> Shown:
    """An event as it is shown now, marked if it has been undone."""
    shown = show_event(history.event(version), history.table, viewer)
    if rewind := history.branches.undone_by(version):
        shown["undone_by"] = rewind
    return shown
