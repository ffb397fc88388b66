"""The tile that was just found, in each way that it can be laid."""

from collections.abc import Sequence

from dungeonlog.core.games.dungeon_noob import wording
from dungeonlog.core.games.dungeon_noob.actions import PlaceTile
from dungeonlog.core.games.dungeon_noob.geometry import ROTATIONS
from dungeonlog.core.games.dungeon_noob.picture import pieces
from dungeonlog.core.games.dungeon_noob.picture.ground import TILE, plot_box
from dungeonlog.core.games.dungeon_noob.picture.symbols import ROCK, bold
from dungeonlog.core.games.dungeon_noob.view import DiscoveryView, NoobView
from dungeonlog.rules import WHITE, Action, Box, Scene, group, rect

_MARGIN = 10
_WIDTH, _HEIGHT = TILE + 2 * _MARGIN, TILE + 44


def choices(view: NoobView, seat: int, found: DiscoveryView, actions: Sequence[Action]) -> Scene:
    """Each shows the pawn where it would then stand."""
    frame = Box(0, 0, len(ROTATIONS) * _WIDTH, _HEIGHT)
    shapes = [rect(0, 0, frame.width, frame.height, fill=ROCK)]
    spots: dict[Action, Box] = {}
    first = (frame.width - len(found.placements) * _WIDTH) / 2
    for number, tile in enumerate(found.placements):
        left, laid = first + number * _WIDTH, plot_box(tile.plot)
        drawn = [*pieces.tile_shapes(view, tile), pieces.pawns(view, tile, found.entrance, [seat])]
        words = f"turned {tile.rotation}°" if tile.rotation else "unturned"
        shapes += [
            group(drawn, left + _MARGIN - laid.x, _MARGIN - laid.y),
            bold(left + _WIDTH / 2, TILE + 25, words, 16, WHITE),
        ]
        if PlaceTile(tile.rotation) in actions:
            spots[PlaceTile(tile.rotation)] = Box(left, 0, _WIDTH, _HEIGHT)
    ways = (f"Turned {tile.rotation}°. {pieces.tile_words(tile)}" for tile in found.placements)
    return Scene(frame, shapes, f"{wording.tile_found(found)}. {' '.join(ways)}", spots)
