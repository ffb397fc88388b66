"""The pictures by which a client plays an event out, fact by fact."""

from collections.abc import Sequence
from itertools import accumulate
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
from dungeonlog.core.table.views.game import GameView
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
    # The set-up has no table to draw until it is done, and today's rules may misdraw what older
    # ones passed through.
    if not isinstance(event, Decided) or isinstance(event, Started) or game.rules_changed:
        return [Drawn(len(told), final)]
    start = history.at(game.version - 1).undoable.state
    states = list(accumulate(event.facts, lambda state, fact: fact.reduce(state), initial=start))
    places = [n for n, fact in enumerate(event.facts) if is_told(viewer, fact)]
    narrator = telling.event_narrator(
        table.ruleset, table.content, table.names, lambda: start, event.facts, viewer
    )
    drawn = []
    for count in notable:
        narrator.place = place = places[count - 1]
        illustration = _illustrate(table, event.facts[place], viewer, narrator)
        if count == notable[-1]:
            drawn.append(Drawn(len(told), final, illustration))
        elif svg := _draw_partway(table, states[place + 1], viewer):
            drawn.append(Drawn(count, svg, illustration))
    return drawn or [Drawn(len(told), final)]


def _draw_partway(table: Table, state: GameState, viewer: Viewer) -> str | None:
    """None where the rules cannot draw so unfinished a state."""
    ruleset = table.ruleset
    try:
        names = telling.narrator_at(ruleset, table.content, table.names, state)
        view = runner.guarded(ruleset.view, state, viewer)
        return runner.guarded(as_svg, runner.guarded(ruleset.picture, view, names, ()))
    except RuleCrash:
        return None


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
