"""How a tile is written, and a tile as it lies on the table."""

from functools import cache, lru_cache
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from dungeonlog.core.games.dungeon_noob.model.geometry import SIDE, Cell, Plot, Rotation

Colour: TypeAlias = Literal["blue", "green", "yellow", "red"]
Rows: TypeAlias = tuple[str, ...]

FLOOR, HIGH, STAIRS, LAVA = GROUNDS = (".", "^", "=", "~")
JOINS = {FLOOR: (FLOOR, STAIRS), HIGH: (HIGH, STAIRS), STAIRS: (FLOOR, HIGH, STAIRS), LAVA: ()}
"""The grounds onto which a hero can step from each (DN-18, DN-19)."""
NOTHING, STONE, CHEST, KEY, ITEM, JAIL, NOOB = (".", "S", "C", "K", "U", "J", "N")
DOORS: dict[str, Colour] = {"b": "blue", "g": "green", "y": "yellow", "r": "red"}
LOCKS = frozenset((*DOORS, JAIL))
MONSTERS = frozenset((*"123456789", NOOB))
FEATURES = frozenset((NOTHING, STONE, CHEST, KEY, ITEM, *LOCKS, *MONSTERS))


class Legend(Struct, frozen=True):
    """What a cell's two characters stand for. The words are ids, and do not change."""

    grounds: dict[str, str]
    """By the first character."""
    features: dict[str, str]
    """By the second character. The tile says which `key`, `item` and `monsters` they are."""


LEGEND = Legend(
    grounds={FLOOR: "floor", HIGH: "high_slab", STAIRS: "stairs", LAVA: "lava"},
    features={
        NOTHING: "nothing",
        STONE: "start_stone",
        CHEST: "chest",
        KEY: "key",
        ITEM: "item",
        JAIL: "jail_door",
        **{mark: f"{colour}_door" for mark, colour in DOORS.items()},
        **dict.fromkeys(sorted(MONSTERS), "monster"),
        NOOB: "noob",
    },
)


class Square(NamedTuple):
    """What is printed on one cell."""

    ground: str
    feature: str


@cache
def doors_for(keys: tuple[Colour, ...]) -> frozenset[str]:
    """The marks of the doors that these keys fit."""
    return frozenset(door for door, colour in DOORS.items() if colour in keys)


def square_in(rows: Rows, cell: Cell) -> Square:
    row, column = rows[cell.y % SIDE], 3 * (cell.x % SIDE)
    return Square(row[column], row[column + 1])


@lru_cache(maxsize=256)
def turned(rows: Rows, rotation: Rotation) -> Rows:
    """The rows of a tile that is turned clockwise."""
    for _ in range(rotation // 90):
        columns = zip(*(row.split() for row in reversed(rows)), strict=True)
        rows = tuple(" ".join(column) for column in columns)
    return rows


class PlacedMonster(Struct, frozen=True, gc=False):
    """A monster on its cell. A fight is won by a total of `needs` or more."""

    at: Cell
    """Its cell. A hero who enters it must fight."""
    name: str
    """As the pack writes it."""
    resistance: int
    """Its printed strength. Compare a total with `needs`."""
    needs: int
    """The lowest total that beats it, under this game's options."""
    is_noob: bool
    """Beating Noob wins the game."""


class PlacedTile(Struct, frozen=True, cache_hash=True, gc=False):
    """A face-up tile. Its rows are written as in the pack, and are already turned."""

    id: str
    """Its id in the pack."""
    name: str
    """As the pack writes it."""
    plot: Plot
    """Where it lies. Its north-west cell is at five times these numbers."""
    rotation: Rotation
    """The degrees by which it was turned clockwise."""
    rows: Rows
    """North first. Each has five cells, west first, with a space between; see the `legend`."""
    key: Colour | None
    """The colour of the key on its `K` cell, or null."""
    item: str | None
    """The id of the unique item that belongs on its `U` cell, or null."""
    monsters: tuple[PlacedMonster, ...]
    """One for each cell that bears a monster's mark."""

    def cells_with(self, feature: str) -> list[Cell]:
        return [
            self.plot.cell(column, row)
            for row, written in enumerate(self.rows)
            if feature in written
            for column, mark in enumerate(written[1::3])
            if mark == feature
        ]
