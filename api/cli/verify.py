"""`dungeonlog verify`."""

import json
import os
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NoReturn

import msgspec

from dungeonlog.api.cli.terminal import FINDING, FINE, UNUSABLE, complain, say
from dungeonlog.core.engine.errors import Refusal, UnusableInput
from dungeonlog.replays.file import TruncatedReplay, read_replay
from dungeonlog.replays.reading import STANDARD_INPUT
from dungeonlog.replays.verdict import DICE, Verdict
from dungeonlog.replays.verification import verify


def run(args: Namespace) -> int:
    statuses: Counter[int] = Counter()
    for named in args.files:
        try:
            paths = _replays_in(named)
        except UnusableInput as error:
            statuses[_refuse(named, str(error), args)] += 1
        else:
            statuses.update(_verify_file(path, args) for path in paths)
    if statuses.total() > 1 and not args.json:
        say(
            f"{statuses.total()} files: {statuses[FINE]} ok, {statuses[FINDING]} failing, "
            f"{statuses[UNUSABLE]} unusable"
        )
    return max(statuses)


def _replays_in(named: Path) -> list[Path]:
    try:
        if named == STANDARD_INPUT or not named.is_dir():
            return [named]
    except OSError as error:
        _unlisted(error)
    paths = sorted(
        Path(folder, name)
        for folder, _, names in os.walk(named, onerror=_unlisted)
        for name in names
        if name.lower().endswith((".json", ".json.gz"))
    )
    if not paths:
        raise UnusableInput(f"{named} holds no .json or .json.gz file. Name the replays instead.")
    return paths


def _unlisted(error: OSError) -> NoReturn:
    raise UnusableInput(f"{error.filename} cannot be read: {error.strerror}.") from error


def _verify_file(path: Path, args: Namespace) -> int:
    try:
        verdict = verify(read_replay(path), receipts=args.head)
    except TruncatedReplay as cut:
        return _refuse_truncated(path, cut, args)
    except Refusal as refusal:
        return _refuse(path, f"{path}: {refusal}", args)
    except UnusableInput as error:
        return _refuse(path, str(error), args)
    if args.json:
        say(json.dumps({"file": str(path), **msgspec.to_builtins(verdict)}))
    else:
        say(f"{path}: {verdict}")
        for line in _evidence(verdict):
            say(line)
    return FINE if verdict.ok else FINDING


def _refuse_truncated(path: Path, cut: TruncatedReplay, args: Namespace) -> int:
    try:
        verdict = verify(cut.whole)
    except (Refusal, UnusableInput) as error:
        return _refuse(path, f"{cut} {error}", args)
    if verdict.ok:
        so_far = f"It verifies up to version {verdict.events}; {DICE[verdict.dice]}."
    else:
        so_far = f"Before the cut, it {verdict}"
    return _refuse(path, f"{cut} {so_far}", args, before_cut=msgspec.to_builtins(verdict))


def _refuse(path: Path, message: str, args: Namespace, **more: object) -> int:
    complain(message)
    if args.json:
        say(json.dumps({"file": str(path), "ok": False, "error": message, **more}))
    return UNUSABLE


def _evidence(verdict: Verdict) -> Iterator[str]:
    fields = msgspec.to_builtins(verdict)
    for name in ("action", "rule", "recorded", "today"):
        if (value := fields.get(name)) is not None:
            spelt = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
            yield f"  {name + ':':<10}{spelt}"
