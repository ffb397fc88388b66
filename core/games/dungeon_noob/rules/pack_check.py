"""What a pack must promise, beyond its types, for the rules to play it without surprises."""

from dungeonlog.core.games.dungeon_noob.effects.table import EFFECTS
from dungeonlog.core.games.dungeon_noob.model import tiles
from dungeonlog.core.games.dungeon_noob.model.content import NoobPack, Tile
from dungeonlog.core.games.dungeon_noob.model.floor_plan import FloorPlan, Walker
from dungeonlog.core.games.dungeon_noob.model.geometry import ROTATIONS, SIDE, Cell, Plot
from dungeonlog.rules import Faults, PackCheck, bad_content, repeated_ids

_PLOT = Plot(0, 0)


def _faults(pack: NoobPack) -> Faults:
    yield from repeated_ids("tiles", (tile.id for tile in pack.tiles))
    yield from repeated_ids("monsters", (monster.mark for monster in pack.monsters))
    yield from repeated_ids("heroes", (hero.id for hero in pack.heroes))
    yield from repeated_ids("items", (item.id for item in pack.items))
    yield from repeated_ids("cards", (card.id for card in pack.cards))
    for index, card in enumerate(pack.cards):
        yield from EFFECTS[card.effect].faults(f"cards[{index}]", card)
    walkable = True
    for fault in _check_tiles(pack):
        walkable = False
        yield fault
    if walkable:
        yield from _check_way_to_noob(pack)


def _check_tiles(pack: NoobPack) -> Faults:
    for index, tile in enumerate(pack.tiles):
        yield from _check_squares(f"tiles[{index}]", tile, pack)
        if _is_legible(tile):
            yield from _check_treasure(f"tiles[{index}]", tile, pack)
            if index > 0:
                yield from _check_entrances(f"tiles[{index}]", tile)
    if all(map(_is_legible, pack.tiles)):
        yield from _check_stone_and_noob(pack)


def _is_spaced(row: str) -> bool:
    return [len(cell) for cell in row.split()] == [2] * SIDE and row.count(" ") == SIDE - 1


def _is_legible(tile: Tile) -> bool:
    return all(map(_is_spaced, tile.rows))


def _check_squares(path: str, tile: Tile, pack: NoobPack) -> Faults:
    for y, row in enumerate(tile.rows):
        where = f"{path}.rows[{y}]"
        if not _is_spaced(row):
            yield bad_content(where, "Write five cells of two characters, a space between each")
            continue
        for cell in (Cell(x, y) for x in range(SIDE)):
            if fault := _fault_in(tiles.square_in(tile.rows, cell), pack):
                yield bad_content(where, f"Cell {cell.x + 1} {fault}")


def _fault_in(square: tiles.Square, pack: NoobPack) -> str | None:
    ground, feature = square
    if ground not in tiles.GROUNDS:
        return f"has the unknown ground {ground!r}; use one of {' '.join(tiles.GROUNDS)}"
    if feature not in tiles.FEATURES:
        return f"has the unknown feature {feature!r}; use one of {' '.join(sorted(tiles.FEATURES))}"
    if feature in tiles.MONSTERS and feature not in pack.monster:
        return f"holds the monster {feature!r}, which the pack lacks; add it to `monsters`"
    if ground == tiles.LAVA and feature != tiles.NOTHING:
        return "is lava, where nothing can be reached; move its feature"
    return None


def _count(tile: Tile, feature: str) -> int:
    return sum(row[1::3].count(feature) for row in tile.rows)


def _check_treasure(path: str, tile: Tile, pack: NoobPack) -> Faults:
    for field, feature, named in (("key", tiles.KEY, tile.key), ("item", tiles.ITEM, tile.item)):
        if bool(_count(tile, feature)) != bool(named):
            why = f"A tile's `{field}` goes with a cell marked {feature}; give both or neither"
            yield bad_content(f"{path}.{field}", why, rule="DN-28")
    if tile.item and tile.item not in pack.item:
        yield bad_content(f"{path}.item", f"There is no item '{tile.item}'; add it to `items`")


def _is_entrance(square: tiles.Square) -> bool:
    """For a hero who comes from the floor, with no key."""
    return square.ground in tiles.JOINS[tiles.FLOOR] and square.feature not in tiles.LOCKS


def _check_entrances(path: str, tile: Tile) -> Faults:
    """Wherever a hero steps toward the tile, some rotation must let it in."""
    sides = [tiles.turned(tile.rows, rotation) for rotation in ROTATIONS]
    for column in range(SIDE):
        if not any(_is_entrance(tiles.square_in(rows, Cell(column, 0))) for rows in sides):
            yield bad_content(
                f"{path}.rows",
                f"However the tile is turned, cell {column + 1} of its first row is lava, "
                "high or locked, so a hero could not step in; open it on one side",
                rule="DN-25",
            )


def _check_stone_and_noob(pack: NoobPack) -> Faults:
    for index, tile in enumerate(pack.tiles):
        if _count(tile, tiles.STONE) != (1 if index == 0 else 0):
            why = "Put one start stone (S) on the first tile, and none on the others"
            yield bad_content(f"tiles[{index}].rows", why, rule="DN-3")
    if sum(_count(tile, tiles.NOOB) for tile in pack.tiles) != 1:
        yield bad_content("tiles", "Put Noob (N) on exactly one cell", rule="DN-42")


def _check_way_to_noob(pack: NoobPack) -> Faults:
    """Fetch every key that can be fetched, until Noob is in reach or no more doors open."""
    locks = tiles.LOCKS.difference(*(EFFECTS[card.effect].opens for card in pack.cards))
    while True:
        reached = [(pack.tiles[0], _reach(pack.tiles[0], locks))]
        ways_out = (tiles.square_in(pack.tiles[0].rows, at) for at in reached[0][1] if at.on_edge)
        if any(square.ground != tiles.HIGH for square in ways_out):
            reached += [(tile, _reach(tile, locks)) for tile in pack.tiles[1:]]
        found = {
            (t.key, tiles.square_in(t.rows, cell).feature) for t, cells in reached for cell in cells
        }
        if any(feature == tiles.NOOB for _, feature in found):
            return
        unlocked = {
            door
            for door in locks
            if door in tiles.DOORS and (tiles.DOORS[door], tiles.KEY) in found
        }
        if not unlocked:
            why = "No way leads from the start stone to Noob; add the missing key, stairs or floor"
            yield bad_content("tiles", why, rule="DN-42")
            return
        locks -= unlocked


def _reach(tile: Tile, locks: frozenset[str]) -> set[Cell]:
    """The cells that can be walked to from the tile's start stone, or else from its edges."""
    placed = tiles.PlacedTile(tile.id, tile.name, _PLOT, 0, tile.rows, tile.key, tile.item, ())
    plan = FloorPlan((placed,))
    starts = placed.cells_with(tiles.STONE) or [
        cell
        for cell in _PLOT.cells()
        if cell.on_edge and _is_entrance(tiles.square_in(tile.rows, cell))
    ]
    return {cell for at in starts for cell in plan.paths(Walker(at, locks, halts=frozenset()))}


check_pack = PackCheck(_faults)
