"""Equipment, power cards and charmed monsters changing place."""

from collections.abc import Callable
from typing import ClassVar, Literal, TypeAlias

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_fighter.state import DeckName, State
from dungeonlog.core.games.dungeon_fighter.words import terms
from dungeonlog.core.games.dungeon_fighter.words.catalogue import tr
from dungeonlog.core.games.dungeon_fighter.words.context import FighterNarrator
from dungeonlog.core.games.dungeon_fighter.words.entries import (
    card_name,
    card_names,
)
from dungeonlog.rules import (
    N_,
    Fact,
    Pile,
    Stock,
    minus,
    plus,
)

Place: TypeAlias = int | Literal["pool", "offer", "discards"]
"""A hero's seat, or one of the face-up places."""


def _changed(state: State, place: Place, change: Callable[[Pile], Pile]) -> State:
    if isinstance(place, int):
        return state.with_hero(place, equipment=change(state.heroes[place].equipment))
    if place == "discards":
        return replace(
            state, equipment=Stock(state.equipment.cards, change(state.equipment.discards))
        )
    return replace(state, **{place: change(state.pool if place == "pool" else state.offer)})


def _lacks_a_slot(names: FighterNarrator, seat: int, cards: Pile) -> bool:
    pack, hero = names.pack, names.context.heroes[seat]
    sheet = pack.hero.get(hero.id or "")
    kinds = [pack.card[card].kind for card in hero.equipment if card in pack.card]
    going = (pack.card[card].kind for card in cards if card in pack.card)
    return sheet is not None and any(kinds.count(kind) > sheet.slots.of(kind) for kind in going)


class DeckRemade(Fact[State], frozen=True, tag="deck_remade"):
    """An empty deck was made anew from its discards."""

    minor: ClassVar[bool] = True

    deck: DeckName

    def reduce(self, state: State) -> State:
        state = replace(state, equipment_remade=state.equipment_remade or self.deck == "equipment")
        return state.with_stock(self.deck, state.stock(self.deck).remade())

    def tell(self, names: FighterNarrator) -> str:
        if self.deck == "power":
            return tr("The discarded power cards are shuffled into a new deck.")
        return tr("The discarded equipment is shuffled into a new deck.")


class CardDrawn(Fact[State], frozen=True, tag="card_drawn"):
    """A card was turned up, into the party's pool or a shop's offer."""

    deck: DeckName
    card: str
    to: Literal["pool", "offer"]

    def reduce(self, state: State) -> State:
        state = state.with_stock(self.deck, state.stock(self.deck).without(self.card))
        return _changed(state, self.to, lambda pile: plus(pile, self.card))

    def tell(self, names: FighterNarrator) -> str:
        if self.to == "pool":
            card = card_name(names.pack, self.card)
            if self.rule == "DF-7":
                return tr("Theft brings the party {card:the}.", card=card)
            return tr("The party finds {card:the}.", card=card)
        rest = () if self.is_minor(names) else self._on_offer(names.later)
        return tr("The shop offers {cards}.", cards=card_names(names.pack, (self.card, *rest)))

    def is_minor(self, names: FighterNarrator) -> bool:
        """The first card of an offer tells them all."""
        return self.to == "offer" and bool(self._on_offer(names.earlier))

    def _on_offer(self, facts: list[object]) -> list[str]:
        return [
            f.card
            for f in facts
            if type(f) is CardDrawn and f.to == "offer" and f.deck == self.deck
        ]


class EquipmentMoved(Fact[State], frozen=True, tag="equipment_moved"):
    """Equipment was bought, handed over, used up or discarded."""

    cards: Pile
    origin: Place
    to: Place

    def reduce(self, state: State) -> State:
        state = _changed(state, self.origin, lambda pile: minus(pile, *self.cards))
        return _changed(state, self.to, lambda pile: plus(pile, *self.cards))

    def tell(self, names: FighterNarrator) -> str:
        origin, to, cards = self.origin, self.to, card_names(names.pack, self.cards)
        if isinstance(to, int):
            if isinstance(origin, int):
                return tr(
                    "{name} gives {cards} to {other}.",
                    name=names[origin],
                    cards=cards,
                    other=names[to],
                )
            return tr("{name} takes {cards}.", name=names[to], cards=cards)
        if isinstance(origin, int):
            return tr(self._why_given_up(names, origin), name=names[origin], cards=cards)
        if to == "pool":
            price = sum(
                names.pack.card[card].price for card in self.cards if card in names.pack.card
            )
            return tr("The party buys {cards} for {price}.", cards=cards, price=terms.gold(price))
        if origin == "offer":
            return tr("The shop discards {cards}.", cards=cards)
        return tr("The party leaves {cards} behind.", cards=cards)

    def is_minor(self, names: FighterNarrator) -> bool:
        return self.origin == "offer" and self.to == "discards"

    def _why_given_up(self, names: FighterNarrator, seat: int) -> str:
        if self.rule == "DF-14":
            return N_("{name} loses {cards}, which the monster breaks.")
        if self.rule != "DF-58":
            return N_("{name} uses up {cards}.")
        if _lacks_a_slot(names, seat, self.cards):
            return N_("{name} discards {cards}, for lack of a slot.")
        return N_("{name} discards {cards}.")


class PowerLearnt(Fact[State], frozen=True, tag="power_learnt"):
    """A hero got a power card from the shop."""

    seat: int
    card: str

    def reduce(self, state: State) -> State:
        state = replace(state, offer=minus(state.offer, self.card))
        return state.with_hero(self.seat, powers=(*state.heroes[self.seat].powers, self.card))

    def tell(self, names: FighterNarrator) -> str:
        return tr(
            "{name} learns {card:the}, for 1 XP.",
            name=names[self.seat],
            card=card_name(names.pack, self.card),
        )


class PowersDiscarded(Fact[State], frozen=True, tag="powers_discarded"):
    """Power cards were discarded by a hero or, with no seat, left unsold."""

    seat: int | None
    cards: Pile

    def reduce(self, state: State) -> State:
        state = replace(state, power=state.power.discarding(*self.cards))
        if self.seat is None:
            return replace(state, offer=minus(state.offer, *self.cards))
        return state.with_hero(self.seat, powers=minus(state.heroes[self.seat].powers, *self.cards))

    def tell(self, names: FighterNarrator) -> str:
        cards = card_names(names.pack, self.cards)
        if self.seat is None:
            return tr("The shop discards {cards}.", cards=cards)
        return tr(
            "{name} forgets {cards}, to make room for the new power.",
            name=names[self.seat],
            cards=cards,
        )

    def is_minor(self, names: FighterNarrator) -> bool:
        return self.seat is None


class CharmedReleased(Fact[State], frozen=True, tag="charmed_released"):
    """A hero discarded a charmed monster, to add its damage."""

    seat: int
    monster: str

    def reduce(self, state: State) -> State:
        state = state.with_hero(
            self.seat, charmed=minus(state.heroes[self.seat].charmed, self.monster)
        )
        return replace(state, beaten=plus(state.beaten, self.monster))

    def tell(self, names: FighterNarrator) -> str:
        return tr(
            "{name} lets a charmed monster loose: {monster:the}.",
            name=names[self.seat],
            monster=card_name(names.pack, self.monster),
        )
