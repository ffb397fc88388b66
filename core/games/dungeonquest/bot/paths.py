"""How many turns the `greedy` bot expects a way through the dungeon to take."""

from collections.abc import Iterable
from heapq import heappop, heappush

from dungeonlog.core.games.dungeonquest.model.board import (
    DOOR,
    HEIGHT,
    OPEN,
    PORTCULLIS,
    WALL,
    WIDTH,
    Cell,
    borders,
)
from dungeonlog.core.games.dungeonquest.model.view import QuestView

NO_WAY = 999.0

# In turns, with more for what is dangerous.
_UNEXPLORED = 1.9
_MONSTER = 3.0
_BARRIER = {OPEN: 0.0, DOOR: 1.0, PORTCULLIS: 1.5, WALL: NO_WAY}
_CHAMBER = {
    "corridor": 0.2,
    "pit": 9.0,
    "trap_room": 3.0,
    "darkness": 3.0,
    "web": 2.5,
    "bridge": 3.0,
    "cave_in": 2.5,
    "chasm_left": 4.0,
    "chasm_right": 4.0,
    "treasure": 3.0,
}
_AROUND = [borders(Cell(x, y)) for y in range(HEIGHT) for x in range(WIDTH)]


class Paths:
    """Its lists go by a cell's index."""

    def __init__(self, view: QuestView) -> None:
        self.entering = [_UNEXPLORED] * len(_AROUND)
        self._sides = [OPEN * 4] * len(_AROUND)
        for chamber in view.chambers:
            self.entering[chamber.cell.index] = _CHAMBER.get(chamber.kind, 1.0)
            self._sides[chamber.cell.index] = chamber.sides
        for monster in view.monsters:
            self.entering[monster.cell.index] += _MONSTER

    def turns_to(self, goals: Iterable[Cell]) -> list[float]:
        turns, sides = [NO_WAY] * len(_AROUND), self._sides
        queue = sorted((0.0, goal.index) for goal in goals)
        for _, goal in queue:
            turns[goal] = 0.0
        while queue:
            cost, cell = heappop(queue)
            cost += self.entering[cell]
            for _, _, origin, own, facing in _AROUND[cell]:
                if cost < turns[origin]:
                    total = cost + _BARRIER[sides[cell][own]] + _BARRIER[sides[origin][facing]]
                    if total < turns[origin]:
                        turns[origin] = total
                        heappush(queue, (total, origin))
        return turns
