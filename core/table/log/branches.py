"""The tree of steps that rewinds make of a game.

A step is an event that changed the game or its dice. Every version stands on one step, and the
game as it is now is the line from the start to the current step.
"""

from collections.abc import Iterator

from dungeonlog.core.table.model.events import Aborted, Adjudicated, Decided, Event, Rewound

BEFORE_THE_START = 0
_STEPS = (Decided, Aborted, Adjudicated)


class Branches:
    def __init__(self) -> None:
        # Both lists are by version, which counts from 1.
        self._step = [BEFORE_THE_START]
        self._parent = [BEFORE_THE_START]
        self.rewinds: list[int] = []
        self._undone_by: dict[int, int] | None = None

    def copy(self) -> "Branches":
        other = Branches()
        other._step, other._parent = self._step.copy(), self._parent.copy()
        other.rewinds = self.rewinds.copy()
        return other

    def note(self, event: Event) -> None:
        parent, is_step = self._step[-1], isinstance(event, _STEPS)
        if isinstance(event, Rewound):
            parent, is_step = self._step[event.to_version], event.chance == "fresh"
            self.rewinds.append(event.version)
            self._undone_by = None
        self._parent.append(parent)
        self._step.append(event.version if is_step else parent)

    @property
    def last_rewind(self) -> int:
        return self.rewinds[-1] if self.rewinds else BEFORE_THE_START

    def step_at(self, version: int) -> int:
        return self._step[version]

    def parent_of(self, step: int) -> int:
        return self._parent[step]

    def way_to(self, version: int) -> tuple[list[int], list[int]]:
        """The steps that going to that version would undo, latest first, and would restore."""
        here, there = self._step[-1], self._step[version]
        undone, restored = [], []
        while here != there:
            if here > there:
                undone.append(here)
                here = self._parent[here]
            else:
                restored.append(there)
                there = self._parent[there]
        return undone, restored[::-1]

    def line_to(self, version: int) -> list[int]:
        """The steps that were in force at that version, from the start on."""
        return list(self.steps_back_from(version))[::-1]

    def steps_back_from(self, version: int) -> Iterator[int]:
        step = self._step[version]
        while step != BEFORE_THE_START:
            yield step
            step = self._parent[step]

    def undone_by(self, version: int) -> int | None:
        """The rewind that last took this step off the line, if it is off it now."""
        if version >= self.last_rewind:
            return None
        if self._undone_by is None:
            # Worked out on demand: keeping it current would make loading quadratic in rewinds.
            self._undone_by = dict(self._undone_steps())
        return self._undone_by.get(version)

    def _undone_steps(self) -> Iterator[tuple[int, int]]:
        placed = {BEFORE_THE_START}
        ends = [(self._step[-1], 0), *((self._step[r - 1], r) for r in reversed(self.rewinds))]
        for step, rewind in ends:
            while step not in placed:
                placed.add(step)
                if rewind:
                    yield step, rewind
                step = self._parent[step]
