"""A tile, face up or face down, with the pieces on it and the words for it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec import Struct

from dungeonlog.core.games.dungeon_noob.model import tiles
from dungeonlog.core.games.dungeon_noob.model.content import NoobPack, Power
from dungeonlog.core.games.dungeon_noob.model.geometry import SIDE, Cell, Plot
from dungeonlog.core.games.dungeon_noob.model.state import Chest
from dungeonlog.core.games.dungeon_noob.model.view import NoobView
from dungeonlog.core.games.dungeon_noob.picture import symbols
from dungeonlog.core.games.dungeon_noob.picture.ground import TILE, ground, middle_of
from dungeonlog.core.games.dungeon_noob.picture.monsters import monster
from dungeonlog.core.games.dungeon_noob.picture.painting import OUTLINE, YELLOW, bold
from dungeonlog.core.games.dungeon_noob.rules.dungeon import FULL_CHEST
from dungeonlog.core.games.dungeon_noob.words import standing
from dungeonlog.core.games.dungeon_noob.words.narrator import cached, noun, tr
from dungeonlog.core.games.dungeon_noob.words.nouns import DOOR_OF, START_STONE, THE_JAIL, look_up
from dungeonlog.rules import WHITE, Pile, Shape, circle, group, keyed, path, rect, scaled

_NAMED = {
    tiles.STONE: START_STONE,
    tiles.JAIL: THE_JAIL,
    **{mark: DOOR_OF[colour] for mark, colour in tiles.DOORS.items()},
    tiles.STAIRS: noun("stairs|some"),
    tiles.HIGH: noun("high slabs|some"),
    tiles.LAVA: noun("lava|some"),
}
_BRICKS = "M-54-36h108M-54-18h108M-54 0h108M-54 18h108M-54 36h108"
_JOINTS = "M-36-54v108M0-54v108M36-54v108M-18-36v90M18-36v90"
BACK = group(
    [
        rect(-60, -60, TILE, TILE, fill="#54468f", stroke=OUTLINE, stroke_width=1.4),
        path(_BRICKS, stroke="#463a7a", stroke_width=2),
        path(_JOINTS, stroke="#463a7a", stroke_width=2, stroke_dasharray="18"),
        rect(-54, -54, 108, 108, rx=7, fill="none", stroke="#7565b8", stroke_width=2),
        circle(0, 0, 23, fill="#3b3068", stroke="#c9a545", stroke_width=2.5),
        bold(0, 0, "?", 30, "#e8c45c"),
    ]
)
"""Of a tile, round its middle."""


class Treasure(Struct, frozen=True):
    """All that changes on the tiles once they are laid."""

    chests: tuple[Chest, ...]
    free_items: Pile
    thief_is_jailed: bool
    items: tuple[Power, ...]


def treasure_in(view: NoobView) -> Treasure:
    jailed = not any(guild.has_thief for guild in view.guilds)
    return Treasure(view.chests, view.free_items, jailed, view.items)


def face_up(tile: tiles.PlacedTile, treasure: Treasure) -> list[Shape]:
    """The tile, then each piece on it."""
    pieces = (_placed(*piece) for piece in _pieces(tile, treasure))
    return [_laid(tile, symbols.initials()), *pieces]


@lru_cache(maxsize=128)
def face_down(plot: Plot) -> Shape:
    return _on_plot(plot, [BACK])


def found(tile: tiles.PlacedTile, treasure: Treasure) -> Shape:
    """Turned over, and pale until it is laid."""
    veil = rect(-58, -58, 116, 116, fill=WHITE, fill_opacity=0.4, stroke=YELLOW, stroke_width=4)
    return _on_plot(tile.plot, [whole(tile, treasure), veil])


def whole(tile: tiles.PlacedTile, treasure: Treasure) -> Shape:
    """With its pieces, round its middle."""
    pieces = (on_tile(cell, shape) for _, cell, shape in _pieces(tile, treasure))
    return group([_printed(tile, symbols.initials()), *pieces])


def on_tile(cell: Cell, shape: Shape) -> Shape:
    """For a tile that is drawn round its middle."""
    x, y = middle_of(cell)
    return group([shape], x % TILE - TILE / 2, y % TILE - TILE / 2)


def _on_plot(plot: Plot, shapes: Sequence[Shape]) -> Shape:
    """Both faces have the plot's key, so one turns into the other."""
    return keyed(f"tile-{plot.x},{plot.y}", shapes, *middle_of(plot.cell(2, 2)), "turn")


@lru_cache(maxsize=256)
def _laid(tile: tiles.PlacedTile, initials: str) -> Shape:
    return _on_plot(tile.plot, [_printed(tile, initials)])


@lru_cache(maxsize=256)
def _printed(tile: tiles.PlacedTile, initials: str) -> Shape:
    """All of a tile that never changes. `initials` keep one language's from serving another."""
    marks = [(cell, symbols.STONE) for cell in tile.cells_with(tiles.STONE)]
    for mark, colour in tiles.DOORS.items():
        marks += [(cell, symbols.door(colour)) for cell in tile.cells_with(mark)]
    if tile.key:
        marks += [(cell, symbols.key(tile.key)) for cell in tile.cells_with(tiles.KEY)]
    floor = group(ground(tile.rows, (tile.plot.x + 2 * tile.plot.y) % 4), -TILE / 2, -TILE / 2)
    return Shape("".join([floor, *(on_tile(cell, symbol) for cell, symbol in marks)]))


@lru_cache(maxsize=512)
def _placed(kind: str, cell: Cell, shape: Shape) -> Shape:
    return keyed(f"{kind}-{cell.x},{cell.y}", [shape], *middle_of(cell), "turn")


def _pieces(tile: tiles.PlacedTile, treasure: Treasure) -> Iterator[tuple[str, Cell, Shape]]:
    for cell in tile.cells_with(tiles.CHEST):
        # A tile that is not yet laid has no counters.
        cards = next((chest.counter for chest in treasure.chests if chest.at == cell), FULL_CHEST)
        yield "chest", cell, symbols.chest(cards)
    for cell in tile.cells_with(tiles.JAIL):
        yield "jail", cell, symbols.jail(holds_thief=treasure.thief_is_jailed)
    for item in treasure.items:
        if item.id == tile.item:
            free = item.id in treasure.free_items
            symbol = symbols.item(item.id, item.effect) if free else symbols.TAKEN_ITEM
            yield from (("item", cell, symbol) for cell in tile.cells_with(tiles.ITEM))
    for foe in tile.monsters:
        shape = monster(foe.name, foe.needs, is_noob=foe.is_noob)
        yield "monster", foe.at, scaled(shape, 1.2) if foe.is_noob else shape


@cached
def tile_words(pack: NoobPack, tile: tiles.PlacedTile) -> str:
    """What bars or opens a way."""
    things = standing.clauses(
        tr("{thing} at {cell}", thing=_NAMED[mark], cell=cells) for mark, cells in _places(tile)
    )
    return tr(
        "{tile:The} lies from {first} to {last}: {things}.",
        tile=look_up(pack.tile, tile.id, tile.name),
        first=tile.plot.cell(0, 0),
        last=tile.plot.cell(SIDE - 1, SIDE - 1),
        things=things or tr("level floor"),
    )


@lru_cache(maxsize=256)
def _places(tile: tiles.PlacedTile) -> list[tuple[str, str]]:
    cells = tile.plot.cells()
    found = (
        (mark, ", ".join(str(cell) for cell in cells if mark in tiles.square_in(tile.rows, cell)))
        for mark in _NAMED
    )
    return [(mark, places) for mark, places in found if places]
