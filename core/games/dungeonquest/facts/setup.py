"""Laying out the game."""

from typing import ClassVar

from msgspec.structs import replace

from dungeonlog.core.games.dungeonquest.model.board import Cell
from dungeonlog.core.games.dungeonquest.model.state import Hero, State, Turn
from dungeonlog.rules import Fact, Stock


class HeroDealt(Fact[State], frozen=True, tag="hero_dealt"):
    """A seat got its hero."""

    seat: int
    hero: str
    """The id of the hero's sheet in the pack."""
    name: str
    """The hero's name, as the pack writes it."""
    uses: int
    """How many times he may use his ability in the game."""

    def reduce(self, state: State) -> State:
        return replace(state, heroes=(*state.heroes, Hero(id=self.hero, uses=self.uses)))


class FirstSeatNamed(Fact[State], frozen=True, tag="first_seat_named"):
    """This seat begins each round."""

    seat: int

    def reduce(self, state: State) -> State:
        return replace(state, first_seat=self.seat, turn=Turn(self.seat))


class RunesPutAway(Fact[State], frozen=True, tag="runes_put_away"):
    """The runes that nobody drew left the game."""

    minor: ClassVar[bool] = True

    def reduce(self, state: State) -> State:
        state = replace(state, out_of_game=state.stock("rune").cards)
        return state.with_stock("rune", Stock(()))


class TowerChosen(Fact[State], frozen=True, tag="tower_chosen"):
    """A hero took his place in a tower room."""

    seat: int
    cell: Cell
    """One of the board's four corners."""

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, whereabouts="inside", at=self.cell)
