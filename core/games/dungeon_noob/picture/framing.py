"""How much of the table the board takes in, and the part that a small screen shows."""

from collections.abc import Collection

from dungeonlog.core.games.dungeon_noob.model.geometry import Cell, Plot
from dungeonlog.core.games.dungeon_noob.picture.ground import CELL, TILE
from dungeonlog.rules import Box

_RIM = 28
_FOCUS_WIDTH, _FOCUS_HEIGHT = 12 * CELL, 8 * CELL
"""Above the tray on a phone, this makes a cell about 30 pixels wide."""


def frame_round(plots: Collection[Plot]) -> Box:
    """Every tile, face up or not, so that it stays the same through a game."""
    left, width = _span([plot.x for plot in plots] or [0], _FOCUS_WIDTH)
    top, height = _span([plot.y for plot in plots] or [0], _FOCUS_HEIGHT)
    return Box(left, top, width, height)


def _span(places: list[int], least: int) -> tuple[float, float]:
    tiles = (max(places) - min(places) + 1) * TILE
    length = max(tiles + 2 * _RIM, least)
    return min(places) * TILE - (length - tiles) / 2, length


def focus_on(hero: Cell, wanted: Collection[Cell], frame: Box) -> Box:
    """The hero and the cells next to it, and as many of the `wanted` ones as fit.

    It rests on the hero's tile where it can, so that it does not move with every step.
    """
    xs, ys = [hero.x, *[cell.x for cell in wanted]], [hero.y, *[cell.y for cell in wanted]]
    left = _start(xs, _FOCUS_WIDTH, frame.x, frame.width)
    top = _start(ys, _FOCUS_HEIGHT, frame.y, frame.height)
    return Box(left, top, _FOCUS_WIDTH, _FOCUS_HEIGHT)


def _start(cells: list[int], length: int, frame_start: float, frame_length: float) -> float:
    """Along one axis. The hero's cell is the first."""
    hero, first, last = cells[0] * CELL, min(cells) * CELL, (max(cells) + 1) * CELL
    start = _between(hero // TILE * TILE + (TILE - length) / 2, *sorted((first, last - length)))
    start = _between(start, hero + 2 * CELL - length, hero - CELL)
    return _between(start, frame_start, frame_start + frame_length - length)


def _between(value: float, least: float, most: float) -> float:
    return least if value < least else min(value, most)
