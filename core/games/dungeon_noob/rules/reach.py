"""Where a hero can go: DN-18 to DN-23, and DN-26."""

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_noob.floor_plan import Walker, floor_plan, paths_within
from dungeonlog.core.games.dungeon_noob.geometry import Cell, Path
from dungeonlog.core.games.dungeon_noob.rules import bonuses, dice, dungeon
from dungeonlog.core.games.dungeon_noob.state import State
from dungeonlog.core.games.dungeon_noob.tiles import JAIL, LOCKS, doors_for


def walker(state: State) -> Walker:
    """The hero whose turn it is. The purple key is a permanent card, and is never spent."""
    guild, others = state.guild, dungeon.other_heroes(state)
    locks = LOCKS - {JAIL} if bonuses.lasting(state, "purple_key") else LOCKS
    keys = doors_for(guild.keys)
    if state.options.spend_keys:
        return Walker(guild.at, locks, keys, guild.opened_doors, others)
    return Walker(guild.at, locks - keys, others=others)


def destinations(state: State) -> dict[Cell, Path]:
    """The cells on which a `move` can end, each with the path that it takes."""
    hero = walker(state)
    paths = dict(paths_within(state.tiles, hero, dice.steps_left(state)))
    del paths[hero.at]
    for cell in hero.others:
        if cell in paths and dungeon.is_taken(state, cell):
            del paths[cell]
    return paths


def retreat(state: State) -> Cell:
    """DN-40: the nearest free cell, the one that the hero came from first.

    There is always one, since the cell on which the hero began the turn is free.
    """
    came_from = state.turn.came_from
    if came_from and not dungeon.is_taken(state, came_from):
        return came_from
    hero = replace(walker(state), spare_keys=frozenset(), halts=frozenset())
    nearest_first = floor_plan(state.tiles).paths(hero)
    return next(to for to in nearest_first if to != hero.at and not dungeon.is_taken(state, to))
