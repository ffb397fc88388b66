"""What is put right by hand."""

from dungeonlog.core.games.dungeon_noob.facts import corrections
from dungeonlog.core.games.dungeon_noob.words import sums
from dungeonlog.core.games.dungeon_noob.words.narrator import NoobNarrator, sentences, tr
from dungeonlog.core.games.dungeon_noob.words.nouns import KEYS, look_up


@sentences.tell
def hearts_set(fact: corrections.HeartsSet, narrator: NoobNarrator) -> str:
    return tr("{name} now has {hearts}.", name=narrator[fact.seat], hearts=sums.hearts(fact.hearts))


@sentences.tell
def pawn_placed(fact: corrections.PawnPlaced, narrator: NoobNarrator) -> str:
    return tr("{name} now stands at {cell}.", name=narrator[fact.seat], cell=fact.at)


@sentences.tell
def card_given(fact: corrections.CardGiven, narrator: NoobNarrator) -> str:
    name, card = narrator[fact.seat], look_up(narrator.pack.card, fact.card)
    if fact.pile == "deck":
        return tr("{name} is given {card:the} from the deck.", name=name, card=card)
    return tr("{name} is given {card:the} from the discards.", name=name, card=card)


@sentences.tell_covered
def card_given_covered(fact: corrections.CardGiven, narrator: NoobNarrator) -> str:
    return tr("{name} is given a card from the deck.", name=narrator[fact.seat])


@sentences.tell
def card_returned(fact: corrections.CardReturned, narrator: NoobNarrator) -> str:
    name, card = narrator[fact.seat], look_up(narrator.pack.card, fact.card)
    if fact.pile == "deck":
        return tr("{name} returns {card:the} to the deck.", name=name, card=card)
    return tr("{name} discards {card:the}.", name=name, card=card)


@sentences.tell_covered
def card_returned_covered(fact: corrections.CardReturned, narrator: NoobNarrator) -> str:
    return tr("{name} returns a card to the deck.", name=narrator[fact.seat])


@sentences.tell
def item_returned(fact: corrections.ItemReturned, narrator: NoobNarrator) -> str:
    item = look_up(narrator.pack.item, fact.item)
    return tr("{name} gives back {thing:the}.", name=narrator[fact.seat], thing=item)


@sentences.tell
def key_returned(fact: corrections.KeyReturned, narrator: NoobNarrator) -> str:
    return tr("{name} gives back {thing:the}.", name=narrator[fact.seat], thing=KEYS[fact.key])
