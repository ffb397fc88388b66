"""What a viewer is shown of a table and of its events. Every output is built here."""

from collections.abc import Iterator, Sequence
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from dungeonlog.core.engine.actions import Action, type_of
from dungeonlog.core.engine.corrections import CorrectionForm
from dungeonlog.core.engine.errors import RuleCrash
from dungeonlog.core.engine.forms import Form
from dungeonlog.core.engine.ruleset import AnyFact, Result
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.derived_fields import blanked
from dungeonlog.core.engine.text import telling
from dungeonlog.core.engine.text.narrators import AnyNarrator
from dungeonlog.core.engine.viewers import Shown, Viewer, show_action
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.records import Texts
from dungeonlog.core.table.log.redeciding import goes_otherwise_today
from dungeonlog.core.table.model.clocks import Deadline, banks, deadlines
from dungeonlog.core.table.model.events import (
    App,
    ChanceSource,
    Clock,
    Corrected,
    Decided,
    Event,
    Played,
    Policy,
    Referee,
    Seat,
    Time,
    Visibility,
)
from dungeonlog.core.table.model.table import Dispute, PackSummary, PendingUndo, Status, Table
from dungeonlog.core.table.views.fair_targets import undo_target
from dungeonlog.core.table.views.frames import patch, views_between
from dungeonlog.core.table.views.narration import marked_names, narrate_event
from dungeonlog.core.table.views.strangers import for_strangers, is_stranger

# A field that is added to an event stays hidden until it is listed here.
ALWAYS_SHOWN = frozenset(
    {"version", "at", "actor", "hash", "deadline", "clock", "bot"}
    | {"game", "ruleset", "options", "content", "seats", "referee", "visibility", "seeded"}
    | {"commitment", "next_commitment", "chance", "derived_from"}
    | {"rules_version", "seat", "attested", "reason", "name", "entropy"}
    | {"to_version", "awaiting", "request", "approve", "basis"}
    | {"disputed_version", "claim", "dispute", "verdict"}
    | {"erasable", "digests", "deferred"}
    | {"app", "tags", "player", "cancels", "rematch", "rematch_of"}
    | {"policy", "winners", "seconds", "note", "about", "clocks", "check_in", "scores"}
)
SHOWN_AT_THE_END = frozenset({"salt", "draws", "secret"})


class GameView(Struct, frozen=True, kw_only=True):
    """A game as one caller may see it."""

    id: str
    """The game's id, as it stands in paths."""
    ruleset: str
    """The id of the game that is played, which decides the type of `state`."""
    version: int
    """The last event's number. Send it as `expected_version` with an action."""
    head: str
    """The last event's hash. Keep it, to check later that the log was not rewritten."""
    status: Status
    """`waiting` for its players, `playing`, `frozen` while play is stopped, or `finished`."""
    visibility: Visibility
    """Anyone with the id may watch an `unlisted` game. A `private` one needs a token."""
    seats: tuple[Seat, ...]
    """Who plays, from seat 0. Show `names`, and not the names in here."""
    names: list[str]
    """By seat, the name to show: told apart from the others, and safe in a line of text."""
    open_seats: tuple[int, ...]
    """The seats that nobody has claimed yet."""
    to_check_in: tuple[int, ...]
    """In a game with check-in, the seats whose people it still waits for."""
    referee: Referee | None
    """Null if the game has none."""
    commitment: str
    """The hash of the dice secret in force, which is revealed when the game is over."""
    next_commitment: str
    """The hash of the secret that an undo with `fresh` dice would bring in."""
    seeded: bool
    """The dice come from a seed, so whoever chose it can foresee them."""
    exposed: bool
    """The game was finished and then reopened, so its hidden cards may be known."""
    erasable: bool
    """Its personal texts can be erased. False only for a game from an older release."""
    app: App | None
    """The app that runs the game, or null."""
    tags: tuple[str, ...]
    """Labels by which to find the game in lists. Strangers to an app's game get none."""
    pack: PackSummary
    """Which cards, tiles and heroes it is played with."""
    rematch: str | None
    """The id of this game's rematch, once a seat has called for one."""
    derived_from: str | None
    """The `head` of the replay that it was forked, shrunk or anonymised from, or null."""
    imported: bool
    """It was played on another server."""
    viewer: Viewer
    """Whose view this is, which decides what is hidden in it."""
    to_act: tuple[int, ...]
    """The seats that the game waits for. Others may still have optional `actions`."""
    state: Struct | None
    """What is on the table, with null for what the caller may not see. Null before the start."""
    actions: Sequence[Action]
    """What the caller's seat may do now, each ready to post unchanged."""
    labels: list[str] | None
    """Words for each of the `actions`, in their order. Null unless `labels` was asked for."""
    form: Form | None
    """With `labels`, the questions for a player who must report a real throw. Otherwise null."""
    corrections: list[CorrectionForm]
    """For an official, or a seat of a reported game: what can be put right by hand."""
    chance: ChanceSource
    """`reported` if the draws are made at a real table, and entered."""
    undo: PendingUndo | None
    """The undo that waits for votes, or null."""
    undo_to: int | None
    """The `to_version` that takes back this seat's last move, if it has one that it may undo."""
    dispute: Dispute | None
    """The oldest of the `disputes`, or null."""
    disputes: tuple[Dispute, ...]
    """The open ones, oldest first."""
    clock: Clock | None
    """The time allowed, or null if the game is not timed."""
    deadline: Time | None
    """The earliest of the `deadlines`."""
    deadlines: tuple[Deadline, ...]
    """One for each seat whose time is running."""
    banks: list[int] | None
    """By seat, the whole seconds in its bank at this version. Null if the game has no clock."""
    paused: bool
    """An official has stopped play and the clocks."""
    policy: Policy
    """What the players may do without an official."""
    result: Result | None
    """Null until the game is over."""
    fault: str | None
    """Null, unless the rules crashed while making this view, which is then incomplete."""
    rules_changed: bool = False
    """Older rules decided this version. It has no `actions`, and a number in `state` that rules
    compute, such as a price, is today's, or null if the game went otherwise.
    """


def shown_texts(history: History, viewer: Viewer) -> Texts:
    """Those that a replay holds for this viewer. It counts the others as withheld."""
    texts = history.indexes.texts
    if not is_stranger(history.table, viewer):
        return texts.known
    return {digest: one for digest, one in texts.known.items() if texts.uses[digest].key == "name"}


def show_state(table: Table, viewer: Viewer) -> Struct | None:
    if not table.undoable.started:
        return None
    view: Struct = runner.guarded(table.ruleset.view, table.undoable.state, table.widened(viewer))
    return view


def narrator_of(table: Table) -> AnyNarrator:
    return telling.narrator_at(table.ruleset, table.content, table.names, table.undoable.state)


def show_game(
    table: Table,
    viewer: Viewer,
    *,
    labels: bool = False,
    with_state: bool = True,
    history: History | None = None,
) -> GameView:
    """Only with its `history` does it have an `undo_to`."""
    state, fault, words, form = None, None, None, None
    viewer, corrections = table.widened(viewer), list[CorrectionForm]()
    to_act: tuple[int, ...] = ()
    actions: Sequence[Action] = ()
    try:
        state = show_state(table, viewer) if with_state or labels else None
        if table.status == "playing":
            to_act = runner.awaited(table.ruleset, table.undoable.state)
            if viewer.seat is not None:
                actions = runner.legal_actions(table.ruleset, table.undoable.state, viewer.seat)
        if viewer.sees_all and state and not table.result:
            corrections = _correction_forms(table)
        if labels:
            names = narrator_of(table)
            words = [
                runner.guarded(table.ruleset.named_label, state, action, names)
                for action in actions
            ]
            if any(action.attested for action in actions):
                form = runner.guarded(table.ruleset.form, state)
    except RuleCrash as crash:
        fault = crash.detail
    game = GameView(
        id=table.id,
        ruleset=table.ruleset.id,
        version=table.version,
        head=table.head,
        status=table.status,
        visibility=table.visibility,
        seats=table.seats,
        names=table.names,
        open_seats=table.open_seats,
        to_check_in=table.to_check_in,
        referee=table.referee,
        commitment=table.undoable.dice.commitment,
        next_commitment=table.next_commitment,
        seeded=table.created.seeded,
        exposed=table.exposed,
        erasable=table.created.erasable,
        app=table.created.app,
        tags=table.tags,
        pack=table.pack,
        rematch=table.rematch,
        derived_from=table.created.derived_from,
        imported=table.imported,
        viewer=viewer,
        to_act=to_act,
        state=state if with_state else None,
        actions=actions,
        labels=words,
        form=form,
        corrections=corrections,
        chance=table.created.chance,
        undo=table.undo,
        undo_to=undo_target(history, table, viewer.seat)
        if history and viewer.seat is not None
        else None,
        dispute=table.disputes[0] if table.disputes else None,
        disputes=table.disputes,
        clock=table.created.clock,
        deadline=table.deadline,
        deadlines=deadlines(table),
        banks=banks(table),
        paused=table.paused and not table.result,
        policy=table.policy,
        result=table.result,
        fault=fault,
    )
    if not is_stranger(table, viewer):
        return game
    return replace(
        for_strangers(game),
        undo=game.undo and for_strangers(game.undo),
        dispute=game.dispute and for_strangers(game.dispute),
        disputes=tuple(map(for_strangers, game.disputes)),
    )


def _correction_forms(table: Table) -> list[CorrectionForm]:
    state, names = table.undoable.state, narrator_of(table)
    forms = (runner.guarded(kind.form, state, names) for kind in table.ruleset.correction_types)
    return [form for form in forms if form]


def show_facts(
    history: History, event: Event, table: Table, viewer: Viewer
) -> Iterator[tuple[AnyFact, Shown]]:
    return telling.show_facts(
        table.ruleset,
        table.content,
        table.names,
        lambda: history.at(event.version - 1).undoable.state,
        event.facts if isinstance(event, Decided) else (),
        table.widened(viewer),
        marked_names(event, table),
    )


def show_version(
    history: History, version: int, viewer: Viewer, *, labels: bool = False, with_state: bool = True
) -> GameView:
    """Every view that may be of an old version is built here."""
    table = history.at(version)
    if not _is_under_older_rules(history, table):
        return show_game(table, viewer, history=history, labels=labels, with_state=with_state)
    game = show_game(table, viewer, history=history, with_state=False)
    state = show_state_at(history, version, viewer) if with_state else None
    return replace(game, state=state, actions=(), labels=[] if labels else None, rules_changed=True)


def show_state_at(history: History, version: int, viewer: Viewer) -> Struct | None:
    """The `state` of that version's view, without the cost of the rest."""
    table, worked_out = history.at(version), history.ruleset.worked_out
    try:
        state = show_state(table, viewer)
    except RuleCrash:
        return None
    if state and worked_out and _is_under_older_rules(history, table):
        return blanked(state, worked_out) if goes_otherwise_today(history, version) else state
    return state


def _is_under_older_rules(history: History, table: Table) -> bool:
    if table.undoable.rules_version in (None, table.ruleset.rules_version):
        return False
    # Today's rules do apply where a live game now stands.
    now, step_at = history.table, history.indexes.branches.step_at
    return bool(now.result) or step_at(table.version) != step_at(now.version)


def show_event(
    history: History, event: Event, table: Table, viewer: Viewer, *, frames: bool = False
) -> Shown:
    """The event as it may be shown while the game stands as `table` does."""
    viewer = table.widened(viewer)
    if is_stranger(table, viewer):
        event = for_strangers(event)
    shown: Shown = {"version": event.version, "type": type_of(event)}
    for name in _shown_fields(type(event), table.result is not None):
        shown[name] = getattr(event, name)
    shown["text"] = narrate_event(event, table)
    if isinstance(event, Played):
        shown["action"] = show_action(event.action, event.seat, viewer)
    if isinstance(event, Corrected):
        shown["correction"] = show_action(event.correction, None, viewer)
    facts: list[Shown] = []
    if isinstance(event, Decided):
        facts = shown["facts"] = [told for _, told in show_facts(history, event, table, viewer)]
    if frames:
        _add_patches(history, event, viewer, facts, shown)
    return shown


def is_alike_for_all(history: History, version: int, viewer: Viewer) -> bool:
    """Whether this viewer is shown that event as every other such viewer is."""
    event = history.event(version)
    if is_stranger(history.table, viewer):
        return False
    if not isinstance(event, Decided):
        return True
    is_open = isinstance(event, Played) and not event.action.secret
    return is_open and all(fact.seen_by is None for fact in event.facts)


def facts_of(event: Shown) -> list[Shown]:
    facts = event.get("facts")
    return facts if isinstance(facts, list) else []


def _add_patches(
    history: History, event: Event, viewer: Viewer, facts: Sequence[Shown], shown: Shown
) -> None:
    """They lead from the view before to the view after, exactly as each is served."""
    if event.version == 1:
        return
    state, after = (show_state_at(history, v, viewer) for v in (event.version - 1, event.version))
    if not (facts and isinstance(event, Decided)):
        if state != after:
            shown["patch"] = patch(state, after)
        return
    is_old = _is_under_older_rules(history, history.at(event.version))
    start = history.at(event.version - 1).undoable.state
    between = views_between(history.ruleset, start, event.facts, viewer)
    for fact in facts[:-1]:
        # Today's rules may misdescribe what older ones passed through.
        reached = (None if is_old else next(between)) or state
        fact["patch"], state = patch(state, reached), reached
    facts[-1]["patch"] = patch(state, after)


@cache
def _shown_fields(kind: type[Event], is_over: bool) -> tuple[str, ...]:
    allowed = ALWAYS_SHOWN | SHOWN_AT_THE_END if is_over else ALWAYS_SHOWN
    return tuple(name for name in kind.__struct_fields__ if name in allowed)


def show_logged(history: History, version: int, viewer: Viewer, *, frames: bool = False) -> Shown:
    """An event as it is shown now, marked if it has been undone."""
    shown = show_event(history, history.event(version), history.table, viewer, frames=frames)
    if rewind := history.indexes.branches.undone_by(version):
        shown["undone_by"] = rewind
    return shown
