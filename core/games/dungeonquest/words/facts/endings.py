"""Sentences about nightfall and the score."""

from dungeonlog.core.games.dungeonquest.facts import endings as facts
from dungeonlog.core.games.dungeonquest.words.catalogue import COINS, tr
from dungeonlog.core.games.dungeonquest.words.narrator import QuestNarrator, sentences
from dungeonlog.rules import Result


@sentences.tell
def night_fell(fact: facts.NightFell, narrator: QuestNarrator) -> str:
    return tr("Night falls, and the dungeon closes.")


@sentences.tell
def loot_scored(fact: facts.LootScored, narrator: QuestNarrator) -> str:
    card = narrator.pack.card_noun[fact.card]
    if narrator.pack.built_in.get(fact.card) in COINS:
        return tr("{name} carries out {card:a}.", name=narrator[fact.seat], card=card)
    return tr(
        "{name} carries out {card:a}, worth {gold} gold.",
        name=narrator[fact.seat],
        card=card,
        gold=fact.gold,
    )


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
