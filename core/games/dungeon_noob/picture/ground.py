"""Floor, high slabs, stairs and lava. Each has a texture as well as a colour."""

from collections.abc import Iterable

from dungeonlog.core.games.dungeon_noob.model.geometry import SIDE, Cell, Plot
from dungeonlog.core.games.dungeon_noob.model.tiles import HIGH, LAVA, STAIRS, Rows, square_in
from dungeonlog.rules import FAINT, Box, Shape, group, path, rect

CELL = 24
"""A cell's side, in the units of a scene. The outlines below are drawn for this size."""
TILE = SIDE * CELL
SAND = "#e6d9bb"

_SQUARE = "h24v24h-24z"
_JOINTS = "".join(f"M{n} 0v{TILE}M0 {n}h{TILE}" for n in range(CELL, TILE, CELL))
_CELLS = Plot(0, 0).cells()


def cell_box(cell: Cell) -> Box:
    return Box(cell.x * CELL, cell.y * CELL, CELL, CELL)


def plot_box(plot: Plot) -> Box:
    return Box(plot.x * TILE, plot.y * TILE, TILE, TILE)


def on_cell(cell: Cell, *shapes: Shape) -> Shape:
    return group(shapes, (cell.x + 0.5) * CELL, (cell.y + 0.5) * CELL)


def ground(rows: Rows) -> list[Shape]:
    """Of a tile whose north-west corner is the origin."""
    grounds = {cell: square_in(rows, cell).ground for cell in _CELLS}
    return [
        rect(0, 0, TILE, TILE, fill=SAND),
        path(_JOINTS, stroke="#cbbb98"),
        *_textures(grounds),
        rect(0, 0, TILE, TILE, fill="none", stroke=FAINT, stroke_width=1.2),
    ]


def swatch(kind: str) -> Shape:
    """One cell, for the legend."""
    floor = rect(0, 0, CELL, CELL, fill=SAND)
    return group([floor, *_textures({Cell(0, 0): kind})], -CELL / 2, -CELL / 2)


def _textures(grounds: dict[Cell, str]) -> list[Shape]:
    lava, high, stairs = (
        [cell for cell in grounds if grounds[cell] == kind] for kind in (LAVA, HIGH, STAIRS)
    )
    # Steps lie across the way up.
    sideways = [at for at in stairs if at.toward("east") in high or at.toward("west") in high]
    upright = [cell for cell in stairs if cell not in sideways]
    layers = (
        (lava, _SQUARE, "#d9622b", "none"),
        (lava, "m3 8q3-4 6 0t6 0m-6 9q3-4 6 0t6 0", "none", "#f8c060"),
        (high, _SQUARE, "#66788a", "none"),
        (high, "m1 1h20v18h-20z", "#c3d0da", "none"),
        (stairs, _SQUARE, "#c3d0da", "none"),
        (upright, "m1 4h22m0 5h-22m0 5h22m0 5h-22", "none", "#66788a"),
        (sideways, "m4 1v22m5 0v-22m5 0v22m5 0v-22", "none", "#66788a"),
    )
    return [
        path(_on_each(cells, outline), fill=fill, stroke=stroke, stroke_width=1.6)
        for cells, outline, fill, stroke in layers
        if cells
    ]


def _on_each(cells: Iterable[Cell], outline: str) -> str:
    return "".join(f"M{cell.x * CELL} {cell.y * CELL}{outline}" for cell in cells)
