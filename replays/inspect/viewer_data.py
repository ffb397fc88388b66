"""A replay drawn and told at every version, from every viewpoint, for a page that holds no rule."""

from collections.abc import Hashable, Iterator
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.engine.languages import N_, tr, trn
from dungeonlog.core.engine.narrators import series
from dungeonlog.core.engine.viewers import ALL_SEEING, SPECTATOR, Viewer
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.views.game import show_version
from dungeonlog.core.table.views.picture import draw_game
from dungeonlog.replays.inspect.timeline import NarratedEvent, entry_at
from dungeonlog.replays.verify.result import DiceStatus, Verification

MAX_EVENTS = 20_000
_DICE: dict[DiceStatus, str] = {
    "checked": N_("The dice follow from the committed secret."),
    "withheld": N_("The dice were not checked, as the secret is withheld."),
    "scripted": N_("The dice were not checked, as they were scripted."),
}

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
    viewers = {ALL_SEEING: tr("The referee"), SPECTATOR: tr("A spectator")}
    viewers |= {Viewer(seat): name for seat, name in enumerate(names)}
    viewpoints = {viewer: Viewpoint(name, [], []) for viewer, name in viewers.items()}
    lines, pictures = _Numbered[str](), _Numbered[tuple[int, ...]]()
    for version in range(1, history.table.version + 1):
        drawn = dict[bytes, int]()
        for viewer, viewpoint in viewpoints.items():
            game = replace(show_version(history, version, viewer), actions=())
            # Most of the time, most viewers see the same.
            if (seen := msgspec.json.encode(game.state)) not in drawn:
                svg = draw_game(history.at(version), game)
                drawn[seen] = pictures[tuple(lines[line] for line in svg.split("\n"))]
            viewpoint.pictures.append(drawn[seen])
            viewpoint.events.append(
                msgspec.convert(entry_at(history, version, viewer).event, NarratedEvent)
            )
    return ViewerData(
        title=tr("{game}: {names}", game=history.ruleset.name, names=series(names)),
        names=names,
        verified=verdict.ok,
        verdict=" ".join(_in_words(verdict)),
        warnings=[one.detail for one in verdict.warnings],
        viewpoints=list(viewpoints.values()),
        pictures=list(pictures),
        lines=list(lines),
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
