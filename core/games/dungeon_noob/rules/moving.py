"""Moving and exploring: DN-21, DN-24 to DN-26, DN-48 and DN-53."""

from dungeonlog.core.games.dungeon_noob.facts.movement import DoorOpened, Moved, TileRevealed
from dungeonlog.core.games.dungeon_noob.model import geometry
from dungeonlog.core.games.dungeon_noob.model.state import State
from dungeonlog.core.games.dungeon_noob.model.tiles import DOORS, MONSTERS, square_in, turned
from dungeonlog.core.games.dungeon_noob.rules import chests, dice, dungeon, reach, stopping
from dungeonlog.rules import Play


def move(play: Play[State], to: geometry.Cell) -> None:
    _walk(play, "DN-18", reach.destinations(play.state, dice.steps_left(play.state))[to])


def _walk(play: Play[State], rule: str, path: geometry.Path) -> None:
    state = play.state
    play.emit(Moved(rule, state.turn.seat, path, *dice.pay_for_steps(state, len(path))))
    if state.options.spend_keys:
        _open_doors(play, path)
    chests.note_tile_left(play, path)
    if dungeon.square_at(state, path[-1]).feature in MONSTERS:
        stopping.end_movement(play, "DN-26")


def _open_doors(play: Play[State], path: geometry.Path) -> None:
    for cell in path:
        key = DOORS.get(dungeon.square_at(play.state, cell).feature)
        if key and cell not in play.state.guild.opened_doors:
            play.emit(DoorOpened("DN-21", play.state.turn.seat, cell, key))


def unexplored_directions(state: State) -> list[geometry.Direction]:
    """Those in which the hero faces a face-down tile."""
    faced = geometry.plots_faced(state.guild.at)
    return [direction for direction, plot in faced if plot in state.face_down]


def explore(play: Play[State], direction: geometry.Direction) -> None:
    state = play.state
    tile = state.pack.tile[play.pick("tiles", state.unseen_tiles)]
    entrance = state.guild.at.toward(direction)
    play.emit(TileRevealed("DN-24", state.turn.seat, tile.id, tile.name, entrance))


def rotations(state: State) -> list[geometry.Rotation]:
    """The ways in which the revealed tile may be laid. From a high slab, none may lead in."""
    if state.options.exact_moves is True:
        return list(geometry.ROTATIONS)
    return _ways_in(state) or list(geometry.ROTATIONS)


def _ways_in(state: State) -> list[geometry.Rotation]:
    """The rotations that make the step onto the revealed tile legal."""
    found = state.turn.discovery
    if found is None:
        return []
    hero, here = reach.walker(state), dungeon.square_at(state, state.guild.at)
    legal = []
    for rotation in geometry.ROTATIONS:
        there = square_in(turned(state.pack.tile[found.tile].rows, rotation), found.entrance)
        if hero.can_step(here, found.entrance, there):
            legal.append(rotation)
    return legal


def place_tile(play: Play[State], rotation: geometry.Rotation) -> None:
    found = play.state.turn.discovery
    assert found, "place_tile is listed only once a tile is revealed"
    tile = dungeon.as_placed(play.state, found.tile, found.entrance.plot, rotation)
    if rotation in _ways_in(play.state):
        dungeon.lay(play, "DN-24", tile)
        _walk(play, "DN-25", (found.entrance,))
    else:
        dungeon.lay(play, "DN-48" if play.state.options.exact_moves is True else "DN-53", tile)
