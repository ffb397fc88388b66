"""`dungeonlog simulate`."""

import json
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random

import msgspec
from msgspec import Struct

from dungeonlog.api.cli.jobs import parallel_map
from dungeonlog.api.cli.setups import read_content, read_options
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


def run(args: Namespace) -> int:
    ruleset = find_ruleset(args.ruleset)
    for bot in args.bot or ():
        require_bot(ruleset, bot)
    # Read here, as it may come from standard input.
    content = msgspec.json.encode(read_content(ruleset, args.content))
    report = Summary()
    endings: Counter[str] = Counter()
    wins: Counter[str] = Counter()
    seen: Counter[str] = Counter()
    for played in parallel_map(partial(_play, args, content), range(1, args.games + 1), args.jobs):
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
    for line in [json.dumps(msgspec.to_builtins(report))] if args.json else _in_words(report):
        say(line)
    return FINDING if report.failures else FINE


def _play(args: Namespace, content: bytes, number: int) -> _Played:
    match = _match(args, content, number)
    playout = Playout(match)
    path = _save(playout, args.out, number) if args.out or playout.failure else None
    result = playout.result
    return _Played(
        actions=len(playout.moves),
        kinds=playout.kinds,
        ending=result.reason if result else None,
        winning_bots={match.bots[seat] for seat in result.winners} if result else set(),
        failure=FailedGame(match.seed, playout.failure, path) if playout.failure else None,
    )


def _match(args: Namespace, encoded: bytes, number: int) -> Match:
    ruleset, bots = find_ruleset(args.ruleset), args.bot or ["random"]
    content = msgspec.json.decode(encoded, type=str | ruleset.pack_type)
    seed = f"{ascii(args.seed)[1:-1]}/{number}"
    rng = Random(f"options {seed}")
    usual = rng.choice(ruleset.seats) if args.vary else max(ruleset.seats[0], len(bots))
    seats = args.seats or usual
    varies = args.vary and seats in ruleset.seats
    base = ruleset.random_options(seats, rng) if varies else ruleset.options_type()
    options = read_options(ruleset, base, args.option)
    runner.check_setup(ruleset, seats, options, content)
    resigning = rng.choice([0, 0, 0, 0.01]) if args.vary else 0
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
