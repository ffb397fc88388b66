"""Sentences about nightfall and the score."""

from collections.abc import Iterable

from dungeonlog.core.games.dungeonquest.facts import endings as facts
from dungeonlog.core.games.dungeonquest.words.catalogue import COINS, tr
from dungeonlog.core.games.dungeonquest.words.narrator import QuestNarrator, sentences
from dungeonlog.rules import Result


@sentences.tell
def night_fell(fact: facts.NightFell, narrator: QuestNarrator) -> str:
    return tr("Night falls, and the dungeon closes.")


def _same_hero(fact: facts.LootScored, among: Iterable[object]) -> list[facts.LootScored]:
    return [one for one in among if isinstance(one, facts.LootScored) and one.seat == fact.seat]


def _with_worth(fact: facts.LootScored, narrator: QuestNarrator) -> str:
    card = narrator.pack.card_noun[fact.card]
    if narrator.pack.built_in.get(fact.card) in COINS:
        return str(card)
    return tr("{card:a} worth {gold} gold", card=card, gold=fact.gold)


@sentences.tell
def loot_scored(fact: facts.LootScored, narrator: QuestNarrator) -> str:
    name = narrator[fact.seat]
    if loot_scored_is_minor(fact, narrator):
        return tr("{name} counts {loot}.", name=name, loot=_with_worth(fact, narrator))
    haul = [*reversed(_same_hero(fact, narrator.earlier)), fact]
    loot = ", ".join(_with_worth(one, narrator) for one in haul)
    if len(haul) == 1:
        return tr("{name} carries out {loot}.", name=name, loot=loot)
    gold = sum(one.gold for one in haul)
    return tr("{name} carries out {gold} gold in all: {loot}.", name=name, gold=gold, loot=loot)


@sentences.is_minor
def loot_scored_is_minor(fact: facts.LootScored, narrator: QuestNarrator) -> bool:
    """A hero's last card tells of them all."""
    return bool(_same_hero(fact, narrator.later))


def ending(result: Result, narrator: QuestNarrator) -> str:
    scores, winners = dict(enumerate(result.scores or ())), narrator.of(result.winners)
    if not result.winners and len(scores) == 1:
        return tr("The game is lost: a lone hero must get out with a treasure card.")
    if not result.winners:
        return tr("Nobody wins, as no hero is left who got out of the dungeon.")
    gold = scores.get(result.winners[0], 0)
    level = [seat for seat, score in scores.items() if score == gold]
    if len(result.winners) > 1:
        return tr(
            "It is a tie: {names} share the win, with {gold} gold each.", names=winners, gold=gold
        )
    if gold and len(level) > 1:
        return tr(
            "{names} tie with {gold} gold. {name} wins the tie-break: the best loot card, or else "
            "the most loot cards.",
            names=narrator.of(level),
            gold=gold,
            name=winners,
        )
    return tr("{name} wins, with {gold} gold carried out of the dungeon.", name=winners, gold=gold)
