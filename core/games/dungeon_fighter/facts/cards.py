"""Equipment, power cards and charmed monsters changing place."""

from collections.abc import Callable
from typing import ClassVar, Literal, TypeAlias

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_fighter.model.state import DeckName, State
from dungeonlog.rules import Fact, Pile, Stock, minus, plus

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


class DeckRemade(Fact[State], frozen=True, tag="deck_remade"):
    """An empty deck was made anew from its discards."""

    minor: ClassVar[bool] = True

    deck: DeckName
    """Which of the two had run out."""

    def reduce(self, state: State) -> State:
        state = replace(state, equipment_remade=state.equipment_remade or self.deck == "equipment")
        return state.with_stock(self.deck, state.stock(self.deck).remade())


class CardDrawn(Fact[State], frozen=True, tag="card_drawn"):
    """A card was turned up, into the party's pool or a shop's offer."""

    deck: DeckName
    """Where it came from."""
    card: str
    """The id of the equipment or power card."""
    to: Literal["pool", "offer"]
    """The `pool` is the party's own. A card on `offer` must be bought."""

    def reduce(self, state: State) -> State:
        state = state.with_stock(self.deck, state.stock(self.deck).without(self.card))
        return _changed(state, self.to, lambda pile: plus(pile, self.card))


class EquipmentMoved(Fact[State], frozen=True, tag="equipment_moved"):
    """Equipment was bought, handed over, used up or discarded."""

    cards: Pile
    """Their ids, once for each copy."""
    origin: Place
    """The seat of the hero who had them, or the face-up place where they lay."""
    to: Place
    """The seat of the hero who has them now, or the face-up place where they lie."""

    def reduce(self, state: State) -> State:
        state = _changed(state, self.origin, lambda pile: minus(pile, *self.cards))
        return _changed(state, self.to, lambda pile: plus(pile, *self.cards))


class PowerLearnt(Fact[State], frozen=True, tag="power_learnt"):
    """A hero got a power card from the shop."""

    seat: int
    card: str
    """The power card's id."""

    def reduce(self, state: State) -> State:
        state = replace(state, offer=minus(state.offer, self.card))
        return state.with_hero(self.seat, powers=(*state.heroes[self.seat].powers, self.card))


class PowersDiscarded(Fact[State], frozen=True, tag="powers_discarded"):
    """Power cards were discarded by a hero or, with no seat, left unsold."""

    seat: int | None
    """The hero who gave them up. Null for cards left in the shop."""
    cards: Pile
    """The power cards' ids."""

    def reduce(self, state: State) -> State:
        state = replace(state, power=state.power.discarding(*self.cards))
        if self.seat is None:
            return replace(state, offer=minus(state.offer, *self.cards))
        return state.with_hero(self.seat, powers=minus(state.heroes[self.seat].powers, *self.cards))


class CharmedReleased(Fact[State], frozen=True, tag="charmed_released"):
    """A hero discarded a charmed monster, to add its damage."""

    seat: int
    monster: str
    """The id of the monster, whose printed damage is added to the throw."""

    def reduce(self, state: State) -> State:
        state = state.with_hero(
            self.seat, charmed=minus(state.heroes[self.seat].charmed, self.monster)
        )
        return replace(state, beaten=plus(state.beaten, self.monster))
