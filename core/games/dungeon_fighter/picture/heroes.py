"""The heroes' faces, each within 36 units of its origin, and their row of lives."""

from collections.abc import Iterator
from functools import lru_cache
from zlib import crc32

from dungeonlog.core.games.dungeon_fighter.model.view import FighterView
from dungeonlog.core.games.dungeon_fighter.picture import symbols
from dungeonlog.core.games.dungeon_fighter.picture.outlines import discs, inked, mirrored
from dungeonlog.core.games.dungeon_fighter.picture.palette import (
    LEAF,
    NIGHT,
    ORANGE,
    PARCHMENT,
    PLUM,
    SCARLET,
    SKY,
    STEEL,
    STONE,
    TIMBER,
    WOOD,
    YELLOW,
)
from dungeonlog.rules import INK, WHITE, Shape, circle, group, keyed, path, pawn, rect, scaled, text

_HAIR = path("M-19-10h38q8 22 4 38h-46q-4-16 4-38z")
_BEARD = path("M-19 6q19 12 38 0q0 22-19 29Q-19 28-19 6z")
_HELM = path("M-21-5a21 20 0 0 1 42 0z", fill=STEEL)
_HORNED = group([mirrored(path("M17-9q18-4 12-25-3 13-17 14z", fill=PARCHMENT)), _HELM])
_PLUMED = group([path("M-2-24q0-16 22-9-10 2-13 11z", fill=SCARLET), _HELM])
_POINTED = path("M-29-5l13-7Q-8-34 14-36q-6 10 2 24l13 7z", fill=PLUM)
_CAP = group(
    [path("M6-16q6-18 22-17-2 14-18 20z", fill=SCARLET), path("M-26-5Q-4-38 22-8z", fill=LEAF)]
)
_HOOD = path("M-23 12C-28-38 28-38 23 12Q18-10 0-10T-23 12z", fill=SKY)
_TIARA = group(
    [path("M-20 0c-2-28 42-28 40 0Q8-4 0-12-8-4-20 0z"), scaled(symbols.CROWN, 1.1, 0, -24)]
)
_NOTHING = Shape("")
# What is behind the face, what hangs from it and what is on top, and the colour of the hair.
_LOOKS = {
    "torm": (_NOTHING, _BEARD, _HORNED, TIMBER),
    "sir_moo": (_NOTHING, _NOTHING, _PLUMED, WOOD),
    "lady_mary": (_HAIR, _NOTHING, _TIARA, YELLOW),
    "goldfinga": (_NOTHING, _NOTHING, _HOOD, WOOD),
    "fridolin": (_NOTHING, _BEARD, _CAP, YELLOW),
    "orsolo": (_NOTHING, _BEARD, _POINTED, WHITE),
    "ilwen": (_HAIR, _NOTHING, _CAP, PARCHMENT),
    "dagna": (_HAIR, _NOTHING, _HORNED, ORANGE),
    "kesh": (_HAIR, _NOTHING, _HELM, STONE),
    "melissa": (_HAIR, _NOTHING, _POINTED, SCARLET),
}
_SKINS = ("#f6c79b", "#e3ac7c", "#bd8558")
_PLACE = 65


@lru_cache(maxsize=64)
def face(hero: str) -> Shape:
    """A pack's own hero borrows a look, by its id."""
    number = crc32(hero.encode())
    behind, beard, hat, hair = _LOOKS.get(hero) or list(_LOOKS.values())[number % len(_LOOKS)]
    return inked(
        behind,
        circle(0, 3, 20, fill=_SKINS[number % len(_SKINS)]),
        beard,
        path(discs(1.4, (-7, 2), (7, 2)), fill=INK),
        path("M-7 12q7 2 14 0q-2 7-7 7t-7-7z", fill=WHITE, stroke_width=1.4),
        hat,
        fill=hair,
    )


def lives(view: FighterView, middle: float, y: float) -> Iterator[Shape]:
    active = view.fight.active if view.fight else None
    left = middle - _PLACE * (len(view.heroes) - 1) / 2
    for seat, hero in enumerate(view.heroes):
        yield from _life(seat, hero.life, hero.burn > 0, seat == active, left + _PLACE * seat, y)


@lru_cache(maxsize=512)
def _life(seat: int, life: int, burns: bool, active: bool, x: float, y: float) -> tuple[Shape, ...]:
    """The plate is apart, so that the life draws the eye only when it changes."""
    plate = rect(
        x - 31,
        y - 13,
        62,
        26,
        rx=13,
        fill=NIGHT,
        stroke=YELLOW if active else STONE,
        stroke_width=2,
    )
    shapes = [
        scaled(symbols.HEART if life else symbols.SKULL, 0.8, -8),
        *([scaled(symbols.FLAME, 0.6, -3, -8)] if burns else []),
        text(9, 0, str(life), 15, fill=WHITE, font_weight="bold"),
    ]
    return (
        group([plate, pawn(seat, x - 18, y, 9)]),
        keyed(f"hero-{seat}", shapes, x + 10, y, "pulse"),
    )
