"""The shop's stall and the heap of loot: cards laid out in rows, each a spot."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from msgspec import Struct

from dungeonlog.core.games.dungeon_fighter.model import actions as do
from dungeonlog.core.games.dungeon_fighter.model.content import Equipment, FighterPack, Power
from dungeonlog.core.games.dungeon_fighter.model.view import FighterView
from dungeonlog.core.games.dungeon_fighter.picture import emblems, heroes, symbols
from dungeonlog.core.games.dungeon_fighter.picture.grounds import planks
from dungeonlog.core.games.dungeon_fighter.picture.outlines import inked
from dungeonlog.core.games.dungeon_fighter.picture.palette import (
    NIGHT,
    PARCHMENT,
    PINE,
    PLUM,
    SCARLET,
    WOOD,
    YELLOW,
)
from dungeonlog.core.games.dungeon_fighter.picture.text_fit import rows, shrunk
from dungeonlog.core.games.dungeon_fighter.rules import powers, shop
from dungeonlog.core.games.dungeon_fighter.words import effects, terms, wording
from dungeonlog.core.games.dungeon_fighter.words.entries import called
from dungeonlog.core.games.dungeon_fighter.words.narrator import tr
from dungeonlog.rules import (
    INK,
    WHITE,
    Action,
    Box,
    Catalogue,
    Scene,
    Shape,
    capitalised,
    circle,
    group,
    keyed,
    path,
    rect,
    scaled,
    text,
)

_WIDTH, _TOP, _COLUMNS = 400, 62, 3
_ACROSS, _DOWN = 129, 68
_BANDS = {"weapon": "#a82f26", "armour": "#2463a8", "item": "#2b7343"}
_WHITE_DIE = scaled(symbols.die("white", "hero"), 1.3)


class _Ware(Struct, frozen=True):
    """`key` is a card's id, and for anything else has a dot, which no id can."""

    key: str
    name: str
    does: str
    emblem: Shape
    colour: str
    price: int | None


def stall_scene(pack: FighterPack, view: FighterView, actions: Sequence[Action]) -> Scene | None:
    """There is none while nothing is for sale or to be handed out."""
    if view.fight:
        return None
    held = view.treasury
    if view.power_offer:
        wares, purse = _powers(view.power_offer), held.xp
        key, title, funds = "powers", tr("Powers on offer"), terms.xp(purse)
    elif view.offer or (view.decision and view.decision.type == "shop" and actions):
        wares, purse = _for_sale(view.offer, pack), held.gold
        key, title, funds = "shop", tr("Shop"), terms.gold(purse)
    elif view.pool:
        wares, purse = tuple(_equipment(pack, card, None) for card in view.pool), 0
        key, title, funds = "loot", tr("To hand out"), ""
    else:
        return None
    shelves = ceil(len(wares) / _COLUMNS)
    frame = Box(0, 0, _WIDTH, _TOP + shelves * _DOWN + 6)
    shapes = [_stall(key, title, frame.height), *([_purse(funds)] if funds else [])]
    boxes: dict[str, Box] = {}
    copies: Counter[str] = Counter()
    for n, ware in enumerate(wares):
        row, column = divmod(n, _COLUMNS)
        box = Box(3 + column * _ACROSS, _TOP + row * _DOWN - 6, _ACROSS + 7, _DOWN + 6)
        boxes.setdefault(ware.key, box)
        copies[ware.key] += 1
        shapes += _card(ware, copies[ware.key], box, key == "powers", (ware.price or 0) > purse)
    spots = {action: boxes[chosen] for action in actions if (chosen := _chosen(action)) in boxes}
    price = terms.xp if key == "powers" else terms.gold
    listed = (
        f"{ware.name} ({ware.does}{'' if ware.price is None else f', {price(ware.price)}'})."
        for ware in wares
    )
    return Scene(frame, shapes, " ".join([tr("{title}:", title=title), *listed]), spots, key)


def _chosen(action: Action) -> str:
    match action:
        case do.BuyCard(card) | do.BuyPower(card):
            return card
        case do.Assign(card, holder=None) | do.DiscardCard(card, holder=None):
            return card
        case do.BuyDie():
            return ".die"
        case do.BuyHealing():
            return ".healing"
    return ""


def _equipment(pack: FighterPack, card: Equipment, price: int | None) -> _Ware:
    name, does = capitalised(str(called(card))), effects.use_words(pack, card)
    return _Ware(card.id, name, does, emblems.of_equipment(card), _BANDS[card.kind], price)


@Catalogue.cached
def _for_sale(cards: Sequence[Equipment], pack: FighterPack) -> tuple[_Ware, ...]:
    """What is always for sale comes first, so that it keeps its place."""
    return (
        _Ware(".die", tr("White die"), tr("one more throw"), _WHITE_DIE, INK, shop.DIE_PRICE),
        _Ware(
            ".healing",
            tr("Healing"),
            tr("every hero heals 1"),
            emblems.POTION,
            INK,
            shop.HEALING_PRICE,
        ),
        *(_equipment(pack, card, card.price) for card in cards),
    )


def _powers(cards: Sequence[Power]) -> tuple[_Ware, ...]:
    return tuple(
        _Ware(
            card.id,
            str(called(card)),
            wording.either(map(effects.spell_words, card.options)),
            emblems.SPELL,
            PLUM,
            powers.PRICE,
        )
        for card in cards
    )


@lru_cache(maxsize=32)
def _stall(key: str, title: str, height: float) -> Shape:
    shelves = "".join(f"M4 {y}h392v5H4z" for y in range(_TOP + _DOWN - 6, int(height), _DOWN))
    if key == "loot":
        top = [scaled(symbols.CHEST, 2, 56, 32), scaled(symbols.ROOMS["gold"], 1.6, 344, 36)]
    else:
        flaps = [
            "".join(f"M{x} 3h33v24a16.5 11 0 0 1-33 0z" for x in range(left, 390, 66))
            for left in (2, 35)
        ]
        top = [
            inked(
                path(flaps[0], fill=SCARLET if key == "shop" else PLUM),
                path(flaps[1], fill=PARCHMENT),
                width=1.5,
            ),
            scaled(heroes.face("fridolin" if key == "shop" else "orsolo"), 0.75, 52, 32),
        ]
    shapes = [
        planks(_WIDTH, height),
        path(shelves, fill=PINE, stroke=INK),
        *top,
        rect(112, 14, 176, 34, rx=6, fill=WOOD, stroke=INK, stroke_width=2),
        shrunk(200, 31, title, 19, 166, fill=WHITE, font_weight="bold"),
    ]
    return group(shapes)


@lru_cache(maxsize=64)
def _purse(funds: str) -> Shape:
    shapes = [
        rect(-48, -13, 96, 26, rx=13, fill=NIGHT, stroke=YELLOW, stroke_width=2),
        shrunk(0, 0, funds, 14, 88, fill=YELLOW, font_weight="bold"),
    ]
    return keyed("purse", shapes, 344, 31, "pulse")


@lru_cache(maxsize=512)
def _card(ware: _Ware, copy: int, box: Box, for_xp: bool, too_dear: bool) -> tuple[Shape, ...]:
    """The price is a piece of its own, so that the card does not turn when the gold runs out."""
    lines = rows(ware.does, 10, 80, 3)
    shapes = [
        rect(-61, -30, 122, 60, rx=5, fill=PARCHMENT, stroke=INK, stroke_width=1.5),
        path("M-60-13v-12q0-4 4-4H56q4 0 4 4v12z", fill=ware.colour),
        shrunk(0, -21, ware.name, 11.5, 122, fill=WHITE, font_weight="bold"),
        scaled(ware.emblem, 0.85, -39, 4),
        *(
            shrunk(19, 8 + 12 * (n - (len(lines) - 1) / 2), line, 10.5, 82)
            for n, line in enumerate(lines)
        ),
    ]
    x, y, key = box.x + box.width / 2, box.y + box.height / 2, f"{ware.key}-{copy}"
    card = keyed(f"card-{key}", shapes, x, y, "turn")
    if ware.price is None:
        return (card,)
    colour = "#b8b0a4" if too_dear else "#d8c6ee" if for_xp else YELLOW
    tag = [
        circle(0, 0, 10, fill=colour, stroke=INK, stroke_width=1.5),
        text(0, 0, str(ware.price), 13, font_weight="bold"),
    ]
    return card, keyed(f"price-{key}", tag, x - 50, y + 19)
