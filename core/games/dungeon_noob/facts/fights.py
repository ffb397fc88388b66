"""Fights, and what losing one costs. A `monster` is its mark in the pack."""

from dungeonlog.core.games.dungeon_noob.model.geometry import Cell
from dungeonlog.core.games.dungeon_noob.model.state import State
from dungeonlog.rules import Fact


class FightBegan(Fact[State], frozen=True, tag="fight_began"):
    """A hero met a monster and rolled the red die, which is a new throw for rerolls."""

    seat: int
    monster: str
    name: str
    red: int

    def reduce(self, state: State) -> State:
        return state.with_turn(phase="fighting", red=self.red, throw_rerolls_used=0)


class FightSettled(Fact[State], frozen=True, tag="fight_settled"):
    """A fight was won or lost. `total` is the red die, the black pips kept and all Atk."""

    seat: int
    monster: str
    name: str
    red: int
    black: int
    atk: int
    total: int
    needs: int
    won: bool

    def reduce(self, state: State) -> State:
        return state.with_turn(phase="ending")


class HeartLost(Fact[State], frozen=True, tag="heart_lost"):
    """A guild lost a heart, and now holds `hearts`."""

    seat: int
    hearts: int

    def reduce(self, state: State) -> State:
        return state.with_guild(self.seat, hearts=self.hearts)


class Retreated(Fact[State], frozen=True, tag="retreated"):
    """A hero who lost to Noob fell back."""

    seat: int
    to: Cell

    def reduce(self, state: State) -> State:
        return state.with_guild(self.seat, at=self.to)
