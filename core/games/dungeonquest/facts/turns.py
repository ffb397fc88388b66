"""The sun, turns and dice."""

from typing import ClassVar

from msgspec.structs import replace

from dungeonlog.core.games.dungeonquest.model.state import State, Turn
from dungeonlog.rules import Fact


class DiceRolled(Fact[State], frozen=True, tag="dice_rolled"):
    """Dice were rolled for something other than a test."""

    seat: int
    purpose: str
    """An id for what they decide, such as `sun`, `wounds` or `surfacing`."""
    faces: tuple[int, ...]
    """One for each die, from 1 to 6."""


class SunMoved(Fact[State], frozen=True, tag="sun_moved"):
    """A round began, with the sun on this space."""

    round: int
    """From 1."""
    sun: int
    """Its space on the pack's sun track, from 1."""

    def reduce(self, state: State) -> State:
        return replace(state, round=self.round, sun=self.sun)


class TurnBegan(Fact[State], frozen=True, tag="turn_began"):
    """A seat's turn began."""

    minor: ClassVar[bool] = True

    seat: int

    def reduce(self, state: State) -> State:
        if state.heroes[self.seat].found_way_down:
            state = state.with_hero(self.seat, found_way_down=False)
            return replace(state, turn=Turn(self.seat, may_descend=True))
        return replace(state, turn=Turn(self.seat))


class TurnLost(Fact[State], frozen=True, tag="turn_lost"):
    """A hero lost this turn."""

    seat: int
    turns_to_lose: int
    """How many more he will lose after this one."""

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, turns_to_lose=self.turns_to_lose)


class Waited(Fact[State], frozen=True, tag="waited"):
    """A seat ended its turn by doing nothing."""

    seat: int
