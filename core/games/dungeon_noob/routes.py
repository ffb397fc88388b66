"""Where the `greedy` bot is heading, and how far that is from each cell."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from math import inf
from typing import TypeAlias

from msgspec import Struct

from dungeonlog.core.games.dungeon_noob.floor_plan import FloorPlan, floor_plan
from dungeonlog.core.games.dungeon_noob.geometry import Cell, Plot, plots_faced
from dungeonlog.core.games.dungeon_noob.tiles import (
    DOORS,
    KEY,
    LOCKS,
    MONSTERS,
    NOOB,
    Colour,
    PlacedTile,
    doors_for,
)

DETOUR = 4
"""The steps that it is worth taking to avoid a fight."""
CORNER = 4
"""And those that it is worth taking to find one more face-down tile in the same place."""

Goals: TypeAlias = dict[Cell, int]
"""The cells to make for, each with a handicap in steps."""


class Situation(Struct, frozen=True):
    """All that decides where a guild should go next."""

    tiles: tuple[PlacedTile, ...]
    face_down: tuple[Plot, ...]
    keys: tuple[Colour, ...]
    opened_doors: tuple[Cell, ...]


class Route(Struct, frozen=True):
    """The cost, from each cell, of reaching the nearest goal."""

    costs: dict[Cell, int]
    goals: set[Cell]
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


def route_from(situation: Situation, at: Cell) -> Route:
    """To Noob if it can be reached, or else to a missing key, or else to a face-down tile."""
    for goal in (_noob, _missing_keys, _frontier):
        if at in (route := _route_to(situation, goal)).costs:
            return route
    return Route({}, set(), to_noob=False)


def _noob(situation: Situation) -> Goals:
    return {cell: 0 for tile in situation.tiles for cell in tile.cells_with(NOOB)}


def _missing_keys(situation: Situation) -> Goals:
    """A key that was spent is missed only while a door of its colour is still closed."""
    doors = [
        (colour, cell in situation.opened_doors)
        for tile in situation.tiles
        for door, colour in DOORS.items()
        for cell in tile.cells_with(door)
    ]
    return {
        cell: 0
        for tile in situation.tiles
        if tile.key not in situation.keys
        and ((tile.key, False) in doors or (tile.key, True) not in doors)
        for cell in tile.cells_with(KEY)
    }


def _frontier(situation: Situation) -> Goals:
    """A corner where several face-down tiles meet reveals them all in a few steps."""
    face_down = set(situation.face_down)

    def handicap(cell: Cell) -> int:
        around = {Cell(cell.x + dx, cell.y + dy).plot for dx in (-1, 1) for dy in (-1, 1)}
        return CORNER * (3 - len(around & face_down))

    return {
        cell: handicap(cell)
        for tile in situation.tiles
        for cell in tile.plot.cells()
        if any(plot in face_down for _, plot in plots_faced(cell))
    }


@lru_cache(maxsize=256)
def _route_to(situation: Situation, goal: Callable[[Situation], Goals]) -> Route:
    """Dijkstra's search, outward from the goal's cells."""
    plan, locks = floor_plan(situation.tiles), LOCKS - doors_for(situation.keys)
    goals = goal(situation)
    costs: dict[Cell, int] = {}
    queue = sorted((cost, cell.x, cell.y) for cell, cost in goals.items())
    while queue:
        cost, x, y = heappop(queue)
        if (cell := Cell(x, y)) in costs:
            continue
        costs[cell] = cost
        cost += 1 + monster_cost(plan, cell)
        for to, feature in plan.exits(cell):
            if to not in costs and (feature not in locks or to in situation.opened_doors):
                heappush(queue, (cost, to.x, to.y))
    nearest = {cell for cell, cost in goals.items() if costs[cell] == cost}
    return Route(costs, nearest, to_noob=goal is _noob)
