"""The game's cover: a die bounces towards the target, under a monster's nose."""

from dungeonlog.core.games.dungeon_fighter.model.content import FighterPack
from dungeonlog.core.games.dungeon_fighter.picture import symbols
from dungeonlog.core.games.dungeon_fighter.picture.grounds import stone_wall
from dungeonlog.core.games.dungeon_fighter.picture.heroes import face
from dungeonlog.core.games.dungeon_fighter.picture.monsters import figure
from dungeonlog.core.games.dungeon_fighter.picture.outlines import star
from dungeonlog.core.games.dungeon_fighter.picture.palette import (
    ORANGE,
    PARCHMENT,
    SCARLET,
    TIMBER,
    WOOD,
    YELLOW,
)
from dungeonlog.rules import Box, Scene, circle, group, path, rect, scaled


def cover(pack: FighterPack) -> Scene:
    boss = next(monster for monster in pack.monsters if monster.level == "boss")
    rings = [circle(0, 0, 125 - 25 * n, fill=(SCARLET, PARCHMENT)[n % 2]) for n in range(5)]
    flight = "M118 120Q165 130 182 228Q205 90 250 104"
    shapes = [
        stone_wall(500, 290),
        group([path(star(14, 150, 105), fill=ORANGE, opacity=0.5)], 372, 125),
        scaled(figure(boss), 1.75, 372, 126),
        rect(0, 205, 500, 85, fill=WOOD, stroke=TIMBER, stroke_width=4),
        group(rings, 345, 242, transform="scale(1 0.24)", stroke=TIMBER, stroke_width=4),
        group([path(star(7, 20, 8), fill=YELLOW)], 182, 230),
        path(flight, fill="none", stroke=PARCHMENT, stroke_width=4, stroke_dasharray="9 8"),
        group([symbols.die("red", "hero")], 250, 104, transform="rotate(24) scale(2.3)"),
        group([symbols.die("blue")], 385, 234, transform="rotate(-12) scale(1.4)"),
        scaled(face("orsolo"), 1.4, 68, 78),
        scaled(face("lady_mary"), 1.4, 128, 176),
        scaled(face("torm"), 1.8, 66, 204),
    ]
    return Scene(Box(10, 10, 480, 270), shapes, "Dungeon Fighter")
