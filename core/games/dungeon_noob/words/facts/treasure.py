"""What is found where a movement ends."""

from dungeonlog.core.games.dungeon_noob.effects.table import gain
from dungeonlog.core.games.dungeon_noob.facts import treasure
from dungeonlog.core.games.dungeon_noob.words.narrator import NoobNarrator, sentences, tr, trn
from dungeonlog.core.games.dungeon_noob.words.nouns import KEYS, look_up


@sentences.tell
def key_taken(fact: treasure.KeyTaken, narrator: NoobNarrator) -> str:
    return tr("{name} takes {key:the}.", name=narrator[fact.seat], key=KEYS[fact.key])


@sentences.tell
def item_taken(fact: treasure.ItemTaken, narrator: NoobNarrator) -> str:
    item = look_up(narrator.pack.item, fact.item, fact.name)
    return tr(
        "{name} takes {item:the}: {gain}.",
        name=narrator[fact.seat],
        item=item,
        gain=gain(narrator.pack.item.get(fact.item)),
    )


@sentences.tell
def thief_freed(fact: treasure.ThiefFreed, narrator: NoobNarrator) -> str:
    return tr("{name} frees the thief, who joins the guild.", name=narrator[fact.seat])


@sentences.tell
def chest_searched(fact: treasure.ChestSearched, narrator: NoobNarrator) -> str:
    if not fact.chest.counter:
        return tr("The chest is now empty.")
    return trn("The chest has {n} card left.", "The chest has {n} cards left.", fact.chest.counter)


@sentences.is_minor
def chest_searched_is_minor(fact: treasure.ChestSearched, narrator: NoobNarrator) -> bool:
    return fact.chest.counter > 0


@sentences.tell
def chest_refilled(fact: treasure.ChestRefilled, narrator: NoobNarrator) -> str:
    return trn(
        "The die shows {n}, so the chest holds {n} card again.",
        "The die shows {n}, so the chest holds {n} cards again.",
        fact.chest.counter,
    )


@sentences.tell
def chest_tile_left(fact: treasure.ChestTileLeft, narrator: NoobNarrator) -> str:
    return tr("{name} has left the tile, and may search its chest again.", name=narrator[fact.seat])
