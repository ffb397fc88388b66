"""What things are called. The built-in pack's names are translated, and any other is as written."""

from collections.abc import Mapping
from functools import lru_cache

from dungeonlog.core.games.dungeon_noob.model.actions import Die
from dungeonlog.core.games.dungeon_noob.model.content import DEFAULT_PACK, PACKS, Entry, NoobPack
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

_PACK = PACKS[DEFAULT_PACK]
_BUILT_IN: dict[Entry, Noun] = {
    _PACK.tile["start"]: noun("start room|a"),
    _PACK.tile["blue_key"]: noun("blue key room|a"),
    _PACK.tile["green_key"]: noun("green key room|a"),
    _PACK.tile["yellow_key"]: noun("yellow key room|a"),
    _PACK.tile["red_key"]: noun("red key room|a"),
    _PACK.tile["toothpick"]: noun("toothpick room|a"),
    _PACK.tile["troll_die"]: noun("troll die room|a"),
    _PACK.tile["crystal_ball"]: noun("crystal ball room|a"),
    _PACK.tile["winged_socks"]: noun("winged socks room|a"),
    _PACK.tile["lair"]: noun("lair of Noob|a"),
    _PACK.monster["1"]: noun("rat|a"),
    _PACK.monster["2"]: noun("bat|a"),
    _PACK.monster["3"]: noun("goblin|a"),
    _PACK.monster["4"]: noun("skeleton|a"),
    _PACK.monster["5"]: noun("orc|an"),
    _PACK.monster["6"]: noun("troll|a"),
    _PACK.monster["N"]: noun("Noob"),
    _PACK.hero["warrior"]: noun("warrior|a"),
    _PACK.hero["dwarf"]: noun("dwarf|a"),
    _PACK.hero["elf"]: noun("elf|an"),
    _PACK.hero["mage"]: noun("mage|a"),
    _PACK.item["toothpick"]: noun("giant's toothpick|a"),
    _PACK.item["crystal_ball"]: noun("faceted crystal ball|a"),
    _PACK.item["winged_socks"]: noun("winged socks|some"),
    _PACK.item["troll_die"]: noun("black troll-bone die|a"),
    _PACK.card["ap_6"]: noun("AP +6"),
    _PACK.card["ap_3"]: noun("AP +3"),
    _PACK.card["atk_2"]: noun("Atk +2"),
    _PACK.card["atk_4"]: noun("Atk +4"),
    _PACK.card["mov_2"]: noun("Mov +2"),
    _PACK.card["mov_4"]: noun("Mov +4"),
    _PACK.card["roll_1"]: noun("Roll +1"),
    _PACK.card["draw_1"]: noun("Draw +1"),
    _PACK.card["lottery"]: noun("Lottery"),
    _PACK.card["atk_1"]: noun("Atk +1"),
    _PACK.card["mov_1"]: noun("Mov +1"),
    _PACK.card["ap_1"]: noun("AP +1 each turn"),
    _PACK.card["purple_key"]: PURPLE_KEY,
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
