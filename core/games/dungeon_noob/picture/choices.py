"""What there is to choose from: the first hero, or the ways to lay the tile that was just found."""

from collections.abc import Sequence

from dungeonlog.core.games.dungeon_noob.effects.table import bonus
from dungeonlog.core.games.dungeon_noob.model.actions import ChooseHero, PlaceTile
from dungeonlog.core.games.dungeon_noob.model.content import NoobPack
from dungeonlog.core.games.dungeon_noob.model.geometry import ROTATIONS
from dungeonlog.core.games.dungeon_noob.model.view import DiscoveryView
from dungeonlog.core.games.dungeon_noob.picture import rooms
from dungeonlog.core.games.dungeon_noob.picture.dice_tray import fitted, wooden_tray
from dungeonlog.core.games.dungeon_noob.picture.ground import TILE
from dungeonlog.core.games.dungeon_noob.picture.heroes import hero
from dungeonlog.core.games.dungeon_noob.picture.painting import CREAM, YELLOW, bold
from dungeonlog.core.games.dungeon_noob.words import standing
from dungeonlog.core.games.dungeon_noob.words.narrator import tr
from dungeonlog.core.games.dungeon_noob.words.nouns import noun_of
from dungeonlog.rules import Action, Box, Scene, Shape, keyed, scaled, text

_TILE_WIDTH, _TILE_HEIGHT = TILE + 40, TILE + 46
_HERO_WIDTH, _HERO_HEIGHT, _HEROES_ACROSS = 100, 100, 4


def first_heroes(pack: NoobPack, seat: int, actions: Sequence[Action]) -> Scene:
    rows = (len(pack.heroes) - 1) // _HEROES_ACROSS + 1
    frame = Box(0, 0, _HEROES_ACROSS * _HERO_WIDTH, rows * _HERO_HEIGHT)
    shapes, said = [wooden_tray(frame)], []
    spots: dict[Action, Box] = {}
    for number, one in enumerate(pack.heroes):
        row, column = divmod(number, _HEROES_ACROSS)
        left, top = column * _HERO_WIDTH, row * _HERO_HEIGHT
        drawn = [
            scaled(hero(seat, one.effect), 1.7, 0, -13),
            bold(0, 17, fitted(noun_of(one), one.name), 13, CREAM),
            text(0, 32, bonus(one), 12, fill=YELLOW),
        ]
        shapes.append(
            keyed(f"hero-{number}", drawn, left + _HERO_WIDTH / 2, top + _HERO_HEIGHT / 2)
        )
        said.append(f"{noun_of(one):Bare} ({bonus(one)})")
        if ChooseHero(one.id) in actions:
            spots[ChooseHero(one.id)] = Box(left, top, _HERO_WIDTH, _HERO_HEIGHT)
    description = tr("The heroes to choose from: {list}.", list=", ".join(said))
    return Scene(frame, shapes, description, spots, key="heroes")


def placements(
    found: DiscoveryView,
    walker: Shape,
    treasure: rooms.Treasure,
    pack: NoobPack,
    actions: Sequence[Action],
) -> Scene:
    """Each shows the hero where it would then stand."""
    frame = Box(0, 0, len(ROTATIONS) * _TILE_WIDTH, _TILE_HEIGHT)
    shapes = [wooden_tray(frame)]
    spots: dict[Action, Box] = {}
    said = [standing.tile_found(pack, found)]
    first = (frame.width - len(found.placements) * _TILE_WIDTH) / 2
    for number, tile in enumerate(found.placements):
        left = first + number * _TILE_WIDTH
        drawn = [
            rooms.whole(tile, treasure),
            rooms.on_tile(found.entrance, walker),
            bold(0, TILE / 2 + 13, _turned(tile.rotation), 18, CREAM),
        ]
        middle = left + _TILE_WIDTH / 2, TILE / 2 + 10
        shapes.append(keyed(f"turned-{tile.rotation}", drawn, *middle, "turn"))
        if PlaceTile(tile.rotation) in actions:
            spots[PlaceTile(tile.rotation)] = Box(left, 0, _TILE_WIDTH, _TILE_HEIGHT)
        said += [
            tr("It can be turned by {degrees}°.", degrees=tile.rotation),
            rooms.tile_words(pack, tile),
        ]
    return Scene(frame, shapes, " ".join(said), spots, key="placements")


def _turned(rotation: int) -> str:
    return tr("turned {degrees}°", degrees=rotation) if rotation else tr("unturned")
