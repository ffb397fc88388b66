"""What is put right by hand."""

from typing import ClassVar, Literal, TypeAlias

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_noob.model.geometry import Cell
from dungeonlog.core.games.dungeon_noob.model.state import State
from dungeonlog.core.games.dungeon_noob.model.tiles import Colour
from dungeonlog.rules import Fact, minus, plus

CardPile: TypeAlias = Literal["deck", "discards"]


class HeartsSet(Fact[State], frozen=True, tag="hearts_set"):
    """A correction changed a guild's hearts."""

    seat: int
    hearts: int
    """How many it now has."""

    def reduce(self, state: State) -> State:
        return state.with_guild(self.seat, hearts=self.hearts)


class PawnPlaced(Fact[State], frozen=True, tag="pawn_placed"):
    """A correction put a pawn on a cell, with no step taken."""

    seat: int
    at: Cell
    """Where the hero now stands."""

    def reduce(self, state: State) -> State:
        return state.with_guild(self.seat, at=self.at)


class CardGiven(Fact[State], frozen=True, tag="card_given"):
    """A correction gave a guild a card. Only that guild sees a one-shot card from the deck."""

    public: ClassVar = ("seat",)
    seat: int
    card: str
    """Its id among the state's `cards`."""
    pile: CardPile
    """Where it came from."""

    def reduce(self, state: State) -> State:
        if self.pile == "deck":
            state = replace(state, deck=minus(state.deck, self.card))
        else:
            state = replace(state, discards=minus(state.discards, self.card))
        guild = state.guilds[self.seat]
        if state.pack.card[self.card].permanent:
            return state.with_guild(self.seat, in_play=plus(guild.in_play, self.card))
        return state.with_guild(self.seat, hand=plus(guild.hand, self.card))


class CardReturned(Fact[State], frozen=True, tag="card_returned"):
    """A correction took a guild's card. Only that guild sees a one-shot card go to the deck."""

    public: ClassVar = ("seat",)
    seat: int
    card: str
    """Its id among the state's `cards`."""
    pile: CardPile
    """Where it went."""

    def reduce(self, state: State) -> State:
        if self.pile == "deck":
            state = replace(state, deck=plus(state.deck, self.card))
        else:
            state = replace(state, discards=plus(state.discards, self.card))
        guild = state.guilds[self.seat]
        if state.pack.card[self.card].permanent:
            return state.with_guild(self.seat, in_play=minus(guild.in_play, self.card))
        return state.with_guild(self.seat, hand=minus(guild.hand, self.card))


class ItemReturned(Fact[State], frozen=True, tag="item_returned"):
    """A correction sent a guild's unique item back to its room."""

    seat: int
    item: str
    """Its id among the state's `items`."""

    def reduce(self, state: State) -> State:
        return state.with_guild(self.seat, items=minus(state.guilds[self.seat].items, self.item))


class KeyReturned(Fact[State], frozen=True, tag="key_returned"):
    """A correction took a guild's key."""

    seat: int
    key: Colour
    """Its colour."""

    def reduce(self, state: State) -> State:
        return state.with_guild(self.seat, keys=minus(state.guilds[self.seat].keys, self.key))
