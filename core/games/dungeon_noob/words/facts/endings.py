"""Death, resignation and the end of the game."""

from dungeonlog.core.games.dungeon_noob.facts import endings
from dungeonlog.core.games.dungeon_noob.model.tiles import NOOB
from dungeonlog.core.games.dungeon_noob.words import sums
from dungeonlog.core.games.dungeon_noob.words.narrator import NoobNarrator, sentences, tr
from dungeonlog.core.games.dungeon_noob.words.nouns import KEYS, THIEF, look_up
from dungeonlog.rules import Result, series


@sentences.tell
def guild_died(fact: endings.GuildDied, narrator: NoobNarrator) -> str:
    return tr("The guild led by {name} dies.", name=narrator[fact.seat])


@sentences.tell
def guild_resigned(fact: endings.GuildResigned, narrator: NoobNarrator) -> str:
    return tr("{name} leaves the game.", name=narrator[fact.seat])


@sentences.tell
def belongings_lost(fact: endings.BelongingsLost, narrator: NoobNarrator) -> str:
    things = [
        *(KEYS[key] for key in fact.keys),
        *(look_up(narrator.pack.item, i) for i in fact.items),
    ]
    lost = [sums.cards(len(fact.cards))] if fact.cards else []
    lost += [tr("{thing:the}", thing=thing) for thing in things + [THIEF] * fact.thief]
    if not lost:
        return tr("{name} has nothing to lose.", name=narrator[fact.seat])
    return tr("{name} loses {things}.", name=narrator[fact.seat], things=series(lost))


@sentences.is_minor
def belongings_lost_is_minor(fact: endings.BelongingsLost, narrator: NoobNarrator) -> bool:
    return not (fact.cards or fact.keys or fact.items or fact.thief)


def ending(result: Result, narrator: NoobNarrator) -> str:
    name = narrator.of(result.winners)
    match result.reason:
        case "noob_beaten":
            noob = look_up(narrator.pack.monster, NOOB)
            return tr(
                "{name} wins the game, as the first to beat {monster:the}.", name=name, monster=noob
            )
        case "last_guild":
            return tr("{name} wins the game, as every other guild has left.", name=name)
        case "max_rounds":
            return tr("The last round is over, so the game ends with no winner.")
        case _:
            return tr("The game is over.")
