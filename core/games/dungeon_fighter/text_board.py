"""The table as lines of text, for a terminal."""

from collections.abc import Iterable, Iterator
from textwrap import wrap

from dungeonlog.core.engine.facts import Names
from dungeonlog.core.engine.narration import counted, spoken
from dungeonlog.core.games.dungeon_fighter.content import (
    COLOURS,
    Equipment,
    Monster,
    Power,
    Style,
)
from dungeonlog.core.games.dungeon_fighter.labels import (
    FACE_WORDS,
    ZONE_WORDS,
    effect_words,
    room_words,
    spell_words,
)
from dungeonlog.core.games.dungeon_fighter.state import LastThrow
from dungeonlog.core.games.dungeon_fighter.view import FighterView, FightView

_ROOMS_WALKED = 4
"""On each level."""
_MAP = (
    "              {C1}",
    "            /      \\",
    "       {B1}          \\",
    "     /      \\         \\",
    "{A}          {C2} --- {D}",
    "     \\      /         /",
    "       {B2}          /",
    "            \\      /",
    "              {C3}",
)


def text_board(view: FighterView, names: Names) -> list[str]:
    treasury, decision = view.treasury, view.decision
    dice = f"{treasury.white_dice} white {'die' if treasury.white_dice == 1 else 'dice'}"
    xp = f", {treasury.xp} XP" if view.options.fire else ""
    heroes = (line for seat in range(len(view.heroes)) for line in _hero(view, seat, names))
    sections = (
        _dungeon(view),
        [f"Treasury: {treasury.gold} gold, {dice}{xp}", *heroes],
        _cards_on_the_table(view),
        _fight(view, view.fight, names) if view.fight else (),
        [
            *([_last_throw(view.last_throw, names)] if view.last_throw else ()),
            f"Next, for {names[decision.seat]}: {decision.prompt}"
            if decision
            else "The game is over.",
        ],
    )
    return [line for section in sections for line in _paragraph(section)][1:]


def _paragraph(sentences: Iterable[str]) -> list[str]:
    lines = [line for said in sentences for line in wrap(said, 80, subsequent_indent="     ")]
    return ["", *lines] if lines else []


def _dungeon(view: FighterView) -> Iterator[str]:
    if not view.maps:
        return
    level = max(0, len(view.path) - 1) // _ROOMS_WALKED
    walked, rooms = view.path[level * _ROOMS_WALKED :], view.maps[level].rooms
    at_boss = view.fight is not None and view.fight.monster.level == "boss"
    here = walked[-1] if walked and not at_boss else None
    marks: dict[str, str] = {
        room: (f"*{room}*" if room == here else f"({room})" if room in walked else room).center(4)
        for room in rooms
    }
    place = "facing the boss" if at_boss else f"room {here}" if here else "at the door"
    yield f"Level {level + 1} of {len(view.maps)}, {place}.  *here*  (visited)"
    for line in _MAP:
        notes = (f"{room} {room_words(rooms[room])}" for room in rooms if f"{{{room}}}" in line)
        yield f"{line.format_map(marks):<30}{'; '.join(notes)}"
    for number, pile in enumerate(view.piles, 1):
        if pile.top:
            yield f"Next monster of level {number}: {_monster(pile.top, pile.top.life)}"
    if view.boss and not at_boss:
        yield f"Boss: {_monster(view.boss, view.boss.life)}"


def _monster(monster: Monster, life: int) -> str:
    has = monster.specials
    specials = (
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
    numbers = f"life {life}/{monster.life}, damage {monster.damage}, {monster.gold} gold"
    traits = ", ".join([spoken(monster.type), *(special for special in specials if special)])
    return f"{monster.name} ({traits}), {numbers}"


def _equipment(card: Equipment) -> str:
    use = (
        effect_words(card.does) if card.does else f"+{card.bonus}, {spoken(card.style or '')} throw"
    )
    return f"{card.name} ({card.kind}: {use}{', once' if card.once else ''})"


def _power(card: Power) -> str:
    return f"{card.name} ({' or '.join(map(spell_words, card.options))})"


def _hero(view: FighterView, seat: int, names: Names) -> Iterator[str]:
    hero = view.heroes[seat]
    if hero.sheet is None:
        yield f"{seat} {names[seat]}: no hero yet"
        return
    notes = (
        "eliminated" if hero.eliminated else f"life {hero.life}/{hero.max_life}",
        not hero.eliminated and hero.life == 0 and "fainted",
        hero.burn and f"burn {hero.burn}",
        seat == view.leader and "leader",
        hero.player is not None and hero.player != seat and f"played by {names[hero.player]}",
    )
    yield f"{seat} {names[seat]} as {hero.sheet.name}: {', '.join(n for n in notes if n)}"
    yield "   " + "; ".join(
        f"{colour}: "
        + ("scarred" if colour in hero.scars else effect_words(hero.sheet.ability(colour)))
        for colour in COLOURS
    )
    yield from (f"   {_equipment(card)}" for card in hero.equipment)
    yield from (f"   {_power(card)}" for card in hero.powers)
    yield from (f"   {monster.name} (charmed)" for monster in hero.charmed)


def _cards_on_the_table(view: FighterView) -> Iterator[str]:
    piles = {
        "Shop": [f"{card.price} gold: {_equipment(card)}" for card in view.offer],
        "Powers on offer": [_power(card) for card in view.power_offer],
        "To hand out": [_equipment(card) for card in view.pool],
    }
    for title, cards in piles.items():
        if cards:
            yield f"{title}:"
            yield from (f"   {card}" for card in cards)


def _styles(title: str, styles: Iterable[Style]) -> Iterator[str]:
    return (f"   {title} ({spoken(style.id)}): {style.words}" for style in styles)


def _fight(view: FighterView, fight: FightView, names: Names) -> Iterator[str]:
    yield f"Monster: {_monster(fight.monster, fight.life)}"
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
        yield f"   In force: {', '.join(effect for effect in effects if effect)}"
    yield f"   Dice left: {', '.join([*fight.dice, f'{view.treasury.white_dice} white'])}"
    if throw := fight.throw:
        aim = f", aimed at the {throw.aim}" if throw.aim else ""
        weapons = f" with {', '.join(map(spoken, throw.weapons))}" if throw.weapons else ""
        yield f"   Declared: the {throw.die} die{weapons}{aim}"
        yield from _styles("Required", throw.styles)
    else:
        yield from _styles("Required", fight.styles)
        yield from _styles("With a weapon", fight.weapon_styles)


def _last_throw(throw: LastThrow, names: Names) -> str:
    seen = throw.observation
    notes = (
        f"{throw.die} die",
        ZONE_WORDS.get(seen.zone, seen.zone.replace("ring", "ring ")),
        FACE_WORDS.get(seen.face, seen.face),
        *map(spoken, seen.tiles),
        not seen.bounced and "no bounce",
        *(f"failed {spoken(style)}" for style in seen.failed_styles),
        seen.wall_touched and "touched the Wall",
    )
    outcome = "hit" if throw.hit else "missed"
    return f"Last throw: {names[throw.seat]} {outcome} ({', '.join(n for n in notes if n)})"
