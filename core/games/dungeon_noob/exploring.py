"""How many face-down tiles the `greedy` bot can hope to turn up before its rivals do."""

from collections.abc import Sequence
from typing import NamedTuple

from dungeonlog.core.games.dungeon_noob.geometry import SIDE, Cell, Plot

DISCOUNT = 0.97
"""What a tile is worth, as a share of one that is found a step sooner."""


class Explorer(NamedTuple):
    """A hero who will be on this cell after so many steps."""

    steps: float
    x: int
    y: int

    def entering(self, plot: Plot) -> "Explorer":
        """By the plot's nearest cell. Walls are ignored, as most tiles are open along the edge."""
        west, north = plot.x * SIDE, plot.y * SIDE
        x, y = min(max(self.x, west), west + SIDE - 1), min(max(self.y, north), north + SIDE - 1)
        return Explorer(self.steps + abs(x - self.x) + abs(y - self.y), x, y)


def tiles_found(
    start: Cell, steps: int, rivals: Sequence[Explorer], plots: Sequence[Plot]
) -> float:
    """By a hero who sets out from this cell, if everyone always goes on to the nearest plot."""
    heroes, left, found = [Explorer(steps, start.x, start.y), *rivals], list(plots), 0.0
    while left:
        there, first, plot = min(
            (hero.entering(plot), i, plot) for i, hero in enumerate(heroes) for plot in left
        )
        heroes[first] = there
        left.remove(plot)
        if first == 0:
            found += DISCOUNT**there.steps
    return found
