"""The sun, turns and dice."""

from msgspec.structs import replace

from dungeonlog.core.games.dungeonquest.state import State, Turn
from dungeonlog.rules import Fact, Names, spoken


class DiceRolled(Fact[State], frozen=True, tag="dice_rolled"):
    """Dice were rolled for something other than a test."""

    seat: int
    purpose: str
    faces: tuple[int, ...]

    def tell(self, names: Names) -> str:
        faces = " and ".join(map(str, self.faces))
        return f"{names[self.seat]} rolls {faces} for {spoken(self.purpose)}."


class SunMoved(Fact[State], frozen=True, tag="sun_moved"):
    """A round began, with the sun on this space."""

    round: int
    sun: int

    def reduce(self, state: State) -> State:
        return replace(state, round=self.round, sun=self.sun)

    def tell(self, names: Names) -> str:
        if not self.round:
            return f"The sun starts on space {self.sun}."
        return f"Round {self.round} begins with the sun on space {self.sun}."


class TurnBegan(Fact[State], frozen=True, tag="turn_began"):
    """A seat's turn began."""

    seat: int

    def reduce(self, state: State) -> State:
        if state.heroes[self.seat].found_way_down:
            state = state.with_hero(self.seat, found_way_down=False)
            return replace(state, turn=Turn(self.seat, may_descend=True))
        return replace(state, turn=Turn(self.seat))

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} has the turn."


class TurnLost(Fact[State], frozen=True, tag="turn_lost"):
    """A hero lost this turn."""

    seat: int
    turns_to_lose: int

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, turns_to_lose=self.turns_to_lose)

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} loses this turn."


class Waited(Fact[State], frozen=True, tag="waited"):
    """A seat ended its turn by doing nothing."""

    seat: int

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} waits."
