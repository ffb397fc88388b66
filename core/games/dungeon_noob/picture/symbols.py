"""Doors, treasure and markers. Each is drawn round its origin, and fits a cell."""

from functools import cache, lru_cache

from dungeonlog.core.games.dungeon_noob.effects.table import EFFECTS
from dungeonlog.core.games.dungeon_noob.model.content import Bonus, Effect
from dungeonlog.core.games.dungeon_noob.model.geometry import COMPASS, Direction
from dungeonlog.core.games.dungeon_noob.model.tiles import Colour
from dungeonlog.core.games.dungeon_noob.picture.painting import (
    CREAM,
    DARK_WOOD,
    LINES,
    OUTLINE,
    SCARLET,
    SKIN,
    SKY,
    STEEL,
    VIOLET,
    WOOD,
    YELLOW,
    badge,
    bold,
    disc,
    figure,
    pair,
)
from dungeonlog.core.games.dungeon_noob.words.narrator import tr
from dungeonlog.rules import FAINT, GOLD, INK, WHITE, Shape, circle, group, path, rect, scaled

KEY_COLOURS: dict[Colour, tuple[str, str]] = {
    "blue": ("#2a6fc9", WHITE),
    "green": ("#238542", WHITE),
    "yellow": (YELLOW, OUTLINE),
    "red": ("#d1322a", WHITE),
}
"""The paint, and the lettering on it."""

_KEY = "M3 .5l8 7.5-2 2.5-1.5-1.5-2.5 2.5-2-2 2.2-2.5-4.2-4a7.5 7.5 0 1 1 2-2.5z"
_SPARKLE = "l1 2.5 2.5 1-2.5 1-1 2.5-1-2.5-2.5-1 2.5-1z"

STONE = figure(
    ("#8d93ad", disc(0, 0, 11)),
    ("#52c7c0", disc(0, 0, 8.5)),
    (WHITE, "M0-7l2 5 5 2-5 2-2 5-2-5-5-2 5-2z"),
)
HEART = figure((SCARLET, "M0 10C-19-2-7-15 0-5C7-15 19-2 0 10z"))
THIEF = figure(
    ("#4b4466", "M-8 10q0-5 3-6q-6-9 5-13q11 4 5 13q3 1 3 6z"),
    (SKIN, disc(0, -0.5, 4.5)),
    (OUTLINE, "M-4.5-2.5h9v3h-9z"),
    (WHITE, pair(2, -1, 1.3)),
)
TAKEN_ITEM = figure(("#a9a3b5", "M-7 4v3a7 3 0 0 0 14 0v-3"), ("#d9d5e0", "M-7 4a7 3 0 1 0 0-.01z"))
WITHIN_REACH = rect(
    -10, -10, 20, 20, rx=3, fill=GOLD, fill_opacity=0.4, stroke=INK, stroke_width=1.5
)
"""The outline of a spot."""

_ITEMS = {
    "toothpick": figure(
        (CREAM, "M-10 10l3-6 12-12 3 3-12 12z"), (SCARLET, "M3-6l1-5 3 2 3-1-1 3 2 3-5 1z")
    ),
    "crystal_ball": figure(
        (WOOD, "M-6 8l2-5h8l2 5z"),
        ("#8fe1f5", disc(0, -3, 7.5)),
        (WHITE, "M0-8l4.5 3.5-2 5.5h-5l-2-5.5z"),
    ),
    "winged_socks": figure(
        (WHITE, "M-2-1q-9 0-10-9l10 3z"),
        (SCARLET, "M-3-10h8v10l4 2q3 5-3 5l-8-2q-1-1-1-4z"),
        (WHITE, "M-3-10h8v3h-8zM-3-4h8v2h-8z"),
    ),
    "troll_die": figure(
        ("#4a4258", "M0-11l8 4v10l-8 4-8-4v-10z"),
        (LINES, "M-8-7l8 4 8-4M0-3v10"),
        (CREAM, disc(0, -7, 1.6) + pair(5.5, -2.5, 1.4) + pair(2.7, 2, 1.4)),
    ),
}
_CARDS: dict[Effect, Shape] = {
    "ap": HEART,
    "atk": figure(
        (STEEL, "M-4 1l10-11h4v4l-11 10z"),
        (WOOD, "M-5 3l2 2-5 5-2-2z"),
        (YELLOW, "M-8 0l2-2 8 8-2 2z"),
    ),
    "mov": figure(
        (WOOD, "M-4-7h9v8l5 3q2 2 1 5h-15z"),
        (CREAM, "M-5-10h11v4h-11zM-4 7h15v2.5h-15z"),
        (LINES, "M-7-3h-4M-7 1h-5M-7 5h-3M5-2h-3M5 1h-3"),
    ),
    "roll": figure(
        (WHITE, "M0-10l9 4v11l-9 5-9-5v-11z"),
        (LINES, "M-9-6l9 4 9-4M0-2v12"),
        (SCARLET, disc(0, -6, 1.4) + pair(6, -1, 1.1) + pair(3, 4.5, 1.1)),
    ),
    "draw": figure(
        (SKY, "M-11-6l11-3 4 16-11 3z"),
        (VIOLET, "M-1-10l12 3-4 17-12-3z"),
        (YELLOW, "M3-3.5" + _SPARKLE),
    ),
    "lottery": figure(
        (YELLOW, "M-11-7h22v4a3 3 0 0 0 0 6v4h-22v-4a3 3 0 0 0 0-6z"),
        (SCARLET, "M0-5l1.5 3.5 3.5.5-2.5 2.5.5 3.5-3-2-3 2 .5-3.5-2.5-2.5 3.5-.5z"),
    ),
    "purple_key": figure((VIOLET, _KEY), (CREAM, disc(-4, -4, 2.5))),
    "heal": figure(
        ("#d5f1f7", "M-2.5-8v4a7.5 7.5 0 1 0 5 0v-4z"),
        (SCARLET, "M-6 2a6 6.5 0 1 0 12 0z"),
        (WOOD, "M-3.5-11h7v3.5h-7z"),
    ),
    "text": figure((CREAM, "M-7-9h16q-3 2-2 18h-16q3-2 2-18z"), (LINES, "M-4-4h8M-4 0h8M-4 4h5")),
}


def initials() -> str:
    # Translators: one letter each for blue, green, yellow and red, to mark keys and doors.
    return tr("BGYR")


def _initial(colour: Colour) -> str:
    return dict(zip(KEY_COLOURS, initials(), strict=True))[colour]


def key(colour: Colour) -> Shape:
    """A key and its doors bear the colour's initial."""
    paint, lettering = KEY_COLOURS[colour]
    body = figure((paint, _KEY), (WHITE, "M8-11" + _SPARKLE))
    return group([body, bold(-3.7, -3.5, _initial(colour), 10, lettering)])


def door(colour: Colour) -> Shape:
    paint, lettering = KEY_COLOURS[colour]
    arch = figure(
        ("#7d7891", "M-11 11v-11a11 11 0 0 1 22 0v11zM-11 5h22M-11-1h22M-7-8l7 7 7-7M0-11v5"),
        (paint, "M-7.5 11v-11a7.5 7.5 0 0 1 15 0v11zM-7 8h14"),
    )
    return group([arch, bold(0, 1, _initial(colour), 11, lettering)])


@cache
def jail(*, holds_thief: bool) -> Shape:
    inside = rect(-10, -10, 20, 20, fill="#d9c8f2")
    bars = figure(
        (VIOLET, "M-11-11h2v22h-2zM-6-11h1.5v22h-1.5zM4.5-11h1.5v22h-1.5zM9-11h2v22h-2z"),
        (VIOLET, "M-11-11h22v2.5h-22zM-11 8.5h22v2.5h-22z"),
        (YELLOW, "M-2.5 6h5v5h-5zM0 7.5v2"),
    )
    return group([inside, *([THIEF] if holds_thief else ()), bars])


@lru_cache(maxsize=16)
def chest(cards: int) -> Shape:
    """An empty one stands open."""
    if not cards:
        box = figure(
            (WOOD, "M-8-3l-2-8h20l-2 8zM-10 1h20v8h-20z"),
            (OUTLINE, "M-8-3h16l2 4h-20z"),
            (STEEL, "M-8 1h3v8h-3zM5 1h3v8h-3zM-2-11h4v3h-4z"),
        )
        return group([box, badge(0, FAINT)])
    box = figure(
        (WOOD, "M-10 8v-11q0-6 6-6h8q6 0 6 6v11zM-10-1h20"),
        (YELLOW, "M-8 8v-15l3-2v17zM8 8v-15l-3-2v17zM-2-3h4v5h-4z"),
    )
    return group([box, badge(cards, DARK_WOOD)])


@lru_cache(maxsize=64)
def item(item_id: str, effect: Bonus) -> Shape:
    """One that another pack names is a medal with the emblem of its bonus."""
    glow = circle(0, 0, 11, fill=YELLOW, stroke=WHITE)
    return group([glow, _ITEMS.get(item_id) or scaled(path(EFFECTS[effect].emblem), 1.2)])


def card_emblem(effect: Effect) -> Shape:
    return _CARDS[effect]


@cache
def arrow(direction: Direction) -> Shape:
    turn = 90 * list(COMPASS).index(direction)
    return group([figure((YELLOW, "M0-8l8 8h-4v7h-8v-7h-4z"))], transform=f"rotate({turn})")
