"""`dungeonlog diff`."""

import json
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter
from msgspec import UNSET, Meta, to_builtins

from dungeonlog.api.cli.flags import AsJson, AsSeat, Lang, Minor, ReplayFile
from dungeonlog.api.cli.terminal import FINDING, FINE, say, say_json
from dungeonlog.core.engine.errors import DungeonlogError, UnusableInput
from dungeonlog.core.engine.runtime.diffs import FieldDiff
from dungeonlog.core.engine.text.languages import ENGLISH, N_, tr, trn
from dungeonlog.replays.format.file import read_replay
from dungeonlog.replays.format.loading import history_of
from dungeonlog.replays.inspect.comparison import Comparison, Parting, Side, compare
from dungeonlog.replays.inspect.timeline import narrate, viewer_of


def run(
    file: ReplayFile,
    other: Path | None = None,
    /,
    *,
    at: Annotated[
        Sequence[int], Meta(ge=1), Parameter(help="A version; give two for one replay.")
    ] = (),
    seat: AsSeat = None,
    lang: Lang = ENGLISH,
    minor: Minor = False,
    as_json: AsJson = False,
) -> int:
    comparison = compare(*_sides(file, other, at, seat))
    if as_json:
        say_json(comparison)
    else:
        for line in _in_words(comparison, file, other, minor=minor):
            say(line)
    return FINE if comparison.same else FINDING


def _sides(file: Path, other: Path | None, at: Sequence[int], seat: int | None) -> list[Side]:
    if len(at) > 2:
        raise UnusableInput("Only two versions can be compared. Give --at twice at most.")
    if other:
        first, last = (at[0], at[-1]) if at else (None, None)
        return _read(file, seat, first) + _read(other, seat, last)
    if len(at) < 2:
        raise UnusableInput(
            "There is nothing to compare. Name a second replay, or give --at twice."
        )
    return _read(file, seat, *at)


def _read(path: Path, seat: int | None, *versions: int | None) -> list[Side]:
    replay = read_replay(path)
    try:
        history = history_of(replay)
        viewer = viewer_of(history, seat)
        sides = [Side(history, version or history.table.version, viewer) for version in versions]
        for side in sides:
            history.require(side.version)
    except DungeonlogError as error:
        raise UnusableInput(f"{path}: {error}") from error
    return sides


def _in_words(
    comparison: Comparison, file: Path, other: Path | None, *, minor: bool
) -> Iterator[str]:
    if other is None:
        same = N_("The state is the same at version {before} and version {after}.")
        changed = N_("Changes from version {before} to version {after}:")
    else:
        same = N_(
            "The state is the same at version {before} of {file} and version {after} of {other}."
        )
        changed = N_("Changes from version {before} of {file} to version {after} of {other}:")
        if comparison.parting:
            yield from _parting(comparison.parting, file, other, minor=minor)
        else:
            yield tr("The replays have the same events.")
    before, after = comparison.versions
    yield tr(
        changed if comparison.changes else same, before=before, after=after, file=file, other=other
    )
    for change in comparison.changes:
        yield from _change(change)


def _change(change: FieldDiff) -> Iterator[str]:
    path, before, after = change.path or "state", change.before, change.after
    if isinstance(before, list | tuple) and isinstance(after, list | tuple):
        # Two long lists side by side would hide the one item that came or went.
        yield f"  {path}: {len(before)} -> " + trn("{n} item", "{n} items", len(after))
        old, new = list(map(_value, before)), list(map(_value, after))
        for kind, i, j, k, m in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
            if kind != "equal":
                yield from (f"    - {item}" for item in old[i:j])
                yield from (f"    + {item}" for item in new[k:m])
    else:
        yield f"  {path}: {_value(before)} -> {_value(after)}"


def _parting(parting: Parting, *paths: Path, minor: bool) -> Iterator[str]:
    if fields := ", ".join(parting.fields):
        yield tr(
            "The replays part at version {version}, in: {fields}.",
            version=parting.version,
            fields=fields,
        )
    else:
        yield tr("The replays part at version {version}.", version=parting.version)
    told = [
        narrate(entry.event, minor=minor) if entry else [tr("(it has ended)")]
        for entry in parting.events
    ]
    for path, entry, sentences in zip(paths, parting.events, told, strict=True):
        yield f"  {path}:"
        yield from (f"    {sentence}" for sentence in sentences)
        # The words leave some things out, such as options, so they may not show the difference.
        if entry and told[0] == told[1]:
            for name in filter(entry.event.__contains__, parting.fields):
                yield f"    {name}: {_value(to_builtins(entry.event[name]))}"


def _value(value: object) -> str:
    return "(absent)" if value is UNSET else json.dumps(value, ensure_ascii=False)
