"""Fights, and what losing one costs. A `monster` is its mark in the pack."""

from dungeonlog.core.games.dungeon_noob.geometry import Cell
from dungeonlog.core.games.dungeon_noob.state import State
from dungeonlog.rules import Fact, Names


class FightBegan(Fact[State], frozen=True, tag="fight_began"):
    """A hero met a monster and rolled the red die, which is a new throw for rerolls."""

    seat: int
    monster: str
    name: str
    red: int

    def reduce(self, state: State) -> State:
        return state.with_turn(phase="fighting", red=self.red, throw_rerolls_used=0)

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} attacks {self.name} and rolls red {self.red}."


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

    def tell(self, names: Names) -> str:
        outcome = "beats" if self.won else "loses to"
        return (
            f"{names[self.seat]} {outcome} {self.name} "
            f"with {self.total}, where {self.needs} was needed."
        )


class HeartLost(Fact[State], frozen=True, tag="heart_lost"):
    """A guild lost a heart, and now holds `hearts`."""

    seat: int
    hearts: int

    def reduce(self, state: State) -> State:
        return state.with_guild(self.seat, hearts=self.hearts)

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} loses a heart and has {self.hearts} left."


class Retreated(Fact[State], frozen=True, tag="retreated"):
    """A hero who lost to Noob fell back."""

    seat: int
    to: Cell

    def reduce(self, state: State) -> State:
        return state.with_guild(self.seat, at=self.to)

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} falls back to {self.to}."
