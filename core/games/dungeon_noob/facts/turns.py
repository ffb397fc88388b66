"""The turn and its dice."""

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_noob.actions import Die
from dungeonlog.core.games.dungeon_noob.state import State, Turn
from dungeonlog.core.games.dungeon_noob.words import sums
from dungeonlog.core.games.dungeon_noob.words.catalogue import tr
from dungeonlog.core.games.dungeon_noob.words.context import NoobNarrator
from dungeonlog.core.games.dungeon_noob.words.effects import gain
from dungeonlog.core.games.dungeon_noob.words.nouns import DICE, look_up
from dungeonlog.rules import Fact


class TurnBegan(Fact[State], frozen=True, tag="turn_began"):
    """A guild's turn began. Whatever the last turn left unused is lost."""

    seat: int
    round: int
    hero: str

    def reduce(self, state: State) -> State:
        state = replace(state, round=self.round, turn=Turn(self.seat, "rolling"))
        return state.with_guild(self.seat, hero=self.hero)

    def tell(self, names: NoobNarrator) -> str:
        heroes = names.pack.hero
        return tr(
            "Round {round}: {name} plays {hero:the} ({gain}).",
            round=self.round,
            name=names[self.seat],
            hero=look_up(heroes, self.hero),
            gain=gain(heroes.get(self.hero)),
        )


class DiceRolled(Fact[State], frozen=True, tag="dice_rolled"):
    """The green die and the black die were rolled, and the movement began."""

    seat: int
    green: int
    black: int

    def reduce(self, state: State) -> State:
        green, black = self.green, self.black
        return state.with_turn(
            phase="moving", green=green, black=black, green_left=green, black_left=black
        )

    def tell(self, names: NoobNarrator) -> str:
        return tr(
            "{name} rolls green {green} and black {black}.",
            name=names[self.seat],
            green=self.green,
            black=self.black,
        )


class DieRerolled(Fact[State], frozen=True, tag="die_rerolled"):
    """One die was thrown again. `by_card` says that this used up a one-shot card's reroll."""

    seat: int
    die: Die
    face: int
    by_card: bool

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

    def tell(self, names: NoobNarrator) -> str:
        return tr(
            "{name} rerolls {die:the}, and gets {face}.",
            name=names[self.seat],
            die=DICE[self.die],
            face=self.face,
        )


class HeartBought(Fact[State], frozen=True, tag="heart_bought"):
    """A guild paid for a heart with AP bonuses and pips, and now holds `hearts`."""

    seat: int
    ap: int
    green: int
    black: int
    hearts: int

    def reduce(self, state: State) -> State:
        bought = state.guilds[self.seat].hearts_bought + 1
        return state.with_guild(self.seat, hearts=self.hearts, hearts_bought=bought).with_turn(
            green_left=state.turn.green_left - self.green,
            black_left=state.turn.black_left - self.black,
            bought_heart=True,
        )

    def tell(self, names: NoobNarrator) -> str:
        return tr(
            "{name} buys a heart for {price} action points ({payment}), and now has {hearts}.",
            name=names[self.seat],
            price=self.ap + self.green + self.black,
            payment=sums.payment(self.green, self.ap, self.black),
            hearts=sums.hearts(self.hearts),
        )
