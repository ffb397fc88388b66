"""A face-up tile, the treasure on it, and the pawns, each drawn in its place."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from dungeonlog.core.games.dungeon_noob.model import tiles
from dungeonlog.core.games.dungeon_noob.model.content import NoobPack
from dungeonlog.core.games.dungeon_noob.model.geometry import SIDE, Cell
from dungeonlog.core.games.dungeon_noob.model.view import NoobView
from dungeonlog.core.games.dungeon_noob.picture import symbols
from dungeonlog.core.games.dungeon_noob.picture.ground import TILE, ground, on_cell
from dungeonlog.core.games.dungeon_noob.rules.dungeon import FULL_CHEST
from dungeonlog.core.games.dungeon_noob.words import standing
from dungeonlog.core.games.dungeon_noob.words.narrator import cached, noun, tr
from dungeonlog.core.games.dungeon_noob.words.nouns import DOOR_OF, START_STONE, THE_JAIL, look_up
from dungeonlog.rules import Shape, group, pawn

_NAMED = {
    tiles.STONE: START_STONE,
    tiles.JAIL: THE_JAIL,
    **{mark: DOOR_OF[colour] for mark, colour in tiles.DOORS.items()},
    tiles.STAIRS: noun("stairs|some"),
    tiles.HIGH: noun("high slabs|some"),
    tiles.LAVA: noun("lava|some"),
}
_CORNERS = ((-7, -7), (7, 7), (7, -7), (-7, 7))


def tile_shapes(view: NoobView, tile: tiles.PlacedTile) -> list[Shape]:
    return [_printed(tile, symbols.initials()), *_treasure(view, tile)]


@lru_cache(maxsize=256)
def _printed(tile: tiles.PlacedTile, initials: str) -> Shape:
    """All of a tile that never changes. `initials` keep one language's from serving another."""
    marks = [(cell, symbols.stone()) for cell in tile.cells_with(tiles.STONE)]
    marks += [(monster.at, symbols.monster(monster)) for monster in tile.monsters]
    for mark, colour in tiles.DOORS.items():
        marks += [(cell, symbols.door(colour)) for cell in tile.cells_with(mark)]
    if tile.key:
        marks += [(cell, symbols.key(tile.key)) for cell in tile.cells_with(tiles.KEY)]
    floor = group(ground(tile.rows), tile.plot.x * TILE, tile.plot.y * TILE)
    return group([floor, *(on_cell(cell, symbol) for cell, symbol in marks)])


def _treasure(view: NoobView, tile: tiles.PlacedTile) -> Iterator[Shape]:
    counters = {chest.at: chest.counter for chest in view.chests}
    for cell in tile.cells_with(tiles.CHEST):
        # A tile that is not yet laid has no counters.
        yield on_cell(cell, symbols.chest(counters.get(cell, FULL_CHEST)))
    for cell in tile.cells_with(tiles.JAIL):
        yield on_cell(cell, symbols.jail(holds_thief=thief_is_jailed(view)))
    for item in view.items:
        if item.id == tile.item:
            free = item.id in view.free_items
            symbol = symbols.item(item.effect) if free else symbols.taken_item()
            yield from (on_cell(cell, symbol) for cell in tile.cells_with(tiles.ITEM))


def thief_is_jailed(view: NoobView) -> bool:
    return not any(guild.has_thief for guild in view.guilds)


@cached
def tile_words(pack: NoobPack, tile: tiles.PlacedTile) -> str:
    """What bars or opens a way. Monsters and treasure are told in a panel."""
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


def pawns(view: NoobView, tile: tiles.PlacedTile, cell: Cell, seats: Sequence[int]) -> Shape:
    """They make room for each other, and for the number on a monster or a chest."""
    alone = len(seats) == 1 and tiles.square_in(tile.rows, cell).feature in (
        tiles.NOTHING,
        tiles.STONE,
    )
    places, radius = (((0, 0),), 9) if alone else (_CORNERS, 7)
    stood = list(zip(seats, places, strict=False))
    halos = [
        group([symbols.halo(radius * 1.35)], x, y)
        for seat, (x, y) in stood
        if view.turn and view.turn.seat == seat
    ]
    return on_cell(cell, *halos, *(pawn(seat, x, y, radius) for seat, (x, y) in stood))
