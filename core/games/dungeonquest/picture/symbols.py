"""Figures and icons, each drawn within 12 units of its origin."""

from functools import lru_cache
from itertools import accumulate

from dungeonlog.core.games.dungeonquest.model.board import DIRECTIONS, Direction
from dungeonlog.core.games.dungeonquest.model.content import Attack
from dungeonlog.rules import (
    GOLD,
    INK,
    RED,
    WHITE,
    Look,
    Shape,
    circle,
    group,
    path,
    pawn,
    rect,
    text,
)

NIGHT, WOOD = "#39406b", "#b5732f"
_EVEN_LETTERS = "abcdeghknopqsuvxyz0123456789"


def stroked(outline: str, colour: str = INK, width: float = 2, **look: Look) -> Shape:
    return path(outline, fill="none", stroke=colour, stroke_width=width, **look)


def pointing(shape: Shape, way: Direction) -> Shape:
    """Turn what was drawn pointing north."""
    quarters = DIRECTIONS.index(way)
    return group([shape], transform=f"rotate({90 * quarters})") if quarters else shape


def cut(words: str, ems: float) -> str:
    """As much as fits that width. No font is measured, so letters count as in a wide, bold one."""
    widths = accumulate(
        0.45 if c in " ()fijlrt" else 0.7 if c in _EVEN_LETTERS else 1.1 for c in words
    )
    fitting = sum(width <= ems for width in widths)
    return words if fitting == len(words) else f"{words[: fitting - 1]}…"


@lru_cache(maxsize=64)
def monster(name: str) -> Shape:
    """A horned token, with the first letters of its name."""
    horned = "M-8-6L-11-12L-3-9Q0-10 3-9L11-12L8-6A10.5 10.5 0 1 1-8-6Z"
    letters = text(0, 1, name[:2].title(), 11, fill=WHITE, font_weight="bold")
    return group([path(horned, fill="#4a1f24", stroke=WHITE), letters])


@lru_cache(maxsize=16)
def travel_marker(seat: int, heading: Direction) -> Shape:
    """A hero in the catacombs: his figure in a dark disc that points his way."""
    disc = path("M0-12.5L5.2-4.7A7 7 0 1 1-5.2-4.7Z", fill=NIGHT, stroke=WHITE, stroke_width=0.6)
    return group([pointing(disc, heading), pawn(seat, 0, 0, 4.8)])


TURN_RING = circle(0, 0, 11, fill=GOLD, fill_opacity=0.6, stroke=INK, stroke_width=0.7)
STEP = path("M0-9L9 2H3.5V9H-3.5V2H-9Z", fill=RED, stroke=WHITE)
ENTRANCE = group(
    [circle(0, 0, 8, fill=NIGHT, stroke=WHITE), path("M-4.5-2.5H4.5L0 5Z", fill=WHITE)]
)
NEW_TILE = rect(-11, -11, 22, 22, fill=WHITE, stroke=INK, stroke_width=1.5, stroke_dasharray="3 2")
SUN = group(
    [
        stroked("M0-12V12M-12 0H12M-8.5-8.5L8.5 8.5M-8.5 8.5L8.5-8.5", "#c77d12", 2.5),
        circle(0, 0, 7.5, fill=GOLD, stroke=INK),
    ]
)

WALL_PIECE = rect(-12, -2.5, 24, 5)
DOOR_LEAF = rect(-11, -4, 22, 8, rx=1.5, fill=WOOD, stroke=INK, stroke_width=1.5)
BARS = path("M-12 0H12M-8-5V5M-2.7-5V5M2.7-5V5M8-5V5", stroke=INK, stroke_width=2)

ATTACKS: dict[Attack, Shape] = {
    "melee": path("M10-10L9-4L-1 5L2 8L0 10L-4 6L-8 10L-10 8L-6 4L-10 0L-8-2L-5 1L4-9Z"),
    "ranged": path("M11 0L3-6V-1.3H-4L-7-5H-12L-9 0L-12 5H-7L-4 1.3H3V6Z"),
    "magic": path("M0-11L3-3L11 0L3 3L0 11L-3 3L-11 0L-3-3Z"),
}
ATTACK_COLOURS: dict[Attack, str] = {"melee": RED, "ranged": "#2f6f4a", "magic": "#5b4397"}


def attack(kind: Attack, x: float = 0, y: float = 0) -> Shape:
    return group([ATTACKS[kind]], x, y, fill=ATTACK_COLOURS[kind])
