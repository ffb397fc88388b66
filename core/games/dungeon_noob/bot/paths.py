"""Where the `greedy` bot is heading, how far that is, and what its rivals will find first."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from msgspec import Struct

from dungeonlog.core.games.dungeon_noob.model.floor_plan import FloorPlan, Walker, floor_plan
from dungeonlog.core.games.dungeon_noob.model.geometry import SIDE, Cell, Plot, plots_faced
from dungeonlog.core.games.dungeon_noob.model.tiles import (
    DOORS,
    JAIL,
    KEY,
    LOCKS,
    MONSTERS,
    NOOB,
    Colour,
    PlacedTile,
    doors_for,
)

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


DETOUR = 4
"""The steps that it is worth taking to avoid a fight."""


class Situation(Struct, frozen=True):
    """All that decides where a guild should go next."""

    tiles: tuple[PlacedTile, ...]
    face_down: tuple[Plot, ...]
    keys: tuple[Colour, ...]
    opened_doors: tuple[Cell, ...]
    keys_gone: tuple[Colour, ...]
    """The colours of which the supply has none left."""


class Route(Struct, frozen=True):
    """The cost, from each cell, of reaching the nearest goal."""

    costs: dict[Cell, int]
    goals: tuple[Cell, ...]
    to_noob: bool

    def cost(self, cell: Cell) -> float:
        return self.costs.get(cell, inf)

    def onward(self, plan: FloorPlan, cell: Cell, steps: int) -> Iterator[Cell]:
        """The next cells on the way from this one."""
        for _ in range(steps):
            if cell in self.goals or cell not in self.costs:
                return
            cell = min((to for to, _ in plan.exits(cell)), key=self.cost)
            yield cell


def monster_cost(plan: FloorPlan, cell: Cell) -> int:
    square = plan.square(cell)
    return DETOUR if square and square.feature in MONSTERS - {NOOB} else 0


def known_route(situation: Situation, at: Cell) -> Route | None:
    """To Noob if it can be reached, or else to a missing key."""
    for goal in (_noob, _missing_keys):
        if at in (route := _route_to(situation, goal(situation))).costs:
            return route
    return None


def route_from(situation: Situation, at: Cell, rivals: tuple[Explorer, ...]) -> Route:
    """The known route, or else one to the best place from which to explore."""
    return known_route(situation, at) or _route_to(situation, _lookout(situation, at, rivals))


def _noob(situation: Situation) -> tuple[Cell, ...]:
    return tuple(cell for tile in situation.tiles for cell in tile.cells_with(NOOB))


def _missing_keys(situation: Situation) -> tuple[Cell, ...]:
    """A key that was spent is missed only while a door of its colour is still closed."""
    doors = [
        (colour, cell in situation.opened_doors)
        for tile in situation.tiles
        for door, colour in DOORS.items()
        for cell in tile.cells_with(door)
    ]
    return tuple(
        cell
        for tile in situation.tiles
        if tile.key not in situation.keys + situation.keys_gone
        and ((tile.key, False) in doors or (tile.key, True) not in doors)
        for cell in tile.cells_with(KEY)
    )


def _lookout(situation: Situation, at: Cell, rivals: tuple[Explorer, ...]) -> tuple[Cell, ...]:
    """Of the cells that face a plot, only the nearest and the corners are worth weighing."""
    plan, locks = floor_plan(situation.tiles), LOCKS - doors_for(situation.keys)
    walker = Walker(at, locks, opened=situation.opened_doors, halts=frozenset())
    face_down, seen = situation.face_down, set[Plot]()
    found: dict[Cell, float] = {}
    for cell, path in plan.paths(walker).items():
        faced = plots_faced(cell)
        plots = {plot for _, plot in faced if plot in face_down}
        if plots - seen or (plots and len(faced) == 2):
            seen |= plots
            steps = len(path) + sum(monster_cost(plan, step) for step in path)
            found[cell] = tiles_found(cell, steps, rivals, face_down)
    return (max(found, key=found.__getitem__),) if found else ()


@lru_cache(maxsize=256)
def _route_to(situation: Situation, goals: tuple[Cell, ...]) -> Route:
    """Dijkstra's search, outward from the goals."""
    plan, locks = floor_plan(situation.tiles), LOCKS - doors_for(situation.keys) - {JAIL}
    costs: dict[Cell, int] = {}
    queue = sorted((0, cell.x, cell.y) for cell in goals)
    while queue:
        cost, x, y = heappop(queue)
        if (cell := Cell(x, y)) in costs:
            continue
        costs[cell] = cost
        if plan.squares[cell].feature == JAIL:
            continue  # A hero may set out from the jail, but no route leads through it.
        cost += 1 + monster_cost(plan, cell)
        for to, feature in plan.exits(cell):
            if to not in costs and (feature not in locks or to in situation.opened_doors):
                heappush(queue, (cost, to.x, to.y))
    return Route(costs, goals, to_noob=any(plan.squares[cell].feature == NOOB for cell in goals))
