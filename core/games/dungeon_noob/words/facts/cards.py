"""The chest cards, from the deck to the discards."""

from dungeonlog.core.games.dungeon_noob.effects.table import gain
from dungeonlog.core.games.dungeon_noob.facts import cards
from dungeonlog.core.games.dungeon_noob.words.narrator import NoobNarrator, sentences, tr
from dungeonlog.core.games.dungeon_noob.words.nouns import look_up


@sentences.tell
def card_drawn(fact: cards.CardDrawn, narrator: NoobNarrator) -> str:
    card = look_up(narrator.pack.card, fact.card, fact.name)
    return tr("{name} draws {card:the} from the chest.", name=narrator[fact.seat], card=card)


@sentences.tell_covered
def card_drawn_covered(fact: cards.CardDrawn, narrator: NoobNarrator) -> str:
    return tr("{name} draws a card from the chest.", name=narrator[fact.seat])


@sentences.tell
def permanent_drawn(fact: cards.PermanentDrawn, narrator: NoobNarrator) -> str:
    card = look_up(narrator.pack.card, fact.card, fact.name)
    return tr(
        "{name} draws {card:the} from the chest, and keeps it in play: {gain}.",
        name=narrator[fact.seat],
        card=card,
        gain=gain(narrator.pack.card.get(fact.card)),
    )


@sentences.tell
def deck_remade(fact: cards.DeckRemade, narrator: NoobNarrator) -> str:
    return tr("The discards are shuffled into a new deck.")


@sentences.tell
def card_played(fact: cards.CardPlayed, narrator: NoobNarrator) -> str:
    card = look_up(narrator.pack.card, fact.card, fact.name)
    return tr(
        "{name} plays {card:the}: {gain}.",
        name=narrator[fact.seat],
        card=card,
        gain=gain(narrator.pack.card.get(fact.card)),
    )


@sentences.tell
def card_stolen(fact: cards.CardStolen, narrator: NoobNarrator) -> str:
    card = look_up(narrator.pack.card, fact.card, fact.name)
    return tr(
        "{name} has the thief steal {card:the} from {victim}.",
        name=narrator[fact.seat],
        card=card,
        victim=narrator[fact.victim],
    )


@sentences.tell_covered
def card_stolen_covered(fact: cards.CardStolen, narrator: NoobNarrator) -> str:
    return tr(
        "{name} has the thief steal a card from {victim}.",
        name=narrator[fact.seat],
        victim=narrator[fact.victim],
    )
