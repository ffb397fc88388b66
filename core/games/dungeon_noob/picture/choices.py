"""The tile that was just found, in each way that it can be laid."""

from collections.abc import Sequence

from dungeonlog.core.games.dungeon_noob.model.actions import PlaceTile
from dungeonlog.core.games.dungeon_noob.model.content import NoobPack
from dungeonlog.core.games.dungeon_noob.model.geometry import ROTATIONS
from dungeonlog.core.games.dungeon_noob.model.view import DiscoveryView, NoobView
from dungeonlog.core.games.dungeon_noob.picture import pieces
from dungeonlog.core.games.dungeon_noob.picture.ground import TILE, plot_box
from dungeonlog.core.games.dungeon_noob.picture.symbols import ROCK, bold
from dungeonlog.core.games.dungeon_noob.words import standing
from dungeonlog.core.games.dungeon_noob.words.narrator import tr
from dungeonlog.rules import WHITE, Action, Box, Scene, group, rect

_MARGIN = 10
_WIDTH, _HEIGHT = TILE + 2 * _MARGIN, TILE + 44


def choices(
    view: NoobView, pack: NoobPack, seat: int, found: DiscoveryView, actions: Sequence[Action]
) -> Scene:
    """Each shows the pawn where it would then stand."""
    frame = Box(0, 0, len(ROTATIONS) * _WIDTH, _HEIGHT)
    shapes = [rect(0, 0, frame.width, frame.height, fill=ROCK)]
    spots: dict[Action, Box] = {}
    first = (frame.width - len(found.placements) * _WIDTH) / 2
    for number, tile in enumerate(found.placements):
        left, laid = first + number * _WIDTH, plot_box(tile.plot)
        drawn = [*pieces.tile_shapes(view, tile), pieces.pawns(view, tile, found.entrance, [seat])]
        shapes += [
            group(drawn, left + _MARGIN - laid.x, _MARGIN - laid.y),
            bold(left + _WIDTH / 2, TILE + 25, _turned(tile.rotation), 16, WHITE),
        ]
        if PlaceTile(tile.rotation) in actions:
            spots[PlaceTile(tile.rotation)] = Box(left, 0, _WIDTH, _HEIGHT)
    said = [standing.tile_found(pack, found)]
    for tile in found.placements:
        said += [
            tr("It can be turned by {degrees}°.", degrees=tile.rotation),
            pieces.tile_words(pack, tile),
        ]
    return Scene(frame, shapes, " ".join(said), spots)


def _turned(rotation: int) -> str:
    return tr("turned {degrees}°", degrees=rotation) if rotation else tr("unturned")
