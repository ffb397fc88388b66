"""`dungeonlog show`."""

import json
from argparse import Namespace
from collections.abc import Iterator

from msgspec import UNSET, to_builtins

from dungeonlog.api.cli.terminal import FINE, say
from dungeonlog.core.engine.facts import Names
from dungeonlog.core.engine.narration import named
from dungeonlog.core.table.views.narration import tell_result
from dungeonlog.replays.format.file import read_replay
from dungeonlog.replays.format.loading import history_of
from dungeonlog.replays.inspect.timeline import (
    PendingCrash,
    Timeline,
    VersionView,
    timeline_of,
    view_at,
    viewer_of,
)


def run(args: Namespace) -> int:
    replay = read_replay(args.file)
    history = history_of(replay)
    viewer = viewer_of(history, args.seat)
    shown: Timeline | VersionView
    if args.at is None:
        shown = timeline_of(history, viewer, replay.pending)
        lines = _timeline(shown, tell_result(history.table))
    else:
        shown = view_at(history, args.at, viewer)
        lines = _moment(shown, tell_result(history.at(args.at)))
    if args.json:
        say(json.dumps(to_builtins(shown)))
        return FINE
    who = "the referee" if args.seat is None else f"{shown.names[args.seat]} (seat {args.seat})"
    say(f"{history.ruleset.name}, game {shown.game}, as {who} sees it")
    for line in lines:
        say(line)
    return FINE


def _timeline(timeline: Timeline, result: str) -> Iterator[str]:
    width = len(str(len(timeline.events)))
    for entry in timeline.events:
        mark = f"[undone by {entry.undone_by}] " if entry.undone_by else ""
        for place, sentence in enumerate(entry.sentences):
            yield f"{'' if place else entry.version:>{width}}  {mark}{sentence}"
    if timeline.pending:
        yield from _pending(timeline.pending, timeline.names)
    if timeline.result:
        yield result
    else:
        yield f"No result yet: the game is {timeline.status}."


def _pending(crash: PendingCrash, names: Names) -> Iterator[str]:
    yield f"Pending: the rules failed on an action by {named(names, [crash.seat])}."
    if crash.action is not UNSET:
        action = "a resignation" if crash.action is None else json.dumps(crash.action)
        yield f"  Action: {action}"
    if crash.error:
        yield f"  Error: {crash.error}"


def _moment(moment: VersionView, result: str) -> Iterator[str]:
    mark = f" [undone by {moment.undone_by}]" if moment.undone_by else ""
    yield f"Version {moment.version}{mark}: {moment.status}"
    if moment.result:
        yield result
    if moment.fault:
        yield moment.fault
    if moment.to_act or not moment.fault:
        yield f"Awaited: {named(moment.names, moment.to_act)}"
    if moment.state is not None:
        yield from ("", *moment.board, "", "State:")
        for name, value in to_builtins(moment.state).items():
            yield f"  {name}: {json.dumps(value, ensure_ascii=False)}"
