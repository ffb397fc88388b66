"""The icons, each within 12 units of its origin, and the monsters' faces, within 40."""

from functools import lru_cache
from math import cos, pi, sin

from dungeonlog.core.games.dungeon_fighter.model.throws import Die, Face, Tile
from dungeonlog.rules import (
    BLUE,
    FAINT,
    GOLD,
    GREEN,
    INK,
    RED,
    WHITE,
    Shape,
    circle,
    group,
    path,
    rect,
    scaled,
    text,
)

ORANGE, WOOD, SAND, STEEL = "#d9701e", "#8a6238", "#e9dcc0", "#aab2b8"
_DICE: dict[Die, str] = {"red": RED, "green": GREEN, "blue": BLUE, "white": WHITE, "fire": ORANGE}


def stroked(outline: str, colour: str, width: float) -> Shape:
    ends = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return path(outline, fill="none", stroke=colour, stroke_width=width, **ends)


def _star(points: int, outer: float, inner: float) -> str:
    corners = [(pi * n / points, inner if n % 2 else outer) for n in range(2 * points)]
    return f"M{' '.join(f'{r * sin(a):.1f},{-r * cos(a):.1f}' for a, r in corners)}z"


@lru_cache(maxsize=32)
def die(kind: Die, face: Face = "blank") -> Shape:
    ink = INK if kind == "white" else WHITE
    shapes = [rect(-10, -10, 20, 20, rx=4.5, fill=_DICE[kind], stroke=INK, stroke_width=1.1)]
    if face == "hero":
        shapes.append(path(_star(5, 7.5, 3.2), fill=ink))
    elif face != "blank":
        shapes.append(text(0, 0, f"+{face[-1]}", 11, fill=ink, font_weight="bold"))
    return group(shapes)


NO_DIE = rect(-10, -10, 20, 20, rx=4.5, fill="none", stroke=FAINT, stroke_dasharray="2.5 2")
HOLE = circle(0, 0, 10.5, fill=INK, stroke=WOOD, stroke_width=2)
BONE = path(
    "M-6-2a3.1 3.1 0 1 0-3.6 2a3.1 3.1 0 1 0 3.6 2H6a3.1 3.1 0 1 0 3.6-2a3.1 3.1 0 1 0-3.6-2z",
    fill=WHITE,
    stroke=INK,
    stroke_width=0.8,
    transform="rotate(-35)",
)
TILES: dict[Tile, Shape] = {
    "fireball": group(
        [
            circle(0, 0, 11.5, fill=ORANGE),
            path(_star(9, 10.5, 7), fill=GOLD, stroke="none"),
            circle(0, 0, 4.6, fill=RED),
        ],
        stroke=INK,
        stroke_width=0.5,
    ),
    "explosion": group([path(_star(8, 12, 7.5), fill=INK), path(_star(8, 8, 4), fill=GOLD)]),
}
HIT = group([circle(0, 0, 10, fill=GREEN), stroked("M-5 0l3.5 4 6.5-8", WHITE, 2.4)])
MISS = group([circle(0, 0, 10, fill=RED), stroked("M-4-4l8 8m0-8l-8 8", WHITE, 2.4)])

HEART = path("M0 9C-15-1-7-13 0-5C7-13 15-1 0 9z", fill=RED)
SWORD = group(
    [path("M0-12l3 4V4h-6V-8z", fill=STEEL, stroke=INK), stroked("M-5.5 4.5h11M0 5v6", INK, 2.4)],
    transform="rotate(45)",
)
COIN = group([circle(0, 0, 9, fill=GOLD), circle(0, 0, 5.5, fill="none")], stroke=WOOD)
FLAME = group(
    [
        path("M0-11C2-5 8-3 8 3a8 8 0 0 1-16 0c0-3 2-5 3-7l2 3c2-3 3-6 3-10z", fill=ORANGE),
        path("M0 0c2 3 4 4 4 6a4 4 0 0 1-8 0c0-2 3-3 4-6z", fill=GOLD),
    ]
)
STYLE = group(
    [
        path("M0-10L11 9h-22z", fill=GOLD, stroke=INK, stroke_width=1.2, stroke_linejoin="round"),
        stroked("M0-3v5M0 6v.1", INK, 2.2),
    ]
)
PARTY = group(
    [
        circle(0, 0, 11, fill=INK, stroke=WHITE, stroke_width=1.5),
        path("M-4-6.5L7-2.5-4 1.5z", fill=GOLD),
        stroked("M-4-6.5v13", WHITE, 1.6),
    ]
)
WAY = stroked("M-9 0H9", WOOD, 6)
CROWN = path("M-10 7l-1-13 6 5 5-8 5 8 6-5-1 13z", fill=GOLD, stroke=INK, stroke_linejoin="round")

ROOMS: dict[str, Shape] = {
    "plain": path("M-7 9V-2a7 7 0 0 1 14 0V9z", fill=SAND, stroke=FAINT, stroke_width=1.5),
    "dangerous": STYLE,
    "well": path("M0-11C3-5 8-1 8 3A8 8 0 0 1-8 3C-8-1-3-5 0-11z", fill=BLUE),
    "gold": COIN,
    "die": scaled(die("white", "hero"), 0.85),
    "card": group([rect(-8, -10, 16, 20, rx=2, fill=WHITE, stroke=INK), scaled(SWORD, 0.65)]),
    "altar": group([scaled(FLAME, 0.7, 0, -4), path("M-9 4h18v3h-3v4H-6V7h-3z", fill=FAINT)]),
    "train": stroked("M-7 0l7-7 7 7M-7 8l7-7 7 7", GREEN, 3),
    "shop": group(
        [rect(-8, -1, 16, 11, fill=SAND), path("M-8-9H8l3 8h-22z", fill=RED), rect(-2, 3, 4, 7)],
        stroke=INK,
    ),
}


def _mirrored(*shapes: Shape) -> Shape:
    return group([*shapes, group(shapes, transform="scale(-1 1)")])


def _face(skin: str, *features: Shape) -> Shape:
    return group(features, fill=skin, stroke=INK, stroke_width=1.6, stroke_linejoin="round")


_GLARE = _mirrored(path("M4-2l13-7c2 9-8 13-13 7z", fill=GOLD), circle(11, -2.5, 1.2, fill=INK))
_FANGS = _mirrored(path("M4 17l3 7 3-8z", fill=WHITE, stroke_width=1))
_GRIN = stroked("M-13 14q13 6 26 0", INK, 1.8)

_PORTRAITS = {
    "goblin": _face(
        "#86a651",
        _mirrored(path("M18-12l22-7q-3 22-20 24z")),
        path("M0-26c16 0 23 10 23 24S12 30 0 30-23 12-23-2-16-26 0-26z"),
        _GLARE,
        stroked("M-3 8q3 3 6 0", INK, 1.6),
        _FANGS,
        _GRIN,
    ),
    "undead": _face(
        WHITE,
        path("M0-30c18 0 26 12 26 25 0 10-5 15-11 18v16h-30V13c-6-3-11-8-11-18 0-13 8-25 26-25z"),
        _mirrored(circle(11, -4, 6.5, fill=INK), circle(11, -4, 2.6, fill=RED)),
        path("M0 6l3 7h-6z", fill=INK),
        stroked("M-7 20v9M0 20v9M7 20v9M6-29l-3 7 4 4", INK, 1.6),
    ),
    "beast": _face(
        "#a17a50",
        _mirrored(path("M7-21l18-13 1 26z")),
        path("M0-24l16 3 10 12 5 15-7 1 2 9-14 12h-24l-14-12 2-9-7-1 5-15 10-12z"),
        path("M0 3c9 0 15 7 15 14S8 30 0 30s-15-6-15-13S-9 3 0 3z", fill=SAND),
        _GLARE,
        path("M-5 6h10l-5 6z", fill=INK),
        _FANGS,
        _GRIN,
    ),
    "demon": _face(
        "#c4523f",
        _mirrored(path("M10-21q13-3 15-15 8 16-4 27z", fill=SAND)),
        path("M0-24c15 0 24 8 24 21S10 28 0 34C-10 28-24 10-24-3S-15-24 0-24z"),
        _GLARE,
        _FANGS,
        _GRIN,
    ),
    "human": _face(
        STEEL,
        path("M-3-24q-2-16 20-12-10 3-12 12z", fill=RED),
        path("M0-26c15 0 23 9 23 22v26L0 32l-23-10V-4c0-13 8-22 23-22z"),
        path("M-18-7h36v9H3v20h-6V2h-15z", fill=INK),
        _mirrored(circle(10, -2.5, 3, fill=GOLD), stroked("M10 10v7M16 9v6", INK, 1.6)),
    ),
}
_STRANGER = _face(
    "#9478ad", path("M-26 28V0a26 26 0 0 1 52 0v28l-9-6-8 7-9-7-9 7-8-7z"), _GLARE, _GRIN
)


def portrait(monster_type: str) -> Shape:
    """A pack may have types of its own."""
    return _PORTRAITS.get(monster_type, _STRANGER)
