"""Laying out the game."""

from dungeonlog.core.games.dungeon_noob.facts import setup
from dungeonlog.core.games.dungeon_noob.words import sums
from dungeonlog.core.games.dungeon_noob.words.narrator import NoobNarrator, sentences, tr, trn
from dungeonlog.core.games.dungeon_noob.words.nouns import look_up


@sentences.tell
def dungeon_laid_out(fact: setup.DungeonLaidOut, narrator: NoobNarrator) -> str:
    return trn(
        "A dungeon of {n} tile is laid out, with only the start tile face up.",
        "A dungeon of {n} tiles is laid out, with only the start tile face up.",
        len(fact.plots),
    )


@sentences.tell
def guild_arrived(fact: setup.GuildArrived, narrator: NoobNarrator) -> str:
    name, hearts = narrator[fact.seat], sums.hearts(fact.hearts)
    if fact.rule == "DN-44":
        return tr(
            "{name} starts again on the start stone at {cell}, with {hearts}.",
            name=name,
            cell=fact.at,
            hearts=hearts,
        )
    return tr(
        "{name} arrives on the start stone at {cell}, with {hearts}.",
        name=name,
        cell=fact.at,
        hearts=hearts,
    )


@sentences.tell
def first_seat_named(fact: setup.FirstSeatNamed, narrator: NoobNarrator) -> str:
    return tr("{name} goes first.", name=narrator[fact.seat])


@sentences.tell
def hero_awaited(fact: setup.HeroAwaited, narrator: NoobNarrator) -> str:
    return tr("{name} is to choose a hero.", name=narrator[fact.seat])


@sentences.tell
def hero_chosen(fact: setup.HeroChosen, narrator: NoobNarrator) -> str:
    hero = look_up(narrator.pack.hero, fact.hero)
    return tr("{name} chooses to start with {hero:the}.", name=narrator[fact.seat], hero=hero)
