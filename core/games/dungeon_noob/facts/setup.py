"""Laying out the game."""

from typing import ClassVar

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_noob.geometry import Cell, Plot
from dungeonlog.core.games.dungeon_noob.state import State, Turn
from dungeonlog.core.games.dungeon_noob.words import sums
from dungeonlog.core.games.dungeon_noob.words.catalogue import tr, trn
from dungeonlog.core.games.dungeon_noob.words.context import NoobNarrator
from dungeonlog.core.games.dungeon_noob.words.nouns import look_up
from dungeonlog.rules import Fact


class DungeonLaidOut(Fact[State], frozen=True, tag="dungeon_laid_out"):
    """The dungeon took its shape. The first plot is the start tile's."""

    plots: tuple[Plot, ...]

    def reduce(self, state: State) -> State:
        return replace(state, face_down=self.plots)

    def tell(self, names: NoobNarrator) -> str:
        return trn(
            "A dungeon of {n} tile is laid out, with only the start tile face up.",
            "A dungeon of {n} tiles is laid out, with only the start tile face up.",
            len(self.plots),
        )


class GuildArrived(Fact[State], frozen=True, tag="guild_arrived"):
    """A guild came in on the start stone, at the start of the game or after its death."""

    seat: int
    at: Cell
    hearts: int

    def reduce(self, state: State) -> State:
        return state.with_guild(self.seat, at=self.at, hearts=self.hearts)

    def tell(self, names: NoobNarrator) -> str:
        name, hearts = names[self.seat], sums.hearts(self.hearts)
        if self.rule == "DN-44":
            return tr(
                "{name} starts again on the start stone at {cell}, with {hearts}.",
                name=name,
                cell=self.at,
                hearts=hearts,
            )
        return tr(
            "{name} arrives on the start stone at {cell}, with {hearts}.",
            name=name,
            cell=self.at,
            hearts=hearts,
        )


class FirstSeatNamed(Fact[State], frozen=True, tag="first_seat_named"):
    """The seat that opens every round was settled."""

    seat: int

    def reduce(self, state: State) -> State:
        return replace(state, first_seat=self.seat)

    def tell(self, names: NoobNarrator) -> str:
        return tr("{name} goes first.", name=names[self.seat])


class HeroAwaited(Fact[State], frozen=True, tag="hero_awaited"):
    """It is a guild's turn to choose its first hero."""

    minor: ClassVar = True
    seat: int

    def reduce(self, state: State) -> State:
        return replace(state, turn=Turn(self.seat, "choosing"))

    def tell(self, names: NoobNarrator) -> str:
        return tr("{name} is to choose a hero.", name=names[self.seat])


class HeroChosen(Fact[State], frozen=True, tag="hero_chosen"):
    """A guild chose the hero of its first turn."""

    seat: int
    hero: str

    def reduce(self, state: State) -> State:
        return state.with_guild(self.seat, hero=self.hero)

    def tell(self, names: NoobNarrator) -> str:
        hero = look_up(names.pack.hero, self.hero)
        return tr("{name} chooses to start with {hero:the}.", name=names[self.seat], hero=hero)
