"""The pictures by which a client plays an event out, fact by fact."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from typing import TypeAlias

import msgspec
from msgspec import UNSET, Struct
from msgspec.structs import replace

from dungeonlog.core.engine.errors import RuleCrash
from dungeonlog.core.engine.ruleset import AnyFact, GameState
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.svg import scene_as_svg, svg_lines
from dungeonlog.core.engine.text import telling
from dungeonlog.core.engine.text.narrators import AnyNarrator
from dungeonlog.core.engine.viewers import Shown, Viewer, is_told, sees_whole
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Decided, Started
from dungeonlog.core.table.model.table import Table
from dungeonlog.core.table.views.game import GameView
from dungeonlog.core.table.views.picture import draw_lines

Lines: TypeAlias = Sequence[str]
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
    lines: Lines
    illustration: str | None = None


class EventPictures:
    """Those of one event in one language. Viewers who see the same get the same drawing."""

    def __init__(self) -> None:
        self._states: list[GameState] = []
        self._drawn: dict[bytes, Lines] = {}

    def draw(self, history: History, game: GameView, told: Sequence[Shown]) -> list[Drawn]:
        """One for each of the `told` facts that is not minor, the last being that of `game`."""
        event, table, viewer = history.event(game.version), history.at(game.version), game.viewer
        seen = msgspec.json.encode((game.state, game.actions, game.fault))
        if seen not in self._drawn:
            self._drawn[seen] = draw_lines(table, game)
        final = self._drawn[seen]
        # The set-up has no table to draw until it is done, and today's rules may misdraw what
        # older ones passed through.
        if not isinstance(event, Decided) or isinstance(event, Started) or game.rules_changed:
            return [Drawn(len(told), final)]
        state_before = partial(self._state_before, history, event)
        narrator = telling.event_narrator(
            table.ruleset, table.content, table.names, partial(state_before, 0), event.facts, viewer
        )
        places = [n for n, fact in enumerate(event.facts) if is_told(viewer, fact)]
        notable = [n for n, fact in enumerate(told, 1) if not fact.get("minor")]
        drawn = []
        for count in notable:
            narrator.place = place = places[count - 1]
            illustration = _illustrate(table, event.facts[place], viewer, narrator)
            if count == notable[-1]:
                drawn.append(Drawn(len(told), final, illustration))
            elif lines := self._partway(table, state_before(place + 1), viewer):
                drawn.append(Drawn(count, lines, illustration))
        return drawn or [Drawn(len(told), final)]

    def _state_before(self, history: History, event: Decided, place: int) -> GameState:
        if not self._states:
            start = history.at(event.version - 1).undoable.state
            self._states = list(accumulate(event.facts, _reduced, initial=start))
        return self._states[place]

    def _partway(self, table: Table, state: GameState, viewer: Viewer) -> Lines:
        """Empty where the rules cannot draw so unfinished a state."""
        ruleset = table.ruleset
        try:
            view = runner.guarded(ruleset.view, state, viewer)
            # A fact such as a roll changes nothing, so its picture is the one before.
            if (seen := msgspec.json.encode(view)) not in self._drawn:
                names = telling.narrator_at(ruleset, table.content, table.names, state)
                picture = runner.guarded(ruleset.picture, view, names, ())
                self._drawn[seen] = runner.guarded(svg_lines, picture)
        except RuleCrash:
            return ()
        return self._drawn[seen]


def _reduced(state: GameState, fact: AnyFact) -> GameState:
    reduced: GameState = fact.reduce(state)
    return reduced


def _illustrate(table: Table, fact: AnyFact, viewer: Viewer, names: AnyNarrator) -> str | None:
    if not sees_whole(viewer, fact):
        return None
    shown = replace(fact, **dict.fromkeys(fact.unshown, UNSET))
    try:
        scene = runner.guarded(table.ruleset.illustration, shown, names)
    except RuleCrash:
        return None
    return scene_as_svg(scene) if scene else None


def delta_encoded(pictures: Sequence[Drawn], last: Lines) -> list[EventPicture]:
    """Each by the lines that it shares with the one before, and the first with `last`."""
    earlier = [last, *(one.lines for one in pictures[:-1])]
    return [
        EventPicture(one.facts, _delta(before, one.lines), one.illustration)
        for before, one in zip(earlier, pictures, strict=True)
    ]


def _delta(before: Lines, after: Lines) -> list[Line]:
    if before is after:
        return [(0, len(before))]
    places = dict(zip(before, range(len(before)), strict=True))
    # No line is this, so a run ends at the end.
    padded = [*before, None]
    lines: list[Line] = []
    start = end = 0
    for line in after:
        if padded[end] == line:
            end += 1
            continue
        if start < end:
            lines.append((start, end))
        if (found := places.get(line)) is None:
            lines.append(line)
            start = end
        else:
            start, end = found, found + 1
    return [*lines, (start, end)] if start < end else lines
