"""Decides a recorded event again under today's rules, and compares."""

import re
from collections.abc import Collection, Iterator
from itertools import zip_longest

import msgspec
from msgspec.structs import replace

from dungeonlog.core.engine.errors import Refusal, RuleCrash
from dungeonlog.core.engine.play import Play
from dungeonlog.core.engine.ruleset import AnyRuleset, GameState
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.chance import DrawMismatch, RecordedDraws
from dungeonlog.core.engine.runtime.exact_types import ExactTypes
from dungeonlog.core.table.commands.clocks import with_clocks
from dungeonlog.core.table.log.history import DamagedLog, History
from dungeonlog.core.table.log.redeciding import decide_again
from dungeonlog.core.table.model.clocks import clocks_of
from dungeonlog.core.table.model.events import Decided, Event
from dungeonlog.core.table.model.table import Table
from dungeonlog.replays.format.file import Pending, StoredJson
from dungeonlog.replays.verify.actors import check_actor
from dungeonlog.replays.verify.result import Cause, Finding

# One broken invariant reads differently as the counts in it change.
_NUMBERS = re.compile(r"-?\d+")


def check_creation(table: Table) -> None:
    created = table.created
    try:
        runner.check_setup(table.ruleset, len(created.seats), created.options, created.content)
    except Refusal as refusal:
        raise Finding(1, "rules", f"this game could not be created: {refusal}") from refusal


def check_event(history: History, event: Event) -> None:
    table = history.table
    cause: Cause = "rules"
    try:
        check_actor(history, event)
        if not isinstance(event, Decided):
            return
        if event.rules_version != table.ruleset.rules_version:
            cause = "rules_changed"
        play = decide_again(table, event)
    except RuleCrash as crash:
        raise _crashed(event.version, crash) from crash
    except Refusal as refusal:
        detail = f"it is refused today: {refusal}"
        raise Finding(event.version, cause, detail, rule=refusal.rule) from refusal
    except DrawMismatch as mismatch:
        # No fact can be compared, so name the rule that the record begins with.
        cited = next((fact.rule for fact in getattr(event, "facts", ())), None)
        raise Finding(event.version, cause, str(mismatch), rule=cited) from mismatch
    _compare(event, play, cause)


def has_clocks(table: Table, event: Event) -> bool:
    """Release 0.1.0 recorded only a deadline, and an anonymised game has no true times."""
    recorded = event.clocks is not None or (table.timing and table.timing.clocks is not None)
    return bool(recorded) and not table.created.derived_from


def check_clocks(history: History, event: Event, after: Table) -> None:
    table = history.table
    try:
        due, _ = with_clocks(history, table, replace(event, clocks=None, deadline=None), after)
    except Exception as error:
        raise DamagedLog(event.version, error) from error
    allowed = [due.clocks]
    if not any(one.given or one.lapsed for one in clocks_of(table)):
        # Release 0.2.0 did not record which part of a decision's time was an official's doing.
        allowed.append(due.clocks and tuple(replace(one, given=0) for one in due.clocks))
    if event.clocks not in allowed or event.deadline != due.deadline:
        raise Finding(event.version, "rules", "its clocks do not follow from the events before it")


def check_final_state(history: History, rules_changed: Collection[int]) -> None:
    """Only the last state is examined, unless that is broken: then the first is sought.

    A flaw is excused if it arose at one of the versions that today's rules decide differently.
    """
    undoable = history.table.undoable
    if not (undoable.started and flaw_in(history.ruleset, undoable.state)):
        return
    excused: set[str] = set()
    for version in history.indexes.branches.line_to(history.table.version):
        flaws = {
            _NUMBERS.sub("", f): f
            for f in _flaws(history.ruleset, history.at(version).undoable.state)
        }
        excused = set(flaws) if version in rules_changed else excused & flaws.keys()
        for kind, flaw in flaws.items():
            if kind not in excused:
                raise Finding(version, "rules", flaw)


def flaw_in(ruleset: AnyRuleset, state: GameState) -> str | None:
    return next(_flaws(ruleset, state), None)


def _flaws(ruleset: AnyRuleset, state: GameState) -> Iterator[str]:
    try:
        for broken in runner.broken_invariants(ruleset, state):
            yield f"an invariant is broken: {broken}"
        awaited = runner.awaited(ruleset, state)
        can_act = awaited and all(runner.legal_actions(ruleset, state, seat) for seat in awaited)
        if not (state.result or can_act):
            yield "nobody can act in an unfinished game"
    except RuleCrash as crash:
        yield f"the state makes the rules raise {crash.error}"


def check_pending(table: Table, stored: StoredJson) -> None:
    """Try the action that crashed. It is no finding if the rules now get past it."""
    version = table.version + 1
    try:
        pending: Pending = msgspec.convert(stored, ExactTypes(table.ruleset).of(Pending))
        table.require_seat(pending.seat)
        state, draws = table.undoable.state, RecordedDraws(pending.draws)
        if pending.action is None:
            play = runner.resign(table.ruleset, state, pending.seat, draws)
        else:
            play = runner.act(table.ruleset, state, pending.seat, pending.action, draws)
        runner.look_ahead(table.ruleset, play)
    except msgspec.ValidationError as error:
        raise Finding(version, "rules", f"`pending` cannot be read: {error}") from error
    except RuleCrash as crash:
        raise _crashed(version, crash) from crash
    except (Refusal, DrawMismatch):
        return


def _crashed(version: int, crash: RuleCrash) -> Finding:
    return Finding(version, "crash", f"the rules raise {crash.error}", fault=crash.fault)


def _compare(event: Decided, play: Play[GameState], cause: Cause) -> None:
    if event.facts == tuple(play.facts) and len(play.draws) == len(event.draws):
        return
    for recorded, today in zip_longest(event.facts, play.facts):
        if recorded != today:
            rule = (recorded or today).rule
            detail = f"the rules give another outcome than the record, under {rule}"
            raise Finding(event.version, cause, detail, rule=rule, recorded=recorded, today=today)
    detail = f"the record has {len(event.draws)} draws, but the rules make {len(play.draws)}"
    raise Finding(event.version, cause, detail)
