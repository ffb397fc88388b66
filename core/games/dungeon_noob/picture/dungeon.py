"""The board: the cave, its tiles, the heroes, and a spot on each cell within reach."""

from collections.abc import Sequence
from functools import lru_cache

from dungeonlog.core.games.dungeon_noob.model.actions import Explore, Move
from dungeonlog.core.games.dungeon_noob.model.content import NoobPack
from dungeonlog.core.games.dungeon_noob.model.geometry import COMPASS, Cell, Direction, Plot
from dungeonlog.core.games.dungeon_noob.model.tiles import PlacedTile
from dungeonlog.core.games.dungeon_noob.model.view import NoobView
from dungeonlog.core.games.dungeon_noob.picture import rooms, symbols
from dungeonlog.core.games.dungeon_noob.picture.cave import cave
from dungeonlog.core.games.dungeon_noob.picture.framing import focus_on
from dungeonlog.core.games.dungeon_noob.picture.ground import cell_box, middle_of
from dungeonlog.core.games.dungeon_noob.picture.heroes import heroes, whereabouts
from dungeonlog.core.games.dungeon_noob.words import standing
from dungeonlog.core.games.dungeon_noob.words.narrator import cached, tr
from dungeonlog.rules import Action, Box, Scene, Shape, keyed


def dungeon(
    view: NoobView, pack: NoobPack, treasure: rooms.Treasure, actions: Sequence[Action]
) -> Scene:
    found = view.turn.discovery if view.turn else None
    turned_over = found.placements[0] if found else None
    frame, laid_out = _laid_out(turned_over, view.face_down, treasure, view.tiles)
    ways = ways_in(view, actions)
    places: dict[Action, Cell] = {one: one.to for one in actions if type(one) is Move}
    if not found:
        places |= {Explore(way): cell for cell, way in ways.items()}
    wanted = [found.entrance.plot.cell(n, n) for n in (0, 4)] if found else places.values()
    at = _hero_at(view)
    return Scene(
        frame,
        [*laid_out, *map(_arrow, ways, ways.values()), *heroes(view, pack)],
        " ".join(
            [
                _description(view.face_down, view.tiles, pack),
                *(f"{said}." for said in standing.landmarks(view, pack)),
            ]
        ),
        dict(zip(places, map(cell_box, places.values()), strict=True)),
        key="dungeon",
        focus=focus_on(at, wanted, frame) if at else None,
    )


def ways_in(view: NoobView, actions: Sequence[Action]) -> dict[Cell, Direction]:
    """The steps onto a new tile: those that are offered, or the one that is being taken."""
    if not (view.face_down and view.turn and (at := _hero_at(view))):
        return {}
    if found := view.turn.discovery:
        return {at.toward(way): way for way in COMPASS if at.toward(way) == found.entrance}
    return {at.toward(one.direction): one.direction for one in actions if type(one) is Explore}


def _hero_at(view: NoobView) -> Cell | None:
    return whereabouts(view.guilds[view.turn.seat]) if view.turn else None


@cached
def _laid_out(
    found: PlacedTile | None,
    face_down: tuple[Plot, ...],
    treasure: rooms.Treasure,
    tiles: tuple[PlacedTile, ...],
) -> tuple[Box, list[Shape]]:
    """The tiles keep their order as they are turned over, and every piece lies above them."""
    floors, pieces = {plot: rooms.face_down(plot) for plot in face_down}, []
    # An edited replay may reveal a tile anywhere, and that must not stretch the cave.
    if found and found.plot in floors:
        floors[found.plot] = rooms.found(found, treasure)
    for tile in tiles:
        floors[tile.plot], *on_it = rooms.face_up(tile, treasure)
        pieces += on_it
    frame, backdrop = cave(frozenset(floors))
    return frame, [*backdrop, *(floors[plot] for plot in sorted(floors)), *pieces]


@lru_cache(maxsize=256)
def _arrow(cell: Cell, way: Direction) -> Shape:
    return keyed(f"way-{cell.x},{cell.y}", [symbols.arrow(way)], *middle_of(cell), "pulse")


@cached
def _description(face_down: tuple[Plot, ...], tiles: tuple[PlacedTile, ...], pack: NoobPack) -> str:
    """Each guild's panel tells where its pawn is."""
    said = [tr("The dungeon. Cells are (across, down).")]
    said += [rooms.tile_words(pack, tile) for tile in tiles]
    if face_down:
        corners = ", ".join(str(plot.cell(0, 0)) for plot in face_down)
        said.append(tr("Face-down tiles have their north-west corners at {cells}.", cells=corners))
    return " ".join(said)
