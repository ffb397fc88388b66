"""The dungeon, and a close-up of it for when its cells are too small to touch."""

from collections.abc import Iterator, Sequence

from dungeonlog.core.games.dungeon_noob.model.actions import Explore, Move
from dungeonlog.core.games.dungeon_noob.model.content import NoobPack
from dungeonlog.core.games.dungeon_noob.model.geometry import COMPASS, Cell, Direction
from dungeonlog.core.games.dungeon_noob.model.view import NoobView
from dungeonlog.core.games.dungeon_noob.picture import framing, pieces, symbols
from dungeonlog.core.games.dungeon_noob.picture.ground import CELL, cell_box, on_cell, plot_box
from dungeonlog.core.games.dungeon_noob.picture.symbols import MIST, ROCK, SLATE
from dungeonlog.core.games.dungeon_noob.words.narrator import tr
from dungeonlog.rules import GOLD, Action, Box, Scene, Shape, group, rect

_WIDEST_TO_TOUCH = 17 * CELL


def dungeon(view: NoobView, pack: NoobPack, actions: Sequence[Action]) -> Scene:
    return _scene(view, actions, _whole(view), " ".join(_description(view, pack)))


def close_up(view: NoobView, actions: Sequence[Action]) -> Scene | None:
    """A hero may move several times, so the cells beyond it are only a few touches away."""
    at, whole = _hero_at(view), _whole(view)
    if not (at and _places(view, actions) and whole.width > _WIDEST_TO_TOUCH):
        return None
    window = framing.window_round(at, whole)
    return _scene(view, actions, window, tr("A close-up of the cells round {cell}.", cell=at))


def _whole(view: NoobView) -> Box:
    found = view.turn and view.turn.discovery
    face_up = [tile.plot for tile in view.tiles] + ([found.entrance.plot] if found else [])
    return framing.window_on(face_up, view.face_down)


def _hero_at(view: NoobView) -> Cell | None:
    return view.guilds[view.turn.seat].at if view.turn else None


def _scene(view: NoobView, actions: Sequence[Action], window: Box, description: str) -> Scene:
    frame, places = framing.frame_round(window), _places(view, actions)
    tiles = [tile for tile in view.tiles if framing.overlap(plot_box(tile.plot), window)]
    spots = {
        action: cell_box(cell)
        for action, cell in places.items()
        if framing.overlap(cell_box(cell), window)
    }
    shapes = [
        rect(frame.x, frame.y, frame.width, frame.height, fill=ROCK),
        *_face_down_tiles(view, window),
        *(shape for tile in tiles for shape in pieces.tile_shapes(view, tile)),
        *(on_cell(cell, symbols.arrow(way)) for cell, way in ways_in(view, actions).items()),
        framing.border(window),
        *_pawns(view, window),
    ]
    return Scene(frame, shapes, description, spots)


def _places(view: NoobView, actions: Sequence[Action]) -> dict[Action, Cell]:
    at = _hero_at(view)
    places: dict[Action, Cell] = {}
    for action in actions:
        if isinstance(action, Move):
            places[action] = action.to
        elif isinstance(action, Explore) and at:
            places[action] = at.toward(action.direction)
    return places


def ways_in(view: NoobView, actions: Sequence[Action]) -> dict[Cell, Direction]:
    """The steps onto a new tile: those that are offered, or the one that is being taken."""
    at, found = _hero_at(view), view.turn and view.turn.discovery
    steps = {at.toward(way): way for way in COMPASS} if at else {}
    if found:
        return {found.entrance: steps[found.entrance]}
    return {cell: way for cell, way in steps.items() if Explore(way) in actions}


def _face_down_tiles(view: NoobView, window: Box) -> Iterator[Shape]:
    found = view.turn and view.turn.discovery
    for plot in view.face_down:
        if box := framing.overlap(plot_box(plot), window):
            edge = GOLD if found and found.entrance.plot == plot else "none"
            inner = box.x + 1.5, box.y + 1.5, box.width - 3, box.height - 3
            size = min(box.width, box.height, 2 * CELL) * 0.7
            mark = symbols.bold(box.x + box.width / 2, box.y + box.height / 2, "?", size, MIST)
            yield group([rect(*inner, rx=3, fill=SLATE, stroke=edge, stroke_width=2), mark])


def _pawns(view: NoobView, window: Box) -> Iterator[Shape]:
    sharing: dict[Cell, list[int]] = {}
    for seat, guild in enumerate(view.guilds):
        if guild.at and framing.overlap(cell_box(guild.at), window):
            sharing.setdefault(guild.at, []).append(seat)
    tiles = {tile.plot: tile for tile in view.tiles}
    return (pieces.pawns(view, tiles[at.plot], at, seats) for at, seats in sharing.items())


def _description(view: NoobView, pack: NoobPack) -> Iterator[str]:
    """Each guild's panel tells where its pawn is."""
    yield tr("The dungeon. Cells are (across, down).")
    yield from (pieces.tile_words(pack, tile) for tile in view.tiles)
    if view.face_down:
        corners = ", ".join(str(plot.cell(0, 0)) for plot in view.face_down)
        yield tr("Face-down tiles have their north-west corners at {cells}.", cells=corners)
