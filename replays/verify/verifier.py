"""Verifies a replay: its chain, then event by event its dice and today's rules."""

from collections.abc import Callable, Sequence

import msgspec
from msgspec.structs import asdict, replace

from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.engine.ruleset import AnyRuleset
from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.table.log.chain import link_json
from dungeonlog.core.table.log.history import DamagedLog, History
from dungeonlog.core.table.log.records import EventRecord
from dungeonlog.core.table.model.events import Decided, Event, Rewound
from dungeonlog.replays.format.file import Replay
from dungeonlog.replays.format.loading import record_of, time_fault
from dungeonlog.replays.verify.caveats import caveats
from dungeonlog.replays.verify.dice import DiceCheck
from dungeonlog.replays.verify.result import (
    Cause,
    DiceStatus,
    Discrepancy,
    Finding,
    Findings,
    Verification,
)
from dungeonlog.replays.verify.rule_checks import (
    check_clocks,
    check_creation,
    check_event,
    check_final_state,
    check_pending,
    has_clocks,
)
from dungeonlog.replays.verify.texts import check_texts


def verify(
    replay: Replay,
    *,
    receipts: Sequence[str] = (),
    check_signed: Callable[[Replay], None] | None = None,
    ruleset: AnyRuleset | None = None,
    everything: bool = False,
) -> Verification:
    """The chain must hold each of the `receipts`. The installed ruleset judges by default.

    With `everything` it goes on after a fault, for as long as the events can be read.
    """
    verdict = Verification(
        ok=True, game=replay.game, events=len(replay.events), dice=_dice_status(replay), warnings=[]
    )
    findings = Findings(everything)
    try:
        records = _check_chain(replay)
        if replay.erasable:
            erased, withheld = check_texts(replay), replay.withheld
            versions = sorted(set(withheld.values())) or None
            verdict = replace(verdict, erased=erased, withheld=len(withheld), withheld_at=versions)
        history = _check_events(records, ruleset or find_ruleset(replay.ruleset), findings)
        verdict = replace(verdict, warnings=caveats(history))
        findings.of(_check_last_secret, replay, history)
        findings.of(check_final_state, history, findings.rules_changed)
        if replay.pending:
            findings.of(check_pending, history.table, replay.pending)
        findings.of(_check_receipts, replay, receipts)
        if check_signed:
            check_signed(replay)
    except Finding as last:
        findings.found.append(last)
    listed = [_as_listed(replay, finding) for finding in findings.found]
    if listed:
        # What older rules decided differently comes last, so that it hides no fault.
        first = min(listed, key=lambda one: one.cause == "rules_changed")
        verdict = replace(verdict, ok=False, **asdict(first))
    return replace(verdict, findings=listed) if everything else verdict


def _as_listed(replay: Replay, finding: Finding) -> Discrepancy:
    failing = [*replay.events[finding.version - 1 : finding.version], replay.pending or {}][0]
    return Discrepancy(
        version=finding.version,
        cause=finding.cause,
        detail=str(finding),
        action=None if finding.cause in ("hash", "head", "signature") else failing.get("action"),
        fault=finding.fault,
        rule=finding.rule,
        recorded=msgspec.to_builtins(finding.recorded),
        today=msgspec.to_builtins(finding.today),
    )


def _dice_status(replay: Replay) -> DiceStatus:
    match replay.events[0].get("chance") if replay.events else None:
        case "scripted":
            return "scripted"
        case "reported":
            return "reported"
    return "withheld" if _first_without_secret(replay) else "checked"


def _first_without_secret(replay: Replay) -> int | None:
    for version, event in enumerate(replay.events, 1):
        if event.get("next_commitment") and not event.get("secret"):
            return version
    return None


def _check_chain(replay: Replay) -> list[EventRecord]:
    head, records, texts = "", [], replay.readable_texts()
    for version, event in enumerate(replay.events, 1):
        if event.get("version") != version:
            raise Finding(version, "hash", "this event is missing, or out of its place")
        try:
            head, stored = link_json(event, head)
        except UnicodeError as error:
            raise Finding(version, "hash", "the event holds text that is not Unicode") from error
        if event.get("hash") != head:
            raise Finding(version, "hash", "the event was changed after it was sealed")
        if why := time_fault(event):
            raise Finding(version, "rules", f"the event cannot be read: {why}")
        records.append(record_of(version, event, stored, texts))
    if not replay.events or replay.head != head:
        detail = "the events do not reach the file's `head`, so the log's end is missing"
        raise Finding(len(replay.events) + 1, "hash", detail)
    created = replay.events[0]
    if (created.get("game"), created.get("ruleset")) != (replay.game, replay.ruleset):
        raise Finding(1, "hash", "the file's heading names another game or ruleset than its events")
    return records


def _check_events(
    records: Sequence[EventRecord], ruleset: AnyRuleset, findings: Findings
) -> History:
    version, is_current = 1, True
    try:
        history = History(ruleset, records[0])
        findings.of((dice := DiceCheck()).check, history.table.created)
        findings.of(check_creation, history.table)
        for record in records[1:]:
            version = record.version
            event = history.decode(record)
            findings.of(dice.check, event)
            if isinstance(event, Rewound):
                findings.of(_check_unpublished, history, event)
            findings.of(check_event, history, event)
            if isinstance(event, Decided):
                is_current = event.rules_version == ruleset.rules_version
            after = history.folded(record, event)
            # Older rules may have awaited other seats.
            if is_current and has_clocks(history.table, event):
                findings.of(check_clocks, history, event, after)
            history.add(record, event, after)
    except (msgspec.DecodeError, UnicodeError, DamagedLog) as error:
        why = error.why if isinstance(error, DamagedLog) else str(error)
        cause: Cause = "dice" if "$.secret" in why else "rules"
        raise Finding(version, cause, f"the event cannot be read: {why}") from error
    return history


def _check_last_secret(replay: Replay, history: History) -> None:
    missing = _first_without_secret(replay)
    if missing and history.table.result and _dice_status(replay) == "withheld":
        raise Finding(missing, "dice", "the game is over, yet its secret is missing")


def _check_receipts(replay: Replay, receipts: Sequence[str]) -> None:
    if missing := set(receipts) - {event["hash"] for event in replay.events}:
        detail = f"no event has the hash {min(missing)}, so this is not the log that was shown"
        raise Finding(len(replay.events), "head", detail)


def _check_unpublished(history: History, event: Rewound) -> None:
    if not history.holds(event.to_version, Event):
        return
    returned_to = history.at(event.to_version).undoable.dice
    if event.chance == "keep" and history.table.is_published(returned_to):
        raise Finding(event.version, "dice", "the rewind returns to a published secret")


def require_intact(replay: Replay, ruleset: AnyRuleset | None = None) -> None:
    """Hashing an altered game anew would hide that it was altered."""
    verdict = verify(replay, ruleset=ruleset)
    if verdict.cause == "dice":
        raise UnusableInput(
            f"Version {verdict.version} has wrong dice: {verdict.detail}. A new game made from it "
            "would hide that. `shrink` and `to-test` take it as it is."
        )
    if verdict.cause == "hash":
        raise UnusableInput(
            f"Version {verdict.version} was altered: {verdict.detail}. Export the replay again."
        )
