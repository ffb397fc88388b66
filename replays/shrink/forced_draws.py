"""Draws that are asked for by their outcome, and so survive a change earlier in the game."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from dungeonlog.core.engine.play import Chance

Outcomes: TypeAlias = tuple[tuple[str, object], ...]
"""What came up, by stream, in the order drawn."""


class RecordingChance:
    """Passes draws through, and keeps what came up."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self.outcomes: list[tuple[str, object]] = []

    def draw(self, stream: str, outcomes: Sequence[object]) -> int:
        index = self._chance.draw(stream, outcomes)
        self.outcomes.append((stream, outcomes[index]))
        return index


class ForcedChance:
    """Gives each stream its wanted outcomes while they are possible, and then asks `otherwise`."""

    def __init__(
        self,
        wanted: Iterable[tuple[str, object]],
        otherwise: Callable[[str, Sequence[object]], int],
    ) -> None:
        self._wanted: dict[str, list[object]] = {}
        for stream, outcome in wanted:
            self._wanted.setdefault(stream, []).append(outcome)
        self._otherwise = otherwise

    def draw(self, stream: str, outcomes: Sequence[object]) -> int:
        if (queue := self._wanted.get(stream)) and (outcome := queue.pop(0)) in outcomes:
            return outcomes.index(outcome)
        return self._otherwise(stream, outcomes)
