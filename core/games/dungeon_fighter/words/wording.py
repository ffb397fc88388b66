"""How the table stands, in the words that the text board and the picture share."""

from collections.abc import Iterable, Iterator
from functools import reduce
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from dungeonlog.core.games.dungeon_fighter.effects.table import EFFECTS
from dungeonlog.core.games.dungeon_fighter.facts.turns import Lasting
from dungeonlog.core.games.dungeon_fighter.model import content
from dungeonlog.core.games.dungeon_fighter.model.state import LastThrow
from dungeonlog.core.games.dungeon_fighter.model.throws import missed_small_monster
from dungeonlog.core.games.dungeon_fighter.model.view import (
    DecisionView,
    FighterView,
    FightView,
    HeroView,
)
from dungeonlog.core.games.dungeon_fighter.words import effects, entries, terms
from dungeonlog.core.games.dungeon_fighter.words.narrator import FighterNarrator, tr, trn
from dungeonlog.core.games.dungeon_fighter.words.players import hero_name, hero_names, player_name
from dungeonlog.core.games.dungeon_fighter.words.prompts import PROMPTS
from dungeonlog.rules import N_, Names


def awaited(decision: DecisionView, narrator: FighterNarrator) -> str:
    return tr(PROMPTS[decision.type].told, name=player_name(narrator, decision.seat))


def monster_card(pack: content.FighterPack, card: content.Monster, life: int) -> str:
    traits = [
        entries.type_name(card.type),
        *(brief for brief, _ in effects.specials(pack, card.specials)),
    ]
    return tr(
        "{monster} ({traits}), life {life}/{most}, {damage}, {gold}",
        monster=entries.called(card),
        traits=", ".join(traits),
        life=life,
        most=card.life,
        damage=terms.damage(card.damage),
        gold=terms.gold(card.gold),
    )


def monster_fought(pack: content.FighterPack, fight: FightView) -> str:
    return tr("Monster: {monster}", monster=monster_card(pack, fight.monster, fight.life))


def monsters_ahead(pack: content.FighterPack, view: FighterView) -> Iterator[str]:
    """Those that the viewer has peeked at."""
    for level, pile in enumerate(view.piles, 1):
        if pile.top:
            yield tr(
                "Next monster of level {level}: {monster}",
                level=level,
                monster=monster_card(pack, pile.top, pile.top.life),
            )
    if view.boss and not at_boss(view):
        yield tr("Boss: {monster}", monster=monster_card(pack, view.boss, view.boss.life))


def treasury(view: FighterView) -> str:
    held = view.treasury
    return ", ".join(
        [
            terms.gold(held.gold),
            terms.white_dice(held.white_dice),
            *[terms.xp(held.xp)] * view.options.fire,
        ]
    )


def condition(view: FighterView, seat: int, names: Names) -> str:
    hero = view.heroes[seat]
    notes = (
        tr("eliminated")
        if hero.eliminated
        else tr("life {life}/{most}", life=hero.life, most=hero.max_life),
        not hero.eliminated and hero.life == 0 and tr("fainted"),
        hero.burn and terms.burn_tokens(hero.burn),
        seat == view.leader and tr("leader"),
        hero.player is not None
        and hero.player != seat
        and tr("played by {name}", name=names[hero.player]),
    )
    return ", ".join(note for note in notes if note)


def abilities(hero: HeroView, sheet: content.HeroSheet) -> Iterator[str]:
    for colour in content.COLOURS:
        does, die = sheet.ability(colour), terms.DIE_COLOURS[colour]
        if colour in hero.scars:
            yield tr("{colour:Bare}: scarred", colour=die)
        else:
            yield tr(
                "{colour:Bare}: {effect} ({does})",
                colour=die,
                effect=effects.effect_name(does.effect),
                does=effects.effect_words(does),
            )


def belongings(pack: content.FighterPack, hero: HeroView) -> Iterator[str]:
    yield from (_equipment(pack, card) for card in hero.equipment)
    yield from map(_power, hero.powers)
    yield from (tr("{monster} (charmed)", monster=entries.called(card)) for card in hero.charmed)


def cards_on_the_table(pack: content.FighterPack, view: FighterView) -> dict[str, list[str]]:
    piles = {
        tr("Shop"): [
            tr("{price}: {card}", price=terms.gold(card.price), card=_equipment(pack, card))
            for card in view.offer
        ],
        tr("Powers on offer"): [_power(card) for card in view.power_offer],
        tr("To hand out"): [_equipment(pack, card) for card in view.pool],
    }
    return {title: cards for title, cards in piles.items() if cards}


def _equipment(pack: content.FighterPack, card: content.Equipment) -> str:
    message = N_("{card} ({kind}: {use}, once)") if card.once else N_("{card} ({kind}: {use})")
    return tr(
        message,
        card=entries.called(card),
        kind=terms.KINDS[card.kind],
        use=effects.use_words(pack, card),
    )


def _power(card: content.Power) -> str:
    return f"{entries.called(card)} ({either(map(effects.spell_words, card.options))})"


def either(things: Iterable[str]) -> str:
    return reduce(lambda one, other: tr("{one} or {other}", one=one, other=other), things)


def in_force(fight: FightView, narrator: FighterNarrator) -> Iterator[str]:
    names = hero_names(narrator)
    notes = (
        fight.burn and terms.burn_tokens(fight.burn),
        *(tr("{tile} on the target", tile=terms.TILES[tile]) for tile in fight.tiles),
        *(EFFECTS[kind].in_force(fight, names) for kind in get_args(Lasting)),
        fight.recalled and tr("dice recalled"),
    )
    if any(notes):
        yield tr("In force: {effects}", effects=", ".join(note for note in notes if note))


def white_count(view: FighterView) -> str:
    return trn("{n} white", "{n} white", view.treasury.white_dice)


def dice_left(view: FighterView, fight: FightView) -> str:
    dice = [*(str(terms.DIE_COLOURS[die]) for die in fight.dice), white_count(view)]
    return tr("Dice left: {dice}", dice=", ".join(dice))


def how_to_throw(pack: content.FighterPack, fight: FightView) -> Iterator[str]:
    required = N_("Required ({style}): {sentence}")
    if throw := fight.throw:
        parts = (
            str(terms.DICE[throw.die]),
            throw.weapons and tr("with {weapons}", weapons=entries.card_names(pack, throw.weapons)),
            throw.aim and tr("aimed at {tile:the}", tile=terms.TILES[throw.aim]),
        )
        yield tr("Declared: {throw}", throw=", ".join(part for part in parts if part))
        yield from _styles(required, throw.styles)
    else:
        yield from _styles(required, fight.styles)
        yield from _styles(N_("With a weapon ({style}): {sentence}"), fight.weapon_styles)


def _styles(message: str, styles: Iterable[content.Style]) -> Iterator[str]:
    return (
        tr(message, style=entries.style_called(style), sentence=entries.style_text(style))
        for style in styles
    )


def landing(throw: LastThrow) -> str:
    seen = throw.observation
    return f"{terms.zone_words(seen.zone)}, {terms.face_words(seen.face)}"


def remarks(pack: content.FighterPack, throw: LastThrow) -> list[str]:
    """What else decided a throw, with the reasons for a miss first."""
    seen = throw.observation
    resting = N_("on {tiles}") if seen.contact == "tile" else N_("partly on {tiles}")
    notes = (
        not seen.bounced and tr("no bounce"),
        *(
            tr("failed: {style}", style=entries.style_name(pack, style))
            for style in seen.failed_styles
        ),
        missed_small_monster(seen, throw.hit) and tr("the monster is small"),
        seen.tiles and tr(resting, tiles=terms.tile_zones(seen.tiles)),
        seen.wall_touched and tr("touched the Wall"),
    )
    return [note for note in notes if note]


def last_throw(throw: LastThrow, narrator: FighterNarrator) -> str:
    notes = ", ".join([str(terms.DICE[throw.die]), landing(throw), *remarks(narrator.pack, throw)])
    message = (
        N_("Last throw: {name} hit ({notes})")
        if throw.hit
        else N_("Last throw: {name} missed ({notes})")
    )
    # The view does not say whether the throw came before the hero changed hands.
    return tr(message, name=hero_name(narrator, throw.seat), notes=notes)


class Location(Struct, frozen=True):
    """`level` counts from 0, and `walked` has the rooms entered on it."""

    level: int
    walked: tuple[content.RoomName, ...]
    here: content.RoomName | None
    words: str


def boss_beaten(view: FighterView) -> bool:
    return view.boss is not None and view.boss.id in view.beaten


def at_boss(view: FighterView) -> bool:
    return boss_beaten(view) or (view.fight is not None and view.fight.monster.level == "boss")


def party_location(view: FighterView) -> Location:
    """A party that is about to enter a level's first room is at that level's door."""
    level, walked = view.way_on_level
    if not walked and view.path and (view.fight or level == len(view.maps)):
        # In the middle of an event, the choice of a room that has been entered is still pending.
        level, walked = replace(view, decision=None).way_on_level
    here = walked[-1] if walked and not at_boss(view) else None
    if at_boss(view):
        message = N_("Level {level} of {levels}, facing the boss.")
    elif here:
        message = N_("Level {level} of {levels}, room {room}.")
    else:
        message = N_("Level {level} of {levels}, at the door.")
    return Location(
        level, walked, here, tr(message, level=level + 1, levels=len(view.maps), room=here)
    )
