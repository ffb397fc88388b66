"""Finds how a replay fails, and the moves that lead there."""

import msgspec
from msgspec.structs import replace

from dungeonlog.core.engine.canonical import canonical
from dungeonlog.core.engine.chance import DrawMismatch, RecordedDraws
from dungeonlog.core.engine.errors import Refusal, RuleCrash, UnusableInput
from dungeonlog.core.engine.ruleset import AnyRuleset
from dungeonlog.core.engine.shapes import Shapes
from dungeonlog.core.table.log.records import EventRecord
from dungeonlog.core.table.model.events import Played, Resigned
from dungeonlog.replays.format.file import Pending, Replay
from dungeonlog.replays.format.loading import history_of
from dungeonlog.replays.shrink.failures import (
    BrokenInvariant,
    Crash,
    Divergence,
    Failure,
    WrongFact,
)
from dungeonlog.replays.shrink.trace import Move, Trace, step_of, trace_of
from dungeonlog.replays.verify.rule_checks import flaw_in
from dungeonlog.replays.verify.verifier import require_intact, verify


def diagnose(replay: Replay, ruleset: AnyRuleset | None = None) -> tuple[Trace, Failure]:
    require_intact(replay, ruleset)
    verdict = verify(replay, ruleset=ruleset)
    if verdict.version is None:
        raise UnusableInput(
            "This replay verifies, so there is no failure to keep. If it records a wrong outcome, "
            "mend the rule first, and then use `to-test --mended`. Or give `shrink` a --test."
        )
    version, detail = verdict.version, verdict.detail or ""
    unfit = UnusableInput(f"Version {version} is no move that the rules decided ({detail}).")
    history = history_of(replace(replay, events=replay.events[: max(version - 1, 1)]), ruleset)
    ruleset, event = history.ruleset, None
    try:
        if version > len(replay.events):
            step: Pending = msgspec.convert(replay.pending, Shapes(ruleset).of(Pending))
        else:
            event = history.decode(EventRecord(version, "", canonical(replay.events[version - 1])))
            if not isinstance(event, Played | Resigned) or not history.table.position.started:
                raise unfit
            step = step_of(event)
    except msgspec.DecodeError as error:
        raise unfit from error
    if not 0 <= step.seat < len(history.table.seats):
        raise unfit
    trace, state = trace_of(history, step), history.table.position.state
    try:
        play = Move(step.seat, step.action).make(ruleset, state, RecordedDraws(step.draws))
    except RuleCrash as crash:
        return trace, Crash(crash)
    except (Refusal, DrawMismatch):
        return trace, Divergence(replay.events[version - 1], detail)
    if not isinstance(event, Played | Resigned):
        raise unfit
    for place, (recorded, today) in enumerate(zip(event.facts, play.facts, strict=False)):
        if type(recorded) is not type(today):
            break
        if recorded != today:
            return trace, WrongFact(play.facts[: place + 1], recorded, event.rules_version)
    if (list(event.facts), list(event.draws)) != (play.facts, play.draws):
        return trace, Divergence(replay.events[version - 1], detail)
    if flaw := flaw_in(ruleset, play.state):
        return trace, BrokenInvariant(ruleset, flaw)
    raise unfit
