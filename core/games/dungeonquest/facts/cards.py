"""Cards going from deck to hero to discards. Under camouflage, loot is seen by its holder alone."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from msgspec.structs import replace

from dungeonlog.core.games.dungeonquest.card_text import effect_list, item_text
from dungeonlog.core.games.dungeonquest.catalogue import tr, trn
from dungeonlog.core.games.dungeonquest.content import DECKS, deck_of
from dungeonlog.core.games.dungeonquest.effects import DeckName
from dungeonlog.core.games.dungeonquest.facts.dungeon import Entered
from dungeonlog.core.games.dungeonquest.facts.heroes import HeroKilled, HeroResigned
from dungeonlog.core.games.dungeonquest.narrator import QuestNarrator, just_after, sheet_of
from dungeonlog.core.games.dungeonquest.state import Kept, State
from dungeonlog.rules import (
    N_,
    Fact,
    Pile,
    Stock,
    capitalised,
    minus,
    plus,
    put,
    series,
)

_DRAWS: dict[DeckName, str] = {
    "dungeon": N_("{name} comes upon {card:a}."),
    "search": N_("{name} finds {card:a}."),
    "door": N_("{name} tries the door, and finds {card:a}."),
    "trap": N_("{name} sets off a trap: {card:a}."),
    "crypt": N_("{name} opens the crypt, and finds {card:a}."),
    "corpse": N_("{name} searches the corpse, and finds {card:a}."),
    "catacomb": N_("{name} comes upon {card:a}."),
    "treasure": N_("{name} draws a treasure card: {card:a}."),
    "dragon": N_("{name} draws a dragon card: {card:the}."),
    "rune": N_("{name} receives {card:a}, for one use."),
}
# For cards of the built-in pack that are not things to be found.
_OWN_WORDS = {
    "dungeon/empty": N_("{name} meets nothing there."),
    "dungeon/torch_out": N_("{name}'s torch is dying."),
    "search/empty": N_("{name} finds nothing."),
    "door/open": N_("{name} tries the door."),
    "door/jammed": N_("{name} tries the door. It is jammed."),
    "crypt/empty": N_("{name} opens the crypt. It is empty."),
    "corpse/empty": N_("{name} searches the corpse, and finds nothing."),
    "catacomb/empty": N_("{name} meets nothing there."),
    "catacomb/torch_out": N_("{name}'s torch is dying."),
    "dragon/sleeping": N_("{name} plunders the hoard, and the dragon sleeps on."),
    "dragon/rage": N_("{name} reaches for the hoard, and draws the dragon's rage."),
}
_FATES = {
    "discards": N_("{name} discards the card ({card})."),
    "deck": N_("{name} puts the card back in its deck ({card})."),
    "trail": N_("{name} keeps the card to count the way ({card})."),
}
_LOSS = N_("{name} loses {cards}.")
_LOSSES = {
    "DQ-31": N_("{name} drops loot to cross the bridge more easily: {cards}."),
    "DQ-68": N_("{name} loses all treasure to the dragon: {cards}."),
    "DQ-83": N_("{name} pays with loot: {cards}."),
}


def _the_cards(cards: Sequence[str], names: QuestNarrator) -> str:
    return series(tr("{card:the}", card=names.pack.card_noun[card]) for card in cards)


def _unused_offer(card: str, names: QuestNarrator) -> str | None:
    """Declining leaves no fact of its own: the card's going is the first that happens."""
    if names.place or card not in names.pack.offering or not (offer := names.context.offer):
        return None
    if any(isinstance(fact, HeroResigned) for fact in names.later):
        return None
    # Through a secret door with only one cell to go to, the card goes before the hero does.
    if any(isinstance(fact, Entered) and fact.rule == "DQ-35" for fact in names.later):
        return None
    if offer == "idle":
        return N_("{name} gets nothing from {card:the}.")
    return N_("{name} declines {card:the}.")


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

    def reduce(self, state: State) -> State:
        return state.with_stock(self.deck, state.stock(self.deck).remade())

    def tell(self, names: QuestNarrator) -> str:
        return tr(
            "The discarded {deck} cards are shuffled back in.", deck=names.pack.deck_noun[self.deck]
        )


class CardDrawn(Fact[State], frozen=True, tag="card_drawn"):
    """A card was drawn, to be resolved."""

    public: ClassVar[tuple[str, ...]] = ("seat", "deck")

    seat: int
    deck: DeckName
    card: str
    name: str

    def reduce(self, state: State) -> State:
        place = DECKS.index(self.deck)
        stocks = put(state.stocks, place, state.stocks[place].without(self.card))
        return replace(state, stocks=stocks, resolving=plus(state.resolving, self.card))

    def tell(self, names: QuestNarrator) -> str:
        pack = names.pack
        name, card, printed = (
            names[self.seat],
            pack.card_noun[self.card],
            pack.built_in.get(self.card),
        )
        if self.rule == "DQ-80":
            return tr(
                "{name} looks for a monster among the dungeon cards, and draws {card:a}.",
                name=name,
                card=card,
            )
        if printed == "shuffle":
            return tr("{name} draws the shuffle card, and must draw again.", name=name)
        said = tr(
            (printed and _OWN_WORDS.get(self.card)) or _DRAWS[self.deck], name=name, card=card
        )
        if self.deck == "rune" and (item := pack.item.get(self.card)):
            return f"{said} {pack.card[self.card].text or capitalised(item_text(item, pack)) + '.'}"
        return said

    def tell_covered(self, names: QuestNarrator) -> str:
        return tr(
            "{name} draws a {deck} card: it is loot, and stays face down.",
            name=names[self.seat],
            deck=names.pack.deck_noun[self.deck],
        )

    def is_minor(self, names: QuestNarrator) -> bool:
        return self.rule == "DQ-80" or names.pack.built_in.get(self.card) == "shuffle"


class CardKept(Fact[State], frozen=True, tag="card_kept"):
    """A hero kept a card, as loot, as an item or as both."""

    public: ClassVar[tuple[str, ...]] = ("seat",)

    seat: int
    kept: Kept

    def reduce(self, state: State) -> State:
        state = replace(state, resolving=minus(state.resolving, self.kept.card))
        return _give(state, self.seat, self.kept)

    def tell(self, names: QuestNarrator) -> str:
        return tr(
            "{name} keeps {card:the}.",
            name=names[self.seat],
            card=names.pack.card_noun[self.kept.card],
        )

    def tell_covered(self, names: QuestNarrator) -> str:
        return tr("{name} keeps the card face down.", name=names[self.seat])

    def is_minor(self, names: QuestNarrator) -> bool:
        return self.rule == "DQ-4"


class CardResolved(Fact[State], frozen=True, tag="card_resolved"):
    """A card went to its `discards`, back to its `deck`, or onto the hero's catacomb `trail`."""

    seat: int
    card: str
    to: Literal["discards", "deck", "trail"]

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

    def tell(self, names: QuestNarrator) -> str:
        message = _unused_offer(self.card, names) or _FATES[self.to]
        return tr(message, name=names[self.seat], card=names.pack.card_noun[self.card])

    def is_minor(self, names: QuestNarrator) -> bool:
        return _unused_offer(self.card, names) is None


class HeroHeld(Fact[State], frozen=True, tag="hero_held"):
    """A card holds a hero until he passes its test."""

    seat: int
    card: str

    def reduce(self, state: State) -> State:
        state = replace(state, resolving=minus(state.resolving, self.card))
        return state.with_hero(self.seat, held_by=self.card)

    def tell(self, names: QuestNarrator) -> str:
        return tr(
            "{name} is held up by {card:the} until a test is passed.",
            name=names[self.seat],
            card=names.pack.card_noun[self.card],
        )


class HeroReleased(Fact[State], frozen=True, tag="hero_released"):
    """A card let go of a hero."""

    seat: int
    card: str

    def reduce(self, state: State) -> State:
        state = replace(state, resolving=plus(state.resolving, self.card))
        return state.with_hero(self.seat, held_by=None)

    def tell(self, names: QuestNarrator) -> str:
        return tr(
            "{name} is no longer held up by {card:the}.",
            name=names[self.seat],
            card=names.pack.card_noun[self.card],
        )


class CardsDiscarded(Fact[State], frozen=True, tag="cards_discarded"):
    """A hero lost loot or items, which everyone then sees."""

    seat: int
    cards: tuple[Kept, ...]

    def reduce(self, state: State) -> State:
        return _discard(_take(state, self.seat, *self.cards), [kept.card for kept in self.cards])

    def tell(self, names: QuestNarrator) -> str:
        cards = _the_cards([kept.card for kept in self.cards], names)
        return tr(_LOSSES.get(self.rule, _LOSS), name=names[self.seat], cards=cards)

    def is_minor(self, names: QuestNarrator) -> bool:
        """A hero who dies or leaves the game always loses everything."""
        return isinstance(just_after(names), HeroKilled | HeroResigned)


class TrailDiscarded(Fact[State], frozen=True, tag="trail_discarded"):
    """A hero's trip below ended, and its catacomb cards were discarded."""

    minor: ClassVar[bool] = True

    seat: int

    def reduce(self, state: State) -> State:
        return _discard(state.with_hero(self.seat, trail=()), state.heroes[self.seat].trail)

    def tell(self, names: QuestNarrator) -> str:
        return tr("{name} discards the catacomb cards.", name=names[self.seat])


class ItemUsed(Fact[State], frozen=True, tag="item_used"):
    """A hero used a card, and discarded it."""

    seat: int
    kept: Kept

    def reduce(self, state: State) -> State:
        return _discard(_take(state, self.seat, self.kept), [self.kept.card])

    def tell(self, names: QuestNarrator) -> str:
        card, item = names.pack.card_noun[self.kept.card], names.pack.item.get(self.kept.card)
        effects = (
            effect_list(item.do, names.pack, item.moment) if item else effect_list((), names.pack)
        )
        return tr(
            "{name} uses up {card:the} ({effects}).",
            name=names[self.seat],
            card=card,
            effects=effects,
        )


class AbilityUsed(Fact[State], frozen=True, tag="ability_used"):
    """A hero used his ability."""

    seat: int
    uses: int

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, uses=self.uses)

    def tell(self, names: QuestNarrator) -> str:
        ability = sheet_of(self.seat, names).ability
        effects = effect_list(ability.do, names.pack, ability.moment)
        if not self.uses:
            return tr(
                "{name} uses the hero's ability ({effects}) for the last time.",
                name=names[self.seat],
                effects=effects,
            )
        return trn(
            "{name} uses the hero's ability ({effects}), with {n} use left.",
            "{name} uses the hero's ability ({effects}), with {n} uses left.",
            self.uses,
            name=names[self.seat],
            effects=effects,
        )


class LootShown(Fact[State], frozen=True, tag="loot_shown"):
    """The loser of a duel showed the winner his face-down loot."""

    public: ClassVar[tuple[str, ...]] = ("seat", "to")

    seat: int
    to: int
    cards: Pile

    def tell(self, names: QuestNarrator) -> str:
        cards = _the_cards(self.cards, names)
        return tr(
            "{name} shows {winner} the loot: {cards}.",
            name=names[self.seat],
            winner=names[self.to],
            cards=cards,
        )

    def tell_covered(self, names: QuestNarrator) -> str:
        return tr("{name} shows {winner} the loot.", name=names[self.seat], winner=names[self.to])


class LootTaken(Fact[State], frozen=True, tag="loot_taken"):
    """The winner of a duel took a loot card from the loser."""

    public: ClassVar[tuple[str, ...]] = ("seat", "loser", "deck")

    seat: int
    loser: int
    deck: DeckName
    kept: Kept

    def reduce(self, state: State) -> State:
        return _give(_take(state, self.loser, self.kept), self.seat, self.kept)

    def tell(self, names: QuestNarrator) -> str:
        return tr(
            "{name} takes {card:the} from {loser}.",
            name=names[self.seat],
            card=names.pack.card_noun[self.kept.card],
            loser=names[self.loser],
        )

    def tell_covered(self, names: QuestNarrator) -> str:
        return tr(
            "{name} takes a face-down {deck} card from {loser}.",
            name=names[self.seat],
            deck=names.pack.deck_noun[self.deck],
            loser=names[self.loser],
        )
