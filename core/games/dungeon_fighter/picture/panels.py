"""What lies beside the scenes: the panels, and the numbers that a decision needs."""

from collections.abc import Iterator, Sequence

from dungeonlog.core.games.dungeon_fighter.model import content
from dungeonlog.core.games.dungeon_fighter.model.actions import (
    Assign,
    BuyCard,
    DiscardCard,
)
from dungeonlog.core.games.dungeon_fighter.model.view import FighterView
from dungeonlog.core.games.dungeon_fighter.words import effects, terms, wording
from dungeonlog.core.games.dungeon_fighter.words.entries import called
from dungeonlog.core.games.dungeon_fighter.words.narrator import FighterNarrator, tr
from dungeonlog.core.games.dungeon_fighter.words.players import hero_names, player_name
from dungeonlog.rules import (
    BLUE,
    FAINT,
    GREEN,
    N_,
    RED,
    Action,
    CardFace,
    CardRow,
    Catalogue,
    Meter,
    Panel,
    capitalised,
)

_SLOTS: dict[content.Kind, str] = {
    "weapon": N_("Weapons"),
    "armour": N_("Armour"),
    "item": N_("Items"),
}
_DICE = {"red": RED, "green": GREEN, "blue": BLUE}


def panels(view: FighterView, narrator: FighterNarrator) -> Iterator[Panel]:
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
        CardRow(tr("Powers on offer"), [power_face(card) for card in view.power_offer]),
        CardRow(tr("To hand out"), [equipment_face(pack, card) for card in view.pool]),
    ]
    yield Panel(tr("Treasury"), (), meters=_treasury(view), rows=rows)
    yield from (_hero(view, seat, narrator) for seat in range(len(view.heroes)))


def at_hand(view: FighterView, narrator: FighterNarrator, actions: Sequence[Action]) -> list[Meter]:
    """The treasury and each hero's life, and the party's slots where equipment changes hands."""
    if not actions or any(hero.sheet is None for hero in view.heroes):
        return []
    lives = (
        Meter(name, hero.life, hero.max_life, RED)
        for name, hero in zip(hero_names(narrator), view.heroes, strict=False)
        if not hero.eliminated
    )
    meters = [*_treasury(view), *lives]
    if not any(isinstance(action, BuyCard | Assign | DiscardCard) for action in actions):
        return meters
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
    return [*meters, *slots]


def _treasury(view: FighterView) -> list[Meter]:
    held = view.treasury
    meters = [Meter(tr("Gold"), held.gold), Meter(tr("White dice"), held.white_dice)]
    return [*meters, Meter(tr("XP"), held.xp)] if view.options.fire else meters


def _hero(view: FighterView, seat: int, narrator: FighterNarrator) -> Panel:
    hero = view.heroes[seat]
    active = view.decision is not None and view.decision.seat == seat
    name = narrator[seat] if hero.player == seat else player_name(narrator, seat)
    if hero.sheet is None:
        return Panel(name, [tr("No hero yet")], seat, active)
    condition = wording.condition(view, seat, narrator)
    lines = [tr("{hero}: {condition}", hero=hero.sheet.name, condition=condition)]
    life = Meter(tr("Life"), hero.life, hero.max_life, RED)
    return Panel(
        name,
        lines,
        seat,
        active,
        [life],
        _rows(hero.sheet, hero.scars, hero.equipment, hero.powers, hero.charmed, narrator.pack),
    )


@Catalogue.cached
def _rows(
    sheet: content.HeroSheet,
    scars: Sequence[content.Colour],
    equipment: Sequence[content.Equipment],
    powers: Sequence[content.Power],
    charmed: Sequence[content.Monster],
    pack: content.FighterPack,
) -> tuple[CardRow, ...]:
    rows = [CardRow(tr("Abilities"), list(_abilities(sheet, scars)))]
    for kind, label in _SLOTS.items():
        held = [equipment_face(pack, card) for card in equipment if card.kind == kind]
        rows.append(CardRow(tr(label), held, empty=max(0, sheet.slots.of(kind) - len(held))))
    return (
        *rows,
        CardRow(tr("Powers"), [power_face(card) for card in powers]),
        CardRow(tr("Charmed"), [CardFace(f"{called(card)}") for card in charmed]),
    )


def _abilities(sheet: content.HeroSheet, scars: Sequence[content.Colour]) -> Iterator[CardFace]:
    for colour in content.COLOURS:
        does, die = sheet.ability(colour), terms.DIE_COLOURS[colour]
        if colour in scars:
            yield CardFace(tr("{colour:Bare}: scarred", colour=die), "", FAINT)
        else:
            name = tr(
                "{colour:Bare}: {effect}", colour=die, effect=effects.effect_name(does.effect)
            )
            yield CardFace(name, capitalised(effects.effect_words(does)), _DICE[colour])


def equipment_face(pack: content.FighterPack, card: content.Equipment) -> CardFace:
    message = N_("{kind}: {use}, once") if card.once else N_("{kind}: {use}")
    says = tr(message, kind=terms.KINDS[card.kind], use=effects.use_words(pack, card))
    return CardFace(f"{called(card)}", capitalised(says))


def _for_sale(pack: content.FighterPack, card: content.Equipment) -> CardFace:
    name = tr("{price}: {card}", price=terms.gold(card.price), card=called(card))
    return CardFace(name, equipment_face(pack, card).text)


def power_face(card: content.Power) -> CardFace:
    return CardFace(f"{called(card)}", wording.either(map(effects.spell_words, card.options)), RED)
