"""`dungeonlog verify`."""

import json
from argparse import Namespace

import msgspec

from dungeonlog.api.cli.terminal import FINDING, FINE, UNUSABLE, complain, say
from dungeonlog.core.engine.errors import Refusal, UnusableInput
from dungeonlog.replays.file import read_replay
from dungeonlog.replays.verdict import Verdict
from dungeonlog.replays.verification import verify

_DICE = {
    "checked": "the dice follow from the committed secret",
    "withheld": "the dice were not checked, as the secret is withheld",
    "scripted": "the dice were not checked, as they were scripted",
}


def run(args: Namespace) -> int:
    status = FINE
    for path in args.files:
        try:
            verdict = verify(read_replay(path), receipts=args.head)
        except (UnusableInput, Refusal) as error:
            complain(f"{path}: {error}" if isinstance(error, Refusal) else str(error))
            if args.json:
                say(json.dumps({"file": str(path), "ok": False, "error": str(error)}))
            status = UNUSABLE
            continue
        if args.json:
            say(json.dumps({"file": str(path), **msgspec.to_builtins(verdict)}))
        else:
            say(f"{path}: {in_words(verdict)}")
        status = max(status, FINE if verdict.ok else FINDING)
    return status


def in_words(verdict: Verdict) -> str:
    if verdict.ok:
        return f"ok, {verdict.events} events; {_DICE[verdict.dice]}"
    return f"FAILS at version {verdict.version} ({verdict.cause}): {verdict.detail}"
