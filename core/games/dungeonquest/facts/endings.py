"""Nightfall and the score."""

from dungeonlog.core.games.dungeonquest.state import State
from dungeonlog.rules import Fact, Names, spoken


class NightFell(Fact[State], frozen=True, tag="night_fell"):
    """The dungeon closed."""

    def tell(self, names: Names) -> str:
        return "Night falls, and the dungeon closes."


class LootScored(Fact[State], frozen=True, tag="loot_scored"):
    """A loot card was shown and valued."""

    seat: int
    card: str
    gold: int

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} scores {self.gold} gold for {spoken(self.card)}."
