"""Where a hero can go: DN-18 to DN-23, and DN-26."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_noob.effects.table import EFFECTS
from dungeonlog.core.games.dungeon_noob.model.content import Card
from dungeonlog.core.games.dungeon_noob.model.floor_plan import Walker, floor_plan
from dungeonlog.core.games.dungeon_noob.model.geometry import Cell, Path
from dungeonlog.core.games.dungeon_noob.model.state import State
from dungeonlog.core.games.dungeon_noob.model.tiles import LOCKS, Colour, PlacedTile, doors_for
from dungeonlog.core.games.dungeon_noob.rules import dungeon


def walker(state: State) -> Walker:
    """The hero whose turn it is. The purple key is a permanent card, and is never spent."""
    guild = state.guild
    return walker_with(
        guild.at,
        guild.keys,
        guild.opened_doors,
        dungeon.other_heroes(state),
        [state.pack.card[card] for card in guild.in_play],
        spend_keys=state.options.spend_keys,
    )


def walker_with(
    at: Cell,
    keys: tuple[Colour, ...],
    opened: tuple[Cell, ...],
    others: tuple[Cell, ...],
    in_play: Sequence[Card],
    *,
    spend_keys: bool,
) -> Walker:
    locks, doors = LOCKS, doors_for(keys)
    for card in in_play:
        locks -= EFFECTS[card.effect].opens
    if spend_keys:
        return Walker(at, locks, doors, opened, others)
    return Walker(at, locks - doors, others=others)


def destinations(state: State, steps: int) -> Mapping[Cell, Path]:
    """The cells on which a `move` can end, each with the path that it takes."""
    return destinations_of(state.tiles, walker(state), steps)


@lru_cache(maxsize=512)
def destinations_of(tiles: tuple[PlacedTile, ...], hero: Walker, steps: int) -> Mapping[Cell, Path]:
    """One search serves the listing and the move, though many other games play in between."""
    plan = floor_plan(tiles)
    paths = plan.paths(hero, steps)
    del paths[hero.at]
    for cell in hero.others:
        if cell in paths and plan.is_taken(cell, hero):
            del paths[cell]
    return paths


def retreat(state: State) -> Cell:
    """DN-40: the nearest free cell, the one that the hero came from first.

    There is always one, since the cell on which the hero began the turn is free.
    """
    plan, hero, came_from = floor_plan(state.tiles), walker(state), state.turn.came_from
    if came_from and not plan.is_taken(came_from, hero):
        return came_from
    nearest_first = plan.paths(replace(hero, spare_keys=frozenset(), others=(), halts=frozenset()))
    return next(to for to in nearest_first if to != hero.at and not plan.is_taken(to, hero))
