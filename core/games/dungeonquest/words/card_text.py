"""What is printed on a card, and on a combat card."""

from collections.abc import Sequence

from dungeonlog.core.games.dungeonquest.effects.hooks import effect_list
from dungeonlog.core.games.dungeonquest.model.content import Card, CombatCard, QuestPack
from dungeonlog.core.games.dungeonquest.words.catalogue import ATTACK_TYPES, in_brackets, tr
from dungeonlog.rules import capitalised, spoken


def card_text(card: Card, pack: QuestPack) -> str:
    return card.text or f"{capitalised(effect_list(card.effects, pack))}."


def strength_of(card: CombatCard, pack: QuestPack) -> str:
    """A combat card's type and value, after its name if the pack gives one."""
    said = f"{ATTACK_TYPES[card.attack]} {card.value}"
    name = pack.combat_name.get(card.id)
    return f"{name} ({said})" if name else said


def power_of(card: CombatCard) -> str | None:
    if card.power is None:
        return None
    return tr("{power} next round", power=_power(card)) if card.next_round else _power(card)


def _power(card: CombatCard) -> str:
    if card.against is None:
        return tr("piercing")
    if card.power == "pierce":
        return tr("piercing against {attack}", attack=ATTACK_TYPES[card.against])
    if card.power == "edge":
        return tr("+2 against {attack}", attack=ATTACK_TYPES[card.against])
    return tr("blocks {attack}", attack=ATTACK_TYPES[card.against])


def face_of(card: CombatCard, pack: QuestPack) -> str:
    """All that counts in a combat."""
    counters = card.counters and tr("counters {attack}", attack=ATTACK_TYPES[card.counters])
    return strength_of(card, pack) + in_brackets(power_of(card), counters)


def combat_cards(cards: Sequence[str], pack: QuestPack) -> str:
    known = pack.combat_card
    return ", ".join([strength_of(known[c], pack) if c in known else spoken(c) for c in cards])
