"""`dungeonlog show`."""

import json
from collections.abc import Iterator
from typing import Annotated

from cyclopts import Parameter
from msgspec import UNSET, Meta, to_builtins

from dungeonlog.api.cli.flags import AsJson, AsSeat, Lang, Minor, ReplayFile
from dungeonlog.api.cli.terminal import FINE, say, say_json
from dungeonlog.core.engine.facts import Names
from dungeonlog.core.engine.text.languages import ENGLISH, N_, tr
from dungeonlog.core.engine.text.narrators import name_of, names_of
from dungeonlog.core.table.model.table import Table
from dungeonlog.core.table.views.narration import tell_result, tell_scores
from dungeonlog.replays.format.file import read_replay
from dungeonlog.replays.format.loading import history_of
from dungeonlog.replays.inspect.timeline import (
    PendingCrash,
    Timeline,
    VersionView,
    narrate,
    timeline_of,
    view_at,
    viewer_of,
)

_NO_RESULT = {
    "waiting": N_("No result yet: the game is waiting."),
    "playing": N_("No result yet: the game is playing."),
    "frozen": N_("No result yet: the game is frozen."),
}
_HEADINGS = {
    "waiting": N_("Version {version}: waiting"),
    "playing": N_("Version {version}: playing"),
    "frozen": N_("Version {version}: frozen"),
    "finished": N_("Version {version}: finished"),
}


def run(
    file: ReplayFile,
    /,
    *,
    at: Annotated[int | None, Meta(ge=1), Parameter(help="Show this version's state.")] = None,
    seat: AsSeat = None,
    lang: Lang = ENGLISH,
    minor: Minor = False,
    as_json: AsJson = False,
) -> int:
    replay = read_replay(file)
    history = history_of(replay)
    viewer = viewer_of(history, seat)
    shown: Timeline | VersionView
    if at is None:
        shown = timeline_of(history, viewer, replay.pending)
        lines = _timeline(shown, history.table, minor=minor)
    else:
        shown = view_at(history, at, viewer)
        lines = _moment(shown, history.at(at))
    if as_json:
        say_json(shown)
        return FINE
    game = {"game": history.ruleset.name, "id": shown.game}
    if seat is None:
        say(tr("{game}, game {id}, as the referee sees it", **game))
    else:
        say(tr("{game}, game {id}, as {name} sees it", **game, name=shown.names[seat]))
    for line in lines:
        say(line)
    return FINE


def _timeline(timeline: Timeline, table: Table, *, minor: bool) -> Iterator[str]:
    width = len(str(len(timeline.events)))
    for entry in timeline.events:
        mark = f"{_undone(entry.undone_by)} " if entry.undone_by else ""
        for place, sentence in enumerate(narrate(entry.event, minor=minor)):
            yield f"{'' if place else entry.version:>{width}}  {mark}{sentence}"
    if timeline.pending:
        yield from _pending(timeline.pending, timeline.names)
    yield from _result(table) or [tr(_NO_RESULT[timeline.status])]


def _undone(by: int) -> str:
    return tr("[undone by {version}]", version=by)


def _result(table: Table) -> list[str]:
    return [said for said in (tell_result(table), tell_scores(table)) if said]


def _pending(crash: PendingCrash, names: Names) -> Iterator[str]:
    yield tr("Pending: the rules failed on an action by {name}.", name=name_of(names, crash.seat))
    if crash.action is not UNSET:
        action = "a resignation" if crash.action is None else json.dumps(crash.action)
        yield f"  Action: {action}"
    if crash.error:
        yield f"  Error: {crash.error}"


def _moment(moment: VersionView, table: Table) -> Iterator[str]:
    mark = f" {_undone(moment.undone_by)}" if moment.undone_by else ""
    yield tr(_HEADINGS[moment.status], version=str(moment.version) + mark)
    yield from _result(table)
    if moment.rules_changed:
        yield tr("Older rules decided this version. A number that rules compute may be today's.")
    if moment.fault:
        yield moment.fault
    if moment.to_act or not moment.fault:
        yield tr("Awaited: {names}", names=names_of(moment.names, moment.to_act))
    if moment.state is not None:
        yield from ("", *moment.board, "", tr("State:"))
        for name, value in to_builtins(moment.state).items():
            yield f"  {name}: {json.dumps(value, ensure_ascii=False)}"
