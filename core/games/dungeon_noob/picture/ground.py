"""Floor, high slabs, stairs and lava. Each has a texture as well as a colour."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from dungeonlog.core.games.dungeon_noob.model.geometry import SIDE, Cell, Plot
from dungeonlog.core.games.dungeon_noob.model.tiles import HIGH, LAVA, NOOB, STAIRS, Rows, square_in
from dungeonlog.core.games.dungeon_noob.picture.painting import ORANGE, YELLOW
from dungeonlog.rules import Box, Shape, group, path, rect

CELL = 24
"""A cell's side, in the units of a scene. The outlines below are drawn for this size."""
TILE = SIDE * CELL

_SAND, _SLAB, _SLAB_SIDE = "#efdcab", "#c9d6ea", "#62709a"
_CELLS = Plot(0, 0).cells()
_ROWS = "M1 12h119M1 36h119M1 60h119M1 84h119M1 108h119"
_EVERY_OTHER = "M25 12h95M1 36h119M25 60h95M1 84h119M25 108h95"
_CRACKS = "M30 1l3 6-2 4M119 62l-7 2-2 4M8 95l3-6 5-1"
_MOSS = "M1 40q7 1 6 7h-6zM95 1q0 7-8 5l-3-5zM25 119q0-8 6-5l4 5z"


@lru_cache(maxsize=4_096)
def cell_box(cell: Cell) -> Box:
    return Box(cell.x * CELL, cell.y * CELL, CELL, CELL)


def plot_box(plot: Plot) -> Box:
    return Box(plot.x * TILE, plot.y * TILE, TILE, TILE)


def middle_of(cell: Cell) -> tuple[float, float]:
    return (cell.x + 0.5) * CELL, (cell.y + 0.5) * CELL


def ground(rows: Rows, quarter_turns: int) -> list[Shape]:
    """Of a tile whose north-west corner is the origin. Its wear is turned, for variety."""
    is_lair = any(NOOB in row for row in rows)
    light, dark, grout = (
        ("#e9c3b4", "#dcae9f", "#a8736a") if is_lair else (_SAND, "#e5cd93", "#b8965e")
    )
    wear = [path(_CRACKS, fill="none", stroke=grout), path(_MOSS, fill="#9dbb5c")]
    return [
        rect(0, 0, TILE, TILE, fill=grout, stroke="#85663a"),
        # A dash for each flagstone is far shorter than an outline for each.
        path(_ROWS, stroke=light, stroke_width=22, stroke_dasharray="22 2"),
        path(_EVERY_OTHER, stroke=dark, stroke_width=22, stroke_dasharray="22 26"),
        group(wear, transform=f"rotate({90 * quarter_turns} 60 60)"),
        *_textures({cell: square_in(rows, cell).ground for cell in _CELLS}),
    ]


def swatch(kind: str) -> Shape:
    """One cell, for the legend."""
    floor = rect(0, 0, CELL, CELL, fill=_SAND)
    return group([floor, *_textures({Cell(0, 0): kind})], -CELL / 2, -CELL / 2)


def _textures(grounds: dict[Cell, str]) -> Iterator[Shape]:
    lava, high, stairs = (
        [cell for cell in grounds if grounds[cell] == kind] for kind in (LAVA, HIGH, STAIRS)
    )
    if lava:
        yield _pools(lava)
    # Steps lie across the way up.
    sideways = [at for at in stairs if at.toward("east") in high or at.toward("west") in high]
    upright = [cell for cell in stairs if cell not in sideways]
    layers = (
        (high + stairs, "h24v24h-24z", _SLAB_SIDE),
        (high, "m1 1h22v17h-22z", _SLAB),
        (high, "m1 1h22l-2 2h-18v13l-2 2z", "#eef3fb"),
        (upright, "m1 1h22v4h-22zm0 6h22v4h-22zm0 6h22v4h-22zm0 6h22v4h-22z", _SLAB),
        (sideways, "m1 1h4v22h-4zm6 0h4v22h-4zm6 0h4v22h-4zm6 0h4v22h-4z", _SLAB),
    )
    yield from (path(_on_each(at, outline), fill=paint) for at, outline, paint in layers if at)


def _pools(lava: list[Cell]) -> Shape:
    """A thick outline rounds each pool, and neighbours run together."""
    eastward = [cell for cell in lava if cell.toward("east") in lava]
    southward = [cell for cell in lava if cell.toward("south") in lava]
    pools = (
        _on_each(lava, "m6 6h12v12h-12z")
        + _on_each(eastward, "m18 6h12v12h-12z")
        + _on_each(southward, "m6 18h12v12h-12z")
    )
    ripples = _on_each(lava, "m5 9q2-3 5-1t5-1m-6 10q2-3 5-1t5-1")
    shapes = [
        path(pools, stroke="#8c2a1c", stroke_width=12),
        path(pools, fill=ORANGE, stroke="#ec5a24", stroke_width=8),
        path(ripples, fill="none", stroke=YELLOW, stroke_width=1.8, stroke_linecap="round"),
    ]
    return group(shapes, stroke_linejoin="round")


def _on_each(cells: Iterable[Cell], outline: str) -> str:
    return "".join(f"M{cell.x * CELL} {cell.y * CELL}{outline}" for cell in cells)
