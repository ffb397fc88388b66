"""Totals, term by term."""

from collections.abc import Iterator

from dungeonlog.core.games.dungeon_noob.effects.table import EFFECTS
from dungeonlog.core.games.dungeon_noob.model.tiles import NOOB
from dungeonlog.core.games.dungeon_noob.words.narrator import NoobNarrator, tr, trn
from dungeonlog.core.games.dungeon_noob.words.nouns import noun_of


def payment(green: int, bonus: int, black: int) -> str:
    """For steps or a heart, as "green 2 + bonus 1"."""
    terms = (
        green and tr("green {n}", n=green),
        bonus and tr("bonus {n}", n=bonus),
        black and tr("black {n}", n=black),
    )
    return " + ".join([term for term in terms if term])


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
        return [tr("bonus {n}", n=atk)]
    return [words for _, words in terms]


def _atk_sources(narrator: NoobNarrator, monster: str) -> Iterator[tuple[int, str]]:
    pack, held = narrator.pack, narrator.context
    for power in (pack.hero.get(held.hero or ""), *map(pack.item.get, held.items)):
        if power and EFFECTS[power.effect].adds_to_fights:
            yield power.amount, tr("{source} {n}", source=noun_of(power), n=power.amount)
    for card in map(pack.card.get, held.cards):
        if card and EFFECTS[card.effect].adds_to_fights:
            yield card.amount, tr("card {n}", n=card.amount)
    if monster == NOOB:
        yield held.hearts, hearts(held.hearts)
