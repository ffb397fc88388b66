"""Hearts that a card gives, and keys that have run out."""

from dungeonlog.core.games.dungeon_noob.model.state import State
from dungeonlog.core.games.dungeon_noob.model.tiles import Colour
from dungeonlog.rules import Fact


class Healed(Fact[State], frozen=True, tag="healed"):
    """A card gave a guild hearts, and it now holds `hearts`."""

    seat: int
    gained: int
    """The card's amount, or fewer if the supply or the guild's limit allows no more."""
    hearts: int
    """How many it has, with the new ones."""

    def reduce(self, state: State) -> State:
        return state.with_guild(self.seat, hearts=self.hearts)


class KeyMissed(Fact[State], frozen=True, tag="key_missed"):
    """A guild stopped on a key, but other guilds hold every card of it."""

    seat: int
    key: Colour
    """The colour that has run out."""

    def reduce(self, state: State) -> State:
        return state
