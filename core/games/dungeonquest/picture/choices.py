"""A row of the ways to lay a tile, or of the sides to stand on, each drawn as it would be."""

from collections.abc import Sequence

from dungeonlog.core.games.dungeonquest.model.actions import ChooseSide, PlaceTile
from dungeonlog.core.games.dungeonquest.model.board import (
    Cell,
    Chamber,
    Direction,
    as_laid,
    neighbours,
)
from dungeonlog.core.games.dungeonquest.model.view import QuestView
from dungeonlog.core.games.dungeonquest.picture import chambers
from dungeonlog.core.games.dungeonquest.picture.chambers import CELL, HALF, centre
from dungeonlog.core.games.dungeonquest.picture.dungeon import ASIDE, UNEXPLORED, chamber_told
from dungeonlog.core.games.dungeonquest.words.catalogue import WAYS, tr
from dungeonlog.rules import Action, Box, Scene, Shape, group, pawn, rect, scaled, series, text

_FRAME, _WIDTH = Box(0, 0, 656, 190), 164


def choices(view: QuestView, actions: Sequence[Action]) -> Scene | None:
    decision = view.decision
    if decision is None:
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
    shapes, spots = [], {}
    for number, (action, words, shape) in enumerate(shown):
        x = left + number * _WIDTH
        shapes.append(group([shape, text(0, 88, words, 18)], x + _WIDTH / 2, 82))
        spots[action] = Box(x, 0, _WIDTH, _FRAME.height)
    return Scene(_FRAME, shapes, description, spots)


def _centred(shapes: Sequence[Shape], cell: Cell) -> Shape:
    x, y = centre(cell)
    return group(shapes, -x, -y)


def _among_neighbours(view: QuestView, tile: Chamber) -> Shape:
    around = []
    for cell in neighbours(tile.cell):
        chamber, (x, y) = view.chamber(cell), centre(cell)
        empty = rect(x - HALF, y - HALF, CELL, CELL, fill=UNEXPLORED)
        around.append(chambers.drawn(chamber) if chamber else empty)
    return _centred([group(around, opacity=0.55), chambers.drawn(tile)], tile.cell)


def _standing(chamber: Chamber, seat: int, side: Direction) -> Shape:
    floor = _centred([chambers.drawn(chamber)], chamber.cell)
    return scaled(group([floor, pawn(seat, *ASIDE[side], 8)]), 2.7)
