"""`dungeonlog simulate`."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import Annotated

import msgspec
from cyclopts import Parameter
from msgspec import Meta, Struct

from dungeonlog.api.cli.flags import AsJson, Jobs, RulesetId
from dungeonlog.api.cli.progress import progress
from dungeonlog.api.cli.replay.jobs import parallel_map
from dungeonlog.api.cli.replay.setups import DEFAULT_SETUP, Setup, read_content, read_options
from dungeonlog.api.cli.terminal import FINDING, FINE, say, write_file
from dungeonlog.core.engine.actions import type_of
from dungeonlog.core.engine.errors import RuleCrash
from dungeonlog.core.engine.narration import counted
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.replays.bots.loading import require_bot
from dungeonlog.replays.format.file import encode_replay
from dungeonlog.replays.simulate import Match, Playout


class FailedGame(Struct):
    seed: str
    why: str
    replay: str | None


class Summary(Struct):
    """`wins` counts games by the name of a winning bot, and `occurred` each action and fact."""

    games: int = 0
    actions: int = 0
    failures: int = 0
    endings: dict[str, int] = {}
    wins: dict[str, int] = {}
    occurred: dict[str, int] = {}
    never: list[str] = []
    failed: list[FailedGame] = []


class _Played(Struct):
    actions: int
    kinds: Counter[str]
    ending: str | None
    winning_bots: set[str]
    failure: FailedGame | None


def run(
    ruleset_id: RulesetId,
    /,
    *,
    setup: Setup = DEFAULT_SETUP,
    games: Annotated[int, Meta(ge=1)] = 1,
    seed: Annotated[str, Parameter(help="The same seed plays the same games.")] = "0",
    vary: Annotated[
        bool, Parameter(help="Draw seats, options and resignations at random.")
    ] = False,
    out: Annotated[Path | None, Parameter(help="A folder for each game's replay.")] = None,
    jobs: Jobs = None,
    as_json: AsJson = False,
) -> int:
    ruleset = find_ruleset(ruleset_id)
    for bot in setup.bot:
        require_bot(ruleset, bot)
    # Read here, as it may come from standard input.
    content = msgspec.json.encode(read_content(ruleset, setup.content))
    match_for = partial(_match, ruleset_id, setup, content, seed, vary)
    report = Summary()
    endings: Counter[str] = Counter()
    wins: Counter[str] = Counter()
    seen: Counter[str] = Counter()
    playing = parallel_map(partial(_play, match_for, out), range(1, games + 1), jobs)
    for played in progress(playing, "games", games):
        report.games += 1
        report.actions += played.actions
        seen.update(played.kinds)
        endings.update([played.ending] if played.ending else [])
        wins.update(played.winning_bots)
        report.failed += [played.failure] if played.failure else []
    kinds = [f"action {type_of(action)}" for action in ruleset.action_types]
    kinds += [f"fact {type_of(fact)}" for fact in ruleset.fact_types]
    report.occurred = dict(sorted(seen.items()))
    report.never = [kind for kind in kinds if kind not in seen]
    report.endings, report.wins = dict(endings.most_common()), dict(sorted(wins.items()))
    report.failures = len(report.failed)
    for line in [json.dumps(msgspec.to_builtins(report))] if as_json else _in_words(report):
        say(line)
    return FINDING if report.failures else FINE


def _play(match_for: Callable[[int], Match], out: Path | None, number: int) -> _Played:
    match = match_for(number)
    playout = Playout(match)
    path = _save(playout, out, number) if out or playout.failure else None
    result = playout.result
    return _Played(
        actions=len(playout.moves),
        kinds=playout.kinds,
        ending=result.reason if result else None,
        winning_bots={match.bots[seat] for seat in result.winners} if result else set(),
        failure=FailedGame(match.seed, playout.failure, path) if playout.failure else None,
    )


def _match(
    ruleset_id: str, setup: Setup, encoded: bytes, seed: str, vary: bool, number: int
) -> Match:
    ruleset, bots = find_ruleset(ruleset_id), setup.bot or ["random"]
    content = msgspec.json.decode(encoded, type=str | ruleset.pack_type)
    seed = f"{ascii(seed)[1:-1]}/{number}"
    rng = Random(f"options {seed}")
    usual = rng.choice(ruleset.seats) if vary else max(ruleset.seats[0], len(bots))
    seats = setup.seats or usual
    varies = vary and seats in ruleset.seats
    base = ruleset.random_options(seats, rng) if varies else ruleset.options_type()
    options = read_options(ruleset, base, setup.option)
    runner.check_setup(ruleset, seats, options, content)
    resigning = rng.choice([0, 0, 0, 0.01]) if vary else 0
    seated = [bots[n % len(bots)] for n in range(seats)]
    return Match(ruleset, seed, seated, options, content, resigning)


def _save(playout: Playout, folder: Path | None, number: int) -> str | None:
    try:
        replay = playout.replay()
    except RuleCrash:
        return None
    path = (folder or Path()) / f"{replay.ruleset}-{number:04}-{replay.head[:8]}.json"
    write_file(path, encode_replay(replay))
    return str(path)


def _in_words(report: Summary) -> Iterator[str]:
    counts = {"game": report.games, "action": report.actions, "failure": report.failures}
    yield ", ".join(counted(number, noun) for noun, number in counts.items())
    yield "endings: " + (", ".join(f"{k} {n}" for k, n in report.endings.items()) or "none")
    yield "won by: " + (", ".join(f"{k} {n}" for k, n in report.wins.items()) or "nobody")
    if report.never:
        yield "never occurred: " + ", ".join(report.never)
    for failure in report.failed:
        where = failure.replay or "no replay, as the set-up itself fails"
        yield f"seed {failure.seed}: {failure.why} ({where})"
