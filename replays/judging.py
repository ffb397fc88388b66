"""Decides a recorded event again under today's rules, and compares."""

from itertools import zip_longest

import msgspec

from dungeonlog.core.engine import gate
from dungeonlog.core.engine.chance import DrawMismatch, RecordedDraws
from dungeonlog.core.engine.errors import Refusal, RuleCrash
from dungeonlog.core.engine.play import Play
from dungeonlog.core.engine.ruleset import AnyRuleset, GameState
from dungeonlog.core.engine.shapes import Shapes
from dungeonlog.core.table.events import Decided, Event, Played, Resigned
from dungeonlog.core.table.history import History
from dungeonlog.core.table.table import Table
from dungeonlog.replays.conduct import check_conduct
from dungeonlog.replays.file import Pending, StoredJson
from dungeonlog.replays.verdict import Cause, Finding


def judge_setup(table: Table) -> None:
    created = table.created
    try:
        gate.check_setup(table.ruleset, len(created.seats), created.options, created.content)
    except Refusal as refusal:
        raise Finding(1, "rules", f"this game could not be created: {refusal}") from refusal


def judge(history: History, event: Event) -> GameState | None:
    """The state that its facts lead to, if it has any."""
    table = history.table
    cause: Cause = "rules"
    try:
        check_conduct(history, event)
        if not isinstance(event, Decided):
            return None
        if event.rules_version != table.ruleset.rules_version:
            cause = "rules_changed"
        play = decide_again(table, event)
    except RuleCrash as crash:
        raise _crashed(event.version, crash) from crash
    except Refusal as refusal:
        detail = f"it is refused today: {refusal}"
        raise Finding(event.version, cause, detail, rule=refusal.rule) from refusal
    except DrawMismatch as mismatch:
        raise Finding(event.version, cause, str(mismatch)) from mismatch
    _compare(event, play, cause)
    return play.state


def judge_outcome(history: History) -> None:
    """Only the last state is examined, unless that is broken: then the first is sought."""
    position = history.table.position
    if position.started and flaw_in(history.ruleset, position.state):
        for version in history.branches.line_to(history.table.version):
            if flaw := flaw_in(history.ruleset, history.at(version).position.state):
                raise Finding(version, "rules", flaw)


def flaw_in(ruleset: AnyRuleset, state: GameState) -> str | None:
    try:
        if broken := gate.broken_invariants(ruleset, state):
            return f"an invariant is broken: {broken[0]}"
        awaited = gate.awaited(ruleset, state)
        if state.result or (
            awaited and all(gate.legal_actions(ruleset, state, s) for s in awaited)
        ):
            return None
    except RuleCrash as crash:
        return f"the state makes the rules raise {crash.error}"
    return "nobody can act in an unfinished game"


def judge_pending(table: Table, stored: StoredJson) -> None:
    """Try the action that crashed. It is no finding if the rules now get past it."""
    version = table.version + 1
    try:
        pending: Pending = msgspec.convert(stored, Shapes(table.ruleset).of(Pending))
        table.require_seat(pending.seat)
        state, draws = table.position.state, RecordedDraws(pending.draws)
        if pending.action is None:
            play = gate.resign(table.ruleset, state, pending.seat, draws)
        else:
            play = gate.act(table.ruleset, state, pending.seat, pending.action, draws)
        gate.look_ahead(table.ruleset, play)
    except msgspec.ValidationError as error:
        raise Finding(version, "rules", f"`pending` cannot be read: {error}") from error
    except RuleCrash as crash:
        raise _crashed(version, crash) from crash
    except (Refusal, DrawMismatch):
        return


def decide_again(table: Table, event: Decided) -> Play[GameState]:
    ruleset, state, draws = table.ruleset, table.position.state, RecordedDraws(event.draws)
    if isinstance(event, Played):
        return gate.act(ruleset, state, event.seat, event.action, draws)
    if isinstance(event, Resigned):
        return gate.resign(ruleset, state, event.seat, draws)
    return gate.start(ruleset, state, draws)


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
