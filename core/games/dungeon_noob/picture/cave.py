"""What lies round the tiles and never changes: rock, the outer wall, and the cells' numbers."""

from collections.abc import Iterator
from functools import lru_cache

from dungeonlog.core.games.dungeon_noob.model.geometry import SIDE, Plot
from dungeonlog.core.games.dungeon_noob.picture.framing import frame_round
from dungeonlog.core.games.dungeon_noob.picture.ground import CELL, TILE
from dungeonlog.core.games.dungeon_noob.picture.painting import (
    CAVE,
    CREAM,
    MIST,
    ORANGE,
    OUTLINE,
    SCARLET,
    WOOD,
    YELLOW,
)
from dungeonlog.rules import Box, Shape, group, path, rect, text

_Point = tuple[int, int]
_Layers = tuple[tuple[str, str], ...]

_MOST_NUMBERS = 25
_SIDES = ((0, 0, "h"), (TILE, 0, "v"), (0, TILE, "h"), (0, 0, "v"))
"""Where each side of a plot starts and how it runs, in the order of the compass."""
_TORCH: _Layers = (
    (WOOD, "m-2-8h4l-1 7h-2z"),
    (ORANGE, "m0-20q9 11 0 13q-9-2 0-13z"),
    (YELLOW, "m0-15q4 6 0 7q-4-1 0-7z"),
)
_BOULDERS: _Layers = (
    ("#393158", "m-38 20l6-14 15-3 10 17zm52-44l5-9 12 1 4 8zm8 62l4-6 8 1 2 5z"),
)
_CRYSTALS: _Layers = (
    ("#3fa9b8", "m8 8l-9-14 2-7 6 4 2 6 1-17 5-6 4 7-2 18 4-6 6-2v6l-7 11z"),
    ("#9be8ea", "m13 8l2-34 4 7-3 27z"),
)
_TOADSTOOLS: _Layers = (
    (CREAM, "m8-4h5l1 12h-7zm16 5h3l1 7h-5z"),
    (SCARLET, "m0-3a10 10 0 0 1 21 0zm19 5a6 6 0 0 1 13 0z"),
    (CREAM, "m5-7a2 2 0 1 1 0 .1zm8-1a1.5 1.5 0 1 1 0 .1z"),
)


@lru_cache(maxsize=64)
def cave(plots: frozenset[Plot]) -> tuple[Box, list[Shape]]:
    """Its frame and its shapes."""
    frame = frame_round(plots)
    rock = rect(frame.x, frame.y, frame.width, frame.height, rx=10, fill=CAVE)
    if not plots:
        return frame, [rock]
    xs, ys = [plot.x for plot in plots], [plot.y for plot in plots]
    across, down = range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)
    beside = {near for plot in plots for near in plot.neighbours()} - plots
    hollows = sorted(plot for plot in beside if plot.x in across and plot.y in down)
    scenery = group([*_hollows(hollows), *_wall(plots)])
    return frame, [rock, scenery, _numbers(frame, across, down)]


def _hollows(plots: list[Plot]) -> Iterator[Shape]:
    middles = [(plot.x * TILE + TILE // 2, plot.y * TILE + TILE // 2) for plot in plots]
    yield from _at_each(middles, _BOULDERS)
    yield from _at_each(middles[::2], _CRYSTALS)
    yield from _at_each(middles[1::2], _TOADSTOOLS)


def _wall(plots: frozenset[Plot]) -> Iterator[Shape]:
    """The tiles cover its inner half."""
    outer = [
        (plot.x * TILE + x, plot.y * TILE + y, runs, near.y < plot.y)
        for plot in sorted(plots)
        for near, (x, y, runs) in zip(plot.neighbours(), _SIDES, strict=True)
        if near not in plots
    ]
    course = "".join(f"M{x} {y}{runs}{TILE}" for x, y, runs, _ in outer)
    yield path(course, stroke=OUTLINE, stroke_width=19, stroke_linecap="square")
    yield path(course, stroke="#5f5980", stroke_width=16, stroke_linecap="square")
    yield path(course, stroke="#8f89ad", stroke_width=14, stroke_dasharray="13 2")
    torches = [(x + TILE // 2, y) for x, y, _, faces_north in outer if faces_north]
    yield from _at_each(torches, _TORCH)


def _at_each(points: list[_Point], layers: _Layers) -> Iterator[Shape]:
    for paint, outline in layers if points else ():
        yield path("".join(f"M{x} {y}{outline}" for x, y in points), fill=paint)


def _numbers(frame: Box, across: range, down: range) -> Shape:
    """The log names cells by them."""
    columns, rows = (range(plots.start * SIDE, plots.stop * SIDE) for plots in (across, down))
    step, size = (1, 9) if max(len(columns), len(rows)) <= _MOST_NUMBERS else (SIDE, 11)
    bottom, left = frame.y + frame.height - 9, frame.x + 10
    numbers = [
        *(text((x + 0.5) * CELL, bottom, str(x), size) for x in columns[::step]),
        *(text(left, (y + 0.5) * CELL, str(y), size) for y in rows[::step]),
    ]
    return group(numbers, fill=MIST)
