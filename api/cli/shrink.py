"""`dungeonlog shrink`."""

import json
import shlex
import subprocess
import sys
import tempfile
import time
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

import msgspec

from dungeonlog.api.cli.terminal import FINE, require_other_file, say, write_file
from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.engine.narration import counted
from dungeonlog.core.engine.shapes import Shapes
from dungeonlog.replays.format.file import Pending, Replay, encode_replay, read_replay
from dungeonlog.replays.format.loading import history_of
from dungeonlog.replays.shrink.diagnosis import diagnose
from dungeonlog.replays.shrink.failures import Failure
from dungeonlog.replays.shrink.search import shrink
from dungeonlog.replays.shrink.trace import Trace, trace_of
from dungeonlog.replays.verify.verifier import require_intact


class _UsersTest(Failure):
    judges_whole_games = True

    def __init__(self, command: str, source: str, candidate: Path, seconds: float) -> None:
        self.description = f"`{command}` exits with 0"
        self._command, self._source, self._candidate = command, source, candidate
        self._until = time.monotonic() + seconds

    def in_game(self, trace: Trace) -> bool:
        self._candidate.write_bytes(encode_replay(self.replay(trace, self._source)))
        # The command is the user's own. Of the replay, it gets only a path that we chose.
        line = f"{self._command} {shlex.quote(str(self._candidate))}"
        quiet, left = subprocess.DEVNULL, max(1, self._until - time.monotonic())
        with suppress(subprocess.TimeoutExpired):
            return not subprocess.call(
                line, shell=True, stdin=quiet, stdout=quiet, stderr=quiet, timeout=left
            )
        return False


def run(args: Namespace) -> int:
    require_other_file(args.out, args.file)
    replay = read_replay(args.file)
    before = sum(event.get("type") in ("played", "resigned") for event in replay.events) + bool(
        replay.pending
    )
    with tempfile.TemporaryDirectory() as scratch:
        if args.test:
            failure: Failure = _UsersTest(
                args.test, replay.head, Path(scratch, "candidate.json"), args.seconds
            )
            best = _passing_the_test(replay, failure)
        else:
            best, failure = diagnose(replay)
        write_file(args.out, encode_replay(failure.replay(best, replay.head)))
        say(f"looking for: {failure.description}", sys.stderr)
        if not failure.searchable:
            say("Such a failure can only be cut short. Use --test to go further.", sys.stderr)
        with suppress(KeyboardInterrupt):
            for smaller in shrink(best, failure, args.seconds):
                best = smaller
                size = counted(len(best.moves), "action"), counted(best.setup.seats, "seat")
                say(", ".join(size), sys.stderr)
    write_file(args.out, encode_replay(failure.replay(best, replay.head)))
    report = {
        "failure": failure.description,
        "before": before,
        "after": len(best.moves),
        "out": str(args.out),
    }
    say(
        json.dumps(report)
        if args.json
        else f"{args.out}: {counted(len(best.moves), 'action')}, from {before}"
    )
    return FINE


def _passing_the_test(replay: Replay, test: Failure) -> Trace:
    require_intact(replay)
    history = history_of(replay)
    try:
        pending = replay.pending and msgspec.convert(
            replay.pending, Shapes(history.ruleset).of(Pending)
        )
    except msgspec.ValidationError as error:
        raise UnusableInput(f"The replay's `pending` cannot be read: {error}.") from error
    trace = trace_of(history, pending or None)
    if not test.in_game(trace):
        raise UnusableInput(
            "The --test command must exit with 0 for the game as it is, but for its names and "
            "undone moves. Make it do so where the bug shows."
        )
    return trace
