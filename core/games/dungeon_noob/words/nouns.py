"""What things are called. The built-in packs' names are translated, and others are as written."""

from collections.abc import Mapping
from functools import lru_cache

from dungeonlog.core.games.dungeon_noob.model.actions import Die
from dungeonlog.core.games.dungeon_noob.model.content import PACKS, Entry, NoobPack
from dungeonlog.core.games.dungeon_noob.model.tiles import (
    Colour,
    PlacedMonster,
    PlacedTile,
    square_in,
)
from dungeonlog.core.games.dungeon_noob.words.narrator import noun
from dungeonlog.rules import Noun

KEYS: dict[Colour, Noun] = {
    "blue": noun("blue key|a"),
    "green": noun("green key|a"),
    "yellow": noun("yellow key|a"),
    "red": noun("red key|a"),
}
DOOR_OF: dict[Colour, Noun] = {
    "blue": noun("blue door|a"),
    "green": noun("green door|a"),
    "yellow": noun("yellow door|a"),
    "red": noun("red door|a"),
}
DICE: dict[Die, Noun] = {
    "green": noun("green die|a"),
    "black": noun("black die|a"),
    "red": noun("red die|a"),
}
PURPLE_KEY = noun("purple key|a")
THIEF = noun("thief|a")
START_STONE = noun("start stone|a")
THE_JAIL = noun("jail|a")
A_CHEST = noun("chest|a")

_NAMES: dict[str, Noun] = {
    "tile/start": noun("start room|a"),
    "tile/blue_key": noun("blue key room|a"),
    "tile/green_key": noun("green key room|a"),
    "tile/yellow_key": noun("yellow key room|a"),
    "tile/red_key": noun("red key room|a"),
    "tile/toothpick": noun("toothpick room|a"),
    "tile/troll_die": noun("troll die room|a"),
    "tile/crystal_ball": noun("crystal ball room|a"),
    "tile/winged_socks": noun("winged socks room|a"),
    "tile/lair": noun("lair of Noob|a"),
    "monster/1": noun("rat|a"),
    "monster/2": noun("bat|a"),
    "monster/3": noun("goblin|a"),
    "monster/4": noun("skeleton|a"),
    "monster/5": noun("orc|an"),
    "monster/6": noun("troll|a"),
    "monster/N": noun("Noob"),
    "hero/warrior": noun("warrior|a"),
    "hero/dwarf": noun("dwarf|a"),
    "hero/elf": noun("elf|an"),
    "hero/mage": noun("mage|a"),
    "item/toothpick": noun("giant's toothpick|a"),
    "item/crystal_ball": noun("faceted crystal ball|a"),
    "item/winged_socks": noun("winged socks|some"),
    "item/troll_die": noun("black troll-bone die|a"),
    "card/ap_6": noun("AP +6"),
    "card/ap_3": noun("AP +3"),
    "card/atk_2": noun("Atk +2"),
    "card/atk_4": noun("Atk +4"),
    "card/mov_2": noun("Mov +2"),
    "card/mov_4": noun("Mov +4"),
    "card/roll_1": noun("Roll +1"),
    "card/draw_1": noun("Draw +1"),
    "card/lottery": noun("Lottery"),
    "card/atk_1": noun("Atk +1"),
    "card/mov_1": noun("Mov +1"),
    "card/ap_1": noun("AP +1 each turn"),
    "card/purple_key": PURPLE_KEY,
    "card/potion": noun("healing potion|a"),
}
_BUILT_IN: dict[Entry, Noun] = {
    entry: _NAMES[f"{kind}/{key}"]
    for pack in PACKS.values()
    for kind in ("tile", "monster", "hero", "item", "card")
    for key, entry in getattr(pack, kind).items()
    if pack.id in ("dungeon-noob-1", "dungeon-noob-2")
}


@lru_cache(maxsize=1_024)
def noun_of(entry: Entry) -> Noun:
    return _BUILT_IN.get(entry) or Noun(entry.name)


def look_up(entries: Mapping[str, Entry], wanted: str, stored: str = "") -> Noun:
    """An edited replay may speak of what the pack lacks. The fact's own words then serve."""
    entry = entries.get(wanted)
    return noun_of(entry) if entry else Noun(stored or wanted)


def monster_on(pack: NoobPack, tile: PlacedTile, monster: PlacedMonster) -> Noun:
    return look_up(pack.monster, square_in(tile.rows, monster.at).feature, monster.name)
