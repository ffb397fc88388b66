"""Laying out the game."""

from typing import ClassVar

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_noob.model.geometry import Cell, Plot
from dungeonlog.core.games.dungeon_noob.model.state import State, Turn
from dungeonlog.rules import Fact


class DungeonLaidOut(Fact[State], frozen=True, tag="dungeon_laid_out"):
    """The dungeon took its shape. The first plot is the start tile's."""

    plots: tuple[Plot, ...]
    """Where the tiles lie, all still face down."""

    def reduce(self, state: State) -> State:
        return replace(state, face_down=self.plots)


class GuildArrived(Fact[State], frozen=True, tag="guild_arrived"):
    """A guild came in on the start stone, at the start of the game or after its death."""

    seat: int
    at: Cell
    """The start stone's cell."""
    hearts: int
    """How many it starts with."""

    def reduce(self, state: State) -> State:
        return state.with_guild(self.seat, at=self.at, hearts=self.hearts)


class FirstSeatNamed(Fact[State], frozen=True, tag="first_seat_named"):
    """The seat that opens every round was settled."""

    seat: int

    def reduce(self, state: State) -> State:
        return replace(state, first_seat=self.seat)


class HeroAwaited(Fact[State], frozen=True, tag="hero_awaited"):
    """It is a guild's turn to choose its first hero."""

    minor: ClassVar = True
    seat: int

    def reduce(self, state: State) -> State:
        return replace(state, turn=Turn(self.seat, "choosing"))


class HeroChosen(Fact[State], frozen=True, tag="hero_chosen"):
    """A guild chose the hero of its first turn."""

    seat: int
    hero: str
    """Its id among the state's `heroes`."""

    def reduce(self, state: State) -> State:
        return state.with_guild(self.seat, hero=self.hero)
