"""Markers and icons, each drawn within 12 units of its origin."""

from functools import lru_cache

from dungeonlog.core.games.dungeonquest.model.board import Direction
from dungeonlog.core.games.dungeonquest.model.content import Attack
from dungeonlog.core.games.dungeonquest.picture import figures
from dungeonlog.core.games.dungeonquest.picture.paint import (
    AZURE,
    BLACK,
    BLOOD,
    FIRE,
    FLAME,
    MORTAR,
    NIGHT,
    STEEL,
    VIOLET,
    WOOD,
    filled,
    pointing,
    stroked,
)
from dungeonlog.rules import (
    GOLD,
    RED,
    WHITE,
    Shape,
    circle,
    group,
    pawn,
    rect,
    scaled,
)


@lru_cache(maxsize=64)
def token(kind: str, name: str) -> Shape:
    base = circle(0, 0, 11, fill="#2e1519", stroke=BLOOD, stroke_width=1.3)
    return group([base, scaled(figures.monster(kind, name), 0.33)])


@lru_cache(maxsize=16)
def travel_marker(seat: int, heading: Direction) -> Shape:
    """A hero in the catacombs: his pawn in a dark disc that points his way."""
    disc = filled("M0-12.5L5.2-4.7A7 7 0 1 1-5.2-4.7Z", NIGHT, stroke=AZURE, stroke_width=0.8)
    return group([pointing(disc, heading), pawn(seat, 0, 0, 4.8)])


TURN_RING = circle(0, 0, 11, fill=FLAME, fill_opacity=0.55, stroke=FIRE, stroke_width=1.1)
STEP = filled("M0-9L9 2H3.5V9H-3.5V2H-9Z", BLOOD, stroke=WHITE)
ENTRANCE = group(
    [circle(0, 0, 8, fill=NIGHT, stroke=AZURE), stroked("M-5-3H5M-3.5 0H3.5M-2 3H2", WHITE, 1.6)]
)
NEW_TILE = group(
    [
        rect(-11, -11, 22, 22, rx=2, fill=MORTAR, stroke=GOLD, stroke_dasharray="3 2"),
        filled("M0-6L5 0L0 6L-5 0Z", GOLD),
    ]
)
SUN = group(
    [
        filled(
            "M0-12L3-7L8.5-8.5L7-3L12 0L7 3L8.5 8.5L3 7L0 12L-3 7L-8.5 8.5L-7 3L-12 0L-7-3"
            "L-8.5-8.5L-3-7Z",
            FIRE,
        ),
        circle(0, 0, 7, fill=FLAME),
    ]
)
DOOR_LEAF = filled("M-12-4h24v8h-24zM-6-4v8M0-4v8M6-4v8", WOOD, stroke="#2b170b", stroke_width=1.3)
BARS = group(
    [
        filled("M-12-4h24v8h-24z", BLACK),
        stroked("M-12 0H12M-9-5V5M-3-5V5M3-5V5M9-5V5", STEEL, 1.7),
    ]
)

ATTACKS: dict[Attack, str] = {
    "melee": "M10-10L9-4L-1 5L2 8L0 10L-4 6L-8 10L-10 8L-6 4L-10 0L-8-2L-5 1L4-9Z",
    "ranged": "M11 0L3-6V-1.3H-4L-7-5H-12L-9 0L-12 5H-7L-4 1.3H3V6Z",
    "magic": "M0-11L3-3L11 0L3 3L0 11L-3 3L-11 0L-3-3Z",
}
ATTACK_COLOURS: dict[Attack, str] = {"melee": RED, "ranged": "#2f7347", "magic": VIOLET}


@lru_cache(maxsize=32)
def attack(kind: Attack, x: float = 0, y: float = 0) -> Shape:
    icon = filled(ATTACKS[kind], WHITE, transform="scale(.7)")
    return group([circle(0, 0, 10, fill=ATTACK_COLOURS[kind]), icon], x, y)
