"""Totals, term by term."""

from collections.abc import Iterator

from dungeonlog.core.games.dungeon_noob.effects.table import EFFECTS
from dungeonlog.core.games.dungeon_noob.model.tiles import NOOB
from dungeonlog.core.games.dungeon_noob.words.narrator import NoobNarrator, tr, trn
from dungeonlog.core.games.dungeon_noob.words.nouns import noun_of
from dungeonlog.rules import series


def payment(green: int, black: int, *, mov: int = 0, ap: int = 0) -> str:
    """For steps or a heart, in the order of spending, as "2 green pips and 1 bonus Mov"."""
    terms = (
        ap and tr("{n} bonus AP", n=ap),
        green and trn("{n} green pip", "{n} green pips", green),
        mov and tr("{n} bonus Mov", n=mov),
        black and trn("{n} black pip", "{n} black pips", black),
    )
    return series([term for term in terms if term])


def hearts(n: int) -> str:
    return trn("{n} heart", "{n} hearts", n)


def cards(n: int) -> str:
    return trn("{n} card", "{n} cards", n)


def steps(n: int) -> str:
    return trn("{n} step", "{n} steps", n)


def atk_terms(narrator: NoobNarrator, monster: str, atk: int) -> list[str]:
    """Where a fight's Atk came from. In an edited replay the parts may not make the whole."""
    terms = list(_atk_sources(narrator, monster))
    if sum(amount for amount, _ in terms) != atk:
        return [tr("{n} for bonuses", n=atk)]
    return [words for _, words in terms]


def _atk_sources(narrator: NoobNarrator, monster: str) -> Iterator[tuple[int, str]]:
    pack, held = narrator.pack, narrator.context
    for power in (pack.hero.get(held.hero or ""), *map(pack.item.get, held.items)):
        if power and EFFECTS[power.effect].adds_to_fights:
            yield power.amount, tr("{n} for {source:the}", source=noun_of(power), n=power.amount)
    for card in map(pack.card.get, held.cards):
        if card and EFFECTS[card.effect].adds_to_fights:
            yield card.amount, tr("{n} for a card", n=card.amount)
    if monster == NOOB:
        yield held.hearts, trn("{n} for a heart", "{n} for hearts", held.hearts)
