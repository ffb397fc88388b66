"""A face for each type of monster, within 40 units of its origin."""

from dungeonlog.core.games.dungeon_fighter.picture.symbols import SAND, STEEL, stroked
from dungeonlog.rules import GOLD, INK, RED, WHITE, Shape, circle, group, path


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
    "#9478ad",
    path("M-26 28V0a26 26 0 0 1 52 0v28l-9-6-8 7-9-7-9 7-8-7z"),
    _GLARE,
    _GRIN,
)


def portrait(monster_type: str) -> Shape:
    """A pack may have types of its own."""
    return _PORTRAITS.get(monster_type, _STRANGER)
