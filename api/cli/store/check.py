"""`dungeonlog check` and `dungeonlog acknowledge`."""

import json
from collections.abc import Iterator
from contextlib import closing
from typing import Annotated

import msgspec
from cyclopts import Parameter
from msgspec import Struct
from msgspec.structs import asdict, replace

from dungeonlog.api.cli.findings import in_lines
from dungeonlog.api.cli.flags import AsJson
from dungeonlog.api.cli.progress import progress
from dungeonlog.api.cli.terminal import FINDING, FINE, say
from dungeonlog.api.server.settings import DEFAULT_STORE, StoreSettings
from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.engine.narration import counted
from dungeonlog.core.store.backends.connect import open_existing_log, open_log
from dungeonlog.core.store.log.event_log import EventLog, is_game_id
from dungeonlog.core.store.side import known_faults
from dungeonlog.core.store.side.known_faults import acknowledgements
from dungeonlog.core.table.commands.validation import Reason, require_words
from dungeonlog.replays.format.arguments import read_argument
from dungeonlog.replays.verify.result import Discrepancy, Verification
from dungeonlog.replays.verify.stored import AffectedGame, check_game


class _Acknowledged(Struct, frozen=True):
    game: str
    reason: str
    findings: list[Discrepancy]


class _Summary(Struct):
    """`rules_changed` counts the games of `affected` that have no fault besides."""

    ok: bool = True
    games: int = 0
    events: int = 0
    rules_changed: int = 0
    findings: list[Verification] = []
    affected: list[AffectedGame] = []
    acknowledged: list[_Acknowledged] = []


def check(
    *,
    everything: Annotated[bool, Parameter("--all", help="Show every finding in full.")] = False,
    store: StoreSettings = DEFAULT_STORE,
    as_json: AsJson = False,
) -> int:
    with closing(open_log(store.data, store.postgres)) as log:
        summary = _check(log)
    for line in (
        [json.dumps(msgspec.to_builtins(summary))] if as_json else _lines(summary, everything)
    ):
        say(line)
    return FINE if summary.ok else FINDING


def _check(log: EventLog) -> _Summary:
    summary, known = _Summary(), acknowledgements(log.database)
    for game in progress(list(log.game_ids()), "games"):
        checked = check_game(log, game)
        summary.games += 1
        summary.events += checked.verdict.events
        covered = known[game].faults if game in known else frozenset()
        new = [one for one in checked.faults if (one.version, one.cause) not in covered]
        if old := [one for one in checked.faults if (one.version, one.cause) in covered]:
            summary.acknowledged.append(_Acknowledged(game, known[game].reason, old))
        if new:
            summary.ok = False
            summary.findings.append(replace(checked.verdict, findings=new, **asdict(new[0])))
        if checked.affected:
            summary.affected.append(checked.affected)
            summary.rules_changed += not new
    return summary


def _lines(summary: _Summary, everything: bool) -> Iterator[str]:
    def details(findings: list[Discrepancy] | None) -> Iterator[str]:
        return (line for one in findings or () for line in in_lines(one) if everything)

    for verdict in summary.findings:
        yield f"{verdict.game}: {verdict}"
        yield from details(verdict.findings)
    for known in summary.acknowledged:
        yield f"{known.game}: acknowledged from version {known.findings[0].version}: {known.reason}"
        yield from details(known.findings)
    for game in summary.affected:
        where = f"version {', '.join(map(str, game.versions))} under {', '.join(game.rules)}"
        yield f"{game.game} ({game.ruleset}, {game.status}): today's rules differ at {where}"
        yield from details(game.findings)
    if summary.affected:
        yield f"{counted(len(summary.affected), 'game')} met a rule that has since been corrected"
    checked = f"{counted(summary.games, 'game')} and {counted(summary.events, 'event')}"
    yield f"{checked} checked; {len(summary.findings)} failing"


def acknowledge(
    game: str,
    /,
    *,
    reason: Annotated[str | None, Parameter(help="What happened, for `check` to show.")] = None,
    withdraw: Annotated[bool, Parameter(help="Let its faults fail again.")] = False,
    store: StoreSettings = DEFAULT_STORE,
) -> int:
    if withdraw == (reason is not None):
        raise UnusableInput("Give either --reason or --withdraw.")
    with closing(open_existing_log(store.data, store.postgres)) as log:
        if not (is_game_id(game) and log.last_version(game)):
            raise UnusableInput("No game has that id. `dungeonlog check` names those that fail.")
        if withdraw:
            known_faults.withdraw(log.database, game)
            say(f"{game}: no fault is acknowledged")
            return FINE
        require_words("reason", why := read_argument("--reason", reason, Reason))
        faults = frozenset((one.version, str(one.cause)) for one in check_game(log, game).faults)
        if not faults:
            raise UnusableInput("That game has no fault, so there is nothing to acknowledge.")
        known_faults.acknowledge(log.database, game, known_faults.Acknowledgement(why, faults))
    say(f"{game}: {counted(len(faults), 'fault')} acknowledged")
    return FINE
