"""The whole picture: caption, scenes, panels and legend."""

from collections.abc import Iterator, Sequence

from dungeonlog.core.games.dungeon_fighter.model import content
from dungeonlog.core.games.dungeon_fighter.model.actions import Assign, BuyCard, DiscardCard
from dungeonlog.core.games.dungeon_fighter.model.view import FighterView, HeroView
from dungeonlog.core.games.dungeon_fighter.picture.dungeon import dungeon_legend, dungeon_scene
from dungeonlog.core.games.dungeon_fighter.picture.fight import fight_legend, fight_scene
from dungeonlog.core.games.dungeon_fighter.words import effects, terms, wording
from dungeonlog.core.games.dungeon_fighter.words.entries import called
from dungeonlog.core.games.dungeon_fighter.words.narrator import FighterNarrator, tr
from dungeonlog.core.games.dungeon_fighter.words.players import player_name
from dungeonlog.rules import (
    BLUE,
    FAINT,
    GREEN,
    N_,
    RED,
    Action,
    CardFace,
    CardRow,
    Meter,
    Panel,
    Picture,
    capitalised,
)

_SLOTS: dict[content.Kind, str] = {
    "weapon": N_("Weapons"),
    "armour": N_("Armour"),
    "item": N_("Items"),
}
_DICE = {"red": RED, "green": GREEN, "blue": BLUE}


def picture(view: FighterView, narrator: FighterNarrator, actions: Sequence[Action]) -> Picture:
    scenes, legend = [fight_scene(view, narrator, actions)], fight_legend(view)
    if view.maps:
        scenes.append(dungeon_scene(narrator.pack, view, actions))
        legend |= dungeon_legend(view)
    held = list(_panels(view, narrator))
    return Picture(_caption(view, narrator), scenes, held, legend, _at_hand(view, actions))


def _caption(view: FighterView, narrator: FighterNarrator) -> str:
    if view.decision is None:
        return (
            tr("The party has beaten the boss")
            if wording.boss_beaten(view)
            else tr("The party has lost")
        )
    sentence = wording.awaited(view.decision, narrator)
    return f"{wording.party_location(view).words} {sentence}" if view.maps else sentence


def _panels(view: FighterView, narrator: FighterNarrator) -> Iterator[Panel]:
    """What bears on the next decision comes first."""
    pack = narrator.pack
    if (fight := view.fight) and (
        lines := [*wording.how_to_throw(pack, fight), *wording.in_force(fight, narrator)]
    ):
        yield Panel(tr("This fight"), lines)
    if ahead := list(wording.monsters_ahead(pack, view)):
        yield Panel(tr("Peeked at"), ahead)
    rows = [
        CardRow(tr("Shop"), [_for_sale(pack, card) for card in view.offer]),
        CardRow(tr("Powers on offer"), [_power(card) for card in view.power_offer]),
        CardRow(tr("To hand out"), [_equipment(pack, card) for card in view.pool]),
    ]
    yield Panel(tr("Treasury"), (), meters=_treasury(view), rows=rows)
    yield from (_hero(view, seat, narrator) for seat in range(len(view.heroes)))


def _at_hand(view: FighterView, actions: Sequence[Action]) -> list[Meter]:
    """The treasury, and the party's slots where equipment is bought or handed out."""
    if not actions or any(hero.sheet is None for hero in view.heroes):
        return []
    if not any(isinstance(action, BuyCard | Assign | DiscardCard) for action in actions):
        return _treasury(view)
    party = [(hero, hero.sheet) for hero in view.heroes if hero.sheet and not hero.eliminated]
    slots = (
        Meter(
            tr(label),
            sum(card.kind == kind for hero, _ in party for card in hero.equipment),
            sum(sheet.slots.of(kind) for _, sheet in party),
            BLUE,
        )
        for kind, label in _SLOTS.items()
    )
    return [*_treasury(view), *slots]


def _treasury(view: FighterView) -> list[Meter]:
    held = view.treasury
    meters = [Meter(tr("Gold"), held.gold), Meter(tr("White dice"), held.white_dice)]
    return [*meters, Meter(tr("XP"), held.xp)] if view.options.fire else meters


def _hero(view: FighterView, seat: int, narrator: FighterNarrator) -> Panel:
    hero = view.heroes[seat]
    active = view.decision is not None and view.decision.seat == seat
    if hero.sheet is None:
        return Panel(player_name(narrator, seat), [tr("No hero yet")], seat, active)
    condition = wording.condition(view, seat, narrator)
    lines = [tr("{hero}: {condition}", hero=hero.sheet.name, condition=condition)]
    life = Meter(tr("Life"), hero.life, hero.max_life, RED)
    return Panel(
        player_name(narrator, seat),
        lines,
        seat,
        active,
        [life],
        list(_rows(narrator.pack, hero, hero.sheet)),
    )


def _rows(pack: content.FighterPack, hero: HeroView, sheet: content.HeroSheet) -> Iterator[CardRow]:
    yield CardRow(tr("Abilities"), list(_abilities(hero, sheet)))
    for kind, label in _SLOTS.items():
        held = [_equipment(pack, card) for card in hero.equipment if card.kind == kind]
        yield CardRow(tr(label), held, empty=max(0, sheet.slots.of(kind) - len(held)))
    yield CardRow(tr("Powers"), [_power(card) for card in hero.powers])
    yield CardRow(tr("Charmed"), [CardFace(f"{called(card)}") for card in hero.charmed])


def _abilities(hero: HeroView, sheet: content.HeroSheet) -> Iterator[CardFace]:
    for colour in content.COLOURS:
        does, die = sheet.ability(colour), terms.DIE_COLOURS[colour]
        if colour in hero.scars:
            yield CardFace(tr("{colour:Bare}: scarred", colour=die), "", FAINT)
        else:
            name = tr(
                "{colour:Bare}: {effect}", colour=die, effect=effects.effect_name(does.effect)
            )
            yield CardFace(name, capitalised(effects.effect_words(does)), _DICE[colour])


def _equipment(pack: content.FighterPack, card: content.Equipment) -> CardFace:
    message = N_("{kind}: {use}, once") if card.once else N_("{kind}: {use}")
    says = tr(message, kind=terms.KINDS[card.kind], use=effects.use_words(pack, card))
    return CardFace(f"{called(card)}", capitalised(says))


def _for_sale(pack: content.FighterPack, card: content.Equipment) -> CardFace:
    name = tr("{price}: {card}", price=terms.gold(card.price), card=called(card))
    return CardFace(name, _equipment(pack, card).text)


def _power(card: content.Power) -> CardFace:
    return CardFace(f"{called(card)}", wording.either(map(effects.spell_words, card.options)), RED)
