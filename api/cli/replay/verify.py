"""`dungeonlog verify`."""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import msgspec
from cyclopts import Parameter
from msgspec import Struct

from dungeonlog.api.cli.findings import details, in_lines
from dungeonlog.api.cli.flags import AsJson, Jobs
from dungeonlog.api.cli.replay.jobs import parallel_map
from dungeonlog.api.cli.replay_files import replays_in
from dungeonlog.api.cli.terminal import FINDING, FINE, UNUSABLE, complain, say, say_json
from dungeonlog.core.engine.errors import Refusal, UnusableInput
from dungeonlog.replays.format.file import Replay, TruncatedReplay, read_replay
from dungeonlog.replays.format.json_input import OUT_OF_MEMORY, STANDARD_INPUT
from dungeonlog.replays.verify.result import Verification
from dungeonlog.replays.verify.verifier import verify


class _Unusable(Struct, omit_defaults=True):
    """`before_cut` is the verdict on as much as there is of a truncated file."""

    error: str
    before_cut: Verification | None = None


class _ReceiptAnswer(Struct):
    receipt: str


def run(
    files: Annotated[list[Path], Parameter(help="Replays, folders, or - for standard input.")],
    /,
    *,
    everything: Annotated[bool, Parameter("--all", help="List every event that fails.")] = False,
    head: Annotated[
        Sequence[str], Parameter(help="A hash from play, which the chain must hold.")
    ] = (),
    receipt: Annotated[
        str | None, Parameter(help="A signed receipt, which the chain must hold.")
    ] = None,
    keys: Annotated[Path | None, Parameter(help="The server's jwks.json.")] = None,
    jobs: Jobs = None,
    as_json: AsJson = False,
) -> int:
    statuses: Counter[int] = Counter()
    paths: list[Path] = []
    if receipt is not None and not receipt.strip():
        raise UnusableInput("--receipt is empty. Give what the game's /receipt route returned.")
    if bool(receipt) != bool(keys):
        raise UnusableInput("Give --receipt and --keys together: the keys are what checks it.")
    signed = _signed(receipt, keys) if receipt and keys else None
    check = partial(
        verify, receipts=list(map(_hash, head)), check_signed=signed, everything=everything
    )
    for named in files:
        try:
            paths += replays_in(named)
        except UnusableInput as error:
            statuses[_report(named, _Unusable(str(error)), as_json=as_json)] += 1
    # Another process would have neither our standard input nor a shell's pipe.
    jobs = jobs if STANDARD_INPUT not in paths and all(map(os.path.isfile, paths)) else 1
    for path, found in zip(paths, parallel_map(partial(_examine, check), paths, jobs), strict=True):
        statuses[_report(path, found, as_json=as_json)] += 1
    if statuses.total() > 1 and not as_json:
        say(
            f"{statuses.total()} files: {statuses[FINE]} ok, {statuses[FINDING]} failing, "
            f"{statuses[UNUSABLE]} unusable"
        )
    return max(statuses)


def _hash(text: str) -> str:
    if found := re.fullmatch(r'[\s"]*([0-9a-f]{64})[\s"]*', text.lower()):
        return found[1]
    raise UnusableInput(f"--head: {text!r} is not a hash, which has 64 hex digits.")


def _signed(signed: str, keys: Path) -> Callable[[Replay], None]:
    # The JOSE library is slow to import, and most runs do without it.
    from dungeonlog.replays.verify.receipts import check_signed, read_keys

    # The server's whole answer is as likely to be pasted as the receipt in it.
    with suppress(msgspec.DecodeError, UnicodeError):
        signed = msgspec.json.decode(signed, type=_ReceiptAnswer).receipt
    return partial(check_signed, signed=signed.strip(' \r\n"'), keys=read_keys(keys))


def _examine(check: Callable[[Replay], Verification], path: Path) -> Verification | _Unusable:
    with suppress(MemoryError):
        return _verdict_on(path, check)
    return _Unusable(f"{path} cannot be verified: {OUT_OF_MEMORY}.")


def _verdict_on(path: Path, check: Callable[[Replay], Verification]) -> Verification | _Unusable:
    try:
        return check(read_replay(path))
    except TruncatedReplay as cut:
        return _examine_truncated(cut)
    except Refusal as refusal:
        return _Unusable(f"{path}: {refusal}")
    except UnusableInput as error:
        return _Unusable(str(error))


def _examine_truncated(cut: TruncatedReplay) -> _Unusable:
    try:
        verdict = verify(cut.whole)
    except (Refusal, UnusableInput) as error:
        return _Unusable(f"{cut} {error}")
    if verdict.ok:
        so_far = f"It verifies up to version {verdict.events}; {verdict.about_dice}."
    else:
        so_far = f"Before the cut, it {verdict}"
    return _Unusable(f"{cut} {so_far}", verdict)


def _report(path: Path, found: Verification | _Unusable, *, as_json: bool) -> int:
    if isinstance(found, _Unusable):
        complain(found.error)
    if as_json:
        say_json({"file": str(path), "ok": False, **msgspec.to_builtins(found)})
    elif isinstance(found, Verification):
        say(f"{path}: {found}")
        for line in _evidence(found):
            say(line)
    return UNUSABLE if isinstance(found, _Unusable) else FINE if found.ok else FINDING


def _evidence(verdict: Verification) -> Iterator[str]:
    if verdict.findings is None:
        yield from details(verdict)
    for finding in verdict.findings or ():
        yield from in_lines(finding)
    for warning in verdict.warnings:
        yield f"  {'warning:':<10}{warning.detail}"
