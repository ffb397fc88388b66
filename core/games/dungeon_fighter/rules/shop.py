"""The shop: DF-59 and DF-60."""

from typing import ClassVar, TypeAlias

from dungeonlog.core.games.dungeon_fighter.facts.cards import EquipmentMoved
from dungeonlog.core.games.dungeon_fighter.model.actions import BuyCard, BuyDie, BuyHealing, Done
from dungeonlog.core.games.dungeon_fighter.model.state import ALL_WHITE_DICE, State
from dungeonlog.core.games.dungeon_fighter.rules import equipment, life, treasury
from dungeonlog.core.games.dungeon_fighter.rules.steps import FighterPlay, PartyChoice
from dungeonlog.rules import distinct

CARDS_BEYOND_THE_HEROES = 3
DIE_PRICE = 2
HEALING_PRICE = 1

Purchase: TypeAlias = BuyCard | BuyDie | BuyHealing | Done


def open_shop(play: FighterPlay) -> None:
    count = CARDS_BEYOND_THE_HEROES + len(play.state.party)
    equipment.draw(play, "DF-59", "equipment", count, "offer")
    play.then(Shop(play.state.leader))


class Shop(PartyChoice[Purchase], frozen=True, tag="shop"):
    """The party spends gold on cards, dice and healing."""

    rule: ClassVar[str] = "DF-59"

    def offers(self, state: State) -> list[Purchase]:
        gold, known = state.treasury.gold, state.pack.card
        offers: list[Purchase] = [
            BuyCard(c) for c in distinct(state.offer) if known[c].price <= gold
        ]
        if gold >= DIE_PRICE and state.treasury.white_dice < ALL_WHITE_DICE:
            offers.append(BuyDie())
        if gold >= HEALING_PRICE and any(0 < hero.life < hero.max_life for hero in state.heroes):
            offers.append(BuyHealing())
        return [*offers, Done()]

    def answer(self, play: FighterPlay, action: Purchase) -> None:
        match action:
            case Done():
                equipment.discard(play, "DF-60", "offer", *play.state.offer)
                return
            case BuyCard(card):
                treasury.change(play, "DF-59", "gold", -play.state.pack.card[card].price)
                play.emit(EquipmentMoved("DF-59", (card,), "offer", "pool"))
            case BuyDie():
                treasury.change(play, "DF-59", "gold", -DIE_PRICE)
                treasury.change(play, "DF-59", "white_dice", 1)
            case BuyHealing():
                treasury.change(play, "DF-59", "gold", -HEALING_PRICE)
                life.heal(play, "DF-59", play.state.party, 1)
        play.then(self)
