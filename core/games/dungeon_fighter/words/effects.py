"""What effects and monsters' specials do: briefly for a label, and in sentences for a card."""

from collections.abc import Iterator
from typing import NamedTuple

from dungeonlog.core.games.dungeon_fighter.content import (
    Effect,
    EffectKind,
    Equipment,
    FighterPack,
    Specials,
    Spell,
)
from dungeonlog.core.games.dungeon_fighter.words import terms
from dungeonlog.core.games.dungeon_fighter.words.catalogue import tr
from dungeonlog.core.games.dungeon_fighter.words.entries import style_name, type_name
from dungeonlog.rules import N_


class _Words(NamedTuple):
    name: str
    brief: str
    text: str


EFFECTS: dict[EffectKind, _Words] = {
    "extra": _Words(N_("Extra Damage"), N_("+{n} damage"), N_("A hit deals {n} more damage.")),
    "focus": _Words(
        N_("Focus"), N_("any hit is worth 5"), N_("A hit is worth 5, wherever the die lies.")
    ),
    "fury": _Words(
        N_("Fury"),
        N_("pay 1 life to double a hit"),
        N_("On a hit, pay 1 life to double the value of the zone."),
    ),
    "divine": _Words(
        N_("Divine Touch"),
        N_("heal as much as the hit deals"),
        N_("On a hit, one hero heals as much as the monster takes."),
    ),
    "burst": _Words(
        N_("Burst"), N_("hit, then throw again"), N_("After a hit, throw the same die once more.")
    ),
    "sworn": _Words(
        N_("Sworn Enemy"),
        N_("+4 damage to type {against}"),
        N_("Deal 4 more damage to a monster of type {against}, even on a miss."),
    ),
    "reroll": _Words(
        N_("Second Chance"),
        N_("redo the throw"),
        N_("Ignore the throw, and throw the same die again."),
    ),
    "no_damage": _Words(
        N_("No Damage"),
        N_("no damage for a miss"),
        N_("Take no damage from the monster for this miss."),
    ),
    "heal_one": _Words(N_("Healing"), N_("heal {n}"), N_("One hero regains {n} life.")),
    "heal_all": _Words(
        N_("Group Healing"), N_("heal all by {n}"), N_("Every conscious hero regains {n} life.")
    ),
    "pickpocket": _Words(N_("Pickpocket"), N_("gain 2 gold"), N_("The party gains 2 gold.")),
    "theft": _Words(
        N_("Theft"),
        N_("a card after the fight"),
        N_("The party draws an equipment card after the fight."),
    ),
    "track": _Words(
        N_("Tracking"),
        N_("+1 to hits in this fight"),
        N_("Every hit deals 1 more damage for the rest of the fight."),
    ),
    "toad": _Words(
        N_("Toad"),
        N_("the monster deals 2 less"),
        N_("The monster deals 2 less for a miss, for the rest of the fight."),
    ),
    "beer": _Words(
        N_("Beer"),
        N_("shield one hero in this fight"),
        N_("One hero takes no damage for the rest of the fight, except from a recall."),
    ),
    "song": _Words(
        N_("Song"),
        N_("pay 1 gold to lift the specials"),
        N_("Pay 1 gold: the monster loses its specials for the rest of the fight."),
    ),
    "charm": _Words(
        N_("Charm"),
        N_("keep the beaten monster"),
        N_("Keep the monster once it is beaten. Discard it after a later throw to add its damage."),
    ),
    "reduce": _Words(
        N_("Protection"), N_("{n} less damage taken"), N_("Take {n} less damage when you miss.")
    ),
    "riposte": _Words(
        N_("Riposte"),
        N_("return the monster's damage"),
        N_("When a miss makes the monster hurt you, it takes as much damage."),
    ),
    "burn": _Words(
        N_("Burning"), N_("burn the monster for {n}"), N_("The monster's burn tokens go up by {n}.")
    ),
    "strike": _Words(N_("Strike"), N_("deal {n} damage"), N_("The monster loses {n} life.")),
    "fireball": _Words(
        N_("Fireball"), N_("toss the Fireball"), N_("Toss the Fireball onto the target.")
    ),
    "fire_die": _Words(
        N_("Fire Die"), N_("throw the fire die"), N_("Throw the fire die this turn.")
    ),
    "douse": _Words(
        N_("Dousing"),
        N_("remove the heroes' burn tokens"),
        N_("Every hero's burn tokens are removed."),
    ),
    "peek_monster": _Words(
        N_("Foresight"), N_("peek at the next monster"), N_("Look at the next monster.")
    ),
    "peek_boss": _Words(N_("Prophecy"), N_("peek at the boss"), N_("Look at the boss.")),
    "sacrifice": _Words(
        N_("Fire Sacrifice"),
        N_("leader takes 1, monster burns for {n}"),
        N_("The leader takes 1 damage, and the monster's burn tokens go up by {n}."),
    ),
}


def effect_name(effect: EffectKind) -> str:
    return tr(EFFECTS[effect].name)


def effect_words(does: Effect) -> str:
    return tr(EFFECTS[does.effect].brief, n=does.n, against=type_name(does.against or ""))


def effect_text(does: Effect) -> str:
    return tr(EFFECTS[does.effect].text, n=does.n, against=type_name(does.against or ""))


def spell_words(spell: Spell) -> str:
    return f"{effect_words(spell.does)}, {terms.xp(spell.cost)}"


def use_words(pack: FighterPack, card: Equipment) -> str:
    if card.does:
        return effect_words(card.does)
    return tr(
        "+{bonus}, style: {style}", bonus=card.bonus, style=style_name(pack, card.style or "")
    )


def specials(pack: FighterPack, has: Specials) -> Iterator[tuple[str, str]]:
    """Each in a word or two, and in a sentence."""
    if has.style:
        style = style_name(pack, has.style)
        yield (
            tr("style: {style}", style=style),
            tr("Every throw requires this style: {style}.", style=style),
        )
    if has.small:
        yield tr("small"), tr("It is small, so ring 1 is a miss.")
    if has.ban:
        die = terms.DICE[has.ban]
        yield tr("no {die}", die=die), tr("{die:The} cannot be thrown.", die=die)
    if has.breaks:
        yield tr("breaks equipment"), tr("A hero who misses discards an equipment card.")
    if has.regen:
        yield (
            tr("regenerates {n}", n=has.regen),
            tr("It regains {n} life after each miss.", n=has.regen),
        )
    if has.steal:
        yield tr("steals"), tr("It steals 1 gold after each miss.")
    if has.critical:
        yield tr("hurts everyone"), tr("A miss hurts every hero.")
    if has.burning:
        yield (
            tr("burning {n}", n=has.burning),
            tr("A hero who hits it gets {tokens}.", tokens=terms.burn_tokens(has.burning)),
        )
    if has.explosive:
        yield tr("explosive"), tr("The Explosion is tossed as the fight begins.")
    if has.fire_first:
        yield tr("fire die first"), tr("The first throw is made with the fire die.")
