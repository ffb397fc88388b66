"""Tests, wounds and what becomes of a hero."""

from dungeonlog.core.games.dungeonquest.effects.hooks import Attribute
from dungeonlog.core.games.dungeonquest.model.state import State
from dungeonlog.rules import Fact


class Tested(Fact[State], frozen=True, tag="tested"):
    """A test, in which the dice plus `load` must not exceed `score` plus `determination`."""

    seat: int
    attribute: Attribute
    faces: tuple[int, ...]
    load: int
    score: int
    determination: int
    passed: bool


class DeterminationSet(Fact[State], frozen=True, tag="determination_set"):
    """A hero gained or discarded determination tokens."""

    seat: int
    tokens: int
    obstacle: str | None

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, determination=self.tokens, obstacle=self.obstacle)


class Wounded(Fact[State], frozen=True, tag="wounded"):
    """A hero took wounds, and now has `total`."""

    seat: int
    wounds: int
    total: int

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, wounds=self.total)


class Healed(Fact[State], frozen=True, tag="healed"):
    """A hero removed wounds, and now has `total`."""

    seat: int
    wounds: int
    total: int

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, wounds=self.total)


class Delayed(Fact[State], frozen=True, tag="delayed"):
    """A hero will lose one more turn."""

    seat: int
    turns_to_lose: int

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, turns_to_lose=self.turns_to_lose)


class DeathPutOff(Fact[State], frozen=True, tag="death_put_off"):
    """A hero who would have been killed lives on, with fewer wounds."""

    seat: int
    cause: str
    wounds: int

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, wounds=self.wounds, stuck=False)


class HeroKilled(Fact[State], frozen=True, tag="hero_killed"):
    """A hero died."""

    seat: int
    cause: str

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, whereabouts="dead")


class HeroLeft(Fact[State], frozen=True, tag="hero_left"):
    """A hero left the dungeon with his loot."""

    seat: int

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, whereabouts="left")


class HeroResigned(Fact[State], frozen=True, tag="hero_resigned"):
    """A seat gave up, and its hero was removed."""

    seat: int

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, whereabouts="resigned")
