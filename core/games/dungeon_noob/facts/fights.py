"""Fights, and what losing one costs. A `monster` is its mark in the pack."""

from dungeonlog.core.games.dungeon_noob.model.geometry import Cell
from dungeonlog.core.games.dungeon_noob.model.state import State
from dungeonlog.rules import Fact


class FightBegan(Fact[State], frozen=True, tag="fight_began"):
    """A hero met a monster and rolled the red die, which is a new throw for rerolls."""

    seat: int
    monster: str
    """Its mark on the tile: `1` to `9`, or `N` for Noob."""
    name: str
    """The monster's name, as the pack writes it."""
    red: int
    """The red die's face, before any reroll."""

    def reduce(self, state: State) -> State:
        return state.with_turn(phase="fighting", red=self.red, throw_rerolls_used=0)


class FightSettled(Fact[State], frozen=True, tag="fight_settled"):
    """A fight was won or lost. `total` is the red die, the black pips kept and all Atk."""

    seat: int
    monster: str
    """Its mark on the tile: `1` to `9`, or `N` for Noob."""
    name: str
    """The monster's name, as the pack writes it."""
    red: int
    """The red die's face, after any rerolls."""
    black: int
    """The black pips kept for the fight. None are if one paid for a step."""
    atk: int
    """The Atk bonuses, with one for each heart against Noob."""
    total: int
    """The sum of `red`, `black` and `atk`."""
    needs: int
    """The lowest total that wins."""
    won: bool
    """If not, the guild loses a heart. Beating Noob wins the game."""

    def reduce(self, state: State) -> State:
        return state.with_turn(phase="ending")


class HeartLost(Fact[State], frozen=True, tag="heart_lost"):
    """A guild lost a heart, and now holds `hearts`."""

    seat: int
    hearts: int
    """How many are left. At 0 the guild dies."""

    def reduce(self, state: State) -> State:
        return state.with_guild(self.seat, hearts=self.hearts)


class Retreated(Fact[State], frozen=True, tag="retreated"):
    """A hero who lost to Noob fell back."""

    seat: int
    to: Cell
    """Where the hero now stands."""

    def reduce(self, state: State) -> State:
        return state.with_guild(self.seat, at=self.to)
