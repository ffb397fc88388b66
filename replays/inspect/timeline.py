"""A game in words: every event in turn, or the table at one version."""

import msgspec
from msgspec import Struct

from dungeonlog.core.engine.errors import RuleCrash, UnusableInput
from dungeonlog.core.engine.ruleset import Result
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.engine.viewers import ALL_SEEING, Shown, Viewer
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.table import Status
from dungeonlog.core.table.views.game import narrator_of, show_logged, show_version
from dungeonlog.replays.format.file import StoredJson


class PendingCrash(Struct, frozen=True, omit_defaults=True):
    """A replay's `pending`. Its action and error may name a hidden card, so seats get neither."""

    seat: int
    action: StoredJson | msgspec.UnsetType | None = msgspec.UNSET
    error: str | None = None


class NarratedFact(Struct, frozen=True, omit_defaults=True):
    type: str
    text: str
    minor: bool = False


class NarratedEvent(Struct, frozen=True, omit_defaults=True):
    """The words of a shown event."""

    version: int
    type: str
    text: str
    seat: int | None = None
    facts: list[NarratedFact] | None = None
    undone_by: int | None = None


class TimelineEntry(Struct, frozen=True):
    version: int
    undone_by: int | None
    sentences: list[str]
    event: Shown


class Timeline(Struct, frozen=True):
    game: str
    ruleset: str
    names: list[str]
    events: list[TimelineEntry]
    pending: PendingCrash | None
    status: Status
    result: Result | None


class VersionView(Struct, frozen=True):
    """The table at one version. `fault` is set if the rules failed to describe it."""

    game: str
    ruleset: str
    names: list[str]
    version: int
    undone_by: int | None
    status: Status
    to_act: tuple[int, ...]
    board: list[str]
    state: Struct | None
    result: Result | None
    fault: str | None
    rules_changed: bool


def viewer_of(history: History, seat: int | None) -> Viewer:
    """That seat, or else the referee."""
    if seat is None:
        return ALL_SEEING
    history.table.require_seat(seat)
    return Viewer(seat)


def timeline_of(history: History, viewer: Viewer, pending: StoredJson | None) -> Timeline:
    table = history.table
    return Timeline(
        game=table.id,
        ruleset=table.ruleset.id,
        names=table.names,
        events=[entry_at(history, version, viewer) for version in range(1, table.version + 1)],
        pending=None if pending is None else _crash(pending, viewer),
        status=table.status,
        result=table.result,
    )


def event_at(history: History, version: int, viewer: Viewer) -> Shown:
    """An edited replay may name a card that its pack lacks."""
    try:
        return runner.guarded(show_logged, history, version, viewer)
    except RuleCrash as crash:
        raise UnusableInput(
            f"Event {version} cannot be told ({crash.fault}). Try `dungeonlog verify`."
        ) from crash


def entry_at(history: History, version: int, viewer: Viewer) -> TimelineEntry:
    shown = event_at(history, version, viewer)
    return TimelineEntry(
        version, history.indexes.branches.undone_by(version), narrate(shown), shown
    )


def view_at(history: History, version: int, viewer: Viewer) -> VersionView:
    table = history.at(version)
    game = show_version(history, version, viewer)
    board, failed = [], game.fault is not None
    if game.state is not None:
        try:
            board = list(runner.guarded(table.ruleset.board, game.state, narrator_of(table)))
        except RuleCrash:
            failed = True
    return VersionView(
        game=table.id,
        ruleset=table.ruleset.id,
        names=table.names,
        version=version,
        undone_by=history.indexes.branches.undone_by(version),
        status=table.status,
        to_act=game.to_act,
        board=board,
        state=game.state,
        result=table.result,
        fault=tr("Today's rules failed to describe all of this version.") if failed else None,
        rules_changed=game.rules_changed,
    )


def _crash(pending: StoredJson, viewer: Viewer) -> PendingCrash:
    try:
        crash = msgspec.convert(pending, PendingCrash)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise UnusableInput(
            f"The replay's `pending` cannot be read ({error}). Export it again."
        ) from error
    return crash if viewer.sees_all else PendingCrash(crash.seat)


def narrate(event: Shown, *, minor: bool = True) -> list[str]:
    """The sentences of one event, as `show_logged` gives it, with or without its bookkeeping."""
    told = msgspec.convert(event, NarratedEvent)
    facts = (fact.text for fact in told.facts or () if minor or not fact.minor)
    return [said for said in (told.text, *facts) if said]
