"""The packs that come with the game."""

from dungeonlog.core.games.dungeon_fighter.content import FighterPack
from dungeonlog.rules import read_packs

PACKAGE = "dungeonlog.core.games.dungeon_fighter"
PACKS = read_packs(PACKAGE, FighterPack)
DEFAULT_PACK = "dungeon-fighter-1"
