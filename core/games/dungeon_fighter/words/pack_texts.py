"""What each entry of a pack and each option is called, and what it does."""

from collections.abc import Iterator

from dungeonlog.core.games.dungeon_fighter.effects.table import EFFECTS
from dungeonlog.core.games.dungeon_fighter.model import content
from dungeonlog.core.games.dungeon_fighter.words import effects, entries, terms
from dungeonlog.core.games.dungeon_fighter.words.narrator import tr
from dungeonlog.rules import Named


def pack_texts(pack: content.FighterPack) -> dict[str, Named]:
    """By id. A hero, style or map whose id is taken is under `hero/ID`, `style/ID` or `map/ID`."""
    named = {
        card.id: Named(str(entries.called(card)), card.text or " ".join(_card(pack, card)))
        for card in pack.any_card.values()
    }
    others = (
        *(("hero", h.id, h.name, h.text or " ".join(_hero(h))) for h in pack.heroes),
        *(
            ("style", s.id, entries.style_called(s), s.text or entries.style_text(s))
            for s in pack.styles
        ),
        *(("map", m.id, entries.map_called(m), m.text or _map(pack, m)) for m in pack.map.values()),
    )
    for kind, entry, name, text in others:
        named[f"{kind}/{entry}" if entry in named else entry] = Named(name, text)
    return named | {f"option/{option}": words for option, words in _options().items()}


def _card(pack: content.FighterPack, card: entries.Card) -> Iterator[str]:
    if isinstance(card, content.Power):
        return _power(card)
    return _monster(pack, card) if isinstance(card, content.Monster) else _equipment(pack, card)


def _equipment(pack: content.FighterPack, card: content.Equipment) -> Iterator[str]:
    yield tr("{kind:Bare}, {price}.", kind=terms.KINDS[card.kind], price=terms.gold(card.price))
    if card.style:
        style = pack.style[card.style]
        yield tr(
            "A hit deals {n} more damage, but the throw requires this style: {style}.",
            n=card.bonus,
            style=entries.style_called(style),
        )
        yield entries.style_text(style)
    if card.does:
        yield (EFFECTS[card.does.effect].equipment_text or effects.effect_text)(card.does)
    if card.once:
        yield tr("The card is discarded once used.")


def _power(card: content.Power) -> Iterator[str]:
    yield tr("A power, to cast at the start of your turn.")
    for spell in card.options:
        yield tr("For {n} XP: {sentence}", n=spell.cost, sentence=effects.effect_text(spell.does))


def _monster(pack: content.FighterPack, card: content.Monster) -> Iterator[str]:
    kind = entries.type_name(card.type)
    if card.level == "boss":
        yield tr("A boss, of type {kind}.", kind=kind)
    else:
        yield tr("A level {level} monster, of type {kind}.", level=card.level, kind=kind)
    yield tr(
        "It has {life} life, and deals {damage} for a miss.",
        life=card.life,
        damage=terms.damage(card.damage),
    )
    if card.gold:
        yield tr("It leaves {gold}.", gold=terms.gold(card.gold))
    yield from (text for _, text in effects.specials(pack, card.specials))


def _hero(hero: content.HeroSheet) -> Iterator[str]:
    for colour in content.COLOURS:
        does = hero.ability(colour)
        yield tr(
            "{ability:Bare}, {effect}: {sentence}",
            ability=terms.ABILITIES[colour],
            effect=effects.effect_name(does.effect),
            sentence=effects.effect_text(does),
        )
    yield tr(
        "Slots: {weapons} for weapons, {armour} for armour and {items} for items.",
        weapons=hero.slots.weapon,
        armour=hero.slots.armour,
        items=hero.slots.item,
    )


def _map(pack: content.FighterPack, side: content.Map) -> str:
    rooms = ", ".join(
        f"{name} ({terms.room_words(pack, room)})" for name, room in side.rooms.items()
    )
    if side.boss:
        return tr("A last level, before the boss. Its rooms are {rooms}.", rooms=rooms)
    return tr("A level of the dungeon. Its rooms are {rooms}.", rooms=rooms)


def _options() -> dict[str, Named]:
    return {
        "mode": Named(
            tr("Throws"),
            tr("The server simulates the throws, or the players throw real dice and report them."),
        ),
        "difficulty": Named(
            tr("Difficulty"),
            tr(
                "Easy, normal or hellish. A harder game has stronger monsters, and adds more "
                "to the score."
            ),
        ),
        "mode/simulated": Named(tr("Simulated"), tr("The server throws for you.")),
        "mode/reported": Named(tr("Reported"), tr("You throw real dice at a real target.")),
        "difficulty/easy": Named(tr("Easy"), tr("Most monsters are weak.")),
        "difficulty/normal": Named(tr("Normal"), tr("Weak and strong monsters are mixed.")),
        "difficulty/hellish": Named(tr("Hellish"), tr("Most monsters are strong.")),
        "fire": Named(
            tr("Fire at Will"),
            tr("The expansion, with XP, power cards, burn tokens, tiles and the fire die."),
        ),
        "showcase": Named(
            tr("New cards first"),
            tr(
                "The expansion's monsters and equipment go on top of their decks. It needs "
                "Fire at Will."
            ),
        ),
        "step_down": Named(
            tr("Stepping down"),
            tr(
                "When a fight requires a style, the party may pay 1 life each to face another "
                "monster."
            ),
        ),
        "leader": Named(
            tr("Leader"), tr("The player who leads the party. By default chance decides.")
        ),
        "skill": Named(
            tr("Skill"),
            tr("How well each player throws when throws are simulated, from 1 to 5. By default 3."),
        ),
    }
