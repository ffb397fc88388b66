"""Which dice a hero may throw: DF-47, DF-50, DF-106 and DF-107."""

from collections.abc import Sequence

from dungeonlog.core.games.dungeon_fighter.model.content import COLOURS, Colour
from dungeonlog.core.games.dungeon_fighter.model.state import State
from dungeonlog.core.games.dungeon_fighter.model.throws import Die
from dungeonlog.core.games.dungeon_fighter.rules import effects


def available_colours(state: State) -> list[Colour]:
    """Those that are neither used nor banned."""
    used, banned = state.combat.used, state.specials.ban
    return [c for c in COLOURS if c not in used and c != banned]


def throwable(state: State, seat: int, available: Sequence[Colour]) -> list[Die]:
    if state.fire_die_is_due:
        return ["fire"]
    dice: list[Die] = [*available]
    if not dice and state.treasury.white_dice:
        dice.append("white")
    if effects.playable(state, seat, "throw"):
        dice.append("fire")
    return dice
