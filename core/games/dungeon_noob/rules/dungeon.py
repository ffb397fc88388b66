"""The dungeon as the rules see it: its tiles, and what stands on a cell."""

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_noob.facts.movement import TilePlaced
from dungeonlog.core.games.dungeon_noob.model import tiles
from dungeonlog.core.games.dungeon_noob.model.content import Monster
from dungeonlog.core.games.dungeon_noob.model.floor_plan import floor_plan
from dungeonlog.core.games.dungeon_noob.model.geometry import Cell, Plot, Rotation
from dungeonlog.core.games.dungeon_noob.model.state import Chest, State
from dungeonlog.rules import Play

FULL_CHEST = 6


def as_placed(state: State, tile_id: str, plot: Plot, rotation: Rotation) -> tiles.PlacedTile:
    """The tile as it would lie on this plot."""
    tile = state.pack.tile[tile_id]
    rows = tiles.turned(tile.rows, rotation)
    bare = tiles.PlacedTile(tile.id, tile.name, plot, rotation, rows, tile.key, tile.item, ())
    monsters = tuple(
        tiles.PlacedMonster(
            at, m.name, m.resistance, _total_to_beat(state, m), is_noob=m.mark == tiles.NOOB
        )
        for m in state.pack.monsters
        for at in bare.cells_with(m.mark)
    )
    return replace(bare, monsters=monsters)


def _total_to_beat(state: State, monster: Monster) -> int:
    """DN-38: a tie wins. With `ties_lose` it loses, except against Noob."""
    if state.options.ties_lose and monster.mark != tiles.NOOB:
        return monster.resistance + 1
    return monster.resistance


def lay(play: Play[State], rule: str, tile: tiles.PlacedTile) -> None:
    chests = tuple(Chest(at, FULL_CHEST) for at in tile.cells_with(tiles.CHEST))
    play.emit(TilePlaced(rule, tile, chests))


def tile_under(state: State, cell: Cell) -> tiles.PlacedTile:
    return floor_plan(state.tiles).tiles[cell.plot]


def square_at(state: State, cell: Cell) -> tiles.Square:
    return floor_plan(state.tiles).squares[cell]


def monster_at(state: State, cell: Cell) -> tiles.PlacedMonster:
    return next(monster for monster in tile_under(state, cell).monsters if monster.at == cell)


def other_heroes(state: State) -> tuple[Cell, ...]:
    """Where the pawns stand, but for that of the guild whose turn it is."""
    guilds, seat = state.guilds, state.turn.seat
    return tuple([guild.at for guild in guilds[:seat] + guilds[seat + 1 :] if not guild.resigned])
