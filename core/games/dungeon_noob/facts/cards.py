"""The chest cards, from the deck to the discards."""

from typing import ClassVar

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_noob.model.state import State
from dungeonlog.rules import Fact, minus, plus


class CardDrawn(Fact[State], frozen=True, tag="card_drawn"):
    """A one-shot card went from the deck to a hand. Only that guild sees which."""

    public: ClassVar = ("seat",)
    seat: int
    card: str
    """Its id among the state's `cards`."""
    name: str
    """The card's name, as the pack writes it."""

    def reduce(self, state: State) -> State:
        state = replace(state, deck=minus(state.deck, self.card))
        return state.with_guild(self.seat, hand=plus(state.guilds[self.seat].hand, self.card))


class PermanentDrawn(Fact[State], frozen=True, tag="permanent_drawn"):
    """A permanent card went from the deck into play."""

    seat: int
    card: str
    """Its id among the state's `cards`."""
    name: str
    """The card's name, as the pack writes it."""

    def reduce(self, state: State) -> State:
        state = replace(state, deck=minus(state.deck, self.card))
        return state.with_guild(self.seat, in_play=plus(state.guilds[self.seat].in_play, self.card))


class DeckRemade(Fact[State], frozen=True, tag="deck_remade"):
    """The discards became the deck."""

    minor: ClassVar = True

    def reduce(self, state: State) -> State:
        return replace(state, deck=state.discards, discards=())


class CardPlayed(Fact[State], frozen=True, tag="card_played"):
    """A one-shot card was discarded, and acts for the rest of the turn."""

    seat: int
    card: str
    """Its id among the state's `cards`."""
    name: str
    """The card's name, as the pack writes it."""

    def reduce(self, state: State) -> State:
        state = replace(state, discards=plus(state.discards, self.card))
        state = state.with_turn(played=plus(state.turn.played, self.card))
        return state.with_guild(self.seat, hand=minus(state.guilds[self.seat].hand, self.card))


class CardStolen(Fact[State], frozen=True, tag="card_stolen"):
    """The thief took a card from the victim's hand. Only the two guilds see which."""

    public: ClassVar = ("seat", "victim")
    seat: int
    """The guild that has the thief, and now the card."""
    victim: int
    """The seat that lost the card."""
    card: str
    """Its id among the state's `cards`."""
    name: str
    """The card's name, as the pack writes it."""

    def reduce(self, state: State) -> State:
        guilds = state.guilds
        state = state.with_guild(self.victim, hand=minus(guilds[self.victim].hand, self.card))
        state = state.with_guild(self.seat, hand=plus(guilds[self.seat].hand, self.card))
        return state.with_turn(stole=True)
