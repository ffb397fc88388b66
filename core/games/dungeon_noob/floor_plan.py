"""The face-up tiles as one map, and the paths across it."""

from collections.abc import Mapping
from functools import cache, lru_cache

from msgspec import Struct

from dungeonlog.core.games.dungeon_noob.geometry import COMPASS, Cell, Path
from dungeonlog.core.games.dungeon_noob.tiles import MONSTERS, PlacedTile, Square, square_in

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


class FloorPlan:
    """Answers questions about a set of tiles. Get one from `floor_plan`."""

    def __init__(self, tiles: tuple[PlacedTile, ...]) -> None:
        self.tiles = {tile.plot: tile for tile in tiles}
        self.exits = cache(self._exits)

    def square(self, cell: Cell) -> Square | None:
        tile = self.tiles.get(cell.plot)
        return square_in(tile.rows, cell) if tile else None

    def _exits(self, cell: Cell) -> tuple[tuple[Cell, str], ...]:
        """The cells that the ground joins to this one, each with its feature."""
        here = self.square(cell)
        return tuple(
            (to, there.feature)
            for to in map(cell.toward, COMPASS)
            if here and (there := self.square(to)) and here.joins(there)
        )

    def paths(self, walker: Walker, steps: int = ANY_DISTANCE) -> dict[Cell, Path]:
        """The way to each cell in reach: by the fewest keys spent, then the fewest steps."""
        exits, locks, halts = self.exits, walker.locks, walker.halts
        # A cell is searched once for each set of keys that can be spent on the way to it.
        ways: dict[frozenset[str], dict[Cell, Path]] = {frozenset(): {walker.at: ()}}
        queue: list[tuple[Cell, Path, frozenset[str]]] = [(walker.at, (), frozenset())]
        for cell, path, spent_before in queue:
            if len(path) == steps:
                break
            for to, feature in exits(cell):
                spent = spent_before
                if feature in locks and to not in walker.opened:
                    if feature not in walker.spare_keys - spent:
                        continue
                    spent |= {feature}
                    ways.setdefault(spent, {})
                reached = ways[spent]
                if to not in reached:
                    reached[to] = longer = (*path, to)
                    if feature not in halts or to in walker.others:
                        queue.append((to, longer, spent))
        return _thriftiest(ways)


def _thriftiest(ways: dict[frozenset[str], dict[Cell, Path]]) -> dict[Cell, Path]:
    best = ways.pop(frozenset())
    through_doors = [(len(spent), path) for spent in ways for path in ways[spent].values()]
    for _, path in sorted(through_doors, key=lambda way: (way[0], len(way[1]))):
        best.setdefault(path[-1], path)
    return best


@lru_cache(maxsize=256)
def floor_plan(tiles: tuple[PlacedTile, ...]) -> FloorPlan:
    """Kept outside the state, so that an idle game holds no map. It is filled in as it is used."""
    return FloorPlan(tiles)


@lru_cache(maxsize=32)
def paths_within(tiles: tuple[PlacedTile, ...], walker: Walker, steps: int) -> Mapping[Cell, Path]:
    """One search serves the listing of the moves, the gate, and the move that is then made."""
    return floor_plan(tiles).paths(walker, steps)
