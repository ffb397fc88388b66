"""Sentences about cards."""

from collections.abc import Sequence

from dungeonlog.core.games.dungeonquest.effects.effects import item_text
from dungeonlog.core.games.dungeonquest.effects.hooks import DeckName, effect_list
from dungeonlog.core.games.dungeonquest.facts import cards as facts
from dungeonlog.core.games.dungeonquest.facts.dungeon import Entered
from dungeonlog.core.games.dungeonquest.facts.heroes import HeroKilled, HeroResigned
from dungeonlog.core.games.dungeonquest.words.catalogue import tr, trn
from dungeonlog.core.games.dungeonquest.words.narrator import (
    QuestNarrator,
    just_after,
    sentences,
    sheet_of,
)
from dungeonlog.rules import N_, capitalised, series

_DRAWS: dict[DeckName, str] = {
    "dungeon": N_("{name} comes upon {card:a}."),
    "search": N_("{name} finds {card:a}."),
    "door": N_("{name} tries the door, and finds {card:a}."),
    "trap": N_("{name} sets off a trap: {card:a}."),
    "crypt": N_("{name} opens the crypt, and finds {card:a}."),
    "corpse": N_("{name} searches the corpse, and finds {card:a}."),
    "catacomb": N_("{name} comes upon {card:a}."),
    "treasure": N_("{name} draws a treasure card: {card:a}."),
    "dragon": N_("{name} draws a dragon card: {card:the}."),
    "rune": N_("{name} receives {card:a}, for one use."),
}
# For cards of the built-in pack that are not things to be found.
_OWN_WORDS = {
    "dungeon/empty": N_("{name} meets nothing there."),
    "dungeon/torch_out": N_("{name}'s torch is dying."),
    "search/empty": N_("{name} finds nothing."),
    "door/open": N_("{name} tries the door."),
    "door/jammed": N_("{name} tries the door. It is jammed."),
    "crypt/empty": N_("{name} opens the crypt. It is empty."),
    "corpse/empty": N_("{name} searches the corpse, and finds nothing."),
    "catacomb/empty": N_("{name} meets nothing there."),
    "catacomb/torch_out": N_("{name}'s torch is dying."),
    "dragon/sleeping": N_("{name} plunders the hoard, and the dragon sleeps on."),
    "dragon/rage": N_("{name} reaches for the hoard, and draws the dragon's rage."),
}
_FATES = {
    "discards": N_("{name} discards the card ({card})."),
    "deck": N_("{name} puts the card back in its deck ({card})."),
    "trail": N_("{name} keeps the card to count the way ({card})."),
}
_LOSS = N_("{name} loses {cards}.")
_LOSSES = {
    "DQ-31": N_("{name} drops loot to cross the bridge more easily: {cards}."),
    "DQ-68": N_("{name} loses all treasure to the dragon: {cards}."),
    "DQ-83": N_("{name} pays with loot: {cards}."),
}


def _the_cards(cards: Sequence[str], narrator: QuestNarrator) -> str:
    return series(tr("{card:the}", card=narrator.pack.card_noun[card]) for card in cards)


def _unused_offer(card: str, narrator: QuestNarrator) -> str | None:
    """Declining leaves no fact of its own: the card's going is the first that happens."""
    if (
        narrator.place
        or card not in narrator.pack.offering
        or not (offer := narrator.context.offer)
    ):
        return None
    if any(isinstance(fact, HeroResigned) for fact in narrator.later):
        return None
    # Through a secret door with only one cell to go to, the card goes before the hero does.
    if any(isinstance(fact, Entered) and fact.rule == "DQ-35" for fact in narrator.later):
        return None
    if offer == "idle":
        return N_("{name} gets nothing from {card:the}.")
    return N_("{name} declines {card:the}.")


@sentences.tell
def deck_remade(fact: facts.DeckRemade, narrator: QuestNarrator) -> str:
    return tr(
        "The discarded {deck} cards are shuffled back in.", deck=narrator.pack.deck_noun[fact.deck]
    )


@sentences.tell
def card_drawn(fact: facts.CardDrawn, narrator: QuestNarrator) -> str:
    pack = narrator.pack
    name, card, printed = (
        narrator[fact.seat],
        pack.card_noun[fact.card],
        pack.built_in.get(fact.card),
    )
    if fact.rule == "DQ-80":
        return tr(
            "{name} looks for a monster among the dungeon cards, and draws {card:a}.",
            name=name,
            card=card,
        )
    if printed == "shuffle":
        return tr("{name} draws the shuffle card, and must draw again.", name=name)
    said = tr((printed and _OWN_WORDS.get(fact.card)) or _DRAWS[fact.deck], name=name, card=card)
    if fact.deck == "rune" and (item := pack.item.get(fact.card)):
        return f"{said} {pack.card[fact.card].text or capitalised(item_text(item, pack)) + '.'}"
    return said


@sentences.tell_covered
def card_drawn_covered(fact: facts.CardDrawn, narrator: QuestNarrator) -> str:
    return tr(
        "{name} draws a {deck} card: it is loot, and stays face down.",
        name=narrator[fact.seat],
        deck=narrator.pack.deck_noun[fact.deck],
    )


@sentences.is_minor
def card_drawn_is_minor(fact: facts.CardDrawn, narrator: QuestNarrator) -> bool:
    return fact.rule == "DQ-80" or narrator.pack.built_in.get(fact.card) == "shuffle"


@sentences.tell
def card_kept(fact: facts.CardKept, narrator: QuestNarrator) -> str:
    return tr(
        "{name} keeps {card:the}.",
        name=narrator[fact.seat],
        card=narrator.pack.card_noun[fact.kept.card],
    )


@sentences.tell_covered
def card_kept_covered(fact: facts.CardKept, narrator: QuestNarrator) -> str:
    return tr("{name} keeps the card face down.", name=narrator[fact.seat])


@sentences.is_minor
def card_kept_is_minor(fact: facts.CardKept, narrator: QuestNarrator) -> bool:
    return fact.rule == "DQ-4"


@sentences.tell
def card_resolved(fact: facts.CardResolved, narrator: QuestNarrator) -> str:
    message = _unused_offer(fact.card, narrator) or _FATES[fact.to]
    return tr(message, name=narrator[fact.seat], card=narrator.pack.card_noun[fact.card])


@sentences.is_minor
def card_resolved_is_minor(fact: facts.CardResolved, narrator: QuestNarrator) -> bool:
    return _unused_offer(fact.card, narrator) is None


@sentences.tell
def hero_held(fact: facts.HeroHeld, narrator: QuestNarrator) -> str:
    return tr(
        "{name} is held up by {card:the} until a test is passed.",
        name=narrator[fact.seat],
        card=narrator.pack.card_noun[fact.card],
    )


@sentences.tell
def hero_released(fact: facts.HeroReleased, narrator: QuestNarrator) -> str:
    return tr(
        "{name} is no longer held up by {card:the}.",
        name=narrator[fact.seat],
        card=narrator.pack.card_noun[fact.card],
    )


@sentences.tell
def cards_discarded(fact: facts.CardsDiscarded, narrator: QuestNarrator) -> str:
    cards = _the_cards([kept.card for kept in fact.cards], narrator)
    return tr(_LOSSES.get(fact.rule, _LOSS), name=narrator[fact.seat], cards=cards)


@sentences.is_minor
def cards_discarded_is_minor(fact: facts.CardsDiscarded, narrator: QuestNarrator) -> bool:
    """A hero who dies or leaves the game always loses everything."""
    return isinstance(just_after(narrator), HeroKilled | HeroResigned)


@sentences.tell
def trail_discarded(fact: facts.TrailDiscarded, narrator: QuestNarrator) -> str:
    return tr("{name} discards the catacomb cards.", name=narrator[fact.seat])


@sentences.tell
def item_used(fact: facts.ItemUsed, narrator: QuestNarrator) -> str:
    card, item = narrator.pack.card_noun[fact.kept.card], narrator.pack.item.get(fact.kept.card)
    effects = (
        effect_list(item.do, narrator.pack, item.moment) if item else effect_list((), narrator.pack)
    )
    return tr(
        "{name} uses up {card:the} ({effects}).",
        name=narrator[fact.seat],
        card=card,
        effects=effects,
    )


@sentences.tell
def ability_used(fact: facts.AbilityUsed, narrator: QuestNarrator) -> str:
    ability = sheet_of(fact.seat, narrator).ability
    effects = effect_list(ability.do, narrator.pack, ability.moment)
    if not fact.uses:
        return tr(
            "{name} uses the hero's ability ({effects}) for the last time.",
            name=narrator[fact.seat],
            effects=effects,
        )
    return trn(
        "{name} uses the hero's ability ({effects}), with {n} use left.",
        "{name} uses the hero's ability ({effects}), with {n} uses left.",
        fact.uses,
        name=narrator[fact.seat],
        effects=effects,
    )


@sentences.tell
def loot_shown(fact: facts.LootShown, narrator: QuestNarrator) -> str:
    cards = _the_cards(fact.cards, narrator)
    return tr(
        "{name} shows {winner} the loot: {cards}.",
        name=narrator[fact.seat],
        winner=narrator[fact.to],
        cards=cards,
    )


@sentences.tell_covered
def loot_shown_covered(fact: facts.LootShown, narrator: QuestNarrator) -> str:
    return tr("{name} shows {winner} the loot.", name=narrator[fact.seat], winner=narrator[fact.to])


@sentences.tell
def loot_taken(fact: facts.LootTaken, narrator: QuestNarrator) -> str:
    return tr(
        "{name} takes {card:the} from {loser}.",
        name=narrator[fact.seat],
        card=narrator.pack.card_noun[fact.kept.card],
        loser=narrator[fact.loser],
    )


@sentences.tell_covered
def loot_taken_covered(fact: facts.LootTaken, narrator: QuestNarrator) -> str:
    return tr(
        "{name} takes a face-down {deck} card from {loser}.",
        name=narrator[fact.seat],
        deck=narrator.pack.deck_noun[fact.deck],
        loser=narrator[fact.loser],
    )


@sentences.tell
def card_given(fact: facts.CardGiven, narrator: QuestNarrator) -> str:
    card = narrator.pack.card_noun[fact.kept.card]
    return tr("{name} is given {card:a}.", name=narrator[fact.seat], card=card)


@sentences.tell_covered
def card_given_covered(fact: facts.CardGiven, narrator: QuestNarrator) -> str:
    deck = narrator.pack.deck_noun[fact.deck]
    return tr("{name} is given a face-down {deck} card.", name=narrator[fact.seat], deck=deck)
