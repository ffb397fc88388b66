"""The turn and its dice."""

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_noob.model.actions import Die
from dungeonlog.core.games.dungeon_noob.model.state import State, Turn
from dungeonlog.rules import Fact


class TurnBegan(Fact[State], frozen=True, tag="turn_began"):
    """A guild's turn began. Whatever the last turn left unused is lost."""

    seat: int
    round: int
    """From 1. Each guild has one turn in a round."""
    hero: str
    """The id of the hero who plays this turn. A guild's heroes take turns."""

    def reduce(self, state: State) -> State:
        state = replace(state, round=self.round, turn=Turn(self.seat, "rolling"))
        return state.with_guild(self.seat, hero=self.hero)


class DiceRolled(Fact[State], frozen=True, tag="dice_rolled"):
    """The green die and the black die were rolled, and the movement began."""

    seat: int
    green: int
    """Its face: pips for steps or for a heart."""
    black: int
    """Its face: pips for steps, for a heart or for a fight."""

    def reduce(self, state: State) -> State:
        green, black = self.green, self.black
        return state.with_turn(
            phase="moving", green=green, black=black, green_left=green, black_left=black
        )


class DieRerolled(Fact[State], frozen=True, tag="die_rerolled"):
    """One die was thrown again. `by_card` says that this used up a one-shot card's reroll."""

    seat: int
    die: Die
    """Which was thrown again."""
    face: int
    """The new face, which replaces the old."""
    by_card: bool
    """The reroll came from a one-shot card, and not from a lasting bonus."""

    def reduce(self, state: State) -> State:
        if self.by_card:
            state = state.with_turn(card_rerolls_used=state.turn.card_rerolls_used + 1)
        else:
            state = state.with_turn(throw_rerolls_used=state.turn.throw_rerolls_used + 1)
        match self.die:
            case "green":
                return state.with_turn(green=self.face, green_left=self.face)
            case "black":
                return state.with_turn(black=self.face, black_left=self.face)
            case "red":
                return state.with_turn(red=self.face)


class HeartBought(Fact[State], frozen=True, tag="heart_bought"):
    """A guild paid for a heart with AP bonuses and pips, and now holds `hearts`."""

    seat: int
    ap: int
    """The part of the price that AP bonuses paid."""
    green: int
    """The green pips paid."""
    black: int
    """The black pips paid."""
    hearts: int
    """How many it has, with the new one."""

    def reduce(self, state: State) -> State:
        bought = state.guilds[self.seat].hearts_bought + 1
        return state.with_guild(self.seat, hearts=self.hearts, hearts_bought=bought).with_turn(
            green_left=state.turn.green_left - self.green,
            black_left=state.turn.black_left - self.black,
            bought_heart=True,
        )
