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
from dungeonlog.core.games.dungeonquest.picture import emblems, figures, symbols
from dungeonlog.core.games.dungeonquest.picture.paint import (
    BLACK,
    BONE,
    DARK_BLOOD,
    DARK_WOOD,
    FIRE,
    FLAME,
    MORTAR,
    MOSS,
    SAND,
    STONE,
    WOOD,
    discs,
    filled,
    pointing,
    stroked,
)
from dungeonlog.rules import (
    Shape,
    circle,
    group,
    keyed,
    scaled,
)

CELL = 48
HALF = CELL // 2

_SQUARE = "M-24-24h48v48h-48z"
_FLOORS: dict[ChamberKind, str] = {
    "tower": "#8f98a6",
    "treasure": "#7a4a26",
    "trap_room": "#b8785c",
    "rotating": "#8ba392",
    "darkness": "#2f2a4a",
    "web": "#6a6355",
    "corridor": "#3d353e",
    "bridge": BLACK,
}
_BARE = ("bridge", "corridor", "darkness", "tower", "rotating", "web")
# The cell chooses among these, so that rooms side by side do not look alike.
_FLAGSTONES = (
    ("M-24-8h48M-24 8h48M-6-24v16M10-8V8M-12-8V8M2 8v16", "M-12-8h22V8h-22z"),
    ("M-8-24v48M8-24v48M-24-4h16M-8-12H8M-8 10H8M8 3h16", "M8-24h16V3H8zM-8 10H8v14H-8z"),
    ("M-24-9h48M-24 7h48M7-24v15M-4-9V7M-10 7v17M11 7v17", "M-24-9h20V7h-20z"),
)
_LITTER = (
    stroked("M5 13l9-5M7 7l6 7", BONE, 1.8, stroke_linecap="round"),
    filled("M-19-19h11q0 5-5 5t-6 7z", MOSS, opacity=0.6),
    group([circle(15, -15, 9, fill=FLAME, opacity=0.4), filled("M15-11q-6-3 0-10q6 7 0 10", FIRE)]),
    stroked("M-16 14l5-4 1-5 5-2", DARK_WOOD, 0.8),
)
_RIFT = "M-24-24L-8-18L-2-8L9-3L15 8L24 24L8 18L2 8L-9 3L-15-8Z"
_CHASM = group(
    [filled(_RIFT, BLACK, stroke=DARK_WOOD), stroked("M-14-14L-5-3L5 3L14 14", FIRE, 1.2)]
)
# Each is drawn with the tile's front to the north, and wide enough to show round a figure.
_FEATURES: dict[ChamberKind, list[Shape]] = {
    "tower": [
        circle(0, 0, 17, fill="#b4bcc6", stroke=MORTAR, stroke_width=1.5),
        stroked("M0-17V17M-17 0H17M-12-12L12 12M12-12L-12 12", STONE, 1),
        circle(0, 0, 5, fill=STONE),
    ],
    "stairs": [
        filled("M-13-15h26v30h-26z", BLACK, stroke=STONE, stroke_width=2),
        filled("M-12 8h24v6h-24zM-10 1h20v5h-20z", BONE),
        filled("M-8-5H8v4H-8zM-6-10H6v3H-6z", STONE),
    ],
    "trap_room": [scaled(emblems.SPIKES, 0.56)],
    "rotating": [
        circle(0, 0, 18, fill="#47665c", stroke=MORTAR, stroke_width=1.5),
        scaled(emblems.TURNING, 0.58),
    ],
    "darkness": [
        circle(0, 0, 17, fill=BLACK, opacity=0.7),
        filled("M-12-7l6 2q-5 3-6-2M2-7l-6 2q5 3 6-2M2 6l4 1q-3 3-4-1M12 6l-4 1q3 3 4-1", FLAME),
    ],
    "pit": [
        filled("M-15-7L-6-16L8-15L16-5L14 9L4 16L-9 14L-16 5Z", "#3d2f2a", stroke=DARK_WOOD),
        circle(0, 2, 11, fill=BLACK),
    ],
    "web": [scaled(emblems.COBWEB, 0.76), filled(discs((8, -8, 3.5), (5, -4, 2)), BLACK)],
    "bridge": [
        stroked("M-24 9q8-7 16-2t16-3 16-2", DARK_BLOOD, 9),
        stroked("M-24 9q8-7 16-2t16-3 16-2", FIRE, 2),
        stroked("M0-24V24", WOOD, 17, stroke_dasharray="5 1"),
        stroked("M-8-24V24M8-24V24", SAND, 1.2),
    ],
    "cave_in": [scaled(emblems.ROCKS, 0.62)],
    # The rift parts the back and left from the front and right, or the other way about (DQ-27).
    "chasm_left": [_CHASM],
    "chasm_right": [pointing(_CHASM, "east")],
}
_TURNING = ("bridge", "chasm_left", "chasm_right")
_CORNERS = "M-11-21h-10v10M11-21h10v10M-11 21h-10V11M11 21h10V11"
_WALLS = {"north": "M-11-21h22", "east": "M21-11v22", "south": "M-11 21h22", "west": "M-21-11v22"}
_LANES = {"north": "M0 10V-24", "east": "M-10 0H24", "south": "M0-10V24", "west": "M10 0H-24"}
_BARRIERS = {DOOR: symbols.DOOR_LEAF, PORTCULLIS: symbols.BARS}
# The treasure chamber's two cells are one chamber, so nothing stands between them.
_LAIR = {
    TREASURE[0]: (
        "M-11-21h-10v10M11-21h10v10M-21 11v13M21 11v13",
        [filled("M-24 24q4-16 24-16t24 16z", FLAME), scaled(figures.SLEEPING_DRAGON, 0.6, 0, 4)],
    ),
    TREASURE[1]: (
        "M-11 21h-10V11M11 21h10V11M-21-11v-13M21-11v-13",
        [
            filled("M-24-24q4 16 24 16t24-16z", FLAME),
            scaled(emblems.HOARD, 0.52, -2, -11),
            scaled(emblems.CHEST, 0.36, 5, 7),
        ],
    ),
}


def centre(cell: Cell) -> tuple[int, int]:
    return cell.x * CELL + HALF, cell.y * CELL + HALF


def sides_of(chamber: Chamber) -> dict[Direction, str]:
    """The rim of the board is a wall, whatever the tile shows."""
    cell = chamber.cell
    return {way: WALL if cell.toward(way) == cell else chamber.side(way) for way in DIRECTIONS}


def masonry(outline: str) -> list[Shape]:
    return [stroked(outline, BLACK, 6), stroked(outline, "#8f8a9c", 4, stroke_dasharray="7 1")]


def _floor(
    kind: ChamberKind, facing: Direction, ways: list[Direction], variety: int
) -> list[Shape]:
    shapes = [filled(_SQUARE, _FLOORS.get(kind, SAND))]
    if kind == "corridor":
        lanes = "".join(_LANES[way] for way in ways)
        cobbles = stroked(lanes, "#b0966a", 14, stroke_dasharray="6 2")
        return [*shapes, stroked(lanes, "#8f7955", 20), cobbles]
    if kind not in _BARE:
        joints, slab = _FLAGSTONES[variety % len(_FLAGSTONES)]
        shapes.append(filled(joints + slab, "#fff", stroke="#000", opacity=0.17))
    if kind == "room":
        shapes += _LITTER[variety % 7 :][:1]
    features = _FEATURES.get(kind, [])
    return [*shapes, *(pointing(one, facing) if kind in _TURNING else one for one in features)]


@lru_cache(maxsize=16)
def sample(kind: ChamberKind) -> Shape:
    """For the legend."""
    hoard = [scaled(emblems.CHEST, 0.7)] if kind == "treasure" else []
    return group([*_floor(kind, "north", ["east", "south"], 6), *hoard], transform="scale(0.5)")


@lru_cache(maxsize=2048)
def drawn(chamber: Chamber) -> Shape:
    """Round its own origin."""
    sides, cell = sides_of(chamber), chamber.cell
    ways = [way for way in sides if sides[way] != WALL]
    shapes = _floor(chamber.kind, chamber.facing, ways, 5 * cell.x + 11 * cell.y)
    corners, lair = (
        _LAIR.get(cell, (_CORNERS, [])) if chamber.kind == "treasure" else (_CORNERS, [])
    )
    shapes += masonry(corners + "".join(_WALLS[way] for way in sides if way not in ways))
    shapes += lair
    for way, side in sides.items():
        if side in _BARRIERS:
            shapes.append(pointing(group([_BARRIERS[side]], 0, -20), way))
    if chamber.entrance:
        shapes.append(group([symbols.ENTRANCE], -12, 12))
    return group(shapes)


@lru_cache(maxsize=2048)
def laid(chamber: Chamber) -> Shape:
    cell = chamber.cell
    return keyed(f"tile-{cell.x}-{cell.y}", [drawn(chamber)], *centre(cell), "turn")
