"""The set-up, the sun, turns and the end."""

from msgspec.structs import replace

from dungeonlog.core.engine.facts import Fact, Names
from dungeonlog.core.engine.narration import spoken
from dungeonlog.core.engine.piles import Stock
from dungeonlog.core.games.dungeonquest.board import Cell
from dungeonlog.core.games.dungeonquest.state import Hero, State, Turn


class HeroDealt(Fact[State], frozen=True, tag="hero_dealt"):
    """A seat got its hero."""

    seat: int
    hero: str
    name: str
    uses: int

    def reduce(self, state: State) -> State:
        return replace(state, heroes=(*state.heroes, Hero(id=self.hero, uses=self.uses)))

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} plays {self.name}."


class DiceRolled(Fact[State], frozen=True, tag="dice_rolled"):
    """Dice were rolled for something other than a test."""

    seat: int
    purpose: str
    faces: tuple[int, ...]

    def tell(self, names: Names) -> str:
        faces = " and ".join(map(str, self.faces))
        return f"{names[self.seat]} rolls {faces} for {spoken(self.purpose)}."


class FirstPlayerChosen(Fact[State], frozen=True, tag="first_player_chosen"):
    """This seat begins each round."""

    seat: int

    def reduce(self, state: State) -> State:
        return replace(state, first_seat=self.seat, turn=Turn(self.seat))

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} is the first player."


class RunesPutAway(Fact[State], frozen=True, tag="runes_put_away"):
    """The runes that nobody drew left the game."""

    def reduce(self, state: State) -> State:
        state = replace(state, out_of_game=state.stock("rune").cards)
        return state.with_stock("rune", Stock(()))

    def tell(self, names: Names) -> str:
        return "The other runes leave the game."


class TowerChosen(Fact[State], frozen=True, tag="tower_chosen"):
    """A hero took his place in a tower room."""

    seat: int
    cell: Cell

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, whereabouts="inside", at=self.cell)

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} starts in the tower at {self.cell}."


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


class NightFell(Fact[State], frozen=True, tag="night_fell"):
    """The dungeon closed."""

    def tell(self, names: Names) -> str:
        return "Night falls, and the dungeon closes."


class LootScored(Fact[State], frozen=True, tag="loot_scored"):
    """A loot card was shown and valued."""

    seat: int
    card: str
    gold: int

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} scores {self.gold} gold for {spoken(self.card)}."
