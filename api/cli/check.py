"""`dungeonlog check`."""

import json
from argparse import Namespace
from contextlib import closing

import msgspec

from dungeonlog.api.cli.terminal import FINDING, FINE, say
from dungeonlog.core.engine.narration import counted
from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.event_log import EventLog
from dungeonlog.core.table.log.history import DamagedLog
from dungeonlog.core.table.log.sealing import texts_of
from dungeonlog.replays.format.file import Replay, replay_from
from dungeonlog.replays.verify.result import Verification
from dungeonlog.replays.verify.verifier import verify


def run(args: Namespace) -> int:
    games, events, outdated, findings = 0, 0, 0, []
    with closing(open_log(args.data, args.postgres)) as log:
        for game in log.game_ids():
            verdict, excused = _check(log, game)
            games, events = games + 1, events + verdict.events
            if excused:
                outdated += 1
            elif not verdict.ok:
                findings.append(verdict)
    if args.json:
        counts = {"games": games, "events": events, "rules_changed": outdated}
        say(json.dumps(msgspec.to_builtins({"ok": not findings, **counts, "findings": findings})))
    else:
        for verdict in findings:
            say(f"{verdict.game}: {verdict}")
        if outdated:
            say(f"{counted(outdated, 'game')} met a rule that has since been corrected")
        checked = f"{counted(games, 'game')} and {counted(events, 'event')}"
        say(f"{checked} checked; {len(findings)} failing")
    return FINDING if findings else FINE


def _under_released_rules(replay: Replay) -> bool:
    """A rules version that never was, or that is still to come, excuses nothing."""
    released = range(1, find_ruleset(replay.ruleset).rules_version + 1)
    return all(event.get("rules_version", 1) in released for event in replay.events)


def _check(log: EventLog, game: str) -> tuple[Verification, bool]:
    """The verdict, and whether a corrected rule excuses it."""
    try:
        records = log.read(game)
        if records[0].version != 1:
            raise DamagedLog(1, "it is missing")
        replay = replay_from([record.json for record in records], texts_of(records), secrets=True)
    except DamagedLog as damage:
        unreadable = Verification(
            ok=False,
            game=game,
            events=0,
            dice="withheld",
            warnings=[],
            version=damage.version,
            cause="hash",
            detail=f"the stored event cannot be read: {damage.why}",
        )
        return unreadable, False
    verdict = verify(msgspec.structs.replace(replay, game=game))
    return verdict, verdict.cause == "rules_changed" and _under_released_rules(replay)
