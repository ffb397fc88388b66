"""A replay drawn and told at every version, from every viewpoint, for a page that holds no rule."""

from collections.abc import Hashable, Iterator, Mapping
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.engine.pictures import Picture
from dungeonlog.core.engine.runtime.svg import as_svg
from dungeonlog.core.engine.text.languages import N_, tr, trn
from dungeonlog.core.engine.text.narrators import series
from dungeonlog.core.engine.viewers import ALL_SEEING, SPECTATOR, Viewer, sees_whole
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Decided
from dungeonlog.core.table.model.roles import Person
from dungeonlog.core.table.views.game import show_version
from dungeonlog.core.table.views.picture import render_game
from dungeonlog.replays.format.file import ReplayReport
from dungeonlog.replays.inspect.timeline import NarratedEvent, entry_at
from dungeonlog.replays.verify.result import DiceStatus, Verification

MAX_EVENTS = 20_000
_DICE: dict[DiceStatus, str] = {
    "checked": N_("The dice follow from the committed secret."),
    "withheld": N_("The dice were not checked, as the secret is withheld."),
    "scripted": N_("The dice were not checked, as they were scripted."),
    "reported": N_("The dice were reported from a real table, and cannot be checked."),
}

T = TypeVar("T", bound=Hashable)


class Viewpoint(Struct, frozen=True):
    """`id` names it in the page's address. Both lists are by version, and hold places in the
    data's `events` and `pictures`.
    """

    id: str
    name: str
    events: list[int]
    pictures: list[int]


class ShownReport(Struct, frozen=True):
    """A bug report, which is about the last version as that `viewpoint` has it."""

    viewpoint: str
    heading: str
    description: str | None


class ViewerData(Struct, frozen=True):
    """Most of what is seen is shared by many viewpoints and versions, and is held once.

    A picture is a list of places in `parts`. A part is an SVG document, with a caption, a scene, a
    panel or a legend, as a list of places in `lines`.
    """

    title: str
    names: list[str]
    verified: bool
    verdict: str
    warnings: list[str]
    viewpoints: list[Viewpoint]
    events: list[NarratedEvent]
    pictures: list[tuple[int, ...]]
    parts: list[list[int]]
    lines: list[str]
    report: ShownReport | None


class _Numbered(dict[T, int], Generic[T]):
    def __missing__(self, item: T) -> int:
        return self.setdefault(item, len(self))


class _Parts:
    """Renders each part of a picture once, however many pictures have it."""

    def __init__(self) -> None:
        self.lines = _Numbered[str]()
        self.rendered: list[list[int]] = []
        self._places: dict[bytes, int] = {}

    def of(self, picture: Picture) -> tuple[int, ...]:
        parts = (
            Picture(picture.caption),
            *(Picture("", scenes=[scene]) for scene in picture.scenes),
            *(Picture("", panels=[panel]) for panel in picture.panels),
            Picture("", legend=picture.legend),
        )
        return tuple(map(self._place, parts))

    def _place(self, part: Picture) -> int:
        if (key := msgspec.msgpack.encode(part)) not in self._places:
            self.rendered.append([self.lines[line] for line in as_svg(part).split("\n")])
            self._places[key] = len(self.rendered) - 1
        return self._places[key]


def viewer_data_of(
    history: History, verdict: Verification, report: ReplayReport | None = None
) -> ViewerData:
    if history.table.version > MAX_EVENTS:
        raise UnusableInput(
            f"A page holds {MAX_EVENTS:,} events at most. Use `dungeonlog show --at N` instead."
        )
    names = history.table.names
    viewpoints = {
        ALL_SEEING: Viewpoint("referee", tr("The referee"), [], []),
        SPECTATOR: Viewpoint("spectator", tr("A spectator"), [], []),
        **{Viewer(n): Viewpoint(f"seat-{n + 1}", name, [], []) for n, name in enumerate(names)},
    }
    parts, pictures, events = _Parts(), _Numbered[tuple[int, ...]](), list[NarratedEvent]()
    for version in range(1, history.table.version + 1):
        table, event = history.at(version), history.event(version)
        facts = event.facts if isinstance(event, Decided) else ()
        drawn, told = dict[bytes, int](), dict[tuple[bool, ...], int]()
        for viewer, viewpoint in viewpoints.items():
            game = replace(show_version(history, version, viewer), actions=())
            # Most of the time, most viewers see the same.
            if (seen := msgspec.json.encode(game.state)) not in drawn:
                drawn[seen] = pictures[render_game(table, game, parts.of)]
            viewpoint.pictures.append(drawn[seen])
            if (known := tuple(sees_whole(viewer, fact) for fact in facts)) not in told:
                told[known] = len(events)
                shown = entry_at(history, version, viewer).event
                events.append(msgspec.convert(shown, NarratedEvent))
            viewpoint.events.append(told[known])
    return ViewerData(
        title=tr("{game}: {names}", game=history.ruleset.name, names=series(names)),
        names=names,
        verified=verdict.ok,
        verdict=" ".join(_in_words(verdict)),
        warnings=[one.detail for one in verdict.warnings],
        viewpoints=list(viewpoints.values()),
        events=events,
        pictures=list(pictures),
        parts=parts.rendered,
        lines=list(parts.lines),
        report=_shown(report, viewpoints) if report else None,
    )


def _shown(report: ReplayReport, viewpoints: Mapping[Viewer, Viewpoint]) -> ShownReport:
    seat = Person(report.reporter).role.seat
    seen = viewpoints.get(ALL_SEEING if seat is None else Viewer(seat), viewpoints[ALL_SEEING])
    heading = tr("Bug report: {name}", name=seen.name)
    return ShownReport(
        seen.id, f"{heading} ({report.client})" if report.client else heading, report.description
    )


def _in_words(verdict: Verification) -> Iterator[str]:
    if not verdict.ok:
        yield tr(
            "Verification: FAILS at version {version} ({cause}): {detail}",
            version=verdict.version,
            cause=verdict.cause,
            detail=verdict.detail,
        )
        return
    yield trn("Verification: ok, {n} event.", "Verification: ok, {n} events.", verdict.events)
    if verdict.dice == "checked" and any(one.code == "seeded" for one in verdict.warnings):
        yield tr("The dice follow from a seed that the game's creator chose.")
    else:
        yield tr(_DICE[verdict.dice])
    if verdict.erased or verdict.withheld:
        yield tr(
            "Texts erased: {erased}. Texts withheld: {withheld}.",
            erased=verdict.erased or 0,
            withheld=verdict.withheld or 0,
        )
