"""Tests, wounds and what becomes of a hero."""

from dungeonlog.core.games.dungeonquest.effects.hooks import Attribute
from dungeonlog.core.games.dungeonquest.model.state import State
from dungeonlog.rules import Fact


class Tested(Fact[State], frozen=True, tag="tested"):
    """A test, in which the dice plus `load` must not exceed `score` plus `determination`."""

    seat: int
    attribute: Attribute
    """The one that was tested."""
    faces: tuple[int, ...]
    """Of the two dice. Low is good."""
    load: int
    """What was added to the dice, against the hero."""
    score: int
    """The hero's value in that attribute."""
    determination: int
    """The tokens that he had, each of which adds 1 to `score`."""
    passed: bool
    """By the dice alone. An item may still turn a failure into a pass."""


class DeterminationSet(Fact[State], frozen=True, tag="determination_set"):
    """A hero gained or discarded determination tokens."""

    seat: int
    tokens: int
    """How many he has now."""
    obstacle: str | None
    """What they were gained against, if it can be tried again. Otherwise null."""

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, determination=self.tokens, obstacle=self.obstacle)


class Wounded(Fact[State], frozen=True, tag="wounded"):
    """A hero took wounds, and now has `total`."""

    seat: int
    wounds: int
    """How many he took, counting none beyond his life."""
    total: int
    """All his wounds. He is killed when they reach his life."""

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, wounds=self.total)


class WoundsLessened(Fact[State], frozen=True, tag="wounds_lessened"):
    """An attribute was taken off the wounds that a card deals."""

    seat: int
    attribute: Attribute
    """The one that the card names."""
    score: int
    """The hero's value in that attribute."""
    wounds: int
    """Those that are left for him to take."""


class PassiveApplied(Fact[State], frozen=True, tag="passive_applied"):
    """The moment of a hero's passive ability came, and it acts."""

    seat: int


class Healed(Fact[State], frozen=True, tag="healed"):
    """A hero removed wounds, and now has `total`."""

    seat: int
    wounds: int
    """How many he removed."""
    total: int
    """The wounds that he still has."""

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, wounds=self.total)


class Delayed(Fact[State], frozen=True, tag="delayed"):
    """A hero will lose one more turn."""

    seat: int
    turns_to_lose: int
    """How many he will lose in all, with this one."""

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, turns_to_lose=self.turns_to_lose)


class DeathPutOff(Fact[State], frozen=True, tag="death_put_off"):
    """A hero who would have been killed lives on, with fewer wounds."""

    seat: int
    cause: str
    """What would have killed him."""
    wounds: int
    """Those that he still has."""

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, wounds=self.wounds, stuck=False)


class HeroKilled(Fact[State], frozen=True, tag="hero_killed"):
    """A hero died."""

    seat: int
    cause: str
    """What killed him, such as `nightfall`."""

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
