"""The whole picture: its scenes, its panels, and the legend of what is on the table now."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_noob.effects.table import bonus
from dungeonlog.core.games.dungeon_noob.model.actions import Move
from dungeonlog.core.games.dungeon_noob.model.content import NoobPack
from dungeonlog.core.games.dungeon_noob.model.tiles import (
    CHEST,
    DOORS,
    HIGH,
    JAIL,
    LAVA,
    STAIRS,
    PlacedTile,
)
from dungeonlog.core.games.dungeon_noob.model.view import NoobView
from dungeonlog.core.games.dungeon_noob.picture import symbols
from dungeonlog.core.games.dungeon_noob.picture.choices import choices
from dungeonlog.core.games.dungeon_noob.picture.dice_tray import tray
from dungeonlog.core.games.dungeon_noob.picture.dungeon import close_up, dungeon, ways_in
from dungeonlog.core.games.dungeon_noob.picture.ground import swatch
from dungeonlog.core.games.dungeon_noob.picture.panels import at_hand, panels
from dungeonlog.core.games.dungeon_noob.picture.pieces import thief_is_jailed
from dungeonlog.core.games.dungeon_noob.rules.dungeon import FULL_CHEST
from dungeonlog.core.games.dungeon_noob.words import standing
from dungeonlog.core.games.dungeon_noob.words.narrator import NoobNarrator, cached, tr
from dungeonlog.core.games.dungeon_noob.words.nouns import DOOR_OF, KEYS, START_STONE
from dungeonlog.rules import N_, Action, Picture, Scene, Shape, group, pawn

_GROUNDS = {LAVA: N_("Lava: impassable"), HIGH: N_("High slab"), STAIRS: N_("Stairs to the slabs")}


def picture(view: NoobView, narrator: NoobNarrator, actions: Sequence[Action]) -> Picture:
    open_view = replace(view, guilds=tuple([replace(guild, hand=None) for guild in view.guilds]))
    scenes, legend = _on_the_table(open_view, narrator.pack, tuple(actions))
    return Picture(
        standing.headline(view, narrator),
        scenes,
        list(panels(view, narrator)),
        legend,
        at_hand(view) if actions else (),
    )


@cached
def _on_the_table(
    view: NoobView, pack: NoobPack, actions: tuple[Action, ...]
) -> tuple[list[Scene], dict[str, Shape]]:
    """No hand is drawn here, so all who have no move to make share one drawing."""
    turn = view.turn
    scenes = (
        dungeon(view, pack, actions),
        choices(view, pack, turn.seat, turn.discovery, actions)
        if turn and turn.discovery
        else None,
        tray(view, pack, turn) if turn else None,
        close_up(view, actions),
    )
    return [scene for scene in scenes if scene], dict(_legend(view, actions))


def _legend(view: NoobView, actions: Sequence[Action]) -> Iterator[tuple[str, Shape]]:
    turn = view.turn
    tiles = view.tiles + (turn.discovery.placements[:1] if turn and turn.discovery else ())
    if turn:
        yield tr("Hero to play"), group([symbols.halo(11.5), pawn(turn.seat, 0, 0, 8)])
    if any(isinstance(action, Move) for action in actions):
        yield tr("Within reach"), symbols.within_reach()
    if view.face_down:
        yield tr("Face-down tile"), symbols.face_down()
    for way in ways_in(view, actions).values():
        yield tr("Way to explore"), symbols.arrow(way)
    yield from _printed(tiles, thief_is_jailed(view)).items()
    lying = {tile.item for tile in tiles}
    for item in view.items:
        if item.id in lying.intersection(view.free_items):
            yield tr("Item: {bonus}", bonus=bonus(item)), symbols.item(item.effect)
    if any(guild.items for guild in view.guilds):
        yield tr("Item, taken"), symbols.taken_item()


@cached
def _printed(tiles: tuple[PlacedTile, ...], jailed: bool) -> dict[str, Shape]:
    """One monster stands for the others."""
    marks = set("".join(row for tile in tiles for row in tile.rows))
    monsters = [monster for tile in tiles for monster in tile.monsters]
    keys = [tile.key for tile in tiles if tile.key]
    doors = [colour for mark, colour in DOORS.items() if mark in marks]
    legend = {format(START_STONE, "Bare"): symbols.stone()}
    legend |= {tr(words): swatch(kind) for kind, words in _GROUNDS.items() if kind in marks}
    legend |= {format(KEYS[key], "Bare"): symbols.key(key) for key in keys}
    legend |= {format(DOOR_OF[door], "Bare"): symbols.door(door) for door in doors}
    for foe in {monster.is_noob: monster for monster in reversed(monsters)}.values():
        words = N_("Noob: {n} to beat") if foe.is_noob else N_("Monster: {n} to beat")
        legend[tr(words, n=foe.needs)] = symbols.monster(foe)
    if CHEST in marks:
        legend[tr("Chest: cards left")] = symbols.chest(FULL_CHEST)
    if JAIL in marks:
        legend[tr("Jail, with the thief") if jailed else tr("Jail, empty")] = symbols.jail(
            holds_thief=jailed
        )
    return legend
