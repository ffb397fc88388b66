"""Sentences about laying out the game."""

from dungeonlog.core.games.dungeonquest.facts import setup as facts
from dungeonlog.core.games.dungeonquest.words.catalogue import tr
from dungeonlog.core.games.dungeonquest.words.narrator import QuestNarrator, sentences


@sentences.tell
def hero_dealt(fact: facts.HeroDealt, narrator: QuestNarrator) -> str:
    if (sheet := narrator.pack.hero.get(fact.hero)) is None:
        return tr("{name} plays {hero}.", name=narrator[fact.seat], hero=fact.name)
    return tr(
        "{name} plays {hero}, who has {life} life.",
        name=narrator[fact.seat],
        hero=fact.name,
        life=sheet.life,
    )


@sentences.tell
def first_seat_named(fact: facts.FirstSeatNamed, narrator: QuestNarrator) -> str:
    return tr("{name} goes first.", name=narrator[fact.seat])


@sentences.tell
def runes_put_away(fact: facts.RunesPutAway, narrator: QuestNarrator) -> str:
    return tr("The other runes leave the game.")


@sentences.tell
def tower_chosen(fact: facts.TowerChosen, narrator: QuestNarrator) -> str:
    return tr(
        "{name} starts in the tower room at {cell}.", name=narrator[fact.seat], cell=fact.cell
    )
