"""The heart cards and key cards that no guild holds: DN-49 and DN-50."""

from typing import get_args

from dungeonlog.core.games.dungeon_noob.model.state import State
from dungeonlog.core.games.dungeon_noob.model.tiles import Colour


def hearts_left(state: State) -> int | None:
    """None if they never run out."""
    supply = state.pack.supply
    if not (supply and supply.hearts):
        return None
    return supply.hearts - sum(guild.hearts for guild in state.guilds if not guild.resigned)


def hearts_given(state: State, wanted: int) -> int:
    left = hearts_left(state)
    return wanted if left is None else min(wanted, left)


def keys_left(state: State) -> dict[Colour, int] | None:
    """None if they never run out."""
    supply = state.pack.supply
    if not (supply and supply.keys):
        return None
    held = [key for guild in state.guilds for key in guild.keys]
    return {colour: supply.keys - held.count(colour) for colour in get_args(Colour)}


def has_key(state: State, colour: Colour) -> bool:
    left = keys_left(state)
    return left is None or left[colour] > 0
