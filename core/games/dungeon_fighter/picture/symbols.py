"""The icons, each within 12 units of its origin."""

from functools import lru_cache

from dungeonlog.core.games.dungeon_fighter.model.throws import Die, Face, Tile
from dungeonlog.core.games.dungeon_fighter.picture.outlines import (
    discs,
    inked,
    mirrored,
    star,
    stroked,
)
from dungeonlog.core.games.dungeon_fighter.picture.palette import (
    DICE,
    LEAF,
    NIGHT,
    ORANGE,
    PARCHMENT,
    PINE,
    SAND,
    SCARLET,
    SKY,
    STEEL,
    TIMBER,
    WOOD,
    YELLOW,
)
from dungeonlog.rules import INK, WHITE, Shape, circle, group, path, rect, scaled, text


def _icon(*shapes: Shape) -> Shape:
    return inked(*shapes, width=1)


@lru_cache(maxsize=32)
def die(kind: Die, face: Face = "blank") -> Shape:
    ink = INK if kind in ("white", "fire") else WHITE
    shapes = [
        rect(-10, -10, 20, 20, rx=4.5, fill=DICE[kind], stroke=INK, stroke_width=1.2),
        path("M-9.5 6q1 2 4 2h11q3 0 4-2q0 4-4 4h-11q-4 0-4-4", fill=INK, fill_opacity=0.3),
    ]
    if face == "hero":
        shapes.append(path(star(5, 7.5, 3.2), fill=ink))
    elif face != "blank":
        shapes.append(text(0, 0, f"+{face[-1]}", 11, fill=ink, font_weight="bold"))
    return group(shapes)


NO_DIE = rect(-10, -10, 20, 20, rx=4.5, fill=NIGHT, stroke=PINE, stroke_dasharray="2.5 2")
HOLE = group([circle(0, 0, 11, fill=WOOD), circle(0.6, 1.2, 9.4, fill=NIGHT)])
BONE = path(
    "M-6-2a3.1 3.1 0 1 0-3.6 2a3.1 3.1 0 1 0 3.6 2H6a3.1 3.1 0 1 0 3.6-2a3.1 3.1 0 1 0-3.6-2z",
    fill=WHITE,
    stroke=INK,
    stroke_width=0.8,
    transform="rotate(-35)",
)
TILES: dict[Tile, Shape] = {
    "fireball": inked(
        circle(0, 0, 11.5, fill=ORANGE),
        path(star(9, 10.5, 7), fill=YELLOW, stroke="none"),
        circle(0, 0, 4.6, fill=SCARLET),
        width=0.6,
    ),
    "explosion": group([path(star(8, 12, 7.5), fill=INK), path(star(8, 8, 4), fill=YELLOW)]),
}
HIT = group([circle(0, 0, 10, fill=LEAF), stroked("M-5 0l3.5 4 6.5-8", WHITE, 2.4)])
MISS = group([circle(0, 0, 10, fill=SCARLET), stroked("M-4-4l8 8m0-8l-8 8", WHITE, 2.4)])

HEART = _icon(path("M0 10C-17-1-8-15 0-5C8-15 17-1 0 10z", fill=SCARLET))
SWORD = group(
    [_icon(path("M0-13l3 4V4h-6V-9z", fill=STEEL), path("M-6 4H6v3H1.5v5h-3V7H-6z", fill=WOOD))],
    transform="rotate(45)",
)
COIN = group([circle(0, 0, 9, fill=YELLOW), circle(0, 0, 5.5, fill="none")], stroke=WOOD)
FLAME = group(
    [
        path("M0-11C2-5 8-3 8 3a8 8 0 0 1-16 0c0-3 2-5 3-7l2 3c2-3 3-6 3-10z", fill=ORANGE),
        path("M0 0c2 3 4 4 4 6a4 4 0 0 1-8 0c0-2 3-3 4-6z", fill=YELLOW),
    ]
)
STYLE = _icon(path("M0-10L11 9h-22z", fill=YELLOW), stroked("M0-3v5M0 6v.1", INK, 2.2))
CROWN = _icon(path("M-10 7l-1-13 6 5 5-8 5 8 6-5-1 13z", fill=YELLOW))
SKULL = _icon(
    path("M-5 10V6C-14 2-11-10 0-10S14 2 5 6v4zM-2 7v3M2 7v3", fill=PARCHMENT),
    path(discs(2.2, (-4, -1), (4, -1)), fill=INK),
)
PARTY = _icon(
    circle(0, 0, 11.5, fill=SKY, stroke=WHITE, stroke_width=1.4),
    mirrored(path("M5-1q7-2 4-10q-1 5-6 5z", fill=WHITE)),
    path("M-6 0q-1 8 6 10q7-2 6-10z", fill=ORANGE),
    path("M-5 0q0 5 5 4q5 1 5-4z", fill="#f6c79b", stroke="none"),
    path("M-7 0a7 7 0 0 1 14 0z", fill=STEEL),
    path("M-2.5 2v.1M2.5 2v.1", stroke_width=1.6),
)
WAY = path("M-9 0H10", stroke=SCARLET, stroke_width=4, stroke_dasharray="5 3")
CHEST = _icon(
    path("M-11 9V-2q0-7 6-7H5q6 0 6 7V9z", fill=WOOD),
    path("M-8-8h3V9h-3zM5-8h3V9H5zM-11-1h22M-2-3h4v6h-4z", fill=YELLOW),
)

ROOMS: dict[str, Shape] = {
    "plain": _icon(
        path("M-8 10V-2a8 8 0 0 1 16 0v12z", fill=WOOD),
        path("M-3-9v19M3-9v19", stroke=TIMBER),
        circle(5, 2, 1.4, fill=YELLOW),
    ),
    "dangerous": STYLE,
    "well": _icon(
        stroked("M0 2V-6q-4-7-8 3M0-6q4-7 8 3", SKY, 2.4),
        path("M-11 2h22q-1 5-8 6v3h-6V8q-7-1-8-6z", fill=STEEL),
    ),
    "gold": group([scaled(COIN, 0.75, x, y) for x, y in ((-6, 4), (6, 4), (0, -4))]),
    "die": scaled(die("white", "hero"), 0.9),
    "card": CHEST,
    "altar": group(
        [scaled(FLAME, 0.8, 0, -4), _icon(path("M-10 4h20v3H7v4H-7V7h-3z", fill=STEEL))]
    ),
    "train": _icon(path("M-9-2H9v4H-9z", fill=WOOD), path("M-11-7h6V7h-6zM5-7h6V7H5z", fill=STEEL)),
    "shop": _icon(
        path("M-9-1H9v11H-9zM-9 5H9", fill=SAND),
        path("M-9-10H9l3 9h-24z", fill=WHITE),
        path("M-9-10h4l-2 9h-5zM-2-10h4v9h-4zM5-10h4l3 9H7z", fill=SCARLET),
    ),
}
