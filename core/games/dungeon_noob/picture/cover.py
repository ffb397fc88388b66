"""The game's cover: the guilds close in on the dragon Noob."""

from dungeonlog.core.games.dungeon_noob.picture import symbols
from dungeonlog.core.games.dungeon_noob.picture.dice_tray import coloured_die
from dungeonlog.core.games.dungeon_noob.picture.heroes import hero
from dungeonlog.core.games.dungeon_noob.picture.monsters import portrait
from dungeonlog.core.games.dungeon_noob.picture.painting import CAVE, ORANGE, OUTLINE, VIOLET
from dungeonlog.rules import Box, Scene, circle, group, path, rect, scaled

_STALACTITES = (
    "M0 0H480V96l-16-52-14 28-18-48-20 26-18-34-40 8-24-16H150l-22 30-16-22-22 44-18-38-22 56"
    "-18-44L0 112z"
)


def cover() -> Scene:
    shapes = [
        rect(0, 0, 480, 270, fill=CAVE),
        *(circle(240, 125, radius, fill=VIOLET, opacity=0.22) for radius in (210, 165)),
        *(circle(240, 125, radius, fill=ORANGE, opacity=0.25) for radius in (125, 95)),
        path(_STALACTITES, fill=OUTLINE),
        path("M0 225Q240 175 480 225V270H0z", fill="#5b4a7a"),
        scaled(portrait("Noob", is_noob=True), 8.2, 240, 118),
        scaled(hero(0, "atk"), 4.4, 58, 196),
        scaled(hero(2, "draw"), 3.6, 132, 216),
        scaled(hero(3, "mov"), 3.6, 348, 216),
        scaled(hero(1, "roll"), 4.4, 422, 196),
        group([coloured_die("green", 5)], 212, 238, transform="rotate(-14) scale(0.8)"),
        group([coloured_die("red", 6)], 266, 240, transform="rotate(18) scale(0.8)"),
        scaled(symbols.key("yellow"), 2.4, 96, 104),
        scaled(symbols.HEART, 2, 388, 104),
    ]
    return Scene(Box(0, 0, 480, 270), shapes, "Dungeon Noob")
