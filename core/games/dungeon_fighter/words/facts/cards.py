"""The sentences about cards that change place."""

from dungeonlog.core.games.dungeon_fighter.facts import cards as facts
from dungeonlog.core.games.dungeon_fighter.words import terms
from dungeonlog.core.games.dungeon_fighter.words.entries import card_name, card_names
from dungeonlog.core.games.dungeon_fighter.words.narrator import FighterNarrator, sentences, tr
from dungeonlog.core.games.dungeon_fighter.words.players import hero_name, player_name
from dungeonlog.rules import N_, Pile

# No later fact tells what these cards did.
_USES = {
    "reroll": N_("{name} uses up {cards}, and throws the die again."),
    "no_damage": N_("{name} uses up {cards}, and takes no damage for the miss."),
}


def _lacks_a_slot(narrator: FighterNarrator, seat: int, cards: Pile) -> bool:
    pack, hero = narrator.pack, narrator.context.heroes[seat]
    sheet = pack.hero.get(hero.id or "")
    kinds = [pack.card[card].kind for card in hero.equipment if card in pack.card]
    going = (pack.card[card].kind for card in cards if card in pack.card)
    return sheet is not None and any(kinds.count(kind) > sheet.slots.of(kind) for kind in going)


@sentences.tell
def deck_remade(fact: facts.DeckRemade, narrator: FighterNarrator) -> str:
    if fact.deck == "power":
        return tr("The discarded power cards are shuffled into a new deck.")
    return tr("The discarded equipment is shuffled into a new deck.")


@sentences.tell
def card_drawn(fact: facts.CardDrawn, narrator: FighterNarrator) -> str:
    if fact.to == "pool":
        card = card_name(narrator.pack, fact.card)
        if fact.rule == "DF-7":
            return tr("Theft brings the party {card:the}.", card=card)
        return tr("The party finds {card:the}.", card=card)
    rest = () if card_drawn_is_minor(fact, narrator) else _on_offer(fact, narrator.later)
    return tr("The shop offers {cards}.", cards=card_names(narrator.pack, (fact.card, *rest)))


@sentences.is_minor
def card_drawn_is_minor(fact: facts.CardDrawn, narrator: FighterNarrator) -> bool:
    """The first card of an offer tells them all."""
    return fact.to == "offer" and bool(_on_offer(fact, narrator.earlier))


def _on_offer(fact: facts.CardDrawn, others: list[object]) -> list[str]:
    return [
        f.card
        for f in others
        if type(f) is facts.CardDrawn and f.to == "offer" and f.deck == fact.deck
    ]


@sentences.tell
def equipment_moved(fact: facts.EquipmentMoved, narrator: FighterNarrator) -> str:
    origin, to, cards = fact.origin, fact.to, card_names(narrator.pack, fact.cards)
    if isinstance(to, int):
        if isinstance(origin, int):
            name, other = hero_name(narrator, origin), hero_name(narrator, to)
            return tr("{name} gives {cards} to {other}.", name=name, cards=cards, other=other)
        return tr("{name} takes {cards}.", name=hero_name(narrator, to), cards=cards)
    if isinstance(origin, int):
        named = hero_name if fact.rule in ("DF-14", "DF-58") else player_name
        return tr(_why_given_up(fact, narrator, origin), name=named(narrator, origin), cards=cards)
    if to == "pool":
        price = sum(
            narrator.pack.card[card].price for card in fact.cards if card in narrator.pack.card
        )
        return tr("The party buys {cards} for {price}.", cards=cards, price=terms.gold(price))
    if origin == "offer":
        return tr("The shop discards {cards}.", cards=cards)
    return tr("The party leaves {cards} behind.", cards=cards)


@sentences.is_minor
def equipment_moved_is_minor(fact: facts.EquipmentMoved, narrator: FighterNarrator) -> bool:
    return fact.origin == "offer" and fact.to == "discards"


def _why_given_up(fact: facts.EquipmentMoved, narrator: FighterNarrator, seat: int) -> str:
    if fact.rule == "DF-14":
        return N_("{name} loses {cards}, which the monster breaks.")
    if fact.rule == "DF-137":
        return N_("{name} discards {cards}.")
    if fact.rule != "DF-58":
        card = narrator.pack.card.get(fact.cards[0]) if fact.cards else None
        return _USES.get(
            card.does.effect if card and card.does else "", N_("{name} uses up {cards}.")
        )
    if _lacks_a_slot(narrator, seat, fact.cards):
        return N_("{name} discards {cards}, for lack of a slot.")
    return N_("{name} discards {cards}.")


@sentences.tell
def power_learnt(fact: facts.PowerLearnt, narrator: FighterNarrator) -> str:
    card = card_name(narrator.pack, fact.card)
    return tr("{name} learns {card:the}, for 1 XP.", name=hero_name(narrator, fact.seat), card=card)


@sentences.tell
def powers_discarded(fact: facts.PowersDiscarded, narrator: FighterNarrator) -> str:
    cards = card_names(narrator.pack, fact.cards)
    if fact.seat is None:
        return tr("The shop discards {cards}.", cards=cards)
    return tr(
        "{name} forgets {cards}, to make room for the new power.",
        name=hero_name(narrator, fact.seat),
        cards=cards,
    )


@sentences.is_minor
def powers_discarded_is_minor(fact: facts.PowersDiscarded, narrator: FighterNarrator) -> bool:
    return fact.seat is None


@sentences.tell
def charmed_released(fact: facts.CharmedReleased, narrator: FighterNarrator) -> str:
    name, monster = player_name(narrator, fact.seat), card_name(narrator.pack, fact.monster)
    return tr("{name} lets a charmed monster loose: {monster:the}.", name=name, monster=monster)
