"""The fixed board: its cells, towers and treasure chamber."""

from functools import cache, lru_cache
from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from dungeonlog.core.games.dungeonquest.model.content import TileKind
from dungeonlog.rules import Data

Direction: TypeAlias = Literal["north", "east", "south", "west"]
ChamberKind: TypeAlias = TileKind | Literal["tower", "treasure"]

DIRECTIONS: tuple[Direction, ...] = ("north", "east", "south", "west")
WALL, OPEN, DOOR, PORTCULLIS = "-odp"
WIDTH, HEIGHT = 13, 10

LAST_ROUND = 50

SPARE_TILE = "room:oooo"
"""What an empty bag gives (DQ-17)."""

_KINDS: dict[str, TileKind] = {kind: kind for kind in get_args(TileKind)}
_STEP = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
_NUMBER = {direction: number for number, direction in enumerate(DIRECTIONS)}


class Cell(Data, frozen=True, gc=False):
    """`x` runs from 0 to 12 eastward, and `y` from 0 to 9 southward."""

    x: int
    """The column, from 0 in the west to 12 in the east."""
    y: int
    """The row, from 0 in the north to 9 in the south."""

    def __str__(self) -> str:
        return f"({self.x}, {self.y})"

    @property
    def index(self) -> int:
        return self.y * WIDTH + self.x

    def toward(self, direction: Direction, cells: int = 1) -> "Cell":
        """So many cells that way, stopping at the board's edge."""
        dx, dy = _STEP[direction]
        x, y = self.x + dx * cells, self.y + dy * cells
        return Cell(min(max(x, 0), WIDTH - 1), min(max(y, 0), HEIGHT - 1))


TOWERS = (Cell(0, 0), Cell(12, 0), Cell(0, 9), Cell(12, 9))
TREASURE = (Cell(6, 4), Cell(6, 5))


def turned(direction: Direction, quarters: int) -> Direction:
    """Clockwise."""
    return DIRECTIONS[(_NUMBER[direction] + quarters) % 4]


@cache
def opposite(direction: Direction) -> Direction:
    return turned(direction, 2)


def cells_of(cell: Cell) -> tuple[Cell, ...]:
    """The cells of the chamber that this one belongs to (DQ-66)."""
    return TREASURE if cell in TREASURE else (cell,)


@cache
def neighbours(cell: Cell) -> dict[Cell, Direction]:
    """The cells next to a chamber, each with the way to it."""
    own = cells_of(cell)
    ways = {part.toward(direction): direction for direction in DIRECTIONS for part in own}
    return {to: direction for to, direction in ways.items() if to not in own}


@cache
def borders(cell: Cell) -> list[tuple[Cell, Direction, int, int, int]]:
    """Each neighbour, the way to it, its index, and the places in `sides` of the two that meet."""
    return [
        (to, way, to.index, _NUMBER[way], _NUMBER[opposite(way)])
        for to, way in neighbours(cell).items()
    ]


class Chamber(Struct, frozen=True, gc=False):
    """An explored cell."""

    cell: Cell
    """Where it lies. The treasure chamber has two cells, each with its own entry."""
    kind: ChamberKind
    """It decides what a hero who enters must face."""
    sides: str = "oooo"
    """North, east, south, west: `o` open, `-` wall, `d` door, `p` portcullis."""
    facing: Direction = "north"
    """Where the tile's front points. `sides` are already turned."""
    entrance: bool = False
    """A marker shows a way into the catacombs. `stairs` need none."""

    def side(self, direction: Direction) -> str:
        return self.sides[_NUMBER[direction]]

    @property
    def tile(self) -> str:
        """As it was in the bag: `kind:sides`."""
        return f"{self.kind}:{''.join(self.side(turned(self.facing, q)) for q in (2, 3, 0, 1))}"

    @property
    def open_sides(self) -> list[Direction]:
        """In the order back, left, front, right."""
        around = (turned(self.facing, quarters) for quarters in (2, 3, 0, 1))
        return [direction for direction in around if self.side(direction) != WALL]


@lru_cache(maxsize=1_024)
def sides_when_laid(printed: str, facing: Direction) -> str:
    """A tile's back, left, front and right as north, east, south and west."""
    return "".join(printed[(side - _NUMBER[facing] + 2) % 4] for side in range(4))


def as_laid(tile: str | None, cell: Cell, facing: Direction) -> Chamber:
    kind, printed = (tile or SPARE_TILE).split(":")
    return Chamber(cell, _KINDS[kind], sides_when_laid(printed, facing), facing)
