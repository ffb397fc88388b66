"""Things and how they stand, in the words that labels, the text board and the picture share."""

from collections.abc import Iterable, Iterator

from dungeonlog.core.games.dungeon_fighter.content import (
    COLOURS,
    Effect,
    EffectKind,
    Equipment,
    HeroSheet,
    Monster,
    Power,
    Room,
    Specials,
    Spell,
    Style,
)
from dungeonlog.core.games.dungeon_fighter.location import at_boss
from dungeonlog.core.games.dungeon_fighter.state import LastThrow
from dungeonlog.core.games.dungeon_fighter.throws import Face, Zone
from dungeonlog.core.games.dungeon_fighter.view import FighterView, FightView, HeroView
from dungeonlog.rules import Names, counted, spoken

_EFFECTS: dict[EffectKind, str] = {
    "extra": "+{n} damage",
    "sworn": "sworn enemy: {against}",
    "heal_one": "heal {n}",
    "heal_all": "heal all by {n}",
    "reduce": "{n} less damage taken",
    "peek_monster": "peek at the next monster",
    "peek_boss": "peek at the boss",
}
_ROOMS = {
    "dangerous": "dangerous: {style}",
    "gold": "{n} gold",
    "die": "white die",
    "card": "equipment card",
    "train": "training, {n} XP",
}
_FACES = {"hero": "hero symbol", "plus1": "+1", "plus2": "+2", "plus3": "+3"}


def effect_words(does: Effect) -> str:
    plain = spoken(does.effect) + (" {n}" if does.n else "")
    return _EFFECTS.get(does.effect, plain).format(n=does.n, against=spoken(does.against or ""))


def spell_words(spell: Spell) -> str:
    return f"{effect_words(spell.does)}, {spell.cost} XP"


def use_words(card: Equipment) -> str:
    return (
        effect_words(card.does) if card.does else f"+{card.bonus}, {spoken(card.style or '')} throw"
    )


def room_words(room: Room) -> str:
    return _ROOMS.get(room.kind, room.kind).format(n=room.n, style=spoken(room.style or ""))


def zone_words(zone: Zone) -> str:
    return "off the target" if zone == "off" else zone.replace("ring", "ring ")


def face_words(face: Face) -> str:
    return _FACES.get(face, face)


def specials(has: Specials) -> list[str]:
    words = (
        has.style and f"{spoken(has.style)} throw",
        has.small and "small",
        has.ban and f"bans {has.ban}",
        has.breaks and "breaks equipment",
        has.regen and f"regenerates {has.regen}",
        has.steal and "steals",
        has.critical and "critical",
        has.burning and f"burning {has.burning}",
        has.explosive and "explosive",
        has.fire_first and "fire first",
    )
    return [special for special in words if special]


def monster(card: Monster, life: int) -> str:
    traits = ", ".join([spoken(card.type), *specials(card.specials)])
    numbers = f"life {life}/{card.life}, damage {card.damage}, {card.gold} gold"
    return f"{card.name} ({traits}), {numbers}"


def monsters_ahead(view: FighterView) -> Iterator[str]:
    """Those that the viewer has peeked at."""
    for number, pile in enumerate(view.piles, 1):
        if pile.top:
            yield f"Next monster of level {number}: {monster(pile.top, pile.top.life)}"
    if view.boss and not at_boss(view):
        yield f"Boss: {monster(view.boss, view.boss.life)}"


def treasury(view: FighterView) -> str:
    held = view.treasury
    dice = f"{held.white_dice} white {'die' if held.white_dice == 1 else 'dice'}"
    return f"{held.gold} gold, {dice}{f', {held.xp} XP' if view.options.fire else ''}"


def condition(view: FighterView, seat: int, names: Names) -> str:
    hero = view.heroes[seat]
    notes = (
        "eliminated" if hero.eliminated else f"life {hero.life}/{hero.max_life}",
        not hero.eliminated and hero.life == 0 and "fainted",
        hero.burn and f"burn {hero.burn}",
        seat == view.leader and "leader",
        hero.player is not None and hero.player != seat and f"played by {names[hero.player]}",
    )
    return ", ".join(note for note in notes if note)


def abilities(hero: HeroView, sheet: HeroSheet) -> Iterator[str]:
    for colour in COLOURS:
        ability = "scarred" if colour in hero.scars else effect_words(sheet.ability(colour))
        yield f"{colour}: {ability}"


def belongings(hero: HeroView) -> Iterator[str]:
    yield from map(_equipment, hero.equipment)
    yield from map(_power, hero.powers)
    yield from (f"{card.name} (charmed)" for card in hero.charmed)


def cards_on_the_table(view: FighterView) -> dict[str, list[str]]:
    piles = {
        "Shop": [f"{card.price} gold: {_equipment(card)}" for card in view.offer],
        "Powers on offer": [_power(card) for card in view.power_offer],
        "To hand out": [_equipment(card) for card in view.pool],
    }
    return {title: cards for title, cards in piles.items() if cards}


def _equipment(card: Equipment) -> str:
    return f"{card.name} ({card.kind}: {use_words(card)}{', once' if card.once else ''})"


def _power(card: Power) -> str:
    return f"{card.name} ({' or '.join(map(spell_words, card.options))})"


def in_force(fight: FightView, names: Names) -> Iterator[str]:
    effects = (
        fight.burn and f"burn {fight.burn}",
        *(f"{tile} on the target" for tile in fight.tiles),
        fight.track and "track",
        fight.toad and "toad",
        fight.song and "song (specials lifted)",
        fight.beer is not None and f"beer ({names[fight.beer]})",
        fight.charmer is not None and f"charm ({names[fight.charmer]})",
        fight.thefts and counted(fight.thefts, "theft"),
        fight.recalled and "dice recalled",
    )
    if any(effects):
        yield f"In force: {', '.join(effect for effect in effects if effect)}"


def dice_left(view: FighterView, fight: FightView) -> str:
    return f"Dice left: {', '.join([*fight.dice, f'{view.treasury.white_dice} white'])}"


def how_to_throw(fight: FightView) -> Iterator[str]:
    if throw := fight.throw:
        aim = f", aimed at the {throw.aim}" if throw.aim else ""
        weapons = f" with {', '.join(map(spoken, throw.weapons))}" if throw.weapons else ""
        yield f"Declared: the {throw.die} die{weapons}{aim}"
        yield from _styles("Required", throw.styles)
    else:
        yield from _styles("Required", fight.styles)
        yield from _styles("With a weapon", fight.weapon_styles)


def _styles(title: str, styles: Iterable[Style]) -> Iterator[str]:
    return (f"{title} ({spoken(style.id)}): {style.words}" for style in styles)


def landing(throw: LastThrow) -> str:
    seen = throw.observation
    return f"{zone_words(seen.zone)}, {face_words(seen.face)}"


def remarks(throw: LastThrow) -> list[str]:
    """What else decided a throw, with the reasons for a miss first."""
    seen = throw.observation
    fair = seen.bounced and not seen.failed_styles
    notes = (
        not seen.bounced and "no bounce",
        *(f"failed {spoken(style)}" for style in seen.failed_styles),
        # The monster may be gone by now, but nothing else makes a fair ring 1 miss (DF-118).
        fair and seen.zone == "ring1" and not throw.hit and "the monster is small",
        *(f"{'on' if seen.contact == 'tile' else 'partly on'} {spoken(t)}" for t in seen.tiles),
        seen.wall_touched and "touched the Wall",
    )
    return [note for note in notes if note]


def last_throw(throw: LastThrow, names: Names) -> str:
    notes = ", ".join([f"{throw.die} die", landing(throw), *remarks(throw)])
    return f"Last throw: {names[throw.seat]} {'hit' if throw.hit else 'missed'} ({notes})"
