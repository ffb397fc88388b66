"""Cells, and the grid of plots on which the tiles lie. East and south count upward."""

from functools import lru_cache
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

SIDE = 5
"""Of a tile, in cells."""

Direction: TypeAlias = Literal["north", "east", "south", "west"]
Rotation: TypeAlias = Literal[0, 90, 180, 270]

ROTATIONS: tuple[Rotation, ...] = (0, 90, 180, 270)
COMPASS: dict[Direction, tuple[int, int]] = {
    "north": (0, -1),
    "east": (1, 0),
    "south": (0, 1),
    "west": (-1, 0),
}
"""In the order in which paths are tried (DN-26)."""


class Plot(Struct, frozen=True, order=True, forbid_unknown_fields=True, gc=False):
    """The place of one tile, whose north-west cell is at 5x, 5y."""

    x: Annotated[int, Meta(ge=-50, le=50)]
    """In tiles, growing to the east."""
    y: Annotated[int, Meta(ge=-50, le=50)]
    """In tiles, growing to the south."""

    def cell(self, column: int, row: int) -> "Cell":
        return _shared_cell(self.x * SIDE + column, self.y * SIDE + row)

    def cells(self) -> list["Cell"]:
        return [self.cell(column, row) for row in range(SIDE) for column in range(SIDE)]

    def neighbours(self) -> list["Plot"]:
        return [Plot(self.x + dx, self.y + dy) for dx, dy in COMPASS.values()]


class Cell(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True, gc=False):
    """One cell of the dungeon: x grows to the east, and y to the south."""

    x: int
    """Grows to the east, and may be below zero. A tile is 5 cells wide."""
    y: int
    """Grows to the south, and may be below zero."""

    def __str__(self) -> str:
        return f"({self.x}, {self.y})"

    @property
    def plot(self) -> Plot:
        return Plot(self.x // SIDE, self.y // SIDE)

    @property
    def on_edge(self) -> bool:
        return self.x % SIDE in (0, SIDE - 1) or self.y % SIDE in (0, SIDE - 1)

    def toward(self, direction: Direction) -> "Cell":
        dx, dy = COMPASS[direction]
        return _shared_cell(self.x + dx, self.y + dy)

    def touches(self, other: "Cell") -> bool:
        return abs(self.x - other.x) + abs(self.y - other.y) == 1


_shared_cell = lru_cache(maxsize=4_096)(Cell)
"""A search looks cells up many times, which is quickest when equal cells are one object."""


@lru_cache(maxsize=4_096)
def cells_around(cell: Cell) -> tuple[Cell, ...]:
    """The four cells that touch this one, in the order of the compass."""
    return tuple(map(cell.toward, COMPASS))


@lru_cache(maxsize=4_096)
def plots_faced(cell: Cell) -> tuple[tuple[Direction, Plot], ...]:
    """The other plots that are one step from this cell, and which way each lies."""
    around = zip(COMPASS, cells_around(cell), strict=True)
    return tuple((direction, to.plot) for direction, to in around if to.plot != cell.plot)


Path: TypeAlias = tuple[Cell, ...]
"""The cells entered, in order."""
