"""A replay drawn and told at every version, from every viewpoint, for a page that holds no rule."""

from collections.abc import Hashable
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.engine.narration import named
from dungeonlog.core.engine.viewers import ALL_SEEING, SPECTATOR, Viewer
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.views.game import show_game
from dungeonlog.core.table.views.picture import draw_game
from dungeonlog.replays.inspect.timeline import NarratedEvent, entry_at
from dungeonlog.replays.verify.result import Verification

MAX_EVENTS = 20_000

T = TypeVar("T", bound=Hashable)


class Viewpoint(Struct, frozen=True):
    """Both lists are by version."""

    name: str
    events: list[NarratedEvent]
    pictures: list[int]


class ViewerData(Struct, frozen=True):
    """A picture is a list of places in `lines`, as most lines are shared by many."""

    title: str
    names: list[str]
    verified: bool
    verdict: str
    warnings: list[str]
    viewpoints: list[Viewpoint]
    pictures: list[tuple[int, ...]]
    lines: list[str]


class _Numbered(dict[T, int], Generic[T]):
    def __missing__(self, item: T) -> int:
        return self.setdefault(item, len(self))


def viewer_data_of(history: History, verdict: Verification) -> ViewerData:
    if history.table.version > MAX_EVENTS:
        raise UnusableInput(
            f"A page holds {MAX_EVENTS:,} events at most. Use `dungeonlog show --at N` instead."
        )
    names = history.table.names
    viewers = {ALL_SEEING: "The referee", SPECTATOR: "A spectator"}
    viewers |= {Viewer(seat): f"{name} (seat {seat})" for seat, name in enumerate(names)}
    viewpoints = {viewer: Viewpoint(name, [], []) for viewer, name in viewers.items()}
    lines, pictures = _Numbered[str](), _Numbered[tuple[int, ...]]()
    for version in range(1, history.table.version + 1):
        table, drawn = history.at(version), dict[bytes, int]()
        for viewer, viewpoint in viewpoints.items():
            game = replace(show_game(table, viewer), actions=())
            # Most of the time, most viewers see the same.
            if (seen := msgspec.json.encode(game.state)) not in drawn:
                svg = draw_game(table, game)
                drawn[seen] = pictures[tuple(lines[line] for line in svg.split("\n"))]
            viewpoint.pictures.append(drawn[seen])
            viewpoint.events.append(
                msgspec.convert(entry_at(history, version, viewer).event, NarratedEvent)
            )
    return ViewerData(
        title=f"{history.ruleset.name}: {named(names, range(len(names)))}",
        names=names,
        verified=verdict.ok,
        verdict=f"Verification: {verdict}.",
        warnings=[one.detail for one in verdict.warnings],
        viewpoints=list(viewpoints.values()),
        pictures=list(pictures),
        lines=list(lines),
    )
