"""How much of the table a scene takes in, and the coordinates round it."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from dungeonlog.core.games.dungeon_noob.model.geometry import Cell, Plot
from dungeonlog.core.games.dungeon_noob.picture.ground import CELL, TILE, plot_box
from dungeonlog.core.games.dungeon_noob.picture.symbols import MIST, ROCK
from dungeonlog.rules import Box, Shape, group, path, text

_NARROWEST = 11 * CELL
_MOST_NUMBERS = 23


def window_on(face_up: Sequence[Plot], face_down: Sequence[Plot]) -> Box:
    """The face-up tiles, and only that rim of the others onto which a hero could step."""
    boxes = [plot_box(plot) for plot in face_up]
    for plot in face_down:
        for near in set(plot.neighbours()).intersection(face_up):
            boxes.append(_moved(plot_box(near), plot.x - near.x, plot.y - near.y))
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    width = max(box.x + box.width for box in boxes) - left
    height = max(box.y + box.height for box in boxes) - top
    # A narrow window would be scaled up until it was taller than the screen.
    spare = max(0, _NARROWEST - width, height - width) // (2 * CELL) * CELL
    return Box(left - spare, top, width + 2 * spare, height)


def window_round(cell: Cell, whole: Box) -> Box:
    """A few cells on each side, slid so as to stay within the whole."""
    width, height = _NARROWEST, TILE
    left = min((cell.x + 0.5) * CELL - width / 2, whole.x + whole.width - width)
    top = min((cell.y + 0.5) * CELL - height / 2, whole.y + whole.height - height)
    return Box(max(left, whole.x), max(top, whole.y), width, height)


def _moved(box: Box, across: int, down: int) -> Box:
    return Box(box.x + across * CELL, box.y + down * CELL, box.width, box.height)


def overlap(one: Box, other: Box) -> Box | None:
    left, top = max(one.x, other.x), max(one.y, other.y)
    width = min(one.x + one.width, other.x + other.width) - left
    height = min(one.y + one.height, other.y + other.height) - top
    return Box(left, top, width, height) if width > 0 and height > 0 else None


def frame_round(window: Box) -> Box:
    """With room for the numbers, which keep their size on the screen however wide the window."""
    rim = window.width // 18
    return Box(window.x - rim, window.y - rim, window.width + 1.5 * rim, window.height + 1.5 * rim)


@lru_cache(maxsize=128)
def border(window: Box) -> Shape:
    """It covers whatever reaches out of the window, and numbers the columns and rows."""
    frame = frame_round(window)
    rim, size = window.x - frame.x, round(window.width / 40, 1)
    columns, rows = (
        range(int(start // CELL), int((start + length) // CELL))
        for start, length in ((window.x, window.width), (window.y, window.height))
    )
    step = ceil(len(columns) / _MOST_NUMBERS)
    across = [((x + 0.5) * CELL, window.y - rim / 2, x) for x in columns if x % step == 0]
    down = [(window.x - rim / 2, (y + 0.5) * CELL, y) for y in rows if y % step == 0]
    outside = Box(
        window.x - TILE, window.y - TILE, window.width + 2 * TILE, window.height + 2 * TILE
    )
    cover = path(_outline(outside) + _outline(window), fill=ROCK, fill_rule="evenodd")
    return group([cover, *(text(x, y, str(n), size) for x, y, n in across + down)], fill=MIST)


def _outline(box: Box) -> str:
    return f"M{box.x:g} {box.y:g}h{box.width:g}v{box.height:g}h{-box.width:g}z"
