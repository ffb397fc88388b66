"""Where the rooms and corridors of a map of any shape are drawn."""

from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct

from dungeonlog.core.games.dungeon_fighter.model.content import RoomName, depths
from dungeonlog.rules import Box

Exits: TypeAlias = tuple[tuple[RoomName, tuple[RoomName, ...]], ...]

ROOM_WIDTH, ROOM_HEIGHT = 86, 62
_ACROSS, _DOWN, _MARGIN = 110, 78, 14
_DOOR_SHIFT = 16


class FloorPlan(Struct, frozen=True):
    """`gate` is under the entrance, and `beyond`, for the stairs or the boss, under the exit."""

    frame: Box
    rooms: dict[RoomName, Box]
    corridors: dict[tuple[RoomName, RoomName], str]
    gate: Box
    beyond: Box


@lru_cache(maxsize=64)
def floor_plan(exits: Exits) -> FloorPlan:
    """There is a column for each step of the longest way."""
    columns: dict[int, list[RoomName]] = {}
    for name, depth in depths(dict(exits)).items():
        columns.setdefault(depth, []).append(name)
    wide, high = max(len(columns), 3), max(3, *map(len, columns.values()))
    frame = Box(0, 0, (wide - 1) * _ACROSS + ROOM_WIDTH + 2 * _MARGIN, high * _DOWN + 2 * _MARGIN)

    def box(column: float, row: float) -> Box:
        y = frame.height / 2 + row * _DOWN - ROOM_HEIGHT / 2
        return Box(_MARGIN + column * _ACROSS, y, ROOM_WIDTH, ROOM_HEIGHT)

    rooms = {
        name: box(depth, row - (len(names) - 1) / 2)
        for depth, names in columns.items()
        for row, name in enumerate(names)
    }
    corridors = {(a, b): _corridor(rooms[a], rooms[b], rooms) for a, ends in exits for b in ends}
    return FloorPlan(frame, rooms, corridors, box(0, 1.08), box(max(len(columns) - 1, 1), 1.08))


def middle(box: Box) -> tuple[float, float]:
    return box.x + box.width / 2, box.y + box.height / 2


def _corridor(start: Box, end: Box, rooms: dict[RoomName, Box]) -> str:
    """One that skips a column goes round its rooms."""
    (_, y1), (_, y2) = middle(start), middle(end)
    x1, x2 = start.x + start.width, end.x
    if passed := [room for room in rooms.values() if start.x < room.x < end.x]:
        above, below = min(r.y for r in passed) - 11, max(r.y + r.height for r in passed) + 11
        lane = above if y1 + y2 <= above + below else below
        return f"M{x1 - 2:g} {y1:g}h14V{lane:g}H{x2 - 12:g}V{y2:g}h14"
    shift = _DOOR_SHIFT * ((y2 > y1) - (y2 < y1))
    return f"M{x1 - 2:g} {y1 + shift:g}h6L{x2 - 4:g} {y2 - shift:g}h6"
