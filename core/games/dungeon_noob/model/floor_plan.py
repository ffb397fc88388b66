"""The face-up tiles as one map, and the paths across it."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from msgspec import Struct

from dungeonlog.core.games.dungeon_noob.model.geometry import Cell, Path, cells_around
from dungeonlog.core.games.dungeon_noob.model.tiles import (
    JOINS,
    MONSTERS,
    STONE,
    PlacedTile,
    Square,
    square_in,
)

ANY_DISTANCE = 10_000
"""More steps than the longest path has."""


class Walker(Struct, frozen=True, gc=False):
    """All that decides where a hero can go."""

    at: Cell
    locks: frozenset[str]
    """The doors, and the jail, that do not simply let it through."""
    spare_keys: frozenset[str] = frozenset()
    """The locks of which it can open one, by giving up the key (DN-21)."""
    opened: tuple[Cell, ...] = ()
    others: tuple[Cell, ...] = ()
    """Where the other heroes stand."""
    halts: frozenset[str] = MONSTERS
    """The features that end a movement."""

    def is_barred(self, cell: Cell, feature: str) -> bool:
        return feature in self.locks and cell not in self.opened and feature not in self.spare_keys

    def can_step(self, here: Square, to: Cell, there: Square) -> bool:
        return there.ground in JOINS[here.ground] and not self.is_barred(to, there.feature)


class FloorPlan:
    """Answers questions about a set of tiles. Get one from `floor_plan`."""

    def __init__(self, tiles: tuple[PlacedTile, ...]) -> None:
        self.tiles = {tile.plot: tile for tile in tiles}
        self.squares: dict[Cell, Square] = {}
        for tile in tiles:
            self.squares.update(_squares_of(tile))
        self.exits = cache(self._exits)

    def square(self, cell: Cell) -> Square | None:
        return self.squares.get(cell)

    def is_taken(self, cell: Cell, walker: Walker) -> bool:
        """DN-22, DN-23: a cell holds one hero, and the start stone any number."""
        return cell in walker.others and self.squares[cell].feature != STONE

    def is_shut_in(self, walker: Walker) -> bool:
        """DN-23: no way leads round the other heroes to another tile, or to the start stone."""
        plot, seen, stack = walker.at.plot, {walker.at}, [walker.at]
        while stack:
            cell = stack.pop()
            if cell.plot != plot or self.squares[cell].feature == STONE:
                return False
            for to, feature in self.exits(cell):
                if not (to in seen or self.is_taken(to, walker) or walker.is_barred(to, feature)):
                    seen.add(to)
                    stack.append(to)
        return True

    def _closed_by_heroes(self, walker: Walker, steps: int) -> set[Cell]:
        """DN-22, DN-23: only a hero who is shut in crosses another, and never on a monster."""
        x, y = walker.at.x, walker.at.y
        near = [cell for cell in walker.others if abs(cell.x - x) + abs(cell.y - y) <= steps]
        taken = {cell for cell in near if self.is_taken(cell, walker)}
        if taken and self.is_shut_in(walker):
            return {cell for cell in taken if self.squares[cell].feature in MONSTERS}
        return taken

    def _exits(self, cell: Cell) -> Sequence[tuple[Cell, str]]:
        """The cells that the ground joins to this one, each with its feature."""
        squares, joined = self.squares, JOINS[self.squares[cell].ground]
        return [
            (to, there.feature)
            for to in cells_around(cell)
            if (there := squares.get(to)) and there.ground in joined
        ]

    def paths(self, walker: Walker, steps: int = ANY_DISTANCE) -> dict[Cell, Path]:
        """The way to each cell in reach: by the fewest keys spent, then the fewest steps."""
        exits, locks, halts = self.exits, walker.locks, walker.halts
        closed = self._closed_by_heroes(walker, steps)
        # A cell is searched once for each set of keys that can be spent on the way to it.
        ways: dict[frozenset[str], dict[Cell, Path]] = {frozenset(): {walker.at: ()}}
        queue: list[tuple[Cell, Path, frozenset[str]]] = [(walker.at, (), frozenset())]
        for cell, path, spent_before in queue:
            if len(path) == steps:
                break
            known = ways[spent_before]
            for to, feature in exits(cell):
                if to in known or to in closed:
                    continue
                spent = spent_before
                if feature in locks and to not in walker.opened:
                    if feature not in walker.spare_keys - spent:
                        continue
                    spent |= {feature}
                    if to in ways.setdefault(spent, {}):
                        continue
                ways[spent][to] = longer = path + (to,)  # noqa: RUF005 (unpacking is slower)
                if feature not in halts:
                    queue.append((to, longer, spent))
        return _with_fewest_keys(ways)


@lru_cache(maxsize=1_024)
def _squares_of(tile: PlacedTile) -> Mapping[Cell, Square]:
    """Each tile that is laid makes a new plan, which has all the earlier tiles again."""
    return {cell: square_in(tile.rows, cell) for cell in tile.plot.cells()}


def _with_fewest_keys(ways: dict[frozenset[str], dict[Cell, Path]]) -> dict[Cell, Path]:
    best = ways.pop(frozenset())
    if not ways:
        return best
    through_doors = [(len(spent), path) for spent in ways for path in ways[spent].values()]
    for _, path in sorted(through_doors, key=lambda way: (way[0], len(way[1]))):
        best.setdefault(path[-1], path)
    return best


@lru_cache(maxsize=256)
def floor_plan(tiles: tuple[PlacedTile, ...]) -> FloorPlan:
    """Kept outside the state, so that an idle game holds no map. It is filled in as it is used."""
    return FloorPlan(tiles)
