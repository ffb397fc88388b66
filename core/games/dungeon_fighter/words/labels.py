"""A few words for each action, from what its seat sees, with what it costs or destroys."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from dungeonlog.core.games.dungeon_fighter.effects.table import EFFECTS
from dungeonlog.core.games.dungeon_fighter.model import actions as do
from dungeonlog.core.games.dungeon_fighter.model.content import Colour, Effect, Equipment
from dungeonlog.core.games.dungeon_fighter.model.state import ALL_THERE_IS
from dungeonlog.core.games.dungeon_fighter.model.view import FighterView, HeroView
from dungeonlog.core.games.dungeon_fighter.rules import hits, powers, shop
from dungeonlog.core.games.dungeon_fighter.rules.throw_resolution import XP_FOR_A_SYMBOL
from dungeonlog.core.games.dungeon_fighter.words import effects, terms
from dungeonlog.core.games.dungeon_fighter.words.entries import Card, called, is_built_in
from dungeonlog.core.games.dungeon_fighter.words.narrator import FighterNarrator, tr, trn
from dungeonlog.core.games.dungeon_fighter.words.players import hero_names
from dungeonlog.rules import N_, Action, Noun, capitalised, plain_label, series

_LONGEST = 120


def label(view: FighterView, action: Action, narrator: FighterNarrator) -> str:
    return (
        _in_a_fight(view, action, narrator)
        or _between_fights(view, action, narrator)
        or plain_label(view, action)
    )


def _in_a_fight(view: FighterView, action: Action, narrator: FighterNarrator) -> str | None:
    pack = narrator.pack
    match action:
        case do.Throw():
            return _throw(view, action, narrator)
        case do.ReportThrow(zone=zone, face=face):
            return tr(
                "Report: {zone}, {face}", zone=terms.zone_words(zone), face=terms.face_words(face)
            )
        case do.ReportToss(flipped=True, touches_table=True):
            return tr("Report: flipped, touching the table")
        case do.ReportToss(flipped=True):
            return tr("Report: flipped, clear of the table")
        case do.ReportToss(touches_table=True):
            return tr("Report: not flipped, touching the table")
        case do.ReportToss():
            return tr("Report: not flipped, clear of the table")
        case do.ResolveThrow():
            return _resolution(view, action, narrator)
        case do.UsePower(card, option, target):
            spells = [effects.spell_words(spell) for spell in pack.power[card].options]
            notes = [spells[option]]
            if spells.count(spells[option]) > 1:
                notes.append(tr("option {n}", n=option + 1))
            power = _card(view, pack.power[card])
            if target is None:
                return _noted(tr("Cast {card:the}", card=power), *notes)
            return _noted(
                tr("Cast {card:the} on {hero}", card=power, hero=_hero(narrator, target)), *notes
            )
        case do.UseTome(card):
            return tr("Discard {card:the} to toss the Fireball", card=_card(view, pack.card[card]))
        case do.UseItem(card, target, holder):
            item = _card(view, pack.card[card])
            words = (
                tr("Use up {card:the}", card=item)
                if target is None
                else tr("Use up {card:the} on {hero}", card=item, hero=_hero(narrator, target))
            )
            return _noted(
                words, effects.use_words(pack, pack.card[card]), *_held_by(narrator, holder)
            )
        case do.Recall() if view.fight:
            return tr(
                "Recall the dice (every hero takes {damage})",
                damage=terms.damage(view.fight.monster.damage),
            )
        case do.Concede():
            return tr("Concede (the party loses the game)")
        case do.DiscardEquipment(card):
            lost = pack.card[card]
            return _noted(
                tr("Give up {card:the}", card=_card(view, lost)), effects.use_words(pack, lost)
            )
    return None


def _between_fights(view: FighterView, action: Action, narrator: FighterNarrator) -> str | None:
    pack = narrator.pack
    match action:
        case do.ChooseHero(hero):
            return tr(
                "Choose {hero}",
                hero=_distinct({sheet.id: sheet.name for sheet in pack.heroes}, hero),
            )
        case do.ChooseRoom(room):
            return _noted(
                tr("Enter room {room}", room=room), terms.room_words(pack, view.room_ahead(room))
            )
        case do.StepDown(accept=True):
            return tr("Step down: pay 1 life each for another monster")
        case do.StepDown() if view.fight:
            monster = view.fight.monster
            return tr(
                "Face {monster:the} ({life} life, {damage})",
                monster=called(monster),
                life=monster.life,
                damage=terms.damage(monster.damage),
            )
        case do.PlaceScar(colour) if does := _ability(view, colour):
            return tr(
                "Lose {ability:the} for good ({effect}: {does})",
                ability=terms.ABILITIES[colour],
                effect=effects.effect_name(does.effect),
                does=effects.effect_words(does),
            )
        case do.BuyCard(card):
            bought = pack.card[card]
            fits = any(_slots(hero, bought) for hero in view.heroes if not hero.eliminated)
            words = tr("Buy {card}", card=_card(view, bought))
            return _noted(words, terms.gold(bought.price), *[tr("no slot for it")] * (not fits))
        case do.BuyDie():
            return _noted(tr("Buy a white die"), terms.gold(shop.DIE_PRICE))
        case do.BuyHealing():
            return _noted(tr("Heal all by 1"), terms.gold(shop.HEALING_PRICE))
        case do.BuyPower(card, hero):
            words = tr(
                "Buy {card:the} for {hero}",
                card=_card(view, pack.power[card]),
                hero=_hero(narrator, hero),
            )
            is_full = len(view.heroes[hero].powers) >= powers.MOST_HELD
            return _noted(words, terms.xp(powers.PRICE), *[tr("an older power must go")] * is_full)
        case do.DiscardPower(card):
            return tr("Forget {card:the}", card=_card(view, pack.power[card]))
        case do.Assign(card, hero, holder):
            given = pack.card[card]
            words = tr(
                "Give {card:the} to {hero}", card=_card(view, given), hero=_hero(narrator, hero)
            )
            return _noted(words, *_held_by(narrator, holder), *_crowding(view.heroes[hero], given))
        case do.DiscardCard(card, holder):
            return _noted(
                tr("Discard {card:the}", card=_card(view, pack.card[card])),
                *_held_by(narrator, holder),
            )
        case do.Done() if view.decision:
            return _done(view, view.decision.type)
    return None


def _throw(view: FighterView, throw: do.Throw, narrator: FighterNarrator) -> str:
    weapons = [narrator.pack.card[card] for card in throw.weapons]
    if weapons and throw.aim:
        message = N_("Throw {die:the} at {tile:the} with {weapons} (+{bonus})")
    elif weapons:
        message = N_("Throw {die:the} with {weapons} (+{bonus})")
    else:
        message = N_("Throw {die:the} at {tile:the}") if throw.aim else N_("Throw {die:the}")
    words = tr(
        message,
        die=terms.DICE[throw.die],
        tile=throw.aim and terms.TILES[throw.aim],
        weapons=_cards(view, weapons),
        bonus=sum(card.bonus for card in weapons),
    )
    if throw.die == "white":
        return _if_it_fits(words, tr("the die is spent"))
    if throw.die == "fire" and not narrator.context.fire_die_is_due and view.decision:
        carried = view.heroes[view.decision.seat].equipment
        for card in carried:
            if card.does and EFFECTS[card.does.effect].card_played == "throw":
                return _if_it_fits(words, tr("uses up {card:the}", card=called(card)))
    return words


def _resolution(view: FighterView, action: do.ResolveThrow, narrator: FighterNarrator) -> str:
    played = [narrator.pack.any_card[card] for card in action.cards]
    spent = [card for card in played if not isinstance(card, Equipment) or card.once]
    kept = [card for card in played if card not in spent]
    choices, notes = [], []
    if action.colour and (does := _ability(view, action.colour)):
        effect, colour = effects.effect_name(does.effect), terms.DIE_COLOURS[action.colour]
        choices.append(
            tr("use {effect} ({colour})", effect=effect, colour=colour)
            if action.target is None
            else tr(
                "use {effect} ({colour}) on {hero}",
                effect=effect,
                colour=colour,
                hero=_hero(narrator, action.target),
            )
        )
        notes.append(effects.effect_words(does))
    elif action.symbol == "xp":
        choices.append(tr("take 2 XP"))
        if (left := ALL_THERE_IS["xp"] - view.treasury.xp) < XP_FOR_A_SYMBOL:
            notes.append(tr("the supply has {amount} left", amount=terms.xp(left)))
        if view.last_throw and hits.kills_outright(view.last_throw):
            notes.append(tr("no outright kill"))
    if kept:
        choices.append(tr("use {cards}", cards=_cards(view, kept)))
    if spent:
        choices.append(tr("use up {cards}", cards=_cards(view, spent)))
    if not choices:
        return tr("Let the throw stand")
    notes += [
        effects.use_words(narrator.pack, card)
        if isinstance(card, Equipment)
        else effects.effect_words(Effect("extra", narrator.pack.monster[card.id].damage))
        for card in played
    ]
    words = capitalised(", ".join(choices))
    explained = tr("{label}: {effects}", label=words, effects=", ".join(notes))
    return explained if notes and len(explained) <= _LONGEST else words


def _done(view: FighterView, decision: str) -> str:
    if decision == "shop":
        return tr("Finish shopping")
    if decision == "power_shop":
        return tr("Finish buying powers")
    if not view.pool:
        return tr("Finish arranging")
    words = tr("Finish arranging, and discard {cards}", cards=_cards(view, view.pool))
    if len(words) <= _LONGEST:
        return words
    return trn(
        "Finish arranging, and discard {n} card",
        "Finish arranging, and discard {n} cards",
        len(view.pool),
    )


def _noted(words: str, *notes: str) -> str:
    return f"{words} ({', '.join(notes)})" if notes else words


def _if_it_fits(words: str, note: str) -> str:
    noted = _noted(words, note)
    return noted if len(noted) <= _LONGEST else words


def _slots(hero: HeroView, card: Equipment) -> int:
    return hero.sheet.slots.of(card.kind) if hero.sheet else 0


def _crowding(hero: HeroView, card: Equipment) -> list[str]:
    """A card that has been handed over cannot be handed on (DF-58)."""
    slots, kind = _slots(hero, card), terms.KINDS[card.kind]
    if not slots:
        return [tr("no {kind} slot: it will be discarded", kind=kind)]
    if sum(held.kind == card.kind for held in hero.equipment) >= slots:
        return [tr("no free {kind} slot: a card must go", kind=kind)]
    return []


def _held_by(narrator: FighterNarrator, holder: int | None) -> list[str]:
    return [] if holder is None else [tr("from {hero}", hero=_hero(narrator, holder))]


def _ability(view: FighterView, colour: Colour) -> Effect | None:
    sheet = view.heroes[view.decision.seat].sheet if view.decision else None
    return sheet.ability(colour) if sheet else None


def _distinct(known: Mapping[str, str], wanted: str) -> str:
    """A name, and its id too if the name could be taken for another, or for two."""
    name = known[wanted]
    # Translators: the words that join names in a label, with a space between them.
    joints = tr("the and on to from for with").split()
    is_unclear = re.search(r"[,:(#]|\bx\d+\b", name) or set(joints) & set(name.split())
    return f"{name} #{wanted}" if is_unclear or list(known.values()).count(name) > 1 else name


def _card(view: FighterView, card: Card) -> Noun:
    if is_built_in(card):
        return called(card)
    seen: list[Card] = [card, *view.pool, *view.offer, *view.power_offer]
    for hero in view.heroes:
        seen += [*hero.equipment, *hero.powers, *hero.charmed]
    return Noun(_distinct({one.id: str(called(one)) for one in seen}, card.id))


def _cards(view: FighterView, cards: Sequence[Card]) -> str:
    return series(
        f"{_card(view, card)} x{n}" if n > 1 else _card(view, card)
        for card, n in Counter(cards).items()
    )


def _hero(narrator: FighterNarrator, seat: int) -> str:
    """As the log calls him."""
    names = {str(number): name for number, name in enumerate(hero_names(narrator), 1)}
    return _distinct(names, str(seat + 1))
