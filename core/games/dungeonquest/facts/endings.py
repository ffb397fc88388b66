"""Nightfall and the score."""

from dungeonlog.core.games.dungeonquest.model.state import State
from dungeonlog.rules import Fact


class NightFell(Fact[State], frozen=True, tag="night_fell"):
    """The dungeon closed."""


class LootScored(Fact[State], frozen=True, tag="loot_scored"):
    """A loot card was shown and valued."""

    seat: int
    card: str
    """Its id in play, as `deck/id`."""
    gold: int
    """What it adds to the hero's score, after any dice for its worth."""
