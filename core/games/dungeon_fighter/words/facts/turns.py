"""The sentences about a hero's turn."""

from dungeonlog.core.games.dungeon_fighter.effects.table import EFFECTS
from dungeonlog.core.games.dungeon_fighter.facts.party import TreasuryChanged
from dungeonlog.core.games.dungeon_fighter.facts.turns import (
    AbilityUsed,
    DiceRecalled,
    EffectNoted,
    PowerUsed,
    ThrowDeclared,
    ThrowObserved,
    TileTossed,
    TurnBegan,
)
from dungeonlog.core.games.dungeon_fighter.words import terms
from dungeonlog.core.games.dungeon_fighter.words.effects import effect_name
from dungeonlog.core.games.dungeon_fighter.words.entries import card_name, card_names, style_name
from dungeonlog.core.games.dungeon_fighter.words.narrator import FighterNarrator, sentences, tr, trn
from dungeonlog.core.games.dungeon_fighter.words.throws import throw_sentences
from dungeonlog.rules import N_


@sentences.tell
def turn_began(fact: TurnBegan, narrator: FighterNarrator) -> str:
    return tr("{name} has the turn.", name=narrator[fact.seat])


@sentences.tell
def dice_recalled(fact: DiceRecalled, narrator: FighterNarrator) -> str:
    return tr("{name} recalls the three coloured dice.", name=narrator[fact.seat])


@sentences.tell
def throw_declared(fact: ThrowDeclared, narrator: FighterNarrator) -> str:
    throw, pack, name = fact.declared, narrator.pack, narrator[fact.seat]
    die = terms.DICE[throw.die]
    if throw.weapons:
        said = [
            tr(
                "{name} throws {die:the} with {weapons}.",
                name=name,
                die=die,
                weapons=card_names(pack, throw.weapons),
            )
        ]
    else:
        said = [tr("{name} throws {die:the}.", name=name, die=die)]
    if throw.aim:
        said.append(tr("The throw is aimed at {tile:the}.", tile=terms.TILES[throw.aim]))
    if throw.styles:
        styles = ", ".join([style_name(pack, style) for style in throw.styles])
        said.append(
            trn(
                "Required style: {styles}.",
                "Required styles: {styles}.",
                len(throw.styles),
                styles=styles,
            )
        )
    return " ".join(said)


@sentences.tell
def throw_observed(fact: ThrowObserved, narrator: FighterNarrator) -> str:
    return " ".join(throw_sentences(narrator.pack, narrator[fact.seat], fact.observation, fact.hit))


@sentences.tell
def tile_tossed(fact: TileTossed, narrator: FighterNarrator) -> str:
    if fact.landed:
        message = N_("{name} tosses {tile:the} onto the target.")
    elif fact.touches_table:
        message = N_("{name} tosses {tile:the}, but it touches the table and does not count.")
    else:
        message = N_(
            "{name} tosses {tile:the}, but it does not turn in the air and does not count."
        )
    return tr(message, name=narrator[fact.seat], tile=terms.TILES[fact.tile])


@sentences.tell
def ability_used(fact: AbilityUsed, narrator: FighterNarrator) -> str:
    return tr(
        "{name} uses {ability:the}, {effect}.",
        name=narrator[fact.seat],
        ability=terms.ABILITIES[fact.colour],
        effect=effect_name(fact.effect),
    )


@sentences.tell
def power_used(fact: PowerUsed, narrator: FighterNarrator) -> str:
    paid = (f for f in narrator.earlier[:1] if type(f) is TreasuryChanged and f.rule == fact.rule)
    return tr(
        "{name} casts {card:the}, for {n} XP.",
        name=narrator[fact.seat],
        card=card_name(narrator.pack, fact.card),
        n=-sum(f.change for f in paid),
    )


@sentences.tell
def effect_noted(fact: EffectNoted, narrator: FighterNarrator) -> str:
    return tr(EFFECTS[fact.effect].noted, name=narrator[fact.seat])
