"""Nightfall and the score."""

from dungeonlog.core.games.dungeonquest.catalogue import tr
from dungeonlog.core.games.dungeonquest.narrator import QuestNarrator
from dungeonlog.core.games.dungeonquest.nouns import COINS
from dungeonlog.core.games.dungeonquest.state import State
from dungeonlog.rules import Fact, Result


class NightFell(Fact[State], frozen=True, tag="night_fell"):
    """The dungeon closed."""

    def tell(self, names: QuestNarrator) -> str:
        return tr("Night falls, and the dungeon closes.")


class LootScored(Fact[State], frozen=True, tag="loot_scored"):
    """A loot card was shown and valued."""

    seat: int
    card: str
    gold: int

    def tell(self, names: QuestNarrator) -> str:
        card = names.pack.card_noun[self.card]
        if names.pack.built_in.get(self.card) in COINS:
            return tr("{name} carries out {card:a}.", name=names[self.seat], card=card)
        return tr(
            "{name} carries out {card:a}, worth {gold} gold.",
            name=names[self.seat],
            card=card,
            gold=self.gold,
        )


def ending(result: Result, names: QuestNarrator) -> str:
    scores, winners = dict(enumerate(result.scores or ())), names.of(result.winners)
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
            names=names.of(level),
            gold=gold,
            name=winners,
        )
    return tr("{name} wins, with {gold} gold carried out of the dungeon.", name=winners, gold=gold)
