"""What effects and monsters' specials do: briefly for a label, and in sentences for a card."""

from collections.abc import Iterator

from dungeonlog.core.games.dungeon_fighter.effects.table import EFFECTS
from dungeonlog.core.games.dungeon_fighter.model import content
from dungeonlog.core.games.dungeon_fighter.words import terms
from dungeonlog.core.games.dungeon_fighter.words.entries import style_name, type_name
from dungeonlog.core.games.dungeon_fighter.words.narrator import tr


def effect_name(effect: content.EffectKind) -> str:
    return tr(EFFECTS[effect].name)


def effect_words(does: content.Effect) -> str:
    return tr(EFFECTS[does.effect].brief, n=does.n, against=type_name(does.against or ""))


def effect_text(does: content.Effect) -> str:
    against = type_name(does.against or "")
    return tr(EFFECTS[does.effect].text, n=does.n, against=against, words=does.words or "")


def spell_words(spell: content.Spell) -> str:
    return f"{effect_words(spell.does)}, {terms.xp(spell.cost)}"


def use_words(pack: content.FighterPack, card: content.Equipment) -> str:
    if card.does:
        return effect_words(card.does)
    return tr(
        "+{bonus}, style: {style}", bonus=card.bonus, style=style_name(pack, card.style or "")
    )


def specials(pack: content.FighterPack, has: content.Specials) -> Iterator[tuple[str, str]]:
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
