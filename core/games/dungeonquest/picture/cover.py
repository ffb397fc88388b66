"""The game's cover: a knight before the dragon on its hoard."""

from dungeonlog.core.games.dungeonquest.picture import emblems, figures
from dungeonlog.core.games.dungeonquest.picture.hall import HALL_WIDTH, glow, hall, torch
from dungeonlog.core.games.dungeonquest.picture.paint import FIRE, NIGHT, STONE, filled
from dungeonlog.rules import Box, Scene, group, scaled


def cover() -> Scene:
    arch = filled("M175 222V120a105 95 0 0 1 210 0V222Z", NIGHT, stroke=STONE, stroke_width=12)
    shapes = [
        hall(290, 222),
        arch,
        scaled(emblems.MOON, 0.55, 232, 74),
        scaled(torch(0, 0), 1.3, 62, 78),
        scaled(torch(0, 0), 1.3, 128, 78),
        scaled(glow(0, 0, FIRE), 2.6, 245, 190),
        *(scaled(emblems.HOARD, 1.7, x, y) for x, y in ((310, 222), (440, 218), (378, 232))),
        group([figures.RAGING_DRAGON], 345, 140, transform="scale(-3.6 3.6)"),
        scaled(emblems.CHEST, 0.9, 245, 246),
        scaled(figures.SKULL, 0.45, 192, 256),
        scaled(figures.hero(0), 2.1, 100, 192),
    ]
    return Scene(Box(10, 10, HALL_WIDTH - 20, 270), shapes, "DungeonQuest")
