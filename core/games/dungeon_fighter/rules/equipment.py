"""Drawing and discarding cards, and what heroes carry: DF-60, DF-70 and DF-129."""

from collections.abc import Sequence
from typing import Literal

from dungeonlog.core.games.dungeon_fighter.facts import cards as facts
from dungeonlog.core.games.dungeon_fighter.model.content import Effect
from dungeonlog.core.games.dungeon_fighter.model.state import DeckName, State
from dungeonlog.core.games.dungeon_fighter.rules.steps import FighterPlay


def draw(
    play: FighterPlay, rule: str, deck: DeckName, count: int, to: Literal["pool", "offer"]
) -> None:
    for _ in range(count):
        if not play.state.stock(deck).cards and play.state.stock(deck).discards:
            play.emit(facts.DeckRemade("DF-60" if deck == "equipment" else "DF-77", deck))
        if top := _could_be_on_top(play.state, deck):
            play.emit(facts.CardDrawn(rule, deck, play.pick(deck, top), to))


def _could_be_on_top(state: State, deck: DeckName) -> Sequence[str]:
    cards = state.stock(deck).cards
    showcased = deck == "equipment" and state.options.showcase and not state.equipment_remade
    new = [card for card in cards if state.pack.card[card].fire] if showcased else []
    return new or cards


def effect_of(state: State, card: str) -> Effect:
    does = state.pack.card[card].does
    if does is None:
        raise LookupError("a weapon has no effect")
    return does


def discard(play: FighterPlay, rule: str, origin: facts.Place, *cards: str) -> None:
    if cards:
        play.emit(facts.EquipmentMoved(rule, cards, origin, "discards"))
