"""A fight: the two sides face each other, above the combat stack and the hands that may be seen."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from dungeonlog.core.games.dungeonquest.model.actions import Counter, PlayCard
from dungeonlog.core.games.dungeonquest.model.view import FighterView, FightView, QuestView
from dungeonlog.core.games.dungeonquest.picture import cards, symbols
from dungeonlog.core.games.dungeonquest.picture.cards import (
    CARD_HEIGHT,
    CARD_WIDTH,
    CHIP_HEIGHT,
    CHIP_WIDTH,
)
from dungeonlog.core.games.dungeonquest.picture.symbols import cut
from dungeonlog.core.games.dungeonquest.words import wording
from dungeonlog.core.games.dungeonquest.words.catalogue import ATTACK_TYPES, tr
from dungeonlog.core.games.dungeonquest.words.narrator import QuestNarrator
from dungeonlog.rules import (
    EDGE,
    FAINT,
    GREEN,
    RED,
    WHITE,
    Action,
    Box,
    Scene,
    Shape,
    group,
    line,
    path,
    pawn,
    rect,
    scaled,
    text,
)

_WIDTH, _MARGIN, _SIDE = 656, 14, 256
_NAME_EMS = 11.8
_MIDDLE, _PLAYED, _STACK, _HAND, _SLOT = _WIDTH / 2, 100, 32, 128, 128


class _Side(Struct, frozen=True):
    """`life` is null if it may not be read. `wounds` are from before this fight."""

    fighter: FighterView
    figure: Shape
    name: str
    life: int | None
    wounds: int
    damage: int


def combat(
    view: QuestView, fight: FightView, narrator: QuestNarrator, actions: Sequence[Action]
) -> Scene:
    hero, foe = (_side(view, fight, fighter, narrator) for fighter in (fight.hero, fight.foe))
    title = tr("Round {round}", round=fight.round) if fight.round else tr("meets")
    shapes = [text(_MIDDLE, 26, title, 18, fill=FAINT)]
    if fight.fleeing:
        shapes.append(text(_MIDDLE, 52, tr("fleeing"), 18, fill=RED, font_weight="bold"))
    lefts = (_MARGIN, _WIDTH - _MARGIN - _SIDE)
    shapes += [group(_life_boxes(side), x, 0) for side, x in zip((hero, foe), lefts, strict=True)]
    y = _PLAYED
    # A meeting has no cards before its first round, nor if it is an old one, fought with a die.
    if fight.round and (fight.foe.seat is not None or _has_cards(fight.hero)):
        for side, x in zip((hero, foe), lefts, strict=True):
            shapes.append(group(_played(side.fighter), x, y))
        shapes += _totals(fight)
        shapes.append(group(_stack(fight), _MARGIN, y + CARD_HEIGHT + 24))
        y += CARD_HEIGHT + _STACK + 12
    offered = [action for action in actions if isinstance(action, PlayCard | Counter)]
    spots: dict[Action, Box] = {}
    for side in (hero, foe):
        if side.fighter.hand:
            playable = _playable(side.fighter, offered, y)
            shapes += [group([shape], 0, y) for shape in _hand(side, {a.card for a in playable})]
            spots.update(playable.items())
            y += _HAND
    ground = rect(1, 1, _WIDTH - 2, y - 2, rx=10, fill=WHITE, stroke=EDGE)
    standings = (standing for standing, *_ in wording.corners(fight, narrator))
    description = " ".join(f"{said}." for said in (wording.fight(fight, narrator.pack), *standings))
    return Scene(Box(0, 0, _WIDTH, y), [ground, *shapes], description, spots)


def _has_cards(fighter: FighterView) -> bool:
    return bool(fighter.hand_size or fighter.played)


def _side(
    view: QuestView, fight: FightView, fighter: FighterView, narrator: QuestNarrator
) -> _Side:
    seat, damage = fighter.seat, len(fighter.damage)
    if fighter is fight.foe and (monster := fight.monster):
        kind = f"{narrator.pack.monster_noun[monster.kind]:Bare}"
        name = cut(kind if seat is None else f"{kind} ({narrator[seat]})", _NAME_EMS)
        figure = scaled(symbols.monster(kind), 1.3)
        return _Side(fighter, figure, name, monster.life, 0, damage + fight.hurt)
    if seat is None:
        raise LookupError("only a monster goes unplayed")
    hero, name = view.heroes[seat], cut(wording.player(view, seat, narrator), _NAME_EMS)
    return _Side(fighter, pawn(seat, 0, 0, 13), name, hero.life, hero.wounds, damage)


def _life_boxes(side: _Side) -> Iterator[Shape]:
    """A box for each point of life: full while it lasts, and crossed out by this fight's damage."""
    yield group([side.figure], 15, 26)
    yield text(38, 26, side.name, 19, text_anchor="start", font_weight="bold")
    left = 0 if side.life is None else max(0, side.life - side.wounds - side.damage)
    # No more than fit, as a pack or a replay may name any number.
    boxes = min(_SIDE, max(side.life or 0, side.damage + (side.life is None)))
    step = min(22, _SIDE / boxes)

    def row(start: int, stop: int, outline: str) -> str:
        return "".join(f"M{n * step:.1f} 48{outline}" for n in range(start, min(stop, boxes)))

    size = round(step * 0.82, 1)
    box, cross = f"h{size}v16h-{size}z", f"l{size} 16m0-16l-{size} 16"
    yield symbols.stroked(row(0, boxes - (side.life is None), box), EDGE, 1)
    yield path(row(0, left, box), fill=GREEN)
    yield symbols.stroked(row(left, left + side.damage, cross), RED, 2.5)
    if side.life is None:
        yield text((boxes - 0.6) * step, 56, "?", 19, fill=FAINT, font_weight="bold")
        said = tr("Life hidden, damage {damage}", damage=side.damage)
    else:
        said = tr(
            "Life {left}/{life}, damage {damage}", left=left, life=side.life, damage=side.damage
        )
    yield text(0, 81, said, 17, text_anchor="start")


def _played(fighter: FighterView) -> Iterator[Shape]:
    if fighter.played:
        shown, *counters = fighter.played
        yield cards.face(shown)
        for number, card in enumerate(counters):
            column, row = divmod(number, 2)
            x, y = CARD_WIDTH + 6 + column * (CHIP_WIDTH + 4), row * (CHIP_HEIGHT + 4)
            yield group([cards.chip(card)], x, y)
    elif fighter.has_picked:
        yield cards.face(fighter.pick_face) if fighter.pick_face else cards.back()
    else:
        yield rect(0, 0, CARD_WIDTH, CARD_HEIGHT, rx=7, fill="none", stroke=EDGE, stroke_width=2)
    if len(fighter.played) < 2 and fighter.seat is not None:
        state = tr("picked") if fighter.has_picked else tr("to pick")
        if fighter.played:
            state = tr("shown")
        held = tr("{count} in hand", count=fighter.hand_size)
        for y, words in ((33, state), (57, held)):
            yield text(CARD_WIDTH + 12, y, words, 17, text_anchor="start", fill=FAINT)


def _totals(fight: FightView) -> Iterator[Shape]:
    """With why a total is not the sum of the cards: an edge adds to it, and a block cancels it."""
    if not (fight.hero.played or fight.foe.played):
        return
    y = _PLAYED + CARD_HEIGHT / 2
    yield text(_MIDDLE, y, f"{fight.hero.total} : {fight.foe.total}", 28, font_weight="bold")
    for fighter, template in ((fight.hero, "◂ {}"), (fight.foe, "{} ▸")):
        if gain := fighter.total - sum(card.value for card in fighter.played):
            why = template.format(tr("edge +{gain}", gain=gain) if gain > 0 else tr("blocked"))
            yield text(_MIDDLE, y + (-30 if fighter is fight.hero else 30), why, 17, fill=RED)


def _stack(fight: FightView) -> Iterator[Shape]:
    """By type, since that is what a deathblow takes."""
    yield text(0, 0, tr("Combat stack"), 17, text_anchor="start", fill=FAINT)
    for number, attack in enumerate(symbols.ATTACKS):
        x, count = 150 + 118 * number, sum(card.attack == attack for card in fight.stack)
        yield symbols.attack(attack, x, 0)
        yield text(x + 17, 0, f"{count} {ATTACK_TYPES[attack]}", 17, text_anchor="start")
    deck = tr("Deck: {count}", count=fight.deck_size)
    yield text(_WIDTH - 2 * _MARGIN, 0, deck, 17, text_anchor="end", fill=FAINT)


def _hand(side: _Side, playable: set[str]) -> Iterator[Shape]:
    """While some cards can be played, the rest are faded."""
    yield line(_MARGIN, 0, _WIDTH - _MARGIN, 0, stroke=EDGE)
    yield text(
        _MARGIN, 14, tr("Hand of {name}", name=side.name), 16, text_anchor="start", fill=FAINT
    )
    for number, card in enumerate(side.fighter.hand or ()):
        opacity = 0.4 if playable and card.id not in playable else 1
        yield group([cards.face(card)], _MARGIN + number * _SLOT, 30, opacity=opacity)


def _playable(
    fighter: FighterView, actions: Sequence[PlayCard | Counter], y: float
) -> dict[PlayCard | Counter, Box]:
    """Copies of a card lie side by side and are one action, so they share one spot."""
    held = [card.id for card in fighter.hand or ()]
    return {
        action: Box(
            _MARGIN - 6 + held.index(action.card) * _SLOT,
            y + 24,
            held.count(action.card) * _SLOT,
            CARD_HEIGHT + 12,
        )
        for action in actions
        if action.card in held
    }
