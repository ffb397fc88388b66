"""What each symbol that is on the board now stands for."""

from dungeonlog.core.games.dungeon_noob.effects.table import bonus
from dungeonlog.core.games.dungeon_noob.model.tiles import (
    CHEST,
    DOORS,
    HIGH,
    JAIL,
    LAVA,
    STAIRS,
    STONE,
    PlacedTile,
)
from dungeonlog.core.games.dungeon_noob.model.view import NoobView
from dungeonlog.core.games.dungeon_noob.picture import rooms, symbols
from dungeonlog.core.games.dungeon_noob.picture.ground import swatch
from dungeonlog.core.games.dungeon_noob.picture.heroes import HALO
from dungeonlog.core.games.dungeon_noob.picture.monsters import monster
from dungeonlog.core.games.dungeon_noob.rules.dungeon import FULL_CHEST
from dungeonlog.core.games.dungeon_noob.words.narrator import cached, tr
from dungeonlog.core.games.dungeon_noob.words.nouns import DOOR_OF, KEYS, START_STONE
from dungeonlog.rules import N_, Shape, group, pawn, scaled

_GROUNDS = {LAVA: N_("Lava: impassable"), HIGH: N_("High slab"), STAIRS: N_("Stairs to the slabs")}
_FACE_DOWN = scaled(rooms.BACK, 0.2)
_TO_PLAY = [group([HALO, pawn(seat, 0, 0, 7)]) for seat in range(4)]


def legend(
    view: NoobView, treasure: rooms.Treasure, *, can_walk: bool, can_explore: bool
) -> dict[str, Shape]:
    turn, tiles = view.turn, view.tiles
    entries = {tr("Hero to play"): _TO_PLAY[turn.seat]} if turn else {}
    if can_walk:
        entries[tr("Within reach")] = symbols.WITHIN_REACH
    if view.face_down:
        entries[tr("Face-down tile")] = _FACE_DOWN
    if can_explore:
        entries[tr("Way to explore")] = symbols.arrow("north")
    if turn and turn.discovery:
        tiles += turn.discovery.placements[:1]
    return entries | _on_tiles(tiles, treasure)


@cached
def _on_tiles(tiles: tuple[PlacedTile, ...], treasure: rooms.Treasure) -> dict[str, Shape]:
    entries = dict(_printed(tiles, treasure.thief_is_jailed))
    lying = [item for item in treasure.items if any(tile.item == item.id for tile in tiles)]
    for item in lying:
        if item.id in treasure.free_items:
            entries[tr("Item: {bonus}", bonus=bonus(item))] = symbols.item(item.id, item.effect)
        else:
            entries[tr("Item, taken")] = symbols.TAKEN_ITEM
    return entries


@cached
def _printed(tiles: tuple[PlacedTile, ...], jailed: bool) -> dict[str, Shape]:
    """One monster stands for the others."""
    marks = set("".join(row for tile in tiles for row in tile.rows))
    monsters = [foe for tile in tiles for foe in tile.monsters]
    keys = [tile.key for tile in tiles if tile.key]
    doors = [colour for mark, colour in DOORS.items() if mark in marks]
    entries = {format(START_STONE, "Bare"): symbols.STONE} if STONE in marks else {}
    entries |= {tr(words): swatch(kind) for kind, words in _GROUNDS.items() if kind in marks}
    entries |= {format(KEYS[key], "Bare"): symbols.key(key) for key in keys}
    entries |= {format(DOOR_OF[door], "Bare"): symbols.door(door) for door in doors}
    for foe in {foe.is_noob: foe for foe in reversed(monsters)}.values():
        words = N_("Noob: {n} to beat") if foe.is_noob else N_("Monster: {n} to beat")
        entries[tr(words, n=foe.needs)] = monster(foe.name, foe.needs, is_noob=foe.is_noob)
    if CHEST in marks:
        entries[tr("Chest: cards left")] = symbols.chest(FULL_CHEST)
    if JAIL in marks:
        words = N_("Jail, with the thief") if jailed else N_("Jail, empty")
        entries[tr(words)] = symbols.jail(holds_thief=jailed)
    return entries
