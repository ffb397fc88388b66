"""Sharing out the equipment: DF-56 and DF-58."""

from functools import lru_cache
from typing import ClassVar

from dungeonlog.core.games.dungeon_fighter.facts.cards import EquipmentMoved, Place
from dungeonlog.core.games.dungeon_fighter.model.actions import Assign, DiscardCard, Done
from dungeonlog.core.games.dungeon_fighter.model.state import State
from dungeonlog.core.games.dungeon_fighter.rules import equipment
from dungeonlog.core.games.dungeon_fighter.rules.steps import FighterPlay, PartyChoice
from dungeonlog.core.games.dungeon_fighter.words.narrator import tr
from dungeonlog.rules import Action, Refusal, distinct, illegal, minus


def is_within_slots(state: State, seat: int) -> bool:
    cards = state.heroes[seat].equipment
    if not cards:
        return True
    kinds, slots = [state.pack.card[card].kind for card in cards], state.sheet(seat).slots
    return (
        kinds.count("weapon") <= slots.weapon
        and kinds.count("armour") <= slots.armour
        and kinds.count("item") <= slots.item
    )


@lru_cache(maxsize=4_096)
def _handovers(card: str, holder: int | None, party: tuple[int, ...]) -> tuple[Assign, ...]:
    return tuple(Assign(card, hero, holder) for hero in party if hero != holder)


class Arrange(PartyChoice[Assign | DiscardCard | Done], frozen=True, tag="arrange"):
    """The party hands its equipment round, or discards some."""

    rule: ClassVar[str] = "DF-58"

    moved: tuple[tuple[int, str], ...] = ()
    """Each card that has moved once, with the hero who got it."""

    def offers(self, state: State) -> list[Assign | DiscardCard | Done]:
        party = tuple(state.party)
        places = [(None, state.pool), *[(seat, state.heroes[seat].equipment) for seat in party]]
        offers: list[Assign | DiscardCard | Done] = []
        for holder, cards in places:
            for card in distinct(cards):
                if holder is None or cards.count(card) > self.moved.count((holder, card)):
                    offers += _handovers(card, holder, party)
                offers.append(DiscardCard(card, holder))
        if all(is_within_slots(state, seat) for seat in party):
            offers.append(Done())
        return offers

    def objection(self, state: State, action: Action) -> Refusal | None:
        if isinstance(action, Done):
            return illegal(
                "DF-56", tr("A hero has more cards than slots. Move or discard one first.")
            )
        return super().objection(state, action)

    def answer(self, play: FighterPlay, action: Assign | DiscardCard | Done) -> None:
        if isinstance(action, Done):
            equipment.discard(play, "DF-58", "pool", *play.state.pool)
            return
        origin: Place = "pool" if action.holder is None else action.holder
        if isinstance(action, Assign):
            play.emit(EquipmentMoved("DF-58", (action.card,), origin, action.hero))
            play.then(Arrange(self.seat, (*self.moved, (action.hero, action.card))))
        else:
            equipment.discard(play, "DF-58", origin, action.card)
            # Of two copies the one that has moved goes, so the other may still be handed on.
            gone = {copy for copy in self.moved if copy == (action.holder, action.card)}
            play.then(Arrange(self.seat, minus(self.moved, *gone)))
