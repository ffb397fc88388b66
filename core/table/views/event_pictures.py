"""The pictures by which a client plays an event out, fact by fact."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from msgspec import UNSET, Struct
from msgspec.structs import replace

from dungeonlog.core.engine.errors import RuleCrash
from dungeonlog.core.engine.ruleset import AnyFact, GameState
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.svg import as_svg, scene_as_svg
from dungeonlog.core.engine.text import telling
from dungeonlog.core.engine.text.narrators import AnyNarrator
from dungeonlog.core.engine.viewers import Shown, Viewer, is_told, sees_whole
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Decided, Started
from dungeonlog.core.table.model.table import Table
from dungeonlog.core.table.views.game import GameView, narrator_of
from dungeonlog.core.table.views.picture import draw_game

Line: TypeAlias = str | tuple[int, int]


class EventPicture(Struct, frozen=True):
    """The table partway through an event, or after it."""

    facts: int
    """How many of the event's `facts` have happened in it."""
    lines: Sequence[Line]
    """The lines of its SVG. `[start, end]` stands for that slice of the stream's last picture."""
    illustration: str | None = None
    """An SVG of what the last notable fact showed for a moment, such as a roll."""


class Drawn(Struct, frozen=True):
    facts: int
    svg: str
    illustration: str | None = None


def draw_event(history: History, game: GameView, told: Sequence[Shown]) -> list[Drawn]:
    """One picture for each of the `told` facts that is not minor, the last being that of `game`."""
    event, table, viewer = history.event(game.version), history.at(game.version), game.viewer
    final = draw_game(table, game)
    notable = [n for n, fact in enumerate(told, 1) if not fact.get("minor")]
    # Today's rules may misdraw what older ones passed through.
    if not notable or not isinstance(event, Decided) or game.rules_changed:
        return [Drawn(len(told), final)]
    if isinstance(event, Started):
        return [Drawn(len(told), final)]
    steps = list(_told_with_states(history.at(game.version - 1), event, viewer))
    between = (_draw_step(table, n, *steps[n - 1], viewer) for n in notable[:-1])
    last = _illustrate(table, steps[notable[-1] - 1][0], viewer, narrator_of(table))
    return [*filter(None, between), Drawn(len(told), final, last)]


def _told_with_states(
    before: Table, event: Decided, viewer: Viewer
) -> Iterator[tuple[AnyFact, GameState]]:
    state = before.undoable.state
    for fact in event.facts:
        state = fact.reduce(state)
        if is_told(viewer, fact):
            yield fact, state


def _draw_step(
    table: Table, count: int, fact: AnyFact, state: GameState, viewer: Viewer
) -> Drawn | None:
    """None where the rules cannot draw so unfinished a state."""
    ruleset = table.ruleset
    try:
        names = telling.narrator_at(ruleset, table.content, table.names, state)
        view = runner.guarded(ruleset.view, state, viewer)
        svg = runner.guarded(as_svg, runner.guarded(ruleset.picture, view, names, ()))
    except RuleCrash:
        return None
    return Drawn(count, svg, _illustrate(table, fact, viewer, names))


def _illustrate(table: Table, fact: AnyFact, viewer: Viewer, names: AnyNarrator) -> str | None:
    if not sees_whole(viewer, fact):
        return None
    shown = replace(fact, **dict.fromkeys(fact.unshown, UNSET))
    try:
        scene = runner.guarded(table.ruleset.illustration, shown, names)
    except RuleCrash:
        return None
    return scene_as_svg(scene) if scene else None


class DeltaEncoder:
    """Spells each picture of a stream by the lines that it shares with the one before."""

    def __init__(self) -> None:
        self._last: list[str] = []

    def encode(self, drawn: Drawn) -> EventPicture:
        last, self._last = self._last, drawn.svg.split("\n")
        places = dict(zip(last, range(len(last)), strict=True))
        lines: list[Line] = []
        start = end = 0
        for line in self._last:
            if end < len(last) and last[end] == line:
                end += 1
                continue
            if start < end:
                lines.append((start, end))
            if (found := places.get(line)) is None:
                lines.append(line)
                start = end
            else:
                start, end = found, found + 1
        if start < end:
            lines.append((start, end))
        return EventPicture(drawn.facts, lines, drawn.illustration)
