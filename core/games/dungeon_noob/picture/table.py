"""The whole picture: its scenes, its panels, and the legend of what is on the table now."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from dungeonlog.core.games.dungeon_noob import wording
from dungeonlog.core.games.dungeon_noob.actions import Move
from dungeonlog.core.games.dungeon_noob.picture import symbols
from dungeonlog.core.games.dungeon_noob.picture.choices import choices
from dungeonlog.core.games.dungeon_noob.picture.dice_tray import tray
from dungeonlog.core.games.dungeon_noob.picture.dungeon import close_up, dungeon, ways_in
from dungeonlog.core.games.dungeon_noob.picture.ground import swatch
from dungeonlog.core.games.dungeon_noob.picture.panels import panels
from dungeonlog.core.games.dungeon_noob.picture.pieces import thief_is_jailed
from dungeonlog.core.games.dungeon_noob.rules.dungeon import FULL_CHEST
from dungeonlog.core.games.dungeon_noob.tiles import (
    CHEST,
    DOORS,
    HIGH,
    JAIL,
    LAVA,
    STAIRS,
    PlacedTile,
)
from dungeonlog.core.games.dungeon_noob.view import NoobView
from dungeonlog.core.games.dungeon_noob.wording import bonus_words
from dungeonlog.rules import Action, Names, Picture, Shape, group, pawn

_GROUNDS = {LAVA: "Lava: impassable", HIGH: "High slab", STAIRS: "Stairs to the slabs"}


def picture(view: NoobView, names: Names, actions: Sequence[Action]) -> Picture:
    turn = view.turn
    scenes = (
        dungeon(view, actions),
        choices(view, turn.seat, turn.discovery, actions) if turn and turn.discovery else None,
        tray(view, turn) if turn else None,
        close_up(view, actions),
    )
    return Picture(
        wording.headline(view, names),
        [scene for scene in scenes if scene],
        list(panels(view, names)),
        dict(_legend(view, actions)),
    )


def _legend(view: NoobView, actions: Sequence[Action]) -> Iterator[tuple[str, Shape]]:
    turn = view.turn
    tiles = view.tiles + (turn.discovery.placements[:1] if turn and turn.discovery else ())
    if turn:
        yield "Hero to play", group([symbols.halo(11.5), pawn(turn.seat, 0, 0, 8)])
    if any(isinstance(action, Move) for action in actions):
        yield "Within reach", symbols.within_reach()
    if view.face_down:
        yield "Face-down tile", symbols.face_down()
    for way in ways_in(view, actions).values():
        yield "Way to explore", symbols.arrow(way)
    yield from _printed(tiles, thief_is_jailed(view)).items()
    lying = {tile.item for tile in tiles}
    for item in view.items:
        if item.id in lying.intersection(view.free_items):
            yield f"Item: {bonus_words(item)}", symbols.item(item.effect)
    if any(guild.items for guild in view.guilds):
        yield "Item, taken", symbols.taken_item()


@lru_cache(maxsize=64)
def _printed(tiles: tuple[PlacedTile, ...], jailed: bool) -> dict[str, Shape]:
    """One key, one door and one monster stand for the others."""
    marks = {mark for tile in tiles for row in tile.rows for mark in row}
    monsters = [monster for tile in tiles for monster in tile.monsters]
    keys = [tile.key for tile in tiles if tile.key]
    doors = [colour for mark, colour in DOORS.items() if mark in marks]
    legend = {"Start stone": symbols.stone()}
    legend |= {words: swatch(kind) for kind, words in _GROUNDS.items() if kind in marks}
    legend |= {f"Key ({key[0].upper()} is {key})": symbols.key(key) for key in keys[:1]}
    legend |= {f"Door ({door[0].upper()} is {door})": symbols.door(door) for door in doors[:1]}
    for foe in {monster.is_noob: monster for monster in reversed(monsters)}.values():
        legend[f"{'Noob' if foe.is_noob else 'Monster'}: needs {foe.needs}"] = symbols.monster(foe)
    if CHEST in marks:
        legend["Chest: cards left"] = symbols.chest(FULL_CHEST)
    if JAIL in marks:
        legend["Jail, with the thief" if jailed else "Jail, empty"] = symbols.jail(
            holds_thief=jailed
        )
    return legend
