"""The monsters' figures, each within 60 units of its origin, put together from a few parts."""

from collections.abc import Callable
from functools import lru_cache
from zlib import crc32

from dungeonlog.core.games.dungeon_fighter.model.content import Monster
from dungeonlog.core.games.dungeon_fighter.picture import symbols
from dungeonlog.core.games.dungeon_fighter.picture.outlines import discs, inked, limb, mirrored
from dungeonlog.core.games.dungeon_fighter.picture.palette import (
    LEAF,
    ORANGE,
    PARCHMENT,
    PLUM,
    SAND,
    SCARLET,
    SKY,
    STEEL,
    TIMBER,
    WOOD,
    YELLOW,
)
from dungeonlog.rules import INK, WHITE, Shape, circle, group, path, scaled

_SKINS = {
    "goblin": ("#8fbf4a", "#6fae62", "#b3c24d"),
    "undead": (PARCHMENT, "#cfe3d4", "#d9d5ee"),
    "beast": ("#b98550", "#9a9aa8", "#d29a48"),
    "demon": ("#e2563f", "#d9569a", "#ee7d3a"),
    "human": ("#f6c79b", "#d9a070", "#a9714a"),
}
_OTHER_SKINS = ("#a98ad0", "#59b8b0", "#d98ab0")
_OWN_SKINS = {
    **dict.fromkeys(("slime", "hydra", "basilisk"), "#6cc46a"),
    **dict.fromkeys(("iron_golem", "gargoyle", "cellar_rat", "dire_wolf"), "#a3adb8"),
    **dict.fromkeys(("cave_bat", "crypt_spider", "void_fiend", "shade"), "#9c80c4"),
    **dict.fromkeys(("elder_dragon", "red_sprite"), "#e2563f"),
    "frost_imp": "#8fd0ee",
    "giant_wasp": YELLOW,
}
_CLOTHES = (PLUM, SKY, SCARLET, WOOD, LEAF)

_EYES = (
    group(
        [
            path(discs(8, (-9, -4)) + discs(6, (10, -3)), fill=WHITE),
            path(discs(1.8, (-7, -3), (9, -4)), fill=INK),
        ]
    ),
    mirrored(path("M3-3l15-7c2 12-11 15-15 7z", fill=YELLOW), circle(11, -3, 1.4, fill=INK)),
    mirrored(
        circle(9, -3, 6.5, fill=WHITE),
        circle(7.5, -2, 1.6, fill=INK),
        path("M2-8l15-6", stroke_width=4),
    ),
)
_JAWS = path("M-15 9q15 5 30 0q-2 15-15 15T-15 9z", fill="#5c1620")
_MOUTHS = (
    group([_JAWS, mirrored(path("M4 11l4 8 3-9z", fill=WHITE, stroke_width=1))]),
    group([_JAWS, path("M-4 17h12v8a6 6 0 0 1-12 0zM2 17v7", fill="#f08a9a", stroke_width=1.4)]),
    group([path("M-14 18q14-7 28 0"), mirrored(path("M6 16l4-10 3 11z", fill=WHITE))]),
    path("M-14 10q14 4 28 0q-2 12-14 12t-14-12zM-7 12v8M0 12v10M7 12v8", fill=WHITE),
)
_HEAD = path("M0-26c16 0 24 10 24 24S14 28 0 28-24 12-24-2-16-26 0-26z")
_HORNS = mirrored(path("M9-22q14-2 16-16 9 17-4 28z", fill=SAND))
_HEADS = {
    "goblin": group(
        [mirrored(path("M19-12l25-9q-4 24-23 26z")), _HEAD, path("M-4-26l-2-7M2-26l3-8")]
    ),
    "undead": path("M0-28c18 0 26 12 26 24 0 9-4 13-9 16v15h-34V12c-5-3-9-7-9-16 0-12 8-24 26-24z"),
    "beast": group(
        [
            mirrored(path("M7-21q12-17 21-13 3 12-3 24z")),
            path("M0-24l16 3 10 12 5 15-7 1 2 9-14 12h-24l-14-12 2-9-7-1 5-15 10-12z"),
            path("M-5 3h10l-5 5z", fill=INK),
        ]
    ),
    "demon": group(
        [_HORNS, path("M0-24c15 0 24 8 24 21S12 28 0 34C-12 28-24 10-24-3S-15-24 0-24z")]
    ),
}
_HELMET = path("M-29-12q4-5 6-6c3-18 43-18 46 0q2 1 6 6z", fill=STEEL)
_POINTED = path("M-33-13l15-7Q-10-42 20-43q-7 10-1 23l14 7z", fill=PLUM)
_HOOD = path("M-26 14C-38-48 38-48 26 14Q24-17 0-17T-26 14z", fill=TIMBER)
_BANDANA = path("M-23-13c2-21 44-21 46 0l12-8v16l-12-8z", fill=SCARLET)
_HAIR = path("M-24-8l-8-17 11 3-2-14 12 7 6-12 8 11 11-8v14l14-2-5 18Q0-26-24-8z", fill=ORANGE)
_HATS = {
    "human": (_HELMET, _BANDANA, _HAIR),
    "goblin": (Shape(""), _HAIR, _HELMET),
    "undead": (Shape(""), _HOOD, _BANDANA),
}
_OWN_HATS = {
    **dict.fromkeys(("sentry", "black_knight", "orc_warden", "orc_warlord"), _HELMET),
    **dict.fromkeys(("lost_monk", "cutpurse"), _HOOD),
    **dict.fromkeys(("warlock", "circus_goblin", "puppeteer"), _POINTED),
    "goblin_cook": path("M-16-18v-10c-16-6-2-20 8-12q8-9 16 0c10-8 24 6 8 12v10z", fill=WHITE),
    "mummy": path("M-24-14l44-6M-18-22l42 10M-24 4l48 3", stroke=WOOD),
    "tomb_king": scaled(symbols.CROWN, 1.2, 0, -30),
    "vampire": path("M-26-6c-2-32 54-32 52 0Q18-24 0-12-18-24-26-6z", fill=INK),
}
# How wide a body is, and how large its head: squat, ordinary, and hulking.
_STATURES = ((0.8, 1.1), (1, 0.95), (1.25, 0.8))
_WEAPONS = (
    path("M37 24l-1-52q8-15 17 1L43 24zM53-24l6-2M36-18l-6-3M46-35l2-6", fill=WOOD),
    group([path("M36 8v-42l5-9 5 9V8z", fill=STEEL), path("M30 6h22v5H30z", fill=YELLOW)]),
    group([limb("M41 32V-34", WOOD, 3), path("M42-30q9 0 14-7 7 15 0 29-5-8-14-8z", fill=STEEL)]),
    group([limb("M41 46V-26", TIMBER, 3), circle(41, -32, 8, fill=ORANGE)]),
)
_WINGS = mirrored(path("M12 4Q26-40 58-34q-7 12 0 28-11-4-13 12-9-7-15 10z", fill=PLUM))


def _upright(head: Shape, skin: str, number: int) -> list[Shape]:
    girth, head_size = _STATURES[number % len(_STATURES)]
    tunic = "M-18 0h36q9 20 7 42l-9-4-8 5-8-5-8 5-8-5-9 4q-2-22 7-42z"
    body = [
        mirrored(path("M5 36v17h23q0-8-10-8v-9z")),
        path(tunic, fill=_CLOTHES[number % len(_CLOTHES)]),
        path("M-24 26h48v6h-48z", fill=TIMBER),
        path("M-5 24H5v10H-5z", fill=YELLOW),
    ]
    return [
        _WEAPONS[number % len(_WEAPONS)],
        limb("M-14 8l-23 6-5-16M14 8l15 12 12-4", skin, 8 * girth),
        path(discs(7 * girth, (-42, -5), (41, 16))),
        group(body, transform=f"scale({girth} 1)"),
        scaled(head, head_size, 0, -24 + 10 * head_size),
    ]


def _crouching(head: Shape, skin: str, number: int) -> list[Shape]:
    return [
        limb("M24 42q30 0 22-22t6-22", skin, 6),
        path("M-20 0h40q16 22 14 50h-68q-2-28 14-50z"),
        path(discs(15, (0, 32)), fill=PARCHMENT, stroke="none"),
        mirrored(path("M12 26v18q-6 2-5 10h25q1-8-7-10l2-18M16 54v-4M23 54v-4")),
        scaled(head, 1.05, 0, -12),
    ]


def _coiled(head: Shape, skin: str, number: int) -> list[Shape]:
    return [
        limb("M10 44q40 6 38-22", skin, 8),
        limb("M0-6q22 20-8 26t-16 22q10 4 40 2", skin, 18),
        scaled(head, 0.95, 0, -18),
    ]


def _floating(face: Shape, skin: str, number: int) -> list[Shape]:
    sheet = "M-28-14a28 30 0 0 1 56 0l20-8q2 20-18 26l6 44-13-8-10 11-11-11-12 11-9-11-13 8 4-44"
    return [path(f"{sheet}q-20-6-18-26z"), scaled(face, 1.1, 0, -14)]


def _oozing(face: Shape, skin: str, number: int) -> list[Shape]:
    return [
        path("M-44 52q-14-8 2-16C-44-50 44-50 42 36q18 8 2 16z" + discs(4, (40, -22), (-42, -10))),
        path("M-24-4q4-12 14-16", stroke=WHITE, stroke_width=4),
        scaled(face, 1.25, 0, 10),
    ]


def _crawling(face: Shape, skin: str, number: int) -> list[Shape]:
    return [
        mirrored(
            limb("M22 4l22-16 12 26M24 16l20-2 8 30M18 28l16 4 4 20", TIMBER, 2.5),
            path("M8-18q2-16 14-20" + discs(3, (24, -39))),
        ),
        circle(0, 10, 31),
        scaled(face, 1.1, 0, 6),
    ]


_Build = Callable[[Shape, str, int], list[Shape]]
_BUILDS: dict[str, _Build] = {
    **dict.fromkeys(("poltergeist", "shade", "banshee", "wraith"), _floating),
    **dict.fromkeys(("rust_beetle", "giant_wasp", "crypt_spider"), _crawling),
    **dict.fromkeys(("basilisk", "sand_worm", "hydra", "ash_drake", "elder_dragon"), _coiled),
    "slime": _oozing,
    "magma_hound": _crouching,
    "minotaur": _upright,
}
_WINGED = (
    *("cave_bat", "giant_wasp", "harpy", "gargoyle", "sphinx", "vampire", "lesser_imp"),
    *("red_sprite", "pit_lord", "ash_drake", "elder_dragon", "archfiend", "bullrog"),
)


def figure(monster: Monster) -> Shape:
    """A pack's own monster is built as its type suggests, and varied by its id."""
    return _figure(monster.id, monster.type, monster.level == "boss")


@lru_cache(maxsize=256)
def _figure(name: str, kind: str, is_boss: bool) -> Shape:
    number = crc32(name.encode())
    skin = _OWN_SKINS.get(name) or _SKINS.get(kind, _OTHER_SKINS)[number % 3]
    build = _BUILDS.get(name, _crouching if kind == "beast" else _upright)
    parts = [_EYES[number // 3 % len(_EYES)], _MOUTHS[number // 9 % len(_MOUTHS)]]
    if build is _coiled or name == "minotaur":
        parts = [_HORNS, _HEAD, *parts]
    elif build in (_upright, _crouching):
        parts.insert(0, _HEADS.get(kind, _HEAD))
    if is_boss:
        parts.append(scaled(symbols.CROWN, 1.5, 0, -31))
    elif name in _OWN_HATS:
        parts.append(_OWN_HATS[name])
    elif build is _upright and kind in _HATS:
        parts.append(_HATS[kind][number // 7 % 3])
    wings = [_WINGS] if name in _WINGED else []
    return inked(*wings, *build(group(parts), skin, number // 36), fill=skin)
