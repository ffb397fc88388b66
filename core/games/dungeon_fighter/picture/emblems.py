"""What is drawn on equipment and power cards, each within 20 units of its origin."""

from dungeonlog.core.games.dungeon_fighter.model.content import Effect, Equipment
from dungeonlog.core.games.dungeon_fighter.picture import symbols
from dungeonlog.core.games.dungeon_fighter.picture.outlines import discs, inked, limb, star
from dungeonlog.core.games.dungeon_fighter.picture.palette import (
    LEAF,
    PARCHMENT,
    PLUM,
    SCARLET,
    SKY,
    STEEL,
    STONE,
    WOOD,
    YELLOW,
)
from dungeonlog.rules import WHITE, Shape, circle, path, scaled


def _emblem(*shapes: Shape) -> Shape:
    return inked(*shapes, width=1.5)


POTION = _emblem(
    path("M-4-13h8v7a12 12 0 1 1-8 0z", fill=WHITE),
    path("M-11.5 2h23a12 12 0 1 1-23 0z", fill=SCARLET),
    path("M-5-18H5v5H-5z", fill=WOOD),
    path("M0 6v8M-4 10h8", stroke=WHITE, stroke_width=2.5),
)
SPELL = _emblem(
    path("M-13-16h27v32h-27z", fill=PLUM),
    path("M-13 11h27v5h-27z", fill=PARCHMENT),
    scaled(symbols.FLAME, 0.9, 1, -3),
)
_SWORD = scaled(symbols.SWORD, 1.6)
_AXE = _emblem(
    limb("M-11 16L7-14", WOOD, 2), path("M4-11q8 4 15 0 0 15-12 19 0-8-8-11z", fill=STEEL)
)
_BOW = _emblem(
    limb("M-5-17q22 17 0 34", WOOD, 2),
    path("M-5-17v34M-15 0h28"),
    path("M12-4l7 4-7 4z", fill=STEEL),
)
_MACE = _emblem(limb("M-13 15L3-3", WOOD, 2), scaled(path(star(9, 13, 8), fill=STEEL), 1, 6, -6))
_HELM = _emblem(path("M-13 15V-3a13 13 0 0 1 26 0v18H3V3h6v-5H-9v5h6v12z", fill=STEEL))
_SHIELD = _emblem(
    path("M0-17q7 4 14 3Q16 9 0 18-16 9-14-14q7 1 14-3z", fill=SKY),
    path(star(5, 8, 3.5), fill=YELLOW),
)
_MAIL = _emblem(
    path("M-5-14q5 6 10 0l13 6-4 9-4-2v16h-20V-1l-4 2-4-9z", fill=STEEL),
    path("M-6-2H7M-6 4H7M-6 10H7", stroke_dasharray="1 3"),
)
_BOMB = _emblem(
    path("M4-7q2-9 9-6"),
    circle(-2, 5, 12, fill=STONE),
    path("M-9 3q1-4 5-5", stroke=WHITE),
    scaled(path(star(6, 6, 2.5), fill=YELLOW, stroke=SCARLET), 1, 13, -13),
)
_CLOVER = _emblem(
    path("M0 0q0 12 7 18"), path(discs(6.5, (-6, -8), (6, -8), (-6, 4), (6, 4)), fill=LEAF)
)
_FLAME = scaled(symbols.FLAME, 1.5)
_STAR = _emblem(path(star(5, 18, 8), fill=YELLOW))

_BY_EFFECT = {
    **dict.fromkeys(("heal_one", "heal_all", "beer"), POTION),
    **dict.fromkeys(("burn", "fire_die", "fire_throw"), _FLAME),
    **dict.fromkeys(("reduce", "riposte"), _MAIL),
    **dict.fromkeys(("extra", "strike", "sworn", "fury", "bonus"), _SWORD),
    **dict.fromkeys(("pickpocket", "theft"), scaled(symbols.CHEST, 1.5)),
    "no_damage": _SHIELD,
    "reroll": _CLOVER,
    "fireball": SPELL,
}
_BY_CARD = {
    **dict.fromkeys(("longbow", "arbalest", "blowpipe", "onager", "boomerang"), _BOW),
    **dict.fromkeys(("helm_of_bravery", "beak_mask", "ram_helm"), _HELM),
    **dict.fromkeys(("maul", "censer", "spiked_sleeve", "stool"), _MACE),
    **dict.fromkeys(("mirror_axe", "mole_pick", "left_hook"), _AXE),
    **dict.fromkeys(("ring_of_fire", "ember_staff", "dragons_vent"), _FLAME),
    "hot_coin": scaled(symbols.COIN, 1.6),
    "bomb": _BOMB,
}


def of_effect(does: Effect) -> Shape:
    return _BY_EFFECT.get(does.effect, _STAR)


def of_equipment(card: Equipment) -> Shape:
    return _BY_CARD.get(card.id) or (of_effect(card.does) if card.does else _SWORD)
