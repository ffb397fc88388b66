"""Cards going from deck to hero to discards. Under camouflage, loot is seen by its holder alone."""

from collections.abc import Sequence
from typing import ClassVar, Literal, TypeAlias

from msgspec.structs import replace

from dungeonlog.core.games.dungeonquest.effects.hooks import DeckName
from dungeonlog.core.games.dungeonquest.model.content import DECKS, deck_of
from dungeonlog.core.games.dungeonquest.model.state import Kept, State
from dungeonlog.rules import Fact, Pile, Stock, minus, plus, put

Source: TypeAlias = Literal["deck", "discards", "box"]


def _discarding(stocks: tuple[Stock, ...], card: str) -> tuple[Stock, ...]:
    place = DECKS.index(deck_of(card))
    return put(stocks, place, stocks[place].discarding(card))


def _discard(state: State, cards: Sequence[str]) -> State:
    stocks = state.stocks
    for card in cards:
        stocks = _discarding(stocks, card)
    return replace(state, stocks=stocks)


def _give(state: State, seat: int, kept: Kept) -> State:
    return state.with_hero(seat, kept=tuple(sorted((*state.heroes[seat].kept, kept))))


def _take(state: State, seat: int, *kept: Kept) -> State:
    return state.with_hero(seat, kept=minus(state.heroes[seat].kept, *kept))


class DeckRemade(Fact[State], frozen=True, tag="deck_remade"):
    """A deck's discards went back into it."""

    minor: ClassVar[bool] = True

    deck: DeckName
    """The one that is whole again, but for cards still in play."""

    def reduce(self, state: State) -> State:
        return state.with_stock(self.deck, state.stock(self.deck).remade())


class CardDrawn(Fact[State], frozen=True, tag="card_drawn"):
    """A card was drawn, to be resolved."""

    public: ClassVar[tuple[str, ...]] = ("seat", "deck")

    seat: int
    deck: DeckName
    """The one that the card is from, which everyone sees."""
    card: str
    """Its id in play, as `deck/id`."""
    name: str
    """The card's name, as the pack writes it."""

    def reduce(self, state: State) -> State:
        place = DECKS.index(self.deck)
        stocks = put(state.stocks, place, state.stocks[place].without(self.card))
        return replace(state, stocks=stocks, resolving=plus(state.resolving, self.card))


class CardReadOut(Fact[State], frozen=True, tag="card_read_out"):
    """A card that is only text was read out. The players apply it."""

    seat: int
    card: str
    """Its id in play, as `deck/id`. The pack has its `text`."""


class CardKept(Fact[State], frozen=True, tag="card_kept"):
    """A hero kept a card, as loot, as an item or as both."""

    public: ClassVar[tuple[str, ...]] = ("seat",)

    seat: int
    kept: Kept
    """The card, and whether it counts as loot or as an item."""

    def reduce(self, state: State) -> State:
        state = replace(state, resolving=minus(state.resolving, self.kept.card))
        return _give(state, self.seat, self.kept)


class CardResolved(Fact[State], frozen=True, tag="card_resolved"):
    """A card went to its `discards`, back to its `deck`, or onto the hero's catacomb `trail`."""

    seat: int
    card: str
    """Its id in play, as `deck/id`."""
    to: Literal["discards", "deck", "trail"]
    """Where it went. A `trail` is discarded when the hero's trip below ends."""

    def reduce(self, state: State) -> State:
        resolving = minus(state.resolving, self.card)
        if self.to == "discards":
            return replace(state, resolving=resolving, stocks=_discarding(state.stocks, self.card))
        state = replace(state, resolving=resolving)
        if self.to == "trail":
            return state.with_hero(self.seat, trail=plus(state.heroes[self.seat].trail, self.card))
        stock = state.stock(deck_of(self.card))
        return state.with_stock(
            deck_of(self.card), replace(stock, cards=plus(stock.cards, self.card))
        )


class HeroHeld(Fact[State], frozen=True, tag="hero_held"):
    """A card holds a hero until he passes its test."""

    seat: int
    card: str
    """Its id in play, as `deck/id`."""

    def reduce(self, state: State) -> State:
        state = replace(state, resolving=minus(state.resolving, self.card))
        return state.with_hero(self.seat, held_by=self.card)


class HeroReleased(Fact[State], frozen=True, tag="hero_released"):
    """A card let go of a hero."""

    seat: int
    card: str
    """Its id in play, as `deck/id`."""

    def reduce(self, state: State) -> State:
        state = replace(state, resolving=plus(state.resolving, self.card))
        return state.with_hero(self.seat, held_by=None)


class CardsDiscarded(Fact[State], frozen=True, tag="cards_discarded"):
    """A hero lost loot or items, which everyone then sees."""

    seat: int
    cards: tuple[Kept, ...]
    """Each went to its own deck's discards."""

    def reduce(self, state: State) -> State:
        return _discard(_take(state, self.seat, *self.cards), [kept.card for kept in self.cards])


class TrailDiscarded(Fact[State], frozen=True, tag="trail_discarded"):
    """A hero's trip below ended, and its catacomb cards were discarded."""

    minor: ClassVar[bool] = True

    seat: int

    def reduce(self, state: State) -> State:
        return _discard(state.with_hero(self.seat, trail=()), state.heroes[self.seat].trail)


class ItemUsed(Fact[State], frozen=True, tag="item_used"):
    """A hero used a card, and discarded it."""

    seat: int
    kept: Kept
    """The card, and whether it counts as loot or as an item."""

    def reduce(self, state: State) -> State:
        return _discard(_take(state, self.seat, self.kept), [self.kept.card])


class AbilityUsed(Fact[State], frozen=True, tag="ability_used"):
    """A hero used his ability."""

    seat: int
    uses: int
    """How many uses he has left."""

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, uses=self.uses)


class LootShown(Fact[State], frozen=True, tag="loot_shown"):
    """The loser of a duel showed the winner his face-down loot."""

    public: ClassVar[tuple[str, ...]] = ("seat", "to")

    seat: int
    """The loser, whose loot it is."""
    to: int
    """The winner's seat."""
    cards: Pile
    """Their ids, as `deck/id`."""


class LootTaken(Fact[State], frozen=True, tag="loot_taken"):
    """The winner of a duel took a loot card from the loser."""

    public: ClassVar[tuple[str, ...]] = ("seat", "loser", "deck")

    seat: int
    """The winner, who now has the card."""
    loser: int
    """The seat that had it."""
    deck: DeckName
    """The one that the card is from, which everyone sees."""
    kept: Kept
    """The card, and whether it counts as loot or as an item."""

    def reduce(self, state: State) -> State:
        return _give(_take(state, self.loser, self.kept), self.seat, self.kept)


class CardGiven(Fact[State], frozen=True, tag="card_given"):
    """A correction gave a hero a loot card or an item."""

    public: ClassVar[tuple[str, ...]] = ("seat", "deck", "source")

    seat: int
    deck: DeckName
    """The one that the card belongs to, which everyone sees."""
    kept: Kept
    """The card, and whether it counts as loot or as an item."""
    source: Source
    """Where it was taken from."""

    def reduce(self, state: State) -> State:
        card, stock = self.kept.card, state.stock(self.deck)
        if self.source == "box":
            state = replace(state, out_of_game=minus(state.out_of_game, card))
        elif self.source == "deck":
            state = state.with_stock(self.deck, stock.without(card))
        else:
            state = state.with_stock(self.deck, Stock(stock.cards, minus(stock.discards, card)))
        return _give(state, self.seat, self.kept)
