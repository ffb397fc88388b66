"""Finds how a replay fails, and what leads there."""

from contextlib import suppress
from itertools import zip_longest

import msgspec
from msgspec.structs import replace

from dungeonlog.core.engine.errors import Refusal, RuleCrash, UnusableInput
from dungeonlog.core.engine.ruleset import AnyRuleset, GameState
from dungeonlog.core.engine.runtime.chance import DrawMismatch, RecordedDraws
from dungeonlog.core.engine.runtime.exact_types import ExactTypes
from dungeonlog.core.engine.text.documents import canonical
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Event, Rewound
from dungeonlog.replays.format.file import Pending, Replay, StoredJson
from dungeonlog.replays.format.loading import history_of, record_of, time_fault
from dungeonlog.replays.shrink.cases import Case, RulesCase, TableCase
from dungeonlog.replays.shrink.dice_flaw import dice_flaw
from dungeonlog.replays.shrink.divergences import Divergence, OtherKind, Refused
from dungeonlog.replays.shrink.failures import BrokenInvariant, Crash, Failure, WrongFact
from dungeonlog.replays.shrink.script import Script, forced, play_again, script_of
from dungeonlog.replays.shrink.table_failures import Disallowed, TableFailure, WrongDice
from dungeonlog.replays.shrink.trace import Moved, Trace, move_of, step_of, trace_of
from dungeonlog.replays.verify.actors import check_actor
from dungeonlog.replays.verify.dice import DiceCheck, WrongDraw
from dungeonlog.replays.verify.result import Finding, Verification
from dungeonlog.replays.verify.rule_checks import flaw_in
from dungeonlog.replays.verify.verifier import verify


def verdict_on_unaltered(replay: Replay, ruleset: AnyRuleset | None = None) -> Verification:
    """Wrong dice in an intact chain are the server's doing, and so a failure like any other."""
    verdict = verify(replay, ruleset=ruleset)
    if verdict.cause == "hash":
        raise UnusableInput(
            f"Version {verdict.version} was altered: {verdict.detail}. Export the replay again."
        )
    return verdict


def diagnose(replay: Replay, ruleset: AnyRuleset | None = None) -> Case:
    verdict = verdict_on_unaltered(replay, ruleset)
    if verdict.version is None:
        raise UnusableInput(
            "This replay verifies, so there is no failure to keep. If it records a wrong outcome, "
            "mend the rule first, and then use `to-test --mended`. Or give `shrink` a --test."
        )
    version, detail = verdict.version, verdict.detail or ""
    unfit = UnusableInput(f"Version {version} is nothing that can be played again ({detail}).")
    history = history_of(replace(replay, events=replay.events[: max(version - 1, 1)]), ruleset)
    if not history.table.undoable.started:
        raise unfit
    event, record = None, replay.events[version - 1 : version]
    if any(map(time_fault, record)):
        raise unfit
    try:
        if record:
            texts = replay.readable_texts()
            event = history.decode(record_of(version, record[0], canonical(record[0]), texts))
            step = step_of(event) if isinstance(event, Moved) else None
        else:
            step = msgspec.convert(replay.pending, ExactTypes(history.ruleset).of(Pending))
    except msgspec.DecodeError as error:
        raise unfit from error
    if step and not 0 <= step.seat < len(history.table.seats):
        raise unfit
    if step and verdict.cause != "dice" and not (event and _is_the_tables(history, event)):
        trace = trace_of(history, step)
        if failure := _in_the_rules(history, trace, step, event, record, detail):
            return RulesCase(trace, failure, replay.head)
    script = event and script_of(history, event)
    if not (event and script and script.steps and script.steps[-1].version == version):
        raise unfit
    if not (at_the_table := _at_the_table(history, script, event, verdict)):
        raise unfit
    return TableCase(script, at_the_table, replay.head, _cut(replay, version))


def _in_the_rules(
    history: History,
    trace: Trace,
    step: Pending,
    event: Event | None,
    record: list[StoredJson],
    detail: str,
) -> Failure | None:
    ruleset, state, move = history.ruleset, history.table.undoable.state, trace.moves[-1]
    recorded = event if isinstance(event, Moved) else None
    try:
        play = move.make(ruleset, state, RecordedDraws(step.draws))
    except RuleCrash as crash:
        # A replay's `pending` cannot hold a correction, so its record stands for it.
        return Divergence(record[0], detail) if move.is_correction else Crash(crash)
    except Refusal as refusal:
        return Refused(record[0], detail, ruleset, state, recorded, refusal) if recorded else None
    except DrawMismatch:
        play = None
    if recorded is None:
        return None
    with suppress(Refusal):
        today = (play or move.make(ruleset, state, forced(move.outcomes))).facts
        for place, (old, new) in enumerate(zip_longest(recorded.facts, today)):
            if type(old) is not type(new):
                return OtherKind(record[0], detail, recorded, today, place)
            if old != new and play:
                return WrongFact(today[: place + 1], old, recorded.rules_version)
            if old != new:
                break
    if play is None or list(recorded.draws) != play.draws:
        return Divergence(record[0], detail)
    flaw = flaw_in(ruleset, play.state)
    return BrokenInvariant(ruleset, flaw) if flaw else None


def _is_the_tables(history: History, event: Event) -> bool:
    """Whether a move fails by who made it and when, or by where an undo led."""
    return _is_disallowed(history, event) or _follows_a_wrong_rewind(history, event)


def _is_disallowed(history: History, event: Event) -> bool:
    try:
        check_actor(history, event)
    except Refusal:
        return True
    return False


def _follows_a_wrong_rewind(history: History, event: Event) -> bool:
    """Whether it is the first move after one, and fits only where that did not lead."""
    version, branches = history.indexes.branches.last_rewind, history.indexes.branches
    if not version or branches.step_at(version) != branches.step_at(history.table.version):
        return False
    rewind = history.event(version)
    if not (isinstance(rewind, Rewound) and isinstance(event, Moved)):
        return False

    def fits(state: GameState) -> bool:
        move = move_of(event)
        try:
            play = move.make(history.ruleset, state, RecordedDraws(event.draws))
        except (Refusal, DrawMismatch):
            return False
        return tuple(play.facts) == event.facts

    target = rewind.to_version
    near = (
        history.at(one).undoable for one in (target - 1, target, target + 1, version - 1) if one
    )
    is_elsewhere = any(one.started and fits(one.state) for one in near)
    return is_elsewhere and not fits(history.table.undoable.state)


def _at_the_table(
    history: History, script: Script, event: Event, verdict: Verification
) -> TableFailure | None:
    if verdict.cause != "dice":
        # A recorded rewind with fresh dice brings a secret, which fits no other game.
        is_fresh = isinstance(event, Rewound) and event.chance == "fresh"
        searchable = _is_disallowed(history, event) and not is_fresh
        return Disallowed(history, event, verdict.detail or "", searchable=searchable)
    check = DiceCheck()
    try:
        for earlier in (*map(history.event, range(1, event.version)), event):
            check.check(earlier)
    except WrongDraw as wrong:
        try:
            still = dice_flaw(play_again(script).history) is not None
        except Refusal:
            still = False
        return WrongDice(history, wrong.draw, still=still)
    except Finding:
        return None
    return Disallowed(history, event, verdict.detail or "", searchable=False)


def _cut(replay: Replay, version: int) -> Replay:
    """With its texts withheld, as it is meant to be passed on."""
    events = replay.events[:version]
    return replace(replay, events=events, head=str(events[-1]["hash"]), pending=None, texts={})
