"""Hearts that a card gives, and keys that have run out."""

from dungeonlog.core.games.dungeon_noob.facts import supply
from dungeonlog.core.games.dungeon_noob.words.narrator import NoobNarrator, sentences, tr, trn
from dungeonlog.core.games.dungeon_noob.words.nouns import KEYS


@sentences.tell
def healed(fact: supply.Healed, narrator: NoobNarrator) -> str:
    return trn(
        "{name} gains {n} heart, and now has {hearts} hearts.",
        "{name} gains {n} hearts, and now has {hearts} hearts.",
        fact.gained,
        name=narrator[fact.seat],
        hearts=fact.hearts,
    )


@sentences.tell
def key_missed(fact: supply.KeyMissed, narrator: NoobNarrator) -> str:
    return tr(
        "{name} cannot take {key:the}: other guilds hold them all.",
        name=narrator[fact.seat],
        key=KEYS[fact.key],
    )
