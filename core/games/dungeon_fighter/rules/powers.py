"""Power cards: DF-73 to DF-82, and DF-88."""

from typing import ClassVar

from dungeonlog.core.games.dungeon_fighter.effects.hooks import Hooks
from dungeonlog.core.games.dungeon_fighter.effects.table import EFFECTS
from dungeonlog.core.games.dungeon_fighter.facts.cards import PowerLearnt, PowersDiscarded
from dungeonlog.core.games.dungeon_fighter.facts.turns import PowerUsed
from dungeonlog.core.games.dungeon_fighter.model import actions as do
from dungeonlog.core.games.dungeon_fighter.model.state import State
from dungeonlog.core.games.dungeon_fighter.rules import effects, equipment, treasury
from dungeonlog.core.games.dungeon_fighter.rules.steps import Choice, FighterPlay, PartyChoice, Task
from dungeonlog.rules import distinct

CARDS_ON_OFFER = 3
MOST_HELD = 3
PRICE = 1


def castable(state: State, seat: int) -> list[do.UsePower]:
    return [
        do.UsePower(card, option, target)
        for card in state.heroes[seat].powers
        for option, spell in enumerate(state.pack.power[card].options)
        if spell.cost <= state.treasury.xp and effects.is_usable(state, seat, spell.does)
        for target in effects.targets(state, spell.does)
    ]


def tomes(state: State, seat: int) -> list[do.UseTome]:
    cards = effects.playable(state, seat, "turn")
    if cards and effects.is_usable(state, seat, equipment.effect_of(state, cards[0])):
        return [do.UseTome(card) for card in distinct(cards)]
    return []


def cast(play: FighterPlay, seat: int, action: do.UsePower) -> Hooks:
    spell = play.state.pack.power[action.card].options[action.option]
    treasury.change(play, "DF-78", "xp", -spell.cost)
    play.emit(PowerUsed("DF-78", seat, action.card, spell.does.effect))
    effects.take_effect(play, seat, spell.does, action.target)
    return EFFECTS[spell.does.effect]


class OpenPowerShop(Task, frozen=True, tag="open_power_shop"):
    """Power cards are laid out for sale."""

    def run(self, play: FighterPlay) -> None:
        equipment.draw(play, "DF-73", "power", CARDS_ON_OFFER, "offer")
        play.then(PowerShop(self.seat))


class PowerShop(PartyChoice[do.BuyPower | do.Done], frozen=True, tag="power_shop"):
    """The party spends experience on power cards."""

    rule: ClassVar[str] = "DF-73"

    def offers(self, state: State) -> list[do.BuyPower | do.Done]:
        affordable = state.offer if state.treasury.xp >= PRICE else ()
        return [
            *(do.BuyPower(card, hero) for card in affordable for hero in state.party),
            do.Done(),
        ]

    def answer(self, play: FighterPlay, action: do.BuyPower | do.Done) -> None:
        if isinstance(action, do.BuyPower):
            treasury.change(play, "DF-73", "xp", -PRICE)
            play.emit(PowerLearnt("DF-74", action.hero, action.card))
            play.then(ForgetPower(action.hero), self)
        elif play.state.offer:
            play.emit(PowersDiscarded("DF-77", None, play.state.offer))


class ForgetPower(Choice[do.DiscardPower], frozen=True, tag="discard_power"):
    """A hero with too many power cards discards an older one."""

    rule: ClassVar[str] = "DF-75"

    def offers(self, state: State) -> list[do.DiscardPower]:
        held = state.heroes[self.seat].powers
        return [do.DiscardPower(card) for card in held[:MOST_HELD]] if len(held) > MOST_HELD else []

    def answer(self, play: FighterPlay, action: do.DiscardPower) -> None:
        play.emit(PowersDiscarded("DF-75", self.seat, (action.card,)))
