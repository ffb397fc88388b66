"""The icons of the board and the legend. Each is drawn round its origin, and fits a cell."""

from functools import cache, lru_cache

from dungeonlog.core.games.dungeon_noob.effects.table import EFFECTS
from dungeonlog.core.games.dungeon_noob.model.content import Bonus
from dungeonlog.core.games.dungeon_noob.model.geometry import COMPASS, Direction
from dungeonlog.core.games.dungeon_noob.model.tiles import Colour, PlacedMonster
from dungeonlog.core.games.dungeon_noob.words.narrator import tr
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
    text,
)

ROCK, SLATE, MIST = "#35302e", "#56535c", "#c9c3bd"
_WOOD, _PURPLE, _HIDE = "#8a5527", "#6b4a8f", "#3d3448"

KEY_COLOURS: dict[Colour, tuple[str, str]] = {
    "blue": (BLUE, WHITE),
    "green": (GREEN, WHITE),
    "yellow": ("#f2cb3f", INK),
    "red": (RED, WHITE),
}
_HORNED = "M-9-11l5 4q4-1.5 8 0l5-4v8q1.5 2 1.5 5q0 9-10.5 9t-10.5-9q0-3 1.5-5z"
_DRAGON = "M0-6l-3-2-2-4-1 5-6-4 1 8-1 6 4-1 1 6 7 4 7-4 1-6 4 1-1-6 1-8-6 4-1-5-2 4z"


def bold(x: float, y: float, words: object, size: float, colour: str) -> Shape:
    return text(x, y, str(words), size, fill=colour, font_weight="bold")


def stone() -> Shape:
    star = path("M0-8l2 6 6 2-6 2-2 6-2-6-6-2 6-2z", fill=WHITE)
    return group([circle(0, 0, 10, fill="#8f8a82", stroke=FAINT), star])


def initials() -> str:
    # Translators: one letter each for blue, green, yellow and red, to mark keys and doors.
    return tr("BGYR")


def initial(colour: Colour) -> str:
    return dict(zip(KEY_COLOURS, initials(), strict=True))[colour]


def key(colour: Colour) -> Shape:
    """A key and its doors bear the colour's initial."""
    paint, lettering = KEY_COLOURS[colour]
    outline = "M3 .5l8 7.5-2 2.5-1.5-1.5-2.5 2.5-2-2 2.2-2.5-4.2-4a7.5 7.5 0 1 1 2-2.5z"
    body = path(outline, fill=paint, stroke=INK, stroke_width=0.8)
    return group([body, bold(-3.5, -3, initial(colour), 11, lettering)])


def door(colour: Colour) -> Shape:
    paint, lettering = KEY_COLOURS[colour]
    arch = path("M-9 10v-11a9 9 0 0 1 18 0v11z", fill=paint, stroke=INK, stroke_width=2)
    return group([arch, bold(0, 1.5, initial(colour), 13, lettering)])


@cache
def jail(*, holds_thief: bool) -> Shape:
    thief = [circle(0, -2, 4.5, fill=INK), path("M-7 10a7 7 0 0 1 14 0z", fill=INK)]
    bars = path("M-10-10h20v20h-20zM-5-10v20M0-10v20M5-10v20", fill="none", stroke=_PURPLE)
    inside = rect(-10, -10, 20, 20, fill="#ddd0ea")
    return group([inside, *(thief if holds_thief else ()), bars], stroke_width=1.6)


@lru_cache(maxsize=16)
def chest(cards: int) -> Shape:
    box = path("M-10 9v-12q0-6 6-6h8q6 0 6 6v12z", fill=_WOOD if cards else FAINT, stroke=INK)
    bands = path("M-10-4h20M-7-8v17M7-8v17", stroke=GOLD if cards else MIST, stroke_width=1.2)
    return group([box, bands, bold(0, 2.6, cards, 12, WHITE)])


@cache
def item(effect: Bonus) -> Shape:
    """The emblem is that of the bonus, since a pack can name any item."""
    medal = circle(0, 0, 10, fill=GOLD, stroke=_WOOD, stroke_width=1.4)
    return group([medal, path(EFFECTS[effect].emblem, fill=INK)])


def taken_item() -> Shape:
    return circle(0, 0, 8, fill="none", stroke=FAINT, stroke_width=1.4, stroke_dasharray="3 2")


def monster(foe: PlacedMonster) -> Shape:
    """It bears the total that beats it."""
    if foe.is_noob:
        head = path(_DRAGON, fill="#7a1712", stroke=INK, stroke_width=0.8)
    else:
        head = path(_HORNED, fill=_HIDE)
    eyes = path("M-6.5-5l4.5 1.5-3.5 1zM6.5-5l-4.5 1.5 3.5 1z", fill=GOLD)
    return group([head, eyes, bold(0, 3.5, foe.needs, 12 if foe.needs < 10 else 10, WHITE)])


def arrow(direction: Direction) -> Shape:
    turn = 90 * list(COMPASS).index(direction)
    return path("M0-7l7 7h-4v6h-6v-6h-4z", fill=GOLD, stroke=INK, transform=f"rotate({turn})")


def halo(radius: float) -> Shape:
    return circle(0, 0, radius, fill=GOLD, stroke=INK, stroke_width=0.8)


def within_reach() -> Shape:
    """The outline of a spot."""
    return rect(
        -10, -10, 20, 20, rx=3, fill="none", stroke=BLUE, stroke_width=1.5, stroke_dasharray="3 1.5"
    )


def face_down() -> Shape:
    return group([rect(-12, -12, 24, 24, rx=3, fill=SLATE), bold(0, 0, "?", 15, MIST)])
