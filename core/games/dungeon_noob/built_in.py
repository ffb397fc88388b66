"""The packs that come with the game."""

from dungeonlog.core.games.dungeon_noob.content import NoobPack
from dungeonlog.rules import read_packs

PACKAGE = "dungeonlog.core.games.dungeon_noob"
PACKS = read_packs(PACKAGE, NoobPack)
DEFAULT_PACK = "dungeon-noob-1"
