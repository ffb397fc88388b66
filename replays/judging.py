"""Decides a recorded event again under today's rules, and compares."""

from itertools import zip_longest

import msgspec

from dungeonlog.core.engine import gate
from dungeonlog.core.engine.chance import DrawMismatch, RecordedDraws
from dungeonlog.core.engine.errors import Refusal, RuleCrash
from dungeonlog.core.engine.play import Play
from dungeonlog.core.engine.ruleset import GameState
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


def judge(history: History, event: Event) -> None:
    table = history.table
    changed = isinstance(event, Decided) and event.rules_version != table.ruleset.rules_version
    cause: Cause = "rules_changed" if changed else "rules"
    try:
        check_conduct(history, event)
        difference = _difference(table, event) if isinstance(event, Decided) else None
    except RuleCrash as crash:
        raise Finding(event.version, "crash", f"the rules raise {crash.error}") from crash
    except Refusal as refusal:
        difference = f"it is refused today: {refusal}"
    except DrawMismatch as mismatch:
        difference = str(mismatch)
    if difference:
        raise Finding(event.version, cause, difference)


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
        raise Finding(version, "crash", f"the rules raise {crash.error}") from crash
    except (Refusal, DrawMismatch):
        return


def _decide_again(table: Table, event: Decided) -> Play[GameState]:
    ruleset, state, draws = table.ruleset, table.position.state, RecordedDraws(event.draws)
    if isinstance(event, Played):
        return gate.act(ruleset, state, event.seat, event.action, draws)
    if isinstance(event, Resigned):
        return gate.resign(ruleset, state, event.seat, draws)
    return gate.start(ruleset, state, draws)


def _difference(table: Table, event: Decided) -> str | None:
    play = _decide_again(table, event)
    for recorded, today in zip_longest(event.facts, play.facts):
        if recorded != today:
            return f"the record has {_spelt(recorded)}, but the rules give {_spelt(today)}"
    if len(play.draws) != len(event.draws):
        return f"the record has {len(event.draws)} draws, but the rules make {len(play.draws)}"
    return None


def _spelt(fact: object) -> str:
    return msgspec.json.encode(fact).decode() if fact else "no further fact"
