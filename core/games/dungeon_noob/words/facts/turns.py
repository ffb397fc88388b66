"""The turn and its dice."""

from dungeonlog.core.games.dungeon_noob.effects.table import gain
from dungeonlog.core.games.dungeon_noob.facts import turns
from dungeonlog.core.games.dungeon_noob.words import sums
from dungeonlog.core.games.dungeon_noob.words.narrator import NoobNarrator, sentences, tr
from dungeonlog.core.games.dungeon_noob.words.nouns import DICE, look_up


@sentences.tell
def turn_began(fact: turns.TurnBegan, narrator: NoobNarrator) -> str:
    heroes = narrator.pack.hero
    return tr(
        "Round {round}: {name} plays {hero:the} ({gain}).",
        round=fact.round,
        name=narrator[fact.seat],
        hero=look_up(heroes, fact.hero),
        gain=gain(heroes.get(fact.hero)),
    )


@sentences.tell
def dice_rolled(fact: turns.DiceRolled, narrator: NoobNarrator) -> str:
    return tr(
        "{name} rolls green {green} and black {black}.",
        name=narrator[fact.seat],
        green=fact.green,
        black=fact.black,
    )


@sentences.tell
def die_rerolled(fact: turns.DieRerolled, narrator: NoobNarrator) -> str:
    return tr(
        "{name} rerolls {die:the}, and gets {face}.",
        name=narrator[fact.seat],
        die=DICE[fact.die],
        face=fact.face,
    )


@sentences.tell
def heart_bought(fact: turns.HeartBought, narrator: NoobNarrator) -> str:
    return tr(
        "{name} buys a heart for {price} action points ({payment}), and now has {hearts}.",
        name=narrator[fact.seat],
        price=fact.ap + fact.green + fact.black,
        payment=sums.payment(fact.green, fact.black, ap=fact.ap),
        hearts=sums.hearts(fact.hearts),
    )
