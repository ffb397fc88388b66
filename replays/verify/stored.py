"""Verifies a stored game, and sorts what is found: faults, and what corrected rules explain."""

from contextlib import suppress

from msgspec import Struct
from msgspec.structs import asdict, replace

from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.store.log.event_log import EventLog
from dungeonlog.core.table.log.history import DamagedLog, History
from dungeonlog.core.table.log.sealing import texts_of
from dungeonlog.core.table.model.table import Status
from dungeonlog.replays.format.file import Replay, replay_from
from dungeonlog.replays.format.loading import records_of
from dungeonlog.replays.verify.result import Discrepancy, Verification
from dungeonlog.replays.verify.verifier import verify


class AffectedGame(Struct, frozen=True):
    """A game with events that today's rules decide differently, and the `rules` concerned."""

    game: str
    ruleset: str
    status: Status
    versions: list[int]
    rules: list[str]
    findings: list[Discrepancy]


class CheckedGame(Struct, frozen=True):
    verdict: Verification
    faults: list[Discrepancy]
    affected: AffectedGame | None = None


def check_game(log: EventLog, game: str) -> CheckedGame:
    try:
        records = log.read(game)
        if records[0].version != 1:
            raise DamagedLog(1, "it is missing")
        replay = replay_from([record.json for record in records], texts_of(records), secrets=True)
    except DamagedLog as damage:
        detail = f"the stored event cannot be read: {damage.why}"
        fault = Discrepancy(version=damage.version or 1, cause="hash", detail=detail)
        verdict = Verification(ok=False, game=game, events=0, dice="withheld", warnings=[])
        return CheckedGame(replace(verdict, **asdict(fault)), [fault])
    return check_replay(replace(replay, game=game))


def check_replay(replay: Replay) -> CheckedGame:
    verdict = verify(replay, everything=True)
    found = verdict.findings or []
    if not any(one.cause == "rules_changed" for one in found):
        return CheckedGame(verdict, found)
    # A rules version that never was, or that is still to come, excuses nothing.
    released = range(1, find_ruleset(replay.ruleset).rules_version + 1)
    if any(event.get("rules_version", 1) not in released for event in replay.events):
        return CheckedGame(verdict, found)
    changed = [one for one in found if one.cause == "rules_changed"]
    records = records_of(replay)
    history = History.load(records[:1], find_ruleset)
    with suppress(DamagedLog):
        history.extend(records)
    rules = sorted({one.rule for one in changed if one.rule})
    versions = [one.version for one in changed]
    status = history.table.status
    affected = AffectedGame(replay.game, replay.ruleset, status, versions, rules, changed)
    return CheckedGame(verdict, [one for one in found if one.cause != "rules_changed"], affected)
