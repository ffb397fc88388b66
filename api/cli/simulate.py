"""`dungeonlog simulate`."""

import json
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

import msgspec
from msgspec import Struct

from dungeonlog.api.cli.setups import read_content, read_options
from dungeonlog.api.cli.terminal import FINDING, FINE, say, write_file
from dungeonlog.core.engine import gate
from dungeonlog.core.engine.actions import type_of
from dungeonlog.core.engine.errors import RuleCrash
from dungeonlog.core.engine.installed import find_ruleset
from dungeonlog.core.engine.ruleset import AnyRuleset
from dungeonlog.replays.file import encode_replay
from dungeonlog.replays.simulation import Match, Playout


class Failure(Struct):
    seed: str
    why: str
    replay: str | None


class Report(Struct):
    """`wins` counts games by the name of a winning bot, and `occurred` each action and fact."""

    games: int = 0
    actions: int = 0
    failures: int = 0
    endings: dict[str, int] = {}
    wins: dict[str, int] = {}
    occurred: dict[str, int] = {}
    never: list[str] = []
    failed: list[Failure] = []


def run(args: Namespace) -> int:
    ruleset = find_ruleset(args.ruleset)
    report = Report()
    endings: Counter[str] = Counter()
    wins: Counter[str] = Counter()
    seen: Counter[str] = Counter()
    for number, match in enumerate(_matches(ruleset, args), 1):
        playout = Playout(match)
        report.games += 1
        report.actions += len(playout.moves)
        seen.update(playout.kinds)
        if result := playout.result:
            endings[result.reason] += 1
            wins.update({match.bots[seat] for seat in result.winners})
        if args.out or playout.failure:
            path = _save(playout, args.out, number)
            if playout.failure:
                report.failed.append(Failure(match.seed, playout.failure, path))
    kinds = [f"action {type_of(action)}" for action in ruleset.action_types]
    kinds += [f"fact {type_of(fact)}" for fact in ruleset.fact_types]
    report.occurred = dict(sorted(seen.items()))
    report.never = [kind for kind in kinds if kind not in seen]
    report.endings, report.wins = dict(endings.most_common()), dict(sorted(wins.items()))
    report.failures = len(report.failed)
    for line in [json.dumps(msgspec.to_builtins(report))] if args.json else _in_words(report):
        say(line)
    return FINDING if report.failures else FINE


def _matches(ruleset: AnyRuleset, args: Namespace) -> Iterator[Match]:
    bots = args.bot or ["random"]
    for bot in bots:
        ruleset.bot(bot)
    content = read_content(ruleset, args.content)
    for number in range(1, args.games + 1):
        seed = f"{ascii(args.seed)[1:-1]}/{number}"
        rng = Random(f"options {seed}")
        usual = rng.choice(ruleset.seats) if args.vary else max(ruleset.seats[0], len(bots))
        seats = args.seats or usual
        varies = args.vary and seats in ruleset.seats
        base = ruleset.random_options(seats, rng) if varies else ruleset.options_type()
        options = read_options(ruleset, base, args.option)
        gate.check_setup(ruleset, seats, options, content)
        resigning = rng.choice([0, 0, 0, 0.01]) if args.vary else 0
        seated = [bots[n % len(bots)] for n in range(seats)]
        yield Match(ruleset, seed, seated, options, content, resigning)


def _save(playout: Playout, folder: Path | None, number: int) -> str | None:
    try:
        replay = playout.replay()
    except RuleCrash:
        return None
    path = (folder or Path()) / f"{replay.ruleset}-{number:04}-{replay.head[:8]}.json"
    write_file(path, encode_replay(replay))
    return str(path)


def _in_words(report: Report) -> Iterator[str]:
    yield f"{report.games} games, {report.actions} actions, {report.failures} failures"
    yield "endings: " + (", ".join(f"{k} {n}" for k, n in report.endings.items()) or "none")
    yield "won by: " + (", ".join(f"{k} {n}" for k, n in report.wins.items()) or "nobody")
    if report.never:
        yield "never occurred: " + ", ".join(report.never)
    for failure in report.failed:
        where = failure.replay or "no replay, as the set-up itself fails"
        yield f"seed {failure.seed}: {failure.why} ({where})"
