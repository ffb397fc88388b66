"""Fights, and what losing one costs."""

from dungeonlog.core.games.dungeon_noob.facts import fights
from dungeonlog.core.games.dungeon_noob.words import sums
from dungeonlog.core.games.dungeon_noob.words.narrator import NoobNarrator, sentences, tr
from dungeonlog.core.games.dungeon_noob.words.nouns import look_up


@sentences.tell
def fight_began(fact: fights.FightBegan, narrator: NoobNarrator) -> str:
    monster = look_up(narrator.pack.monster, fact.monster, fact.name)
    return tr(
        "{name} attacks {monster:the}, and rolls {red} on the red die.",
        name=narrator[fact.seat],
        monster=monster,
        red=fact.red,
    )


@sentences.tell
def fight_settled(fact: fights.FightSettled, narrator: NoobNarrator) -> str:
    name = narrator[fact.seat]
    monster = look_up(narrator.pack.monster, fact.monster, fact.name)

    if fact.won:
        outcome = tr("{name} beats {monster:the}.", name=name, monster=monster)
    else:
        outcome = tr("{name} loses to {monster:the}.", name=name, monster=monster)
    return f"{outcome} {_sum(fact, narrator)} {_target(fact, narrator)}"


def _sum(fact: fights.FightSettled, narrator: NoobNarrator) -> str:
    terms = [tr("{n} on the black die", n=fact.black)] if fact.black else []
    if fact.atk:
        terms += sums.atk_terms(narrator, fact.monster, fact.atk)
    if not terms:
        return tr(
            "The total is {total}, on the red die alone: the black die is spent.", total=fact.total
        )
    return tr(
        "The total is {total}: {red} on the red die + {terms}.",
        red=fact.red,
        terms=" + ".join(terms),
        total=fact.total,
    )


def _target(fact: fights.FightSettled, narrator: NoobNarrator) -> str:
    monster = narrator.pack.monster.get(fact.monster)
    if monster is None or fact.total != monster.resistance:
        return tr("{name} needed at least {needs}.", name=narrator[fact.seat], needs=fact.needs)
    if fact.won:
        return tr("That ties with its resistance, and a tie wins.")
    return tr("That ties with its resistance, and in this game a tie loses.")


@sentences.tell
def heart_lost(fact: fights.HeartLost, narrator: NoobNarrator) -> str:
    if not fact.hearts:
        return tr("{name} loses the guild's last heart.", name=narrator[fact.seat])
    return tr(
        "{name} loses a heart, and now has {hearts}.",
        name=narrator[fact.seat],
        hearts=sums.hearts(fact.hearts),
    )


@sentences.tell
def retreated(fact: fights.Retreated, narrator: NoobNarrator) -> str:
    return tr("{name} is driven back to {cell}.", name=narrator[fact.seat], cell=fact.to)
