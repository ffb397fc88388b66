"""The colours that the scenes share, besides those of every game."""

from dungeonlog.core.games.dungeon_fighter.model.throws import Die
from dungeonlog.rules import WHITE

NIGHT, STONE, MORTAR = "#1f1823", "#453a4f", "#352c3e"
TIMBER, WOOD, PINE = "#54341d", "#8a5a2e", "#dcab66"
PARCHMENT, SAND, STEEL = "#fbf0d4", "#e9d3a1", "#b9c4cc"
SCARLET, ORANGE, YELLOW = "#cf3b2e", "#ee8426", "#ffd34d"
LEAF, SKY, PLUM = "#35904f", "#2f78cc", "#8456b0"

DICE: dict[Die, str] = {"red": SCARLET, "green": LEAF, "blue": SKY, "white": WHITE, "fire": ORANGE}
