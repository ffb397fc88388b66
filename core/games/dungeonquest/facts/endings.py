"""Nightfall and the score."""

from dungeonlog.core.games.dungeonquest.model.state import State
from dungeonlog.rules import Fact


class NightFell(Fact[State], frozen=True, tag="night_fell"):
    """The dungeon closed."""


class LootScored(Fact[State], frozen=True, tag="loot_scored"):
    """A loot card was shown and valued."""

    seat: int
    card: str
    gold: int
