"""A fight: the two sides face each other, above the combat stack and the hands that may be seen."""

from collections import Counter as Tally
from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec import Struct

from dungeonlog.core.games.dungeonquest.model.actions import Counter, PlayCard
from dungeonlog.core.games.dungeonquest.model.content import CombatCard
from dungeonlog.core.games.dungeonquest.model.view import FighterView, FightView, QuestView
from dungeonlog.core.games.dungeonquest.picture import cards, emblems, figures, symbols
from dungeonlog.core.games.dungeonquest.picture.cards import CARD_HEIGHT, CARD_WIDTH, CHIP_HEIGHT
from dungeonlog.core.games.dungeonquest.picture.hall import HALL_WIDTH, glow, hall, torch
from dungeonlog.core.games.dungeonquest.picture.paint import (
    BLACK,
    BLOOD,
    BONE,
    BRASS,
    DIM,
    FIRE,
    FLAME,
    cut,
)
from dungeonlog.core.games.dungeonquest.words import wording
from dungeonlog.core.games.dungeonquest.words.catalogue import ATTACK_TYPES, tr
from dungeonlog.core.games.dungeonquest.words.narrator import QuestNarrator
from dungeonlog.rules import (
    GOLD,
    GREEN,
    RED,
    WHITE,
    Action,
    Box,
    Scene,
    Shape,
    group,
    keyed,
    rect,
    scaled,
    text,
)

_MIDDLE, _MARGIN, _BAR, _NAME_EMS = HALL_WIDTH // 2, 10, 204, 12
_PLAYED, _FLOOR, _STACK, _HAND, _LABEL = 102, 152, 26, 102, 18
_CLASH = scaled(emblems.SWORDS, 0.8, _MIDDLE, _PLAYED)


class _Side(Struct, frozen=True):
    """`life` is null if it may not be read. `wounds` are from before this fight."""

    corner: str
    fighter: FighterView
    figure: Shape
    name: str
    life: int | None
    wounds: int
    damage: int

    def x(self, from_middle: float) -> float:
        return _MIDDLE - from_middle if self.corner == "hero" else _MIDDLE + from_middle


def combat(
    view: QuestView, fight: FightView, narrator: QuestNarrator, actions: Sequence[Action]
) -> Scene:
    sides = [_side(view, fight, fighter, narrator) for fighter in (fight.hero, fight.foe)]
    # A meeting has no cards before its first round, nor if it is an old one, fought with a die.
    with_cards = bool(fight.round and (fight.foe.seat is not None or _has_cards(fight.hero)))
    shapes = [*_heading(fight), *(shape for side in sides for shape in _fighter(side, with_cards))]
    spots: dict[Action, Box] = {}
    if not with_cards:
        shapes += [torch(46, _PLAYED), torch(HALL_WIDTH - 46, _PLAYED), _CLASH]
        height = _FLOOR + 12
    else:
        shapes += [*_totals(fight), _stack(fight)]
        height = _FLOOR + _STACK
        offered = [action for action in actions if isinstance(action, PlayCard | Counter)]
        named = all(side.fighter.hand for side in sides)
        for side in sides:
            copies = Tally[str]()
            shapes += _played(side, copies)
            if hand := side.fighter.hand:
                if named:
                    said = tr("Hand of {name}", name=side.name)
                    shapes.append(text(_MIDDLE, height + 6, said, 14, fill=DIM))
                    height += _LABEL
                playable = _playable(hand, offered, height)
                shapes += _hand(side, hand, {action.card for action in playable}, copies, height)
                spots.update(playable.items())
                height += _HAND
    standings = map(next, wording.corners(fight, narrator))
    description = " ".join(f"{said}." for said in (wording.fight(fight, narrator.pack), *standings))
    frame = Box(0, 0, HALL_WIDTH, height)
    return Scene(frame, [hall(height, _FLOOR), *shapes], description, spots, "fight")


def _has_cards(fighter: FighterView) -> bool:
    return bool(fighter.hand_size or fighter.played or fighter.has_picked)


def _side(
    view: QuestView, fight: FightView, fighter: FighterView, narrator: QuestNarrator
) -> _Side:
    seat, damage = fighter.seat, len(fighter.damage)
    corner = "foe" if fighter is fight.foe else "hero"
    if corner == "foe" and (monster := fight.monster):
        kind = f"{narrator.pack.monster_noun[monster.kind]:Bare}"
        name = kind if seat is None else f"{kind} ({narrator[seat]})"
        figure = figures.monster(monster.kind, kind)
        return _Side(
            corner, fighter, figure, cut(name, _NAME_EMS), monster.life, 0, damage + fight.hurt
        )
    if seat is None:
        raise LookupError("only a monster goes unplayed")
    hero, name = view.heroes[seat], cut(wording.player(view, seat, narrator), _NAME_EMS)
    return _Side(corner, fighter, figures.hero(seat), name, hero.life, hero.wounds, damage)


def _heading(fight: FightView) -> Iterator[Shape]:
    title = tr("Round {round}", round=fight.round) if fight.round else tr("meets")
    yield _caption("round", title, 16, 15, GOLD)
    if fight.fleeing:
        yield _caption("fleeing", tr("fleeing"), 39, 14, FIRE)


@lru_cache(maxsize=256)
def _caption(key: str, words: str, y: int, size: int, colour: str) -> Shape:
    return keyed(
        key, [text(0, 0, words, size, fill=colour, font_weight="bold")], _MIDDLE, y, "pulse"
    )


def _fighter(side: _Side, with_cards: bool) -> Iterator[Shape]:
    middle = side.x(_MIDDLE - _MARGIN - _BAR / 2)
    yield _figure(side.corner, side.figure, side.x(204 if with_cards else 112))
    yield text(middle, 16, side.name, 16, fill=BONE, font_weight="bold")
    if side.life is None:
        left, said = None, tr("Life hidden, damage {damage}", damage=side.damage)
    else:
        left = max(0, side.life - side.wounds - side.damage)
        said = tr(
            "Life {left}/{life}, damage {damage}", left=left, life=side.life, damage=side.damage
        )
    yield _life(side.corner, left, side.life, side.damage, said, middle)


@lru_cache(maxsize=64)
def _figure(corner: str, figure: Shape, x: float) -> Shape:
    light = glow(0, 0, FLAME if corner == "hero" else BLOOD)
    return keyed(corner, [light, scaled(figure, 1.2, 0, 6)], x, _PLAYED, "drop")


@lru_cache(maxsize=256)
def _life(
    corner: str, left: int | None, life: int | None, damage: int, said: str, x: float
) -> Shape:
    """Green for what is left and red for this fight's damage. A hidden life is grey."""
    start = -_BAR / 2
    shapes = [rect(start, -10, _BAR, 20, rx=4, fill=BLACK if life else "#4d4550", stroke=BRASS)]
    if life and left is not None:
        point = (_BAR - 4) / life
        shapes.append(rect(start + 2, -8, point * min(life, left + damage), 16, rx=2, fill=RED))
        shapes.append(rect(start + 2, -8, point * left, 16, rx=2, fill=GREEN))
    shapes.append(text(0, 0, said, 14, fill=WHITE))
    return keyed(f"life-{corner}", shapes, x, 39, "pulse")


def _card(
    side: _Side, card: CombatCard, copies: Tally[str], shape: Shape, x: float, y: float
) -> Shape:
    """It keeps its key from the hand to the table, so that it slides there."""
    copies[card.id] += 1
    return keyed(f"card-{side.corner}-{card.id}-{copies[card.id]}", [shape], x, y, "turn")


def _played(side: _Side, copies: Tally[str]) -> Iterator[Shape]:
    fighter, x = side.fighter, side.x(84)
    counters = fighter.played[1:]
    if shown := fighter.played[0] if fighter.played else fighter.pick_face:
        yield _card(side, shown, copies, cards.face(shown), x, _PLAYED)
    elif fighter.has_picked:
        yield keyed(f"pick-{side.corner}", [cards.back()], x, _PLAYED, "drop")
    else:
        yield group([cards.SLOT], x, _PLAYED)
        if fighter.seat is not None:
            yield text(x, _PLAYED, tr("{count} in hand", count=fighter.hand_size), 14, fill=DIM)
    step = min(CHIP_HEIGHT, CARD_HEIGHT / max(len(counters), 1))
    for number, card in enumerate(counters):
        y = _PLAYED - (CARD_HEIGHT - CHIP_HEIGHT) / 2 + number * step
        yield _card(side, card, copies, cards.chip(card), side.x(151), y)


def _totals(fight: FightView) -> Iterator[Shape]:
    """With why a total is not the sum of the cards: an edge adds to it, and a block cancels it."""
    if not (fight.hero.played and fight.foe.played):
        yield _CLASH
        return
    yield _caption("totals", f"{fight.hero.total} : {fight.foe.total}", _PLAYED, 21, WHITE)
    for fighter, template in ((fight.hero, "◂ {}"), (fight.foe, "{} ▸")):
        if gain := fighter.total - sum(card.value for card in fighter.played):
            why = template.format(tr("edge +{gain}", gain=gain) if gain > 0 else tr("blocked"))
            yield text(
                _MIDDLE, _PLAYED + (-28 if fighter is fight.hero else 28), why, 13, fill=FLAME
            )


def _stack(fight: FightView) -> Shape:
    """By type, since that is what a deathblow takes."""
    counts = Tally(card.attack for card in fight.stack)
    said = tuple(f"{counts[attack]} {ATTACK_TYPES[attack]}" for attack in symbols.ATTACKS)
    return _stack_row(tr("Combat stack"), said, tr("Deck: {count}", count=fight.deck_size))


@lru_cache(maxsize=256)
def _stack_row(title: str, counts: tuple[str, ...], deck: str) -> Shape:
    shapes = [text(_MARGIN, 0, title, 14, text_anchor="start")]
    for x, attack, said in zip((130, 219, 319), symbols.ATTACKS, counts, strict=True):
        shapes += [symbols.attack(attack, x), text(x + 14, 0, said, 14, text_anchor="start")]
    shapes.append(text(HALL_WIDTH - _MARGIN, 0, deck, 14, text_anchor="end"))
    return group(shapes, 0, _FLOOR + _STACK / 2, fill=DIM)


def _fan(count: int) -> tuple[float, float]:
    """The first card's left edge, and the step from each card to the next."""
    step = min(CARD_WIDTH + 5, (HALL_WIDTH - 2 * _MARGIN - CARD_WIDTH) / max(count - 1, 1))
    return _MIDDLE - (step * (count - 1) + CARD_WIDTH) / 2, step


def _hand(
    side: _Side, hand: list[CombatCard], playable: set[str], copies: Tally[str], top: int
) -> Iterator[Shape]:
    """While some cards can be played, the rest are veiled."""
    left, step = _fan(len(hand))
    for number, card in enumerate(hand):
        x, y = left + number * step + CARD_WIDTH / 2, top + 2 + CARD_HEIGHT / 2
        yield _card(side, card, copies, cards.face(card), x, y)
        if playable and card.id not in playable:
            yield group([cards.VEIL], x, y)


def _playable(
    hand: list[CombatCard], actions: Sequence[PlayCard | Counter], top: int
) -> dict[PlayCard | Counter, Box]:
    """Copies of a card lie side by side and are one action, so they share one spot."""
    held, (left, step) = [card.id for card in hand], _fan(len(hand))
    return {
        action: Box(
            left - 2.5 + held.index(action.card) * step,
            top - 3,
            held.count(action.card) * step,
            CARD_HEIGHT + 10,
        )
        for action in actions
        if action.card in held
    }
