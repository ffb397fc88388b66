"""A few words for each action, from what its seat sees."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias

from dungeonlog.core.games.dungeon_fighter import actions as do
from dungeonlog.core.games.dungeon_fighter.content import (
    Colour,
    Equipment,
    HeroSheet,
    Monster,
    Power,
)
from dungeonlog.core.games.dungeon_fighter.rules import powers, shop
from dungeonlog.core.games.dungeon_fighter.view import FighterView
from dungeonlog.core.games.dungeon_fighter.wording import (
    effect_words,
    face_words,
    room_words,
    spell_words,
    use_words,
    zone_words,
)
from dungeonlog.rules import Action, plain_label, spoken

_Named: TypeAlias = Equipment | Power | Monster | HeroSheet

_FINISHED = {"shop": "shopping", "power_shop": "buying powers", "arrange": "arranging"}
# The marks that labels are joined with. A name that holds one could be read as two names.
_JOINTS = re.compile(r"[,:(#]|\b(?:and|on|to|from|for|x\d+)\b")


def label(view: FighterView, action: Action) -> str:
    return _in_a_fight(view, action) or _between_fights(view, action) or plain_label(view, action)


def _in_a_fight(view: FighterView, action: Action) -> str | None:
    match action:
        case do.Throw(die, weapons, aim):
            bonus = sum(_equipment(view)[card].bonus for card in weapons)
            armed = f" with {_cards(view, weapons)} (+{bonus})" if weapons else ""
            return f"Throw the {die} die{armed}{f', aiming at the {aim}' if aim else ''}"
        case do.ReportThrow(zone=zone, face=face):
            return f"Report: {zone_words(zone)}, {face_words(face)}"
        case do.ReportToss(flipped, touches_table):
            flip = "flipped" if flipped else "not flipped"
            return f"Report: {flip}, {'touching' if touches_table else 'clear of'} the table"
        case do.ResolveThrow():
            return _resolution(view, action)
        case do.UsePower(card, option, target):
            spells = [spell_words(spell) for spell in _powers(view)[card].options]
            which = f", option {option + 1}" if spells.count(spells[option]) > 1 else ""
            return f"Cast {_card(view, card)}{_on(view, target)} ({spells[option]}{which})"
        case do.UseTome(card):
            return f"Discard {_card(view, card)} to toss the Fireball"
        case do.UseItem(card, target, holder):
            owner = "" if holder is None else f" from {_hero(view, holder)}"
            return f"Use {_card(view, card)}{owner}{_on(view, target)} ({_use_of(view, card)})"
        case do.Recall():
            return "Recall the dice (the monster hits every hero)"
        case do.Concede():
            return "Concede the game"
        case do.DiscardEquipment(card):
            return f"Give up {_card(view, card)} ({_use_of(view, card)})"
    return None


def _between_fights(view: FighterView, action: Action) -> str | None:
    match action:
        case do.ChooseHero(hero):
            return f"Choose {spoken(hero).title()}"
        case do.ChooseRoom(room):
            return f"Enter room {room} ({room_words(view.room_ahead(room))})"
        case do.StepDown(accept=True):
            return "Step down: pay 1 life each for another monster"
        case do.StepDown() if view.fight:
            monster = view.fight.monster
            return f"Face {monster.name} (life {monster.life}, damage {monster.damage})"
        case do.PlaceScar(colour):
            return f"Scar the {colour} ability ({_ability(view, colour)})"
        case do.BuyCard(card):
            price = _equipment(view)[card].price
            return f"Buy {_card(view, card)} for {price} gold ({_use_of(view, card)})"
        case do.BuyDie():
            return f"Buy a white die for {shop.DIE_PRICE} gold"
        case do.BuyHealing():
            return f"Heal every hero by 1 for {shop.HEALING_PRICE} gold"
        case do.BuyPower(card, hero):
            return f"Buy {_card(view, card)} for {_hero(view, hero)} ({powers.PRICE} XP)"
        case do.DiscardPower(card):
            return f"Forget {_card(view, card)}"
        case do.Assign(card, hero, holder):
            return f"Give {_card(view, card)}{_from(view, holder)} to {_hero(view, hero)}"
        case do.DiscardCard(card, holder):
            return f"Discard {_card(view, card)}{_from(view, holder)}"
        case do.Done() if view.decision:
            return f"Finish {_FINISHED[view.decision.type]}"
    return None


def _resolution(view: FighterView, action: do.ResolveThrow) -> str:
    cards = _cards(view, action.cards)
    if action.colour:
        symbol = f"Use {_ability(view, action.colour)} ({action.colour}){_on(view, action.target)}"
    elif action.symbol == "xp":
        symbol = "Take XP"
    else:
        return f"Play {cards}" if cards else "Let the throw stand"
    return f"{symbol}, and {cards}" if cards else symbol


def _ability(view: FighterView, colour: Colour) -> str:
    sheet = view.heroes[view.decision.seat].sheet if view.decision else None
    return effect_words(sheet.ability(colour)) if sheet else "ability"


def _use_of(view: FighterView, card: str) -> str:
    return use_words(_equipment(view)[card])


def _equipment(view: FighterView) -> dict[str, Equipment]:
    carried = (card for hero in view.heroes for card in hero.equipment)
    return {card.id: card for card in (*carried, *view.pool, *view.offer)}


def _powers(view: FighterView) -> dict[str, Power]:
    held = (card for hero in view.heroes for card in hero.powers)
    return {card.id: card for card in (*held, *view.power_offer)}


def _name(known: Sequence[_Named], wanted: str) -> str:
    """The name, and the id too if the name could be taken for another."""
    names = {thing.id: thing.name for thing in known}
    name = names.pop(wanted)
    return f"{name} #{wanted}" if name in names.values() or _JOINTS.search(name) else name


def _card(view: FighterView, card: str) -> str:
    charmed = (monster for hero in view.heroes for monster in hero.charmed)
    return _name([*_equipment(view).values(), *_powers(view).values(), *charmed], card)


def _cards(view: FighterView, cards: Sequence[str]) -> str:
    names = [_card(view, card) + (f" x{n}" if n > 1 else "") for card, n in Counter(cards).items()]
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def _hero(view: FighterView, seat: int) -> str:
    sheets = [hero.sheet for hero in view.heroes if hero.sheet]
    sheet = view.heroes[seat].sheet
    return _name(sheets, sheet.id) if sheet else f"seat {seat}"


def _on(view: FighterView, target: int | None) -> str:
    return "" if target is None else f" on {_hero(view, target)}"


def _from(view: FighterView, holder: int | None) -> str:
    return "" if holder is None else f" from {_hero(view, holder)}"
