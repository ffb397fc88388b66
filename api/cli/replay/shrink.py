"""`dungeonlog shrink`."""

import json
import shlex
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
from cyclopts import Parameter

from dungeonlog.api.cli.flags import AsJson, ReplayFile
from dungeonlog.api.cli.terminal import FINE, require_other_file, say, write_file
from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.engine.narration import counted
from dungeonlog.core.engine.runtime.exact_types import ExactTypes
from dungeonlog.replays.format.file import Pending, Replay, encode_replay, read_replay
from dungeonlog.replays.format.loading import history_of
from dungeonlog.replays.shrink.cases import Case, RulesCase, TableCase, actions_in
from dungeonlog.replays.shrink.diagnosis import diagnose, verdict_on_unaltered
from dungeonlog.replays.shrink.failures import Failure
from dungeonlog.replays.shrink.script import ScriptedTable, script_of
from dungeonlog.replays.shrink.table_failures import TableFailure, replay_at
from dungeonlog.replays.shrink.trace import Trace, trace_of


class _UsersTest(Failure, TableFailure):
    judges_whole_games = True
    true_dice = (False, True)

    def __init__(self, command: str, source: str, candidate: Path, seconds: float) -> None:
        self.description = f"`{command}` exits with 0"
        self._command, self._source, self._candidate = command, source, candidate
        self._until = time.monotonic() + seconds

    def in_game(self, trace: Trace) -> bool:
        return self.passes(self.replay(trace, self._source))

    def at_end(self, table: ScriptedTable) -> Replay | None:
        return replay if self.passes(replay := replay_at(table)) else None

    def passes(self, replay: Replay) -> bool:
        self._candidate.write_bytes(encode_replay(replay))
        # The command is the user's own. Of the replay, it gets only a path that we chose.
        line = f"{self._command} {shlex.quote(str(self._candidate))}"
        quiet, left = subprocess.DEVNULL, max(1, self._until - time.monotonic())
        with suppress(subprocess.TimeoutExpired):
            return not subprocess.call(
                line, shell=True, stdin=quiet, stdout=quiet, stderr=quiet, timeout=left
            )
        return False


def run(
    file: ReplayFile,
    /,
    *,
    out: Path,
    seconds: Annotated[float, Parameter(help="The time budget.")] = 50,
    test: Annotated[
        str | None,
        Parameter(help="A command, run with a candidate's path; 0 means the bug still shows."),
    ] = None,
    as_json: AsJson = False,
) -> int:
    require_other_file(out, file)
    replay = read_replay(file)
    with tempfile.TemporaryDirectory() as scratch:
        if test:
            users_test = _UsersTest(test, replay.head, Path(scratch, "candidate.json"), seconds)
            case = _passing_the_test(replay, users_test)
        else:
            case = diagnose(replay)
        write_file(out, encode_replay(best := case.replay))
        say(f"looking for: {case.failure.description}", sys.stderr)
        if not case.failure.searchable:
            say("Such a failure can only be cut short. Use --test to go further.", sys.stderr)
        with suppress(KeyboardInterrupt):
            for smaller in case.smaller(seconds):
                best = smaller
                size = counted(actions_in(best), "action"), counted(len(best.events), "event")
                say(", ".join(size), sys.stderr)
    write_file(out, encode_replay(best))
    if best.game == replay.game:
        has_text = best.texts or not best.erasable
        caution = " The file still has the players' own text." if has_text else ""
        say(f"No shorter game was found.{caution}", sys.stderr)
    before, after = actions_in(replay), actions_in(best)
    report = {
        "failure": case.failure.description,
        "before": before,
        "after": after,
        "out": str(out),
    }
    say(json.dumps(report) if as_json else f"{out}: {counted(after, 'action')}, from {before}")
    return FINE


def _passing_the_test(replay: Replay, test: _UsersTest) -> Case:
    verdict_on_unaltered(replay)
    history = history_of(replay)
    try:
        pending = replay.pending and msgspec.convert(
            replay.pending, ExactTypes(history.ruleset).of(Pending)
        )
    except msgspec.ValidationError as error:
        raise UnusableInput(f"The replay's `pending` cannot be read: {error}.") from error
    # The moves alone are much quicker to search, if today's rules can play them.
    with suppress(UnusableInput):
        if test.in_game(trace := trace_of(history, pending or None)):
            return RulesCase(trace, test, replay.head)
    if not (script := script_of(history)):
        raise UnusableInput("This game never started, so it has no moves to work on.")
    if not test.passes(replay):
        raise UnusableInput(
            "The --test command must exit with 0 for the game as it is. "
            "Make it do so where the bug shows."
        )
    return TableCase(script, test, replay.head, replay)
