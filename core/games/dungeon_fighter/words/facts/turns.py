"""The sentences about a hero's turn."""

from collections.abc import Iterator

from dungeonlog.core.games.dungeon_fighter.effects.table import EFFECTS
from dungeonlog.core.games.dungeon_fighter.facts import turns as facts
from dungeonlog.core.games.dungeon_fighter.facts.party import TreasuryChanged
from dungeonlog.core.games.dungeon_fighter.model.content import FighterPack
from dungeonlog.core.games.dungeon_fighter.model.throws import (
    ZONE_VALUE,
    Observation,
    missed_small_monster,
)
from dungeonlog.core.games.dungeon_fighter.words import terms
from dungeonlog.core.games.dungeon_fighter.words.effects import effect_name
from dungeonlog.core.games.dungeon_fighter.words.entries import (
    card_name,
    card_names,
    style_failure,
    style_name,
)
from dungeonlog.core.games.dungeon_fighter.words.narrator import FighterNarrator, sentences, tr, trn
from dungeonlog.core.games.dungeon_fighter.words.players import player_name
from dungeonlog.rules import N_


@sentences.tell
def turn_began(fact: facts.TurnBegan, narrator: FighterNarrator) -> str:
    return tr("{name} has the turn.", name=player_name(narrator, fact.seat))


@sentences.tell
def dice_recalled(fact: facts.DiceRecalled, narrator: FighterNarrator) -> str:
    return tr("{name} recalls the three coloured dice.", name=player_name(narrator, fact.seat))


@sentences.tell
def throw_declared(fact: facts.ThrowDeclared, narrator: FighterNarrator) -> str:
    throw, pack, name = fact.declared, narrator.pack, player_name(narrator, fact.seat)
    die = terms.DICE[throw.die]
    if throw.weapons:
        weapons = card_names(pack, throw.weapons)
        said = [tr("{name} throws {die:the} with {weapons}.", name=name, die=die, weapons=weapons)]
    else:
        said = [tr("{name} throws {die:the}.", name=name, die=die)]
    if throw.aim:
        said.append(tr("The throw is aimed at {tile:the}.", tile=terms.TILES[throw.aim]))
    if throw.styles:
        styles = ", ".join([style_name(pack, style) for style in throw.styles])
        n = len(throw.styles)
        said.append(
            trn("Required style: {styles}.", "Required styles: {styles}.", n, styles=styles)
        )
    return " ".join(said)


@sentences.tell
def throw_observed(fact: facts.ThrowObserved, narrator: FighterNarrator) -> str:
    return " ".join(
        _throw_sentences(
            narrator.pack, player_name(narrator, fact.seat), fact.observation, fact.hit
        )
    )


@sentences.tell
def tile_tossed(fact: facts.TileTossed, narrator: FighterNarrator) -> str:
    if fact.landed:
        message = N_("{name} tosses {tile:the} onto the target.")
    elif fact.touches_table:
        message = N_("{name} tosses {tile:the}, but it touches the table and does not count.")
    else:
        message = N_(
            "{name} tosses {tile:the}, but it does not turn in the air and does not count."
        )
    return tr(message, name=player_name(narrator, fact.seat), tile=terms.TILES[fact.tile])


@sentences.tell
def ability_used(fact: facts.AbilityUsed, narrator: FighterNarrator) -> str:
    name, ability = player_name(narrator, fact.seat), terms.ABILITIES[fact.colour]
    effect = effect_name(fact.effect)
    return tr("{name} uses {ability:the}, {effect}.", name=name, ability=ability, effect=effect)


@sentences.tell
def power_used(fact: facts.PowerUsed, narrator: FighterNarrator) -> str:
    paid = (f for f in narrator.earlier[:1] if type(f) is TreasuryChanged and f.rule == fact.rule)
    return tr(
        "{name} casts {card:the}, for {n} XP.",
        name=player_name(narrator, fact.seat),
        card=card_name(narrator.pack, fact.card),
        n=-sum(f.change for f in paid),
    )


@sentences.tell
def effect_noted(fact: facts.EffectNoted, narrator: FighterNarrator) -> str:
    return tr(EFFECTS[fact.effect].noted, name=player_name(narrator, fact.seat))


def _throw_sentences(pack: FighterPack, name: str, seen: Observation, hit: bool) -> Iterator[str]:
    yield _hit(name, seen) if hit else _miss(name, seen)
    if not seen.bounced:
        yield tr("The die did not bounce on the table first.")
    for style in seen.failed_styles:
        yield style_failure(pack, style)
    if missed_small_monster(seen, hit):
        yield tr("The monster is too small for ring 1.")
    if seen.tiles and seen.contact != "tile":
        yield tr("Being partly on {tiles} does not count.", tiles=terms.tile_zones(seen.tiles))
    if seen.face == "hero":
        yield tr("The hero symbol is up.")
    elif seen.face != "blank":
        yield tr("The die shows {face}.", face=terms.face_words(seen.face))


def _hit(name: str, seen: Observation) -> str:
    if seen.contact == "tile":
        return tr("{name} hits {tiles}.", name=name, tiles=terms.tile_zones(seen.tiles))
    if seen.zone == "bullseye":
        return tr("{name} hits the bullseye.", name=name)
    return tr("{name} hits ring {n}.", name=name, n=ZONE_VALUE[seen.zone])


def _miss(name: str, seen: Observation) -> str:
    if seen.contact == "tile":
        return tr(
            "{name} reaches {tiles}, but it is a miss.",
            name=name,
            tiles=terms.tile_zones(seen.tiles),
        )
    match seen.zone:
        case "off":
            return tr("{name} misses the target.", name=name)
        case "hole":
            return tr("{name} misses: the die falls in a hole.", name=name)
        case "bone":
            return tr("{name} misses: the die stops on a bone.", name=name)
        case "bullseye":
            return tr("{name} reaches the bullseye, but it is a miss.", name=name)
    return tr("{name} reaches ring {n}, but it is a miss.", name=name, n=ZONE_VALUE[seen.zone])
