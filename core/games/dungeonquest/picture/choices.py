"""A row of the ways to lay a tile, or of the sides to stand on, each drawn as it would be."""

from collections.abc import Sequence

from dungeonlog.core.games.dungeonquest.model.actions import ChooseSide, PlaceTile
from dungeonlog.core.games.dungeonquest.model.board import (
    Chamber,
    Direction,
    as_laid,
    neighbours,
)
from dungeonlog.core.games.dungeonquest.model.view import QuestView
from dungeonlog.core.games.dungeonquest.picture import chambers, figures
from dungeonlog.core.games.dungeonquest.picture.chambers import CELL, HALF
from dungeonlog.core.games.dungeonquest.picture.dungeon import chamber_told
from dungeonlog.core.games.dungeonquest.picture.hall import HALL_WIDTH, hall
from dungeonlog.core.games.dungeonquest.picture.paint import BLACK, BONE
from dungeonlog.core.games.dungeonquest.picture.pieces import ASIDE
from dungeonlog.core.games.dungeonquest.words.catalogue import WAYS, tr
from dungeonlog.rules import Action, Box, Scene, Shape, group, keyed, rect, scaled, series, text

_WIDTH, _FLOOR, _HEIGHT = 124, 124, 158
_FRAME = Box(0, 0, HALL_WIDTH, _HEIGHT)
_DARK = rect(-HALF, -HALF, CELL, CELL, fill=BLACK)


def choices(view: QuestView, actions: Sequence[Action]) -> Scene | None:
    decision = view.decision
    if decision is None or not actions:
        return None
    if decision.cell and (turns := [a for a in actions if isinstance(a, PlaceTile)]):
        tiles = {turn: as_laid(decision.tile, decision.cell, turn.facing) for turn in turns}
        told = (
            tr("Facing {way}: {chamber}.", way=WAYS[turn.facing], chamber=chamber_told(tile))
            for turn, tile in tiles.items()
        )
        shown = [
            (a, tr("Facing {way}", way=WAYS[a.facing]), _among_neighbours(view, t))
            for a, t in tiles.items()
        ]
        return _row(shown, " ".join([tr("The ways to lay the tile."), *told]))
    chamber = view.chamber(view.heroes[decision.seat].at)
    if chamber and (sides := [a for a in actions if isinstance(a, ChooseSide)]):
        return _row(
            [
                (
                    a,
                    tr("{way:Bare} side", way=WAYS[a.side]),
                    _standing(chamber, decision.seat, a.side),
                )
                for a in sides
            ],
            tr(
                "The sides to stand on: {ways}.", ways=series(WAYS[choice.side] for choice in sides)
            ),
        )
    return None


def _row(shown: Sequence[tuple[Action, str, Shape]], description: str) -> Scene:
    left = (_FRAME.width - _WIDTH * len(shown)) / 2
    shapes, spots = [hall(_HEIGHT, _FLOOR)], {}
    for number, (action, words, shape) in enumerate(shown):
        x, label = left + number * _WIDTH, text(0, 75, words, 15, fill=BONE)
        shapes.append(keyed(f"choice-{number}", [shape, label], x + _WIDTH / 2, 64))
        spots[action] = Box(x, 0, _WIDTH, _HEIGHT)
    return Scene(_FRAME, shapes, description, spots, "choice")


def _among_neighbours(view: QuestView, tile: Chamber) -> Shape:
    """They are small, so that the tile is large enough for a phone."""
    around = []
    for cell, way in neighbours(tile.cell).items():
        chamber, (x, y) = view.chamber(cell), ASIDE[way]
        around.append(scaled(chambers.drawn(chamber) if chamber else _DARK, 0.5, 3.6 * x, 3.6 * y))
    return group([*around, scaled(chambers.drawn(tile), 1.3)])


def _standing(chamber: Chamber, seat: int, side: Direction) -> Shape:
    return scaled(
        group([chambers.drawn(chamber), scaled(figures.hero(seat), 0.34, *ASIDE[side])]), 2.1
    )
