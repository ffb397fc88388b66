"""A chamber from above: its floor, what is in it, and its four sides."""

from functools import lru_cache

from dungeonlog.core.games.dungeonquest.model.board import (
    DIRECTIONS,
    DOOR,
    PORTCULLIS,
    TREASURE,
    WALL,
    Cell,
    Chamber,
    ChamberKind,
    Direction,
)
from dungeonlog.core.games.dungeonquest.picture import symbols
from dungeonlog.core.games.dungeonquest.picture.symbols import WOOD, pointing, stroked
from dungeonlog.rules import GOLD, INK, RED, Shape, circle, group, path, rect

CELL = 48
HALF = CELL // 2

_FLOOR, _STONE, _ABYSS = "#fffaf0", "#8d8478", "#33405a"
_FLOORS: dict[ChamberKind, str] = {
    "tower": "#cfd8dc",
    "treasure": "#f6dc8c",
    "trap_room": "#f9ddd2",
    "rotating": "#dcebe4",
    "darkness": "#77738a",
    "bridge": _ABYSS,
}
# Each is drawn with the tile's front to the north, and wide enough to show round a figure.
_FEATURES: dict[ChamberKind, list[Shape]] = {
    "tower": [
        path(
            "M-11 14L-9-4L-13-7V-15H-7V-11H-3V-15H3V-11H7V-15H13V-7L9-4L11 14ZM-3 14H3V5Q0 1-3 5Z",
            fill="#546873",
            fill_rule="evenodd",
        )
    ],
    "treasure": [
        path("M-14 11V-3Q-14-11-6-11H6Q14-11 14-3V11Z", fill=WOOD, stroke=INK, stroke_width=1.5),
        path("M-14-1H14M-3-4H3V4H-3Z", fill=GOLD, stroke=INK, stroke_width=1.5),
    ],
    "stairs": [path("M-15-14H-7V-7H0V0H7V7H15V14H-15Z", fill=_STONE)],
    "trap_room": [path("M-16 12L-11-9L-5.5 8L0-14L5.5 8L11-9L16 12Z", fill=RED)],
    "rotating": [
        stroked("M-14 0A14 14 0 0 1 9-11M14 0A14 14 0 0 1-9 11", "#2f6f62", 3),
        path("M15-4L4-7L13-15ZM-15 4L-4 7L-13 15Z", fill="#2f6f62"),
    ],
    "darkness": [path("M4-14A14 14 0 1 0 14 5A12 12 0 0 1 4-14Z", fill="#ece8f5")],
    "pit": [circle(0, 0, 15, fill=INK, stroke=_STONE, stroke_width=4)],
    "web": [
        stroked(
            "M-20-20L20 20M20-20L-20 20M0-21V21M-21 0H21M0-17L12-12L17 0L12 12L0 17L-12 12L-17 0"
            "L-12-12ZM0-9L6-6L9 0L6 6L0 9L-6 6L-9 0L-6-6Z",
            "#6b6258",
            1.2,
        )
    ],
    "bridge": [stroked("M0-24V24", "#d9a866", 18, stroke_dasharray="5 1")],
    "cave_in": [
        path(
            "M-17 3L-14-6L-5-7L-2 2L-9 7ZM-2-9L3-17L12-15L14-6L5-3ZM1 7L7 0L16 3L16 12L6 15Z"
            "M-12 12L-6 9L-2 14L-8 17ZM-14-14L-8-16L-6-11L-12-9Z",
            fill=_STONE,
        )
    ],
    # The rift parts the back and left from the front and right, or the other way about (DQ-27).
    "chasm_left": [path("M-24-24L-8-17L-2-7L9-2L14 7L24 24L8 17L2 7L-9 2L-14-7Z", fill=_ABYSS)],
    "chasm_right": [path("M24-24L8-17L2-7L-9-2L-14 7L-24 24L-8 17L-2 7L9 2L14-7Z", fill=_ABYSS)],
}
_TURNING = ("bridge", "chasm_left", "chasm_right")
_DRAGON = path(
    "M-17 12Q-8 10-7 3L-17-4L-11-5L-14-14Q-3-12 1-2Q4-5 3-10L1-15L7-12L11-12L18-7L16-4L10-6"
    "Q13 3 8 8L10 14H5L3 10H-2L-3 14Q-10 16-17 12Z",
    fill=RED,
)
_CORNERS = "M-11-22H-22V-11M11-22H22V-11M-11 22H-22V11M11 22H22V11"
_WALLS = {"north": "M-12-22H12", "east": "M22-12V12", "south": "M-12 22H12", "west": "M-22-12V12"}
_LANES = {"north": "M0 10V-24", "east": "M-10 0H24", "south": "M0-10V24", "west": "M10 0H-24"}
_BARRIERS = {DOOR: symbols.DOOR_LEAF, PORTCULLIS: symbols.BARS}


def centre(cell: Cell) -> tuple[int, int]:
    return cell.x * CELL + HALF, cell.y * CELL + HALF


def sides_of(chamber: Chamber) -> dict[Direction, str]:
    """The rim of the board is a wall, whatever the tile shows."""
    cell = chamber.cell
    return {way: WALL if cell.toward(way) == cell else chamber.side(way) for way in DIRECTIONS}


def _floor(kind: ChamberKind, facing: Direction, ways: list[Direction]) -> list[Shape]:
    if kind == "corridor":
        lanes = stroked("".join(_LANES[way] for way in ways), _FLOOR, 20)
        return [rect(-HALF, -HALF, CELL, CELL, fill=_STONE), lanes]
    features = _FEATURES.get(kind, [])
    return [
        rect(-HALF, -HALF, CELL, CELL, fill=_FLOORS.get(kind, _FLOOR)),
        *(pointing(shape, facing) if kind in _TURNING else shape for shape in features),
    ]


@lru_cache(maxsize=16)
def sample(kind: ChamberKind) -> Shape:
    """For the legend."""
    edge = rect(-HALF, -HALF, CELL, CELL, fill="none", stroke=INK, stroke_width=2)
    return group([*_floor(kind, "north", ["east", "south"]), edge], transform="scale(0.5)")


@lru_cache(maxsize=2048)
def drawn(chamber: Chamber) -> Shape:
    """In its place on the board."""
    sides = sides_of(chamber)
    shapes = _floor(chamber.kind, chamber.facing, [w for w in sides if sides[w] != WALL])
    corners = _CORNERS
    if chamber.kind == "treasure":
        # Its two cells are one chamber, so nothing stands between them.
        corners = "M-11-22H-22V-11M11-22H22V-11M-22 11V24M22 11V24"
        if chamber.cell == TREASURE[0]:
            shapes[1:] = [_DRAGON]
        else:
            corners = "M-11 22H-22V11M11 22H22V11M-22-11V-24M22-11V-24"
    walls = "".join(_WALLS[way] for way, side in sides.items() if side == WALL)
    shapes.append(stroked(corners + walls, INK, 4))
    for way, side in sides.items():
        if side in _BARRIERS:
            shapes.append(pointing(group([_BARRIERS[side]], 0, -19), way))
    if chamber.entrance:
        shapes.append(group([symbols.ENTRANCE], -13, 13))
    return group(shapes, *centre(chamber.cell))
